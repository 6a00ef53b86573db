"""What every narrator of a local search says: the step, and then the attacks that remain."""

from itertools import islice
from typing import Final

from solver.queens.puzzle import attacking_pairs
from solver.queens.snapshot import Move
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.queens.words.narration import Marks, QueensExplanation, QueensNarrator, plain_sentence
from solver.queens.words.remarks import lack_of_room
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext
from solver.timeline.ending import Ending, Status

CANNOT_BEGIN: Final = Ending(Status.STOPPED, N_("There is no first board to begin from."))
MOST_CONFLICTS: Final = 400  # More lines than this only make a smear.
MANY_QUEENS: Final = 200  # With each multiple of this the lines are longer, so fewer are drawn.


class LocalNarrator(QueensNarrator[LocalSnapshot]):
    """It names each move plainly. A search that can give reasons has a narrator of its own."""

    def explain(self, snapshot: LocalSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        if snapshot.step > 0:
            explanation = self.explain_step(snapshot, base)
        elif snapshot.path:
            explanation = QueensExplanation(_("The first board."))
        else:
            return QueensExplanation(self.opening(snapshot))
        if snapshot.attacks == 0:
            return explanation.followed_by(_("No attacks."))
        remain = ngettext("{n} attack remains.", "{n} attacks remain.", snapshot.attacks)
        marks = explanation.marks._replace(conflicts=_conflicts_to_draw(snapshot))
        return explanation.followed_by(remain).with_marks(marks)

    def explain_step(self, snapshot: LocalSnapshot, base: int) -> QueensExplanation:
        """Explain any step but step 0, even one that has moved no queen."""
        if snapshot.last is None:
            return QueensExplanation(_("Nothing changes."), snapshot.event)
        return self.explain_move(snapshot, snapshot.last, base)

    def explain_move(self, snapshot: LocalSnapshot, move: Move, base: int) -> QueensExplanation:
        return QueensExplanation(plain_sentence(move, base), snapshot.event, Marks(row=move.row))

    def certain_failure(self) -> str:
        """Return nothing for a search from a whole board, which never proves anything."""
        return super().certain_failure() if self.uses_start else ""

    def explain_ending(self, end: LocalSnapshot) -> str:
        text = super().explain_ending(end)
        return f"{text} {lack_of_room(self.puzzle)}" if end.ending is CANNOT_BEGIN else text

    def figures(self, snapshot: LocalSnapshot, tries: int = 0) -> list[str]:
        nodes = ngettext("{n} node", "{n} nodes", snapshot.nodes)
        return [nodes, ngettext("{n} attack", "{n} attacks", snapshot.attacks)]

    def race_figures(self, snapshot: LocalSnapshot) -> list[str]:
        return self.figures(snapshot)


def _conflicts_to_draw(snapshot: LocalSnapshot) -> tuple[tuple[Cell, Cell], ...]:
    most = MOST_CONFLICTS // max(len(snapshot.path) // MANY_QUEENS, 1)
    return tuple(islice(attacking_pairs(snapshot.queens), most))
