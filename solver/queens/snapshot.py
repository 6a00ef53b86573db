"""A search for queens at one step: the queens on the board, and the move that put them there."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle, vector_of, vector_text
from solver.text.cells import Cell
from solver.text.translation import N_
from solver.timeline.ending import Ending, Status
from solver.timeline.snapshot import Snapshot

# These are the kinds of move.
PLACE: Final = 0  # A queen makes a new board.
COMPLETE: Final = 1  # A queen makes a new board, and it is a solution.
REMOVE: Final = 2
PUT_BACK: Final = 3  # A queen only shows a board that was made earlier.

NO_ROOM: Final = Ending(Status.NO_SOLUTION, N_("No solution is possible."))

# It has the fields of a `Move`. Millions stream by, and naming them would cost more than the step.
BareMove = tuple[int, int, int]


class Move(NamedTuple):
    """One queen placed or lifted."""

    kind: int
    row: int
    column: int

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    @property
    def makes_a_node(self) -> bool:
        return self.kind in (PLACE, COMPLETE)


@dataclass(frozen=True, kw_only=True)
class QueensSnapshot(Snapshot):
    """What every search for queens shows at a step."""

    levels: Levels
    path: tuple[Cell, ...]  # These are the queens in the order placed, without the pins.
    last: Move | None
    nodes_by_row: tuple[int, ...] = ()
    tried: int | None = None  # It counts cells, in the searches that try them one by one.
    attacks: int = 0

    @property
    def puzzle(self) -> Puzzle:
        return self.levels.puzzle

    @property
    def queens(self) -> tuple[Cell, ...]:
        return (*sorted(self.puzzle.pins), *self.path)

    def vector(self, base: int) -> str:
        return vector_text(vector_of(self.queens, self.puzzle.rows, base), base)
