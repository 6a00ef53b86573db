"""What every possible move would do to the attacks, for the whole board at once."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.queens.levels import Levels
from solver.queens.puzzle import shared_line
from solver.text.cells import Cell
from solver.timeline.chance import Chance

NO_MOVE: Final = 20_000  # This is added to the score of a cell that no queen can move to.
WORST_MOVE: Final = NO_MOVE // 2  # Every real move scores less.

Grid: TypeAlias = NDArray[np.int16]
LineCounts: TypeAlias = "array[int] | Grid"


class Scores:
    """The change in the attacks for a move to each cell.

    It shares the board's own queens and counts, so it is always up to date.
    """

    def __init__(
        self,
        levels: Levels,
        queens: Mapping[int, Cell],
        in_column: LineCounts,
        falling: LineCounts,
        rising: LineCounts,
    ) -> None:
        puzzle = levels.puzzle
        self._height, self._width = puzzle.rows, puzzle.columns
        self._queens = queens
        self._has_spare_rows = levels.spare > 0
        self._lines = self._spread_over_cells(in_column, falling, rising)
        self._penalties = _penalties(puzzle.columns, puzzle.blocked, puzzle.pins)

    def changes(self) -> Grid:
        """Return each cell's score: for its row's queen or, in an empty row, the best one."""
        in_column, falling, rising = self._lines
        # A queen that arrives on a cell gains an attack for each queen on its three lines...
        grid: Grid = in_column + falling
        grid += rising
        # ...and she loses those that she has now. She is on each of her own lines herself.
        rows = list(self._queens)
        occupied = [row * self._width + column for row, column in self._queens.values()]
        attacks_now = grid.take(occupied) - len(self._lines)
        if self._has_spare_rows:
            lost = self._most_attacks_lost(attacks_now)
            lost[rows] = attacks_now[:, None]
        else:
            lost = np.zeros((self._height, 1), np.int16)
            lost.put(rows, attacks_now)
        grid -= lost
        if self._penalties is not None:
            grid += self._penalties
        grid.put(occupied, NO_MOVE)
        return grid

    def best(self) -> tuple[int, Sequence[int]]:
        """Return the lowest score, and the cells that have it, numbered row after row."""
        scores = self.changes().ravel()
        lowest = int(scores[scores.argmin()])
        if lowest >= WORST_MOVE:
            return lowest, ()
        (cells,) = (scores == lowest).nonzero()
        return lowest, cells.data  # This reads as whole numbers, and copies nothing.

    def best_queen_for(self, cell: Cell, chance: Chance) -> Cell:
        """Return the queen whose move to a cell has that cell's score. Of equals, it is any."""
        row, _column = cell
        if row in self._queens:
            return self._queens[row]

        def attacks_lost(queen: Cell) -> int:
            on_her_lines = int(sum(line[queen] for line in self._lines))
            return on_her_lines + 1 if shared_line(queen, cell) else on_her_lines

        lost = {queen: attacks_lost(queen) for queen in self._queens.values()}
        most = max(lost.values())
        return chance.any_of([queen for queen in lost if lost[queen] == most])

    def _most_attacks_lost(self, attacks_now: Grid) -> Grid:
        """Return, for each cell, the most attacks that any queen loses by moving there.

        A queen on one of the cell's lines loses one more, since she is among its attackers.
        """
        rows, columns = np.array(list(self._queens.values())).T
        her_lines = columns, self._height - 1 - rows + columns, rows + columns
        most_on_line = np.full((3, self._height + self._width), attacks_now.max(), np.int16)
        for most, line in zip(most_on_line, her_lines, strict=True):
            np.maximum.at(most, line, attacks_now + 1)
        in_column, falling, rising = self._spread_over_cells(*most_on_line)
        grid: Grid = np.maximum(np.maximum(in_column, falling), rising)
        return grid

    def _spread_over_cells(
        self, in_column: LineCounts, falling: LineCounts, rising: LineCounts
    ) -> list[Grid]:
        """Return three grids in which each cell shows the number of its line. Nothing is copied."""
        shape = self._height, self._width
        size = 2  # A number takes two bytes. The strides say how far a row and a column lead.
        return [
            np.ndarray(shape, np.int16, in_column, 0, (0, size)),
            np.ndarray(shape, np.int16, falling, size * (self._height - 1), (-size, size)),
            np.ndarray(shape, np.int16, rising, 0, (size, size)),
        ]


@lru_cache(2)
def _penalties(width: int, blocked: tuple[int, ...], pins: frozenset[Cell]) -> Grid | None:
    """Return NO_MOVE for each cell that is blocked or in a pin's row, and 0 for the others."""
    if not pins and not any(blocked):
        return None
    mask_bytes = b"".join(mask.to_bytes(width // 8 + 1, "little") for mask in blocked)
    rows = np.frombuffer(mask_bytes, np.uint8).reshape(len(blocked), -1)
    is_closed = np.unpackbits(rows, axis=1, count=width, bitorder="little").astype(bool)
    is_closed[[row for row, _column in pins]] = True
    return np.where(is_closed, np.int16(NO_MOVE), np.int16(0))
