"""The puzzle: a board, how many queens to place, and what is given in advance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Final

from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError
from solver.text.translation import _, listed, ngettext, number
from solver.timeline.problem import MAX_SIDE, GridProblem

MAX_QUEENS: Final = MAX_SIDE * MAX_SIDE
VECTOR_OPENINGS: Final = {0: "Reinas=[", 1: "R["}  # They go by the base.


def columns_in(mask: int) -> tuple[int, ...]:
    """Return the positions of a mask's set bits, the lowest first."""
    columns = []
    while mask:
        rest = mask & (mask - 1)
        columns.append((mask ^ rest).bit_length() - 1)
        mask = rest
    return tuple(columns)


def shared_line(one: Cell, other: Cell) -> str:
    """Return "row", "column" or "diagonal" if two queens attack each other, or else nothing."""
    (row, column), (other_row, other_column) = one, other
    if row == other_row:
        return "row"
    if column == other_column:
        return "column"
    return "diagonal" if abs(row - other_row) == abs(column - other_column) else ""


def attackers(cell: Cell, queens: Iterable[Cell]) -> list[Cell]:
    return [queen for queen in queens if queen != cell and shared_line(cell, queen)]


def is_at_peace(queens: Collection[Cell]) -> bool:
    """Tell whether no two queens attack each other. It is far quicker than listing the attacks."""
    lines = [(row, column, row - column, row + column) for row, column in queens]
    return all(len(set(direction)) == len(queens) for direction in zip(*lines, strict=True))


def attacking_pairs(queens: Iterable[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Yield each two queens on one line, whatever stands between them."""
    on_line: defaultdict[tuple[str, int], list[Cell]] = defaultdict(list)
    for queen in sorted(queens):
        row, column = queen
        for line in (("-", row), ("|", column), ("\\", row - column), ("/", row + column)):
            for other in on_line[line]:
                yield other, queen
            on_line[line].append(queen)


def vector_of(queens: Iterable[Cell], rows: int, base: int) -> list[int]:
    """Return each row's column. An empty row gets the number below the first column's."""
    vector = [base - 1] * rows
    for row, column in queens:
        vector[row] = column + base
    return vector


def vector_text(vector: list[int], base: int) -> str:
    return VECTOR_OPENINGS[base] + ",".join(map(str, vector)) + "]"


@dataclass(frozen=True)
class Puzzle(GridProblem):
    """A puzzle is always valid. Build one with `make_puzzle`, and change it by its methods."""

    kind = "queens"
    rows: int
    columns: int
    queens: int
    start: Cell
    pins: frozenset[Cell]
    blocked: tuple[int, ...]  # Each row has a bit mask, so that large boards stay cheap to copy.
    initial: frozenset[Cell] = frozenset()  # A local search begins from these queens.

    @property
    def marks(self) -> int:
        return len(self.pins) + len(self.initial) + self._blocked_count

    @property
    def _blocked_count(self) -> int:
        return sum(mask.bit_count() for mask in self.blocked)

    @property
    def has_givens(self) -> bool:
        """Tell whether it has pins or blocked cells."""
        return bool(self.pins) or any(self.blocked)

    def description(self) -> str:
        queens = ngettext("{n} queen", "{n} queens", self.queens)
        text = _("{queens} on {size}").format(queens=queens, size=self.size)
        givens = []
        if self.pins:
            givens.append(ngettext("{n} pin", "{n} pins", len(self.pins)))
        if any(self.blocked):
            givens.append(ngettext("{n} blocked cell", "{n} blocked cells", self._blocked_count))
        if not givens:
            return text
        return _("{puzzle}, with {givens}").format(puzzle=text, givens=listed(givens))

    def question(self) -> str:
        return ngettext(
            "Place one queen.", "Place {n} queens so that no two attack each other.", self.queens
        )

    def conditions(self, base: int) -> list[str]:
        sentences = [_("Each new board is a node.")]
        if any(self.blocked):
            sentences.append(_("No queen may stand on a dark, hatched cell."))
        return sentences

    def is_blocked(self, cell: Cell) -> bool:
        row, column = cell
        return bool(self.blocked[row] >> column & 1)

    def blocked_cells(self) -> list[Cell]:
        return [
            (row, column) for row, mask in enumerate(self.blocked) for column in columns_in(mask)
        ]

    def first_board(self) -> list[Cell]:
        """Return the queens of `initial` that later pins and blocked cells have left."""
        pinned_rows = {row for row, _column in self.pins}
        queens = [
            (row, column)
            for row, column in sorted(self.initial)
            if row not in pinned_rows and not self.is_blocked((row, column))
        ]
        return queens[: self.queens - len(self.pins)]

    def with_pins(self, pins: Iterable[Cell], base: int) -> Puzzle:
        """Return the same board with exactly these pins."""
        pins = frozenset(pins)
        for pin in sorted(pins):
            self.require_inside(pin, _("The pin {cell} is outside the {size} board"), base)
            if self.is_blocked(pin):
                message = _("The pin {cell} is on a blocked cell.")
                raise InputError(message.format(cell=cell_name(pin, base)))
        if len(pins) > self.queens:
            message = _("There are more pins ({pins}) than queens to place ({queens}).")
            raise InputError(message.format(pins=len(pins), queens=self.queens))
        for one, other in attacking_pairs(pins):
            message = _("The pins {one} and {other} attack each other.")
            raise InputError(message.format(one=cell_name(one, base), other=cell_name(other, base)))
        return replace(self, pins=pins)

    def with_initial(self, queens: Iterable[Cell], base: int) -> Puzzle:
        """Return the puzzle with a first board. Its queens may attack, and be too few."""
        queens = frozenset(queens) - self.pins
        for queen in sorted(queens):
            if not self.contains(queen):
                message = _("The queen on {cell} is outside the {size} board.")
                raise InputError(message.format(cell=cell_name(queen, base), size=self.size))
            if self.is_blocked(queen):
                message = _("The queen on {cell} is on a blocked cell.")
                raise InputError(message.format(cell=cell_name(queen, base)))
        with_pins = queens | self.pins
        if len({row for row, _column in with_pins}) < len(with_pins):
            raise InputError(_("A local search cannot begin with two queens in one row."))
        if len(with_pins) > self.queens:
            message = _("The first board has {given} queens, and the puzzle only {queens}.")
            raise InputError(message.format(given=len(with_pins), queens=self.queens))
        return replace(self, initial=queens)

    def with_blocked(self, cells: Iterable[Cell], blocked: bool = True) -> Puzzle:
        """Return the board with these cells blocked, or freed. A pinned cell stays as it is."""
        masks = list(self.blocked)
        for row, column in cells:
            if not blocked:
                masks[row] &= ~(1 << column)
            elif (row, column) not in self.pins:
                masks[row] |= 1 << column
        return replace(self, blocked=tuple(masks))

    def resized(self, rows: int, columns: int, queens: int) -> Puzzle:
        """Return another size of board. The start moves inside; what does not fit is dropped."""
        pins = sorted((row, column) for row, column in self.pins if row < rows and column < columns)
        masks = [mask & ((1 << columns) - 1) for mask in self.blocked[:rows]]
        masks += [0] * (rows - len(masks))
        start_row, start_column = self.start
        start = min(start_row, rows - 1), min(start_column, columns - 1)
        initial = self.initial if (rows, columns) == (self.rows, self.columns) else frozenset()
        return Puzzle(rows, columns, queens, start, frozenset(pins[:queens]), tuple(masks), initial)


def make_puzzle(
    rows: int = 8,
    columns: int | None = None,
    queens: int | None = None,
    start: Cell = (0, 0),
    pins: Iterable[Cell] = (),
    blocked: Iterable[Cell] = (),
    base: int = 1,
) -> Puzzle:
    """Fill in the defaults and check everything. `base` is for the error messages."""
    columns = rows if columns is None else columns
    queens = min(rows, columns) if queens is None else queens
    Puzzle.require_size(rows, columns)
    if not 1 <= queens <= MAX_QUEENS:
        message = _("The number of queens must be from 1 to {most}, not {value}.")
        raise InputError(message.format(most=number(MAX_QUEENS), value=queens))
    puzzle = Puzzle(rows, columns, queens, start, frozenset(), (0,) * rows)
    puzzle.require_inside(start, _("The start {cell} is outside the {size} board"), base)
    blocked = list(blocked)
    outside = _("The blocked cell {cell} is outside the {size} board")
    for cell in blocked:
        puzzle.require_inside(cell, outside, base)
    return puzzle.with_blocked(blocked).with_pins(pins, base)
