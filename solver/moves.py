"""What a search yields, and where it stands between two moves."""

from dataclasses import dataclass
from typing import Any, Final

from solver.puzzle import Cell

# Every move is one step. Plain tuples, because a named one costs more than the step itself.
Move = tuple[int, int, int]  # kind, row, column

PLACE: Final = 0  # a queen that makes a new board
COMPLETE: Final = 1  # the same, and that board is a solution
REMOVE: Final = 2
PUT_BACK: Final = 3  # a queen that only shows a board made earlier


@dataclass(frozen=True)
class Counters:
    steps: int
    nodes_by_row: tuple[int, ...]
    tried: int | None  # only for strategies that examine cells one by one
    solutions: int
    most_held: int  # the most boards in memory at once

    @property
    def nodes(self) -> int:
        return sum(self.nodes_by_row)


@dataclass(frozen=True)
class Position:
    """A checkpoint to resume from, and the input of everything that is drawn."""

    path: tuple[Cell, ...]  # the queens in the order placed, without the pins
    counters: Counters
    last: Move | None
    cursor: Any  # the strategy's own: its stack, its place in the queue, its random state
    scan: int | None = None  # the next cell to be tried, as `Levels.scanned_cell` numbers them

    @property
    def step(self) -> int:
        return self.counters.steps
