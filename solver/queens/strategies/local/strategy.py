"""What every local search has in common: it is a plain generator that moves queens about."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from threading import Lock
from typing import ClassVar

from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import NO_ROOM, BareMove
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.narration import CANNOT_BEGIN, LocalNarrator
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.queens.strategies.local.tape import LocalTape
from solver.queens.strategies.strategy import QueensStrategy
from solver.text.cells import Cell
from solver.text.translation import N_
from solver.timeline.chance import Chance
from solver.timeline.code import Code, code_of
from solver.timeline.ending import GAVE_UP, Ending
from solver.timeline.history import Curves, History, Measures
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.strategy import LOCAL
from solver.timeline.tape import TapeWalk
from solver.timeline.walk import Acceleration, Walk


class LocalStrategy(QueensStrategy[LocalSnapshot]):
    """A search that changes one board, step by step. A tape gives it time travel.

    A new one needs only its names, its `rules` and `search`. If it `uses_start`, it begins from
    an empty board, and each queen that it places is a node. Otherwise it begins from a whole
    board that is made at random, and each step is a node.
    """

    group = LOCAL
    uses_first_board = True
    gives_up: ClassVar[Ending] = GAVE_UP  # It ends so if `search` returns without a solution.

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = LocalNarrator(self.levels, self.uses_start)
        self.curves = Curves((N_("attacks"),), self._new_history)
        self.nodes_per_step = None if self.uses_start else 1  # None counts the queens placed.
        self.boards_held = 1  # The search has so many in memory at once.
        self.bytes_per_step = 0  # It keeps so many for `with_details`, beside the tape.
        self._tape: LocalTape | None = None
        self._tape_lock = Lock()

    @abstractmethod
    def search(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        """Move the board's queens, and yield an event of the `rules` after each step.

        Return when the board `is_solved`, or to give up.
        """

    def begin(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        """Set up the board of step 0, and return the search that goes on from it."""
        given = self.puzzle.first_board()
        board.become(given if self.uses_start else board.random_queens(chance, given))
        return self.search(board, chance)

    def whole_number(self, parameter: Parameter) -> int:
        """Return the value that one of its whole-number parameters has in this run."""
        return int(parameter.value(self.puzzle, self.values))

    def with_details(self, snapshot: LocalSnapshot) -> LocalSnapshot:
        """Return a snapshot with the fields that only this search can fill in."""
        return snapshot

    def curves_between(self, first: int, last: int) -> list[Sequence[float]]:
        """Return the values of each of its curves, from one step to another."""
        return [self.tape.attacks[first : last + 1]]

    @property
    def tape(self) -> LocalTape:
        """Return the tape. It is made when first needed, since a first board can be slow."""
        with self._tape_lock:
            if self._tape is None:
                self._tape = self._new_tape()
            return self._tape

    def walk(self, acceleration: Acceleration) -> Walk[LocalSnapshot]:
        return TapeWalk(self.tape)

    def code(self) -> Code:
        return code_of(type(self).search)

    def moves(self) -> Iterator[Sequence[BareMove]]:
        tape = self.tape
        return (tape.moves_between(step - 1, step) for step in tape.every_step())

    def first_queens(self) -> Sequence[Cell]:
        return self.tape.snapshot_at(0, None).queens

    def ending_at_once(self) -> Ending | None:
        ending = super().ending_at_once()
        return CANNOT_BEGIN if ending is NO_ROOM and not self.uses_start else ending

    def _new_tape(self) -> LocalTape:
        board = Chessboard(self.levels)
        if ending := self.ending_at_once():
            return LocalTape(self, board, iter(()), ending)
        chance = Chance(self.whole_number(SEED) if SEED in self.parameters else 0)
        return LocalTape(self, board, self.begin(board, chance), self.gives_up)

    def _new_history(self) -> History:
        def measure(first: int, last: int) -> Measures:
            return Measures(self.tape.nodes_at(last), self.curves_between(first, last))

        return History(tuple(value for (value,) in self.curves_between(0, 0)), measure)
