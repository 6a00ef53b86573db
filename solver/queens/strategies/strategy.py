"""What every strategy for queens has in common."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import NO_ROOM, BareMove
from solver.queens.words.answer_key import AnswerKey
from solver.queens.words.narration import Q, QueensNarrator
from solver.queens.words.remarks import lack_of_room
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Ending
from solver.timeline.parameter import Values
from solver.timeline.strategy import Strategy
from solver.timeline.transcript import Transcript


class QueensStrategy(Strategy[Q]):
    """A search that places and lifts queens."""

    narrator: QueensNarrator[Q]

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.puzzle = puzzle
        self.levels = Levels(puzzle)

    @abstractmethod
    def moves(self) -> Iterator[Sequence[BareMove]]:
        """Yield the moves of each step in turn."""

    def first_queens(self) -> Sequence[Cell]:
        """Return the queens of step 0."""
        return sorted(self.puzzle.pins)

    def transcripts(self, base: int) -> dict[str, Transcript[Q]]:
        return {"csv": AnswerKey(self.puzzle, self.first_queens, self.moves, base)}

    def ending_at_once(self) -> Ending | None:
        """Return how the run ends without a step, if it needs none."""
        if self.levels.missing == 0:
            return SOLVED
        return NO_ROOM if lack_of_room(self.puzzle) else None
