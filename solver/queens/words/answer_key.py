"""Any search for queens as CSV: a line for each step, with the vector after it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from solver.queens.puzzle import Puzzle, vector_of, vector_text
from solver.queens.snapshot import COMPLETE, PLACE, PUT_BACK, REMOVE, BareMove, QueensSnapshot
from solver.queens.words.narration import Q
from solver.text.cells import Cell
from solver.text.translation import N_
from solver.timeline.transcript import Transcript

_ACTIONS: Final = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put-back"}


class AnswerKey(Transcript[Q]):
    """It is made from the moves alone, which come far sooner than a run's snapshots."""

    title = N_("Answer key")

    def __init__(
        self,
        puzzle: Puzzle,
        first_queens: Callable[[], Sequence[Cell]],
        moves: Callable[[], Iterator[Sequence[BareMove]]],
        base: int,
    ) -> None:
        self._puzzle = puzzle
        self._first_queens = first_queens
        self._moves = moves
        self._base = base

    def opening(self) -> str:
        return "step,action,row,column,vector\n"

    def steps(self) -> Iterator[str]:
        base = self._base
        vector = vector_of(self._first_queens(), self._puzzle.rows, base)
        for step, moves in enumerate(self._moves(), 1):
            for kind, row, column in moves:
                vector[row] = base - 1 if kind == REMOVE else column + base
            yield f'{step},{self._action(moves)},"{vector_text(vector, base)}"\n'

    def _action(self, moves: Sequence[BareMove]) -> str:
        """Return the three cells that say what a step did, and where."""
        if not moves:
            return "stay,,"
        first_kind, _row, _column = moves[0]
        kind, row, column = moves[-1]
        if len(moves) == 1:
            return f"{_ACTIONS[kind]},{row + self._base},{column + self._base}"
        if len(moves) == 2 and first_kind == REMOVE:
            return f"move,{row + self._base},{column + self._base}"
        return "new-board,,"

    def bytes_per_step(self, near: QueensSnapshot) -> float:
        return len(f'{near.step},remove,{near.puzzle.size},"{near.vector(self._base)}"\n')
