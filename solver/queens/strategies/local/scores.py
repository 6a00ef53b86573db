"""What every possible move would do to the attacks, for the whole board at once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from solver.queens.levels import Levels
from solver.text.cells import Cell
from solver.timeline.chance import Chance

NO_MOVE: Final = 20_000  # any score from half of this on

Grid = NDArray[np.int16]


class Scores:
    """It looks through the board's own counts, so it is always up to date."""

    def __init__(
        self, levels: Levels, in_column: Any, falling: Any, rising: Any, queens: dict[int, Cell]
    ) -> None:
        puzzle = levels.puzzle
        self._shape, self._queens = (puzzle.rows, puzzle.columns), queens
        self._has_spare_rows = levels.spare > 0
        self._lines = self._over_the_board(in_column, falling, rising)
        self._closed = _closed(puzzle.columns, puzzle.blocked, puzzle.pins)

    def changes(self) -> Grid:
        """If the queen of each cell's row moved there; in an empty row, the best queen for it."""
        grid: Grid = self._lines[0] + self._lines[1]
        grid += self._lines[2]
        cells = [row * self._shape[1] + column for row, column in self._queens.values()]
        own = grid.take(cells) - 3
        if self._has_spare_rows:
            relief = self._relief(own)
            relief[[*self._queens]] = own[:, None]
        else:
            relief = np.zeros((self._shape[0], 1), np.int16)
            relief.put([*self._queens], own)
        grid -= relief
        if self._closed is not None:
            grid += self._closed
        grid.put(cells, NO_MOVE)
        return grid

    def best(self) -> tuple[int, Sequence[int]]:
        """The least change, and the cells that give it, counted row after row."""
        grid = self.changes().ravel()
        least = int(grid[grid.argmin()])
        return least, (grid == least).nonzero()[0] if least < NO_MOVE // 2 else ()

    def move_to(self, number: int, chance: Chance) -> tuple[Cell, Cell]:
        """The best move to one of those cells."""
        row, column = divmod(int(number), self._shape[1])
        if row in self._queens:
            return self._queens[row], (row, column)

        def relief(queen: Cell) -> int:
            is_in_line = queen[1] == column or abs(queen[0] - row) == abs(queen[1] - column)
            return int(sum(line[queen] for line in self._lines)) + is_in_line

        reliefs = {queen: relief(queen) for queen in self._queens.values()}
        most = max(reliefs.values())
        queens = [queen for queen in reliefs if reliefs[queen] == most]
        return chance.any_of(queens), (row, column)

    def _relief(self, own: Grid) -> Grid:
        """The most attacks that can leave with a queen; one more, if she attacks the cell too."""
        (height, width), (rows, columns) = self._shape, np.array([*self._queens.values()]).T
        lines = np.full((3, height + width), own.max(), np.int16)
        for line, index in zip(
            lines, (columns, height - 1 - rows + columns, rows + columns), strict=True
        ):
            np.maximum.at(line, index, own + 1)
        one, two, three = self._over_the_board(*lines)
        return np.maximum(np.maximum(one, two), three)  # type: ignore[no-any-return, unused-ignore]

    def _over_the_board(self, in_column: Any, falling: Any, rising: Any) -> list[Grid]:
        """Each line's number in all of its cells, with no copy made."""
        shape, top = self._shape, 2 * (self._shape[0] - 1)
        return [
            np.ndarray(shape, np.int16, in_column, 0, (0, 2)),
            np.ndarray(shape, np.int16, falling, top, (-2, 2)),
            np.ndarray(shape, np.int16, rising, 0, (2, 2)),
        ]


@lru_cache(2)
def _closed(width: int, blocked: tuple[int, ...], pins: frozenset[Cell]) -> Grid | None:
    if not pins and not any(blocked):
        return None
    bits = b"".join(mask.to_bytes(width // 8 + 1, "little") for mask in blocked)
    rows = np.frombuffer(bits, np.uint8).reshape(len(blocked), -1)
    closed = np.unpackbits(rows, axis=1, count=width, bitorder="little").astype(np.int16)
    closed[[row for row, _column in pins]] = 1
    return closed * np.int16(NO_MOVE)
