"""Split a count into smaller ones, along one line of the board at a time."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from solver.queens.levels import Levels
from solver.queens.masks import by_columns, union
from solver.queens.puzzle import Puzzle, columns_in, is_at_peace
from solver.queens.symmetry import Symmetry
from solver.text.cells import Cell


class OpenLevels(Levels):
    """Without the rows that have no open cell, which a search would take for rows to spare."""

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
        """Every open row and column must take a queen."""
        return self.spare == self.spare_columns == 0


class Part(NamedTuple):
    """Each of its solutions stands for `weight` of the whole puzzle's."""

    puzzle: Puzzle
    group: list[Symmetry]  # some that keep it
    weight: int = 1


def line_to_split(levels: OpenLevels) -> list[Cell]:
    """The open cells of a line, in the order that leaves the least to search."""
    puzzle = levels.puzzle
    if levels.spare:  # from the top, so that what is left of the board shrinks
        row = levels.rows[0]
    else:  # queens near the centre attack the most
        row = min(levels.rows, key=lambda row: abs(2 * row - puzzle.rows + 1))
    cells = [(row, column) for column in columns_in(levels.open[row])]
    # A line that must take a queen and has few cells for her goes first, or it would fail last.
    if not levels.spare:
        row = min(levels.rows, key=lambda row: levels.open[row].bit_count())
        if 2 * levels.open[row].bit_count() <= len(cells):
            cells = [(row, column) for column in columns_in(levels.open[row])]
    if not levels.spare_columns:
        columns = by_columns(levels.open, puzzle.columns)
        rows = min(filter(None, columns), key=int.bit_count)
        if 2 * rows.bit_count() <= len(cells):
            cells = [(row, columns.index(rows)) for row in columns_in(rows)]
    return sorted(cells, key=lambda cell: abs(2 * cell[1] - puzzle.columns + 1))


def split(part: Part, line: list[Cell]) -> Iterator[Part]:
    """Parts whose weighted counts add up to this one's.

    The cells of the line fall into orbits. A solution belongs to the first orbit in which it has
    queens, and of the ways to have queens there, one of each symmetry class is enough.
    """
    puzzle, group, weight = part
    missing = puzzle.queens - len(puzzle.pins)
    for cell in line:
        if puzzle.is_blocked(cell):
            continue
        orbit = sorted(set().union(*(each.of([cell], puzzle) for each in group)))
        seen: set[frozenset[Cell]] = set()
        for size in range(1, min(missing, len(orbit), 4) + 1):
            for queens in map(frozenset, combinations(orbit, size)):
                if queens in seen or not is_at_peace(queens):
                    continue
                images = [each.of(queens, puzzle) for each in group]
                seen.update(images)
                case = replace(puzzle, pins=puzzle.pins | queens).with_blocked(orbit)
                left = [each for each, image in zip(group, images, strict=True) if image == queens]
                yield Part(case, left, weight * len(group) // len(left))
        puzzle = puzzle.with_blocked(orbit)
    yield Part(puzzle, group, weight)  # the line stays empty
