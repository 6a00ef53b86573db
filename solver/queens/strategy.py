"""What every strategy for queens has in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final

from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.remarks import lack_of_room, tried_cell
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.parameter import SEED, Values
from solver.timeline.strategy import Explanation, Snapshot, Strategy

# Plain tuples, because a named one costs more than the step itself.
Move = tuple[int, int, int]  # kind, row, column

PLACE: Final = 0  # a queen that makes a new board
COMPLETE: Final = 1  # the same, and that board is a solution
REMOVE: Final = 2
PUT_BACK: Final = 3  # a queen that only shows a board made earlier

NO_ROOM: Final = Ending(Status.NO_SOLUTION, N_("No solution is possible."))


@dataclass(frozen=True)
class Position(Snapshot):
    strategy: QueensStrategy
    path: tuple[Cell, ...]  # the queens in the order placed, without the pins
    nodes_by_row: tuple[int, ...]
    last: Move | None
    upcoming: Move | None = None
    tried: int | None = None  # cells, for strategies that examine them one by one
    ahead: range = range(0)  # to be tried before the next step, as `Levels.scanned_cell` counts
    own: object = None  # the strategy's: its frontier, or its figures

    @property
    def levels(self) -> Levels:
        return self.strategy.levels

    @property
    def puzzle(self) -> Puzzle:
        return self.strategy.puzzle

    @property
    def queens(self) -> tuple[Cell, ...]:
        return (*sorted(self.puzzle.pins), *self.path)

    @property
    def is_dead_end(self) -> bool:
        """A queen has just come down, and is the next to be lifted."""
        last, upcoming = self.last, self.upcoming
        return bool(last and upcoming and last[0] in (PLACE, PUT_BACK) and upcoming[0] == REMOVE)


@dataclass(frozen=True)
class Reasons(Explanation):
    """With what the board should mark."""

    row: int | None = None  # being worked on
    rejected: tuple[Cell, ...] = ()
    dead_row: int | None = None  # it has just turned out to have no cell left
    conflicts: tuple[tuple[Cell, Cell], ...] = ()
    examined: Cell | None = None  # a line goes from it to each queen that attacks it
    put_back: bool = False  # every queen but the newest only shows a board made earlier


class QueensStrategy(Strategy[Position]):
    has_trace: ClassVar[bool] = False  # its steps are those of the classroom's program
    is_compiled: ClassVar[bool] = False

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.puzzle, self.levels = puzzle, Levels(puzzle)
        self.seed = SEED.value(puzzle, values)

    @abstractmethod
    def moves(self) -> Iterator[Sequence[Move]]:
        """Those of each step in turn, far sooner than a run gives them."""

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        """Explain any step but step 0."""
        cell = cell_name(last[1:], base)
        if last[0] == REMOVE:
            return Reasons(_("The queen on {cell} is lifted.").format(cell=cell), at.event, last[1])
        sentence = _("Queen on {cell}.").format(cell=cell)
        if last[0] == COMPLETE:
            sentence += " " + _("That completes a solution.")
        return Reasons(sentence, at.event, last[1])

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        if tries:
            cells = tuple(map(self.levels.scanned_cell, snapshot.ahead[:tries]))
            sentence = tried_cell(self.puzzle, snapshot.queens, cells[-1], base)
            return Reasons(sentence, 1, cells[-1][0], cells, examined=cells[-1])
        if snapshot.last:
            return self.narrate(snapshot, snapshot.last, base)
        if snapshot.ending:
            return Reasons(_("The search is over before its first step."))
        return Reasons(_("Ready. Press Play, or Step for one move at a time."))

    def tries_ahead(self, snapshot: Position) -> int:
        return len(snapshot.ahead)

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        removed = _("removed {removed}").format(
            removed=number((snapshot.step - len(snapshot.path)) // 2)
        )
        tried = [] if snapshot.tried is None else [number(snapshot.tried + tries)]
        return [
            *super().figures(snapshot),
            removed,
            *(_("tried {tried}").format(tried=n) for n in tried),
        ]

    def reason(self, snapshot: Position) -> str:
        if snapshot.ending is SOLVED and not self.levels.missing:
            return _("The pinned queens are already a solution.")
        if snapshot.ending is SOLVED:
            queens = self.puzzle.queens
            return ngettext(
                "One queen, and nobody to attack.", "{n} queens, and no two attack.", queens
            )
        shortage = lack_of_room(self.puzzle) if snapshot.status is Status.NO_SOLUTION else None
        return shortage or super().reason(snapshot)

    def against(self, own: Position, rival: Position) -> str:
        """How two solutions differ."""
        same = set(own.queens) == set(rival.queens)
        return _("Both find the same solution.") if same else _("They find different solutions.")

    def ending_at_once(self) -> Ending | None:
        if self.levels.missing == 0:
            return SOLVED
        return NO_ROOM if lack_of_room(self.puzzle) else None
