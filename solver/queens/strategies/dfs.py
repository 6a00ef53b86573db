"""Depth-first search: go down while a cell is safe, and back up when none is."""

from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.frontiers.frontier import TreeSnapshot
from solver.queens.strategies.frontiers.narration import FIRST_QUEEN
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.strategies.frontiers.stack_strategy import StackStrategy
from solver.queens.words.trace import Continuation, Trace
from solver.search.events import ADD, DROP, GOAL, LOOK
from solver.text.translation import N_
from solver.timeline.strategy import Rule
from solver.timeline.transcript import Transcript
from solver.timeline.walk import PLAIN_STEPS


class DepthFirst(StackStrategy):
    """This is the tutorial's search, and the only one that has its classroom trace."""

    name = "dfs"
    title = N_("Depth-first (DFS)")
    summary = N_("Dives down one path, and backs up at a dead end.")
    rules = (
        Rule(N_("Place the first queen."), (FIRST_QUEEN,)),
        Rule(N_("In the next row, place a queen on the first safe cell."), (ADD, GOAL)),
        Rule(
            N_("If there is none, go back, lift the last queen and try her next cell."),
            (DROP, LOOK),
        ),
    )
    shows_tries = True
    searches_in_vain = True
    uses_threads = True

    def transcripts(self, base: int) -> dict[str, Transcript[StackSnapshot]]:
        return {**super().transcripts(base), "text": self.trace(base)}

    def trace(self, base: int) -> Trace[StackSnapshot]:
        return Trace(self.levels, self._go_on_from, base)

    def _go_on_from(self, start: QueensSnapshot | None) -> Continuation | None:
        if self.ending_at_once() or (start and not start.goes_on):
            return None
        walk = self.walk(PLAIN_STEPS)
        if isinstance(start, TreeSnapshot):
            walk.resume(start)
        return Continuation(walk.snapshot.path, walk.snapshot.scans_ahead.start, walk.later_moves())
