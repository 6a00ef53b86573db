"""The turns and reflections that keep a puzzle, and the solutions that they keep."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from solver.queens.levels import Levels, cached_columns_in
from solver.queens.masks import by_columns
from solver.queens.puzzle import Puzzle, columns_in
from solver.text.cells import Cell

WORK_BETWEEN_YIELDS: Final = 1000  # boards and rows looked at


class Symmetry(NamedTuple):
    flip_rows: bool
    flip_columns: bool
    transpose: bool

    def of(self, cells: Iterable[Cell], puzzle: Puzzle) -> frozenset[Cell]:
        last_row, last_column = puzzle.rows - 1, puzzle.columns - 1
        flipped = (
            (last_row - row if self.flip_rows else row, last_column - c if self.flip_columns else c)
            for row, c in cells
        )
        return frozenset((cell[::-1] for cell in flipped) if self.transpose else flipped)

    def of_rows(self, rows: list[str]) -> list[str]:
        """The same for a whole board, a character a cell, which is quick at any size."""
        rows = [row[:: 1 - 2 * self.flip_columns] for row in rows[:: 1 - 2 * self.flip_rows]]
        return list(map("".join, zip(*rows, strict=True))) if self.transpose else rows


IDENTITY: Final = Symmetry(False, False, False)
HALF_TURN: Final = Symmetry(True, True, False)
QUARTER_TURNS: Final = Symmetry(True, False, True), Symmetry(False, True, True)


def symmetries(puzzle: Puzzle) -> list[Symmetry]:
    """Those that map pins to pins and blocked cells to blocked cells; the identity is first."""
    blocked = _blocked_rows(puzzle)
    turns = (False, True) if puzzle.rows == puzzle.columns else (False,)
    candidates = [Symmetry(*flags) for flags in product((False, True), (False, True), turns)]
    return [
        symmetry
        for symmetry in candidates
        if symmetry.of(puzzle.pins, puzzle) == puzzle.pins and symmetry.of_rows(blocked) == blocked
    ]


def transposed(puzzle: Puzzle) -> Puzzle:
    blocked = tuple(by_columns(puzzle.blocked, puzzle.columns))
    pins = Symmetry(False, False, True).of(puzzle.pins, puzzle)
    return Puzzle(puzzle.columns, puzzle.rows, puzzle.queens, (0, 0), pins, blocked)


def _blocked_rows(puzzle: Puzzle) -> list[str]:
    return [f"{mask:0{puzzle.columns}b}"[::-1] for mask in puzzle.blocked]


def unchanged_by(symmetry: Symmetry, levels: Levels) -> Iterator[int]:
    """Count the solutions that a symmetry maps to themselves, in parts to be added up.

    Such a solution is made of whole orbits. A cell attacks its own image under a reflection, and
    under a turn if it is in line with the centre, unless it stays where it is. The cells that stay
    are all on one line, so at most one has a queen.
    """
    puzzle = levels.puzzle
    if symmetry == IDENTITY or not levels.missing:
        yield from _by_orbits([IDENTITY], levels, levels.open)
        return
    staying, leaders = 0, []  # the first cell of each orbit that is at peace
    for row, mask in enumerate(levels.open):
        star = _in_line_with_centre(row, puzzle)
        cells = ({(row, column)} for column in columns_in(mask & star))
        staying += sum(symmetry.of(cell, puzzle) == cell for cell in cells)
        if symmetry.transpose:
            mask &= ((1 << puzzle.rows - 1 - row) - 1) >> row << row  # between the diagonals
        leaders.append(mask & ~star if 2 * row < puzzle.rows else 0)
        yield 0
    if sum(symmetry) % 2:  # a reflection
        yield staying if levels.missing == 1 else 0
        return
    turns = [IDENTITY, HALF_TURN, *(QUARTER_TURNS if symmetry.transpose else ())]
    odd = levels.missing % len(turns)
    if odd <= staying:
        yield from _by_orbits(turns, levels, leaders)


def _in_line_with_centre(row: int, puzzle: Puzzle) -> int:
    above = puzzle.rows - 1 - 2 * row  # distances are doubled, for the centre may be a corner
    if not above:
        return (1 << puzzle.columns) - 1
    doubled = {puzzle.columns - 1 + across for across in (-above, 0, above)}
    return sum(1 << each // 2 for each in doubled if each >= 0 and each % 2 == 0)


def _by_orbits(turns: list[Symmetry], levels: Levels, leaders: list[int]) -> Iterator[int]:
    """Place as many whole orbits as the queens make, from the outer rows inward."""

    @cache
    def orbit(row: int, column: int) -> tuple[int, int]:
        cells = [cell for turn in turns for cell in turn.of([(row, column)], levels.puzzle)]
        return sum({1 << cell[0] for cell in cells}), levels.lines_of(cells)

    stack = [(0, levels.missing // len(turns), sum(1 << row for row in levels.rows))]
    found = work = 0
    while stack:
        lines, missing, rows_left = stack.pop()
        work += 1
        if missing == 0:
            found += 1
        elif missing == 1:
            rows = columns_in(rows_left)
            found += sum((levels.free(row, lines) & leaders[row]).bit_count() for row in rows)
            work += len(rows)
        else:
            row = (rows_left & -rows_left).bit_length() - 1
            mirror = row if len(turns) == 1 else levels.puzzle.rows - 1 - row
            if missing * len(turns) <= rows_left.bit_count():
                stack.append((lines, missing, rows_left & ~(1 << row | 1 << mirror)))
                for column in cached_columns_in(levels.free(row, lines) & leaders[row]):
                    orbit_rows, orbit_lines = orbit(row, column)
                    stack.append((lines | orbit_lines, missing - 1, rows_left ^ orbit_rows))
                    work += 1
        if work > WORK_BETWEEN_YIELDS or not stack:
            yield found
            found = work = 0
