"""The search tree of a puzzle: one level per row without a pin, one branch per safe cell."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from solver.queens.puzzle import Puzzle, columns_in
from solver.text.cells import Cell

EMPTY: Final = -1  # As a column, this is the branch that leaves its row without a queen.
MOST_CACHED_MASKS: Final = 2**16
TIE_BREAK: Final = 0.125

cached_columns_in = lru_cache(maxsize=4096)(columns_in)


class Levels:
    """The rows that a search fills, in order, and a quick way to find their free cells.

    It never changes once built, so threads can share it.

    A board's queens are summed up in one integer, `lines`, with a bit for each column and each
    diagonal that holds a queen. Placing or removing one is `lines ^= through[row] << column`.
    """

    def __init__(self, puzzle: Puzzle, uses_start: bool = True) -> None:
        self.puzzle = puzzle
        height, width = puzzle.rows, puzzle.columns
        self._whole_row = (1 << width) - 1
        self._middle_row = (height - 1) / 2 - TIE_BREAK
        self._middle_column = (width - 1) / 2 - TIE_BREAK
        # These say where in `lines` the diagonals of each row's first cell are.
        self._falling = [width + height - 1 - row for row in range(height)]
        self._rising = [2 * width + height - 1 + row for row in range(height)]
        self.through = [
            1 | 1 << falling | 1 << rising
            for falling, rising in zip(self._falling, self._rising, strict=True)
        ]

        start_row, start_column = puzzle.start if uses_start else (0, 0)
        pinned_rows = {row for row, _column in puzzle.pins}
        in_order = [*range(start_row, height), *range(start_row)]
        self.rows = [row for row in in_order if row not in pinned_rows]
        self.level_of = {row: level for level, row in enumerate(self.rows)}
        self.first_column = 0 if start_row in pinned_rows else start_column
        self.missing = puzzle.queens - len(puzzle.pins)
        self.spare = len(self.rows) - self.missing  # So many rows may stay empty.
        pins = self.lines_of(puzzle.pins)
        # These are each row's cells that are neither blocked nor attacked by a pin.
        self.open = [
            self._whole_row & ~(blocked | self.attacked(row, pins))
            for row, blocked in enumerate(puzzle.blocked)
        ]
        self.safe_from = lru_cache(MOST_CACHED_MASKS // height)(self._safe_from)

    def lines_of(self, queens: Iterable[Cell]) -> int:
        """Return the `lines` of a board with these queens."""
        lines = 0
        for row, column in queens:
            lines |= self.through[row] << column
        return lines

    def attacked(self, row: int, lines: int) -> int:
        """Return the cells of a row that lie on these lines, as a mask."""
        return self._whole_row & (lines | lines >> self._falling[row] | lines >> self._rising[row])

    def free(self, row: int, lines: int) -> int:
        """Return the cells of a row that are neither attacked nor blocked, as a mask."""
        return self.open[row] & ~(lines | lines >> self._falling[row] | lines >> self._rising[row])

    def _safe_from(self, row: int, column: int) -> list[int]:
        """Return, for each other row, a mask of the cells that a queen here does not attack."""
        whole_row, height = self._whole_row, self.puzzle.rows
        if column == EMPTY:
            return [whole_row] * height
        cell = 1 << column
        by_distance = [
            whole_row ^ (cell | cell >> distance | (cell << distance) & whole_row)
            for distance in range(max(row + 1, height - row))
        ]
        above, below = by_distance[row:0:-1], by_distance[: height - row]
        return above + below

    def row_from_middle(self, row: int) -> float:
        """Return a row's distance from the middle. Of two that tie, the first is nearer."""
        return abs(row - self._middle_row)

    def column_from_middle(self, column: int) -> float:
        """Return the same for a column."""
        return abs(column - self._middle_column)

    def branches(self, level: int, placed: int, lines: int) -> tuple[int, ...]:
        """Return a level's safe columns in the order tried, and EMPTY if a row can be spared."""
        columns = cached_columns_in(self.free(self.rows[level], lines))
        if level == 0:
            columns = self.from_start(columns)
        return (*columns, EMPTY) if level - placed < self.spare else columns

    def from_start(self, columns: Iterable[int]) -> tuple[int, ...]:
        """Return columns in the first level's order: from the start column, wrapping round."""
        return tuple(sorted(columns, key=lambda column: self.tried_up_to(0, column)))

    def tried_up_to(self, level: int, branch: int) -> int:
        """Return how many cells of a level have been tried, when this branch is taken."""
        if branch == EMPTY:
            return self.puzzle.columns
        first = self.first_column if level == 0 else 0
        return (branch - first) % self.puzzle.columns + 1

    def scanned_cell(self, scan: int) -> Cell:
        """Return the cell with this number. Cells are numbered as tried, level after level."""
        level, index = divmod(scan, self.puzzle.columns)
        first = self.first_column if level == 0 else 0
        return self.rows[level], (first + index) % self.puzzle.columns
