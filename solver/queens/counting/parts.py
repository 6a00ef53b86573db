"""Split a count into smaller parts, by the ways to put queens on one line of the board."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Final, NamedTuple

from solver.queens.levels import Levels
from solver.queens.masks import by_columns, union
from solver.queens.puzzle import Puzzle, columns_in, is_at_peace
from solver.queens.symmetry import Symmetry
from solver.text.cells import Cell

MOST_QUEENS_IN_AN_ORBIT: Final = 4  # an orbit lies on four rows at most


class OpenLevels(Levels):
    """These are a puzzle's levels from the top down, without the rows that have no open cell.

    A search would take such a row for one that it can spare, and find out only when it gets there.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(replace(puzzle, start=(0, 0)))
        for row, _column in puzzle.pins:
            self.open[row] = 0
        self.rows = [row for row in self.rows if self.open[row]]
        self.level_of = {row: level for level, row in enumerate(self.rows)}
        self.spare = len(self.rows) - self.missing
        self.spare_columns = union(self.open).bit_count() - self.missing

    @property
    def is_full(self) -> bool:
        """Return whether every open row and every open column must take a queen."""
        return self.spare == 0 and self.spare_columns == 0


class Part(NamedTuple):
    """A part of a count is the puzzle with some more pins and blocked cells."""

    puzzle: Puzzle
    group: list[Symmetry]  # those of the whole puzzle's symmetries that this part still has
    weight: int = 1  # each of its solutions stands for so many of the whole puzzle's


def line_to_split(levels: OpenLevels) -> list[Cell]:
    """Return the open cells of the line that is best to split on, from the middle outward."""
    puzzle = levels.puzzle
    if levels.spare:
        # Starting at the top makes the rest of the board shrink.
        line = _open_cells_of_row(levels, levels.rows[0])
    else:
        # Queens near the middle attack the most cells, and so leave the least to search.
        middle_row = min(levels.rows, key=lambda row: _distance_from_middle(row, puzzle.rows))
        line = _open_cells_of_row(levels, middle_row)

    # A line that must take a queen and has far fewer cells goes first. A search would otherwise
    # find out very late that it has left no cell for her.
    if not levels.spare:
        row = _shortest_row(levels)
        if 2 * len(row) <= len(line):
            line = row
    if not levels.spare_columns:
        column = _shortest_column(levels)
        if 2 * len(column) <= len(line):
            line = column

    def distance(cell: Cell) -> float:
        _row, column = cell
        return _distance_from_middle(column, puzzle.columns)

    return sorted(line, key=distance)


def _distance_from_middle(index: int, length: int) -> float:
    return abs(index - (length - 1) / 2)


def _open_cells_of_row(levels: OpenLevels, row: int) -> list[Cell]:
    return [(row, column) for column in columns_in(levels.open[row])]


def _shortest_row(levels: OpenLevels) -> list[Cell]:
    """Return the open cells of the open row that has the fewest."""
    row = min(levels.rows, key=lambda row: levels.open[row].bit_count())
    return _open_cells_of_row(levels, row)


def _shortest_column(levels: OpenLevels) -> list[Cell]:
    """Return the open cells of the open column that has the fewest."""
    masks = by_columns(levels.open, levels.puzzle.columns)
    open_columns = [column for column, mask in enumerate(masks) if mask]
    column = min(open_columns, key=lambda column: masks[column].bit_count())
    return [(row, column) for row in columns_in(masks[column])]


def split(part: Part, line: list[Cell]) -> Iterator[Part]:
    """Yield smaller parts, whose weighted counts add up to the weighted count of this one.

    The orbits of the line's cells are taken in turn. First come the solutions with queens in the
    first orbit. Then that orbit is blocked, so that no solution is counted twice, and so on.
    """
    rest = part
    for cell in line:
        if rest.puzzle.is_blocked(cell):  # it was in an earlier orbit
            continue
        orbit = _orbit_of(cell, part)
        yield from _parts_with_queens_in(orbit, rest)
        rest = Part(rest.puzzle.with_blocked(orbit), part.group, part.weight)
    yield rest  # the solutions that leave the line empty


def _orbit_of(cell: Cell, part: Part) -> list[Cell]:
    orbit: set[Cell] = set()
    for symmetry in part.group:
        orbit |= symmetry.of([cell], part.puzzle)
    return sorted(orbit)


def _parts_with_queens_in(orbit: list[Cell], part: Part) -> Iterator[Part]:
    """Yield a part for each way to pin queens in an orbit and block the rest of it.

    Ways that are images of each other have equally many solutions, so only one of them is yielded,
    with the weight of them all.
    """
    puzzle = part.puzzle
    seen: set[frozenset[Cell]] = set()
    for queens in _placements(orbit, most=puzzle.queens - len(puzzle.pins)):
        if queens in seen:
            continue
        images = {symmetry.of(queens, puzzle) for symmetry in part.group}
        seen |= images
        yield Part(
            puzzle=replace(puzzle, pins=puzzle.pins | queens).with_blocked(orbit),
            group=[symmetry for symmetry in part.group if symmetry.of(queens, puzzle) == queens],
            weight=part.weight * len(images),
        )


def _placements(orbit: list[Cell], most: int) -> Iterator[frozenset[Cell]]:
    """Yield each way to place from one to `most` queens in an orbit, with no attack."""
    for size in range(1, min(most, MOST_QUEENS_IN_AN_ORBIT) + 1):
        for queens in combinations(orbit, size):
            if is_at_peace(queens):
                yield frozenset(queens)
