"""The puzzle: a board, how many queens to place, and what is given in advance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError
from solver.text.translation import _, listed, ngettext, number
from solver.timeline.chance import Chance
from solver.timeline.problem import MAX_SIDE, Problem, require_size

MAX_QUEENS = MAX_SIDE * MAX_SIDE


def columns_in(mask: int) -> tuple[int, ...]:
    """The positions of a mask's set bits, lowest first."""
    columns = []
    while mask:
        rest = mask & (mask - 1)
        columns.append((mask ^ rest).bit_length() - 1)
        mask = rest
    return tuple(columns)


def lines_through(cell: Cell) -> tuple[tuple[str, int], ...]:
    """Two queens attack each other exactly when they have one of these in common."""
    row, column = cell
    return ("row", row), ("column", column), ("\\", row - column), ("/", row + column)


def attackers(cell: Cell, queens: Iterable[Cell]) -> list[Cell]:
    lines = set(lines_through(cell))
    return [other for other in queens if other != cell and lines.intersection(lines_through(other))]


def is_at_peace(queens: Collection[Cell]) -> bool:
    """Far quicker than listing the attacks."""
    lines = zip(*((row, column, row - column, row + column) for row, column in queens), strict=True)
    return all(len(set(kind)) == len(queens) for kind in lines)


def attacking_pairs(queens: Iterable[Cell]) -> Iterator[tuple[Cell, Cell]]:
    on_line: defaultdict[int, list[Cell]] = defaultdict(list)
    for queen in sorted(queens):
        row, column = queen
        for line in (4 * row, 4 * column + 1, 4 * (row - column) + 2, 4 * (row + column) + 3):
            earlier = on_line[line]
            for other in earlier:
                yield other, queen
            earlier.append(queen)


@dataclass(frozen=True)
class Puzzle(Problem):
    """Always valid: build one with `make_puzzle`, and change it through its methods."""

    kind = "queens"

    rows: int
    columns: int
    queens: int
    start: Cell
    pins: frozenset[Cell]
    blocked: tuple[int, ...]  # one bit mask a row, so that large boards stay cheap to copy
    initial: frozenset[Cell] = frozenset()  # where a local search begins

    @property
    def marks(self) -> int:
        return len(self.pins) + len(self.initial) + sum(mask.bit_count() for mask in self.blocked)

    @property
    def has_givens(self) -> bool:
        """Pins or blocked cells."""
        return bool(self.pins) or any(self.blocked)

    def description(self) -> str:
        """`8 queens on 8×8, with 2 pins`."""
        queens = ngettext("{n} queen", "{n} queens", self.queens)
        text = _("{queens} on {size}").format(queens=queens, size=self.size)
        pins, blocked = len(self.pins), self.marks - len(self.pins) - len(self.initial)
        givens = [ngettext("{n} pin", "{n} pins", pins)] * bool(pins)
        givens += [ngettext("{n} blocked cell", "{n} blocked cells", blocked)] * bool(blocked)
        return (
            _("{puzzle}, with {givens}").format(puzzle=text, givens=listed(givens))
            if givens
            else text
        )

    def question(self) -> str:
        return ngettext(
            "Place one queen.", "Place {n} queens so that no two attack each other.", self.queens
        )

    def conditions(self, base: int) -> str:
        said = [_("A node is each new board. Begin at {cell}, and go right along that row.")]
        said += [_("At the end of that row, go on from its first cell.")] * bool(self.start[1])
        said += [_("No queen may stand on a dark, hatched cell.")] * any(self.blocked)
        return " ".join(said).format(cell=cell_name(self.start, base))

    def is_blocked(self, cell: Cell) -> bool:
        return bool(self.blocked[cell[0]] >> cell[1] & 1)

    def blocked_cells(self) -> list[Cell]:
        return [(row, col) for row, mask in enumerate(self.blocked) for col in columns_in(mask)]

    def with_pins(self, pins: Iterable[Cell], base: int) -> Puzzle:
        """The same board with exactly these pins."""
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
        """They may attack each other, and be fewer than are needed."""
        queens = frozenset(queens) - self.pins
        for queen in sorted(queens):
            if not self.contains(queen):
                message = _("The queen on {cell} is outside the {size} board.")
                raise InputError(message.format(cell=cell_name(queen, base), size=self.size))
            if self.is_blocked(queen):
                message = _("The queen on {cell} is on a blocked cell.")
                raise InputError(message.format(cell=cell_name(queen, base)))
        if len(dict(queens | self.pins)) < len(queens | self.pins):
            raise InputError(_("A local search cannot begin with two queens in one row."))
        if len(queens | self.pins) > self.queens:
            message = _("The first board has {given} queens, and the puzzle only {queens}.")
            raise InputError(message.format(given=len(queens | self.pins), queens=self.queens))
        return replace(self, initial=queens)

    def first_board(self) -> list[Cell]:
        """What later pins and blocked cells have left of `initial`."""
        pinned = dict(self.pins)
        fit = [q for q in sorted(self.initial) if q[0] not in pinned and not self.is_blocked(q)]
        return fit[: self.queens - len(self.pins)]

    def exercise(self, chance: Chance, attempt: int) -> Puzzle:
        """Another start in the first row; once those run out, more and more blocked cells."""
        cells = [(row, column) for row in range(self.rows) for column in range(self.columns)]
        most = min(attempt // self.columns, len(cells) // 4)
        blocked = chance.some_of(cells, chance.any_of(range(most + 1)))
        start = self.start[0], chance.any_of(range(self.columns))
        return replace(self.with_blocked(each for each in blocked if each != start), start=start)

    def of_size(self, side: int) -> Puzzle:
        return make_puzzle(side)

    def family(self) -> str:
        return _("It starts from plain square boards, with a queen for each row.")

    def with_blocked(self, cells: Iterable[Cell], blocked: bool = True) -> Puzzle:
        """Block or free cells of the board. Pinned cells stay as they are."""
        masks = list(self.blocked)
        for row, column in cells:
            if not blocked:
                masks[row] &= ~(1 << column)
            elif (row, column) not in self.pins:
                masks[row] |= 1 << column
        return replace(self, blocked=tuple(masks))

    def resized(self, rows: int, columns: int, queens: int) -> Puzzle:
        """Move the start inside the new board, and drop what no longer fits."""
        inside = sorted(pin for pin in self.pins if pin[0] < rows and pin[1] < columns)
        masks = [mask & ((1 << columns) - 1) for mask in self.blocked[:rows]]
        masks += [0] * (rows - len(masks))
        start = min(self.start[0], rows - 1), min(self.start[1], columns - 1)
        initial = self.initial if (rows, columns) == (self.rows, self.columns) else frozenset()
        return Puzzle(
            rows, columns, queens, start, frozenset(inside[:queens]), tuple(masks), initial
        )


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
    require_size(rows, columns)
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
