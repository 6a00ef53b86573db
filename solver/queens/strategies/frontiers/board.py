"""A node of the search tree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from solver.queens.levels import EMPTY
from solver.text.cells import Cell


@dataclass(slots=True, eq=False)
class Board:
    """A board is its parent with one more row decided. It never changes, so snapshots share it."""

    parent: Board | None
    row: int
    column: int  # It is EMPTY where the row has been left without a queen.
    depth: int
    placed: int  # So many queens stand on it, without the pins.
    lines: int  # These are the columns and diagonals that they hold, as `Levels` keeps them.
    number: int = 0  # A queue numbers its boards.

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    def lineage(self) -> list[Board]:
        """Return the boards from the empty one down to this one."""
        boards = [self]
        while parent := boards[-1].parent:
            boards.append(parent)
        return boards[::-1]

    def queens(self) -> tuple[Cell, ...]:
        return tuple(board.cell for board in self.lineage() if board.column != EMPTY)


ROOT: Final = Board(None, -1, EMPTY, 0, 0, 0)
