"""Maintaining arc consistency: forward checking, and then AC-3, after each placement."""

from collections import deque
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.forward_checking import ForwardChecking, ForwardCheckingNarrator
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.domains import DeadEnd, Domains
from solver.queens.strategies.frontiers.narration import REVISED
from solver.queens.strategies.frontiers.policy import Inference, forward_check
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.text.translation import N_, _
from solver.timeline.code import Function
from solver.timeline.ending import EXHAUSTED
from solver.timeline.parameter import Values
from solver.timeline.strategy import Rule

NO_AGREEMENT: Final = N_("no cell left in row {row} agrees with one in row {other}")


def ac3(domains: Domains, queen: Board) -> DeadEnd | None:
    """Check forward, and then prune until each cell agrees with some cell of every other row."""
    dead_end = forward_check(domains, queen)
    if dead_end:
        return dead_end
    # A row in the queue stands for all the arcs to it.
    queue = deque(domains)
    while queue:
        other = queue.popleft()
        # No cell attacks four cells of another row.
        if domains.size(other) >= 4:
            continue
        for row in domains:
            if row != other and revise(domains, row, other):
                if not domains[row]:
                    return DeadEnd(NO_AGREEMENT, row, other)
                # It has shrunk, so check against it again.
                if row not in queue:
                    queue.append(row)
    return None


def revise(domains: Domains, row: int, other: int) -> bool:
    """Make one row consistent with another, and tell whether it has lost a cell."""
    # Find the cells that agree with no cell of the other row.
    cells = domains[row]
    for column in domains.columns(other):
        safe = domains.levels.safe_from(other, column)
        cells &= ~safe[row]
    if cells:
        domains.remove(row, cells, because_of=other)
    return cells != 0


class ArcConsistency(ForwardChecking):
    """It sees dead ends sooner than forward checking, and pays for that at each node."""

    name = "arc-consistency"
    title = N_("Arc consistency (AC-3)")
    summary = N_(
        "Checks forward, and then removes each cell that some other row cannot agree with."
    )

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = ArcConsistencyNarrator(self.levels, self.policy, self.uses_start)

    def inference_for(self, puzzle: Puzzle) -> Inference:
        """Return AC-3 if every row needs a queen. A row that may stay empty rules nothing out."""
        return ac3 if puzzle.queens == puzzle.rows else forward_check

    def further_inference(self) -> list[Function]:
        return [ac3, revise] if self.policy.infer is ac3 else []

    def pruning_rules(self) -> list[Rule]:
        rules = super().pruning_rules()
        if self.policy.infer is ac3:
            text = N_("Keep removing each cell that some other row cannot agree with.")
            rules.append(Rule(text, (REVISED,)))
        return rules


class ArcConsistencyNarrator(ForwardCheckingNarrator):
    """It adds when AC-3 runs, and when it does not."""

    def explain_ending(self, end: StackSnapshot) -> str:
        if end.ending is EXHAUSTED and self.pruning_of(ROOT).dead_end:
            return _("Pruning the domains proves it, with no queen placed.")
        return super().explain_ending(end)

    def notes(self, base: int) -> list[str]:
        notes = super().notes(base)
        if self.levels.spare > 0:
            notes.append(_("Rows may stay empty here, so it prunes only as forward checking does."))
        return notes

    def order_of_cells(self) -> list[str]:
        sentences = super().order_of_cells()
        if self.policy.infer is ac3:
            text = _(
                "A row agrees with a cell if some cell of its domain does not attack that cell. "
                "Apply rule 3 before the first queen too."
            )
            sentences.append(text)
        return sentences
