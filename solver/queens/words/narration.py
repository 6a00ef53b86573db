"""What every narrator of queens has in common, and what an explanation marks on the board."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from solver.queens.levels import Levels
from solver.queens.snapshot import COMPLETE, REMOVE, Move, QueensSnapshot
from solver.queens.words.remarks import lack_of_room, notes_on_the_start
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, ngettext
from solver.timeline.ending import SOLVED, Status
from solver.timeline.narrator import Explanation, Narrator

Q = TypeVar("Q", bound=QueensSnapshot)


class AttackCounts(NamedTuple):
    """The attacks that a move to each of some cells would leave."""

    in_cells: dict[Cell, int]
    best: int  # This is the lowest on the whole board.


class Marks(NamedTuple):
    """What the board shows beside its queens, to make a sentence clear."""

    row: int | None = None  # The search is working on this row.
    rejected: tuple[Cell, ...] = ()  # These have just been tried in vain.
    spent: tuple[Cell, ...] = ()  # These are safe, but have been tried already.
    dead_row: int | None = None  # It has just turned out to have no cell left.
    examined: Cell | None = None  # A line goes from it to each queen that attacks it.
    cause: Cell | None = None  # She has just been lifted, and her attacks still explain why.
    are_put_back: bool = False  # Every queen but the newest only shows a board made earlier.
    are_all_new: bool = False  # So no queen is the newest.

    # A search that looks ahead has these.
    domains: Mapping[int, int] | None = None  # Each open row has a mask of its possible cells.
    pruned: Mapping[int, int] | None = None  # These have just left the domains.
    trying: Cell | None = None  # She is the next step's queen, whose pruning is under way.
    because: tuple[Cell, ...] = ()  # None of these agrees with the cell that has been pruned last.

    # A local search has these. Its counts are asked for the rows and columns in view.
    conflicts: tuple[tuple[Cell, Cell], ...] = ()
    attack_counts: Callable[[range, range], AttackCounts] | None = None
    arrow: tuple[Cell, Cell] | None = None  # This move has been made, or proposed.
    arrow_label: str = ""

    # A student's program has these.
    blamed: tuple[Cell, ...] = ()
    ghosts: tuple[Cell, ...] = ()  # These queens should be gone.


@dataclass(frozen=True)
class QueensExplanation(Explanation):
    """A sentence, with the marks that go with it."""

    marks: Marks = field(default_factory=Marks)

    def followed_by(self, sentence: str) -> "QueensExplanation":
        return QueensExplanation(f"{self.sentence} {sentence}".strip(), self.event, self.marks)

    def with_marks(self, marks: Marks) -> "QueensExplanation":
        return QueensExplanation(self.sentence, self.event, marks)


def plain_sentence(move: Move, base: int) -> str:
    """Return what a move is, with no reason for it."""
    cell = cell_name(move.cell, base)
    if move.kind == REMOVE:
        return _("The queen on {cell} is lifted.").format(cell=cell)
    sentence = _("Queen on {cell}.").format(cell=cell)
    if move.kind == COMPLETE:
        return sentence + " " + _("That completes a solution.")
    return sentence


class QueensNarrator(Narrator[Q]):
    """It knows how a search for queens can end. Each strategy explains its own moves."""

    def __init__(self, levels: Levels, uses_start: bool = True) -> None:
        super().__init__(levels.puzzle)
        self.levels = levels
        self.puzzle = levels.puzzle
        self.uses_start = uses_start

    @abstractmethod
    def explain_move(self, snapshot: Q, move: Move, base: int) -> QueensExplanation:
        """Explain the move that has led to this step."""

    def explain(self, snapshot: Q, base: int, tries: int = 0) -> QueensExplanation:
        if snapshot.last is None:
            return QueensExplanation(self.opening(snapshot))
        return self.explain_move(snapshot, snapshot.last, base)

    def describe_move(self, snapshot: Q, base: int) -> str:
        return plain_sentence(snapshot.last, base) if snapshot.last else ""

    def explain_ending(self, end: Q) -> str:
        if end.ending is SOLVED and self.levels.missing == 0:
            return _("The pinned queens are already a solution.")
        if end.ending is SOLVED:
            queens = self.puzzle.queens
            return ngettext(
                "One queen, and nobody to attack.", "{n} queens, and no two attack.", queens
            )
        shortage = lack_of_room(self.puzzle) if end.status is Status.NO_SOLUTION else None
        return shortage or super().explain_ending(end)

    def compare_solutions(self, own: Q, rival: Q) -> str:
        if set(own.queens) == set(rival.queens):
            return _("Both find the same solution.")
        return _("They find different solutions.")

    def notes(self, base: int) -> list[str]:
        return notes_on_the_start(self.levels, base) if self.uses_start else []

    def certain_failure(self) -> str:
        shortage = lack_of_room(self.puzzle)
        return _("No solution is possible.") + " " + shortage if shortage else ""
