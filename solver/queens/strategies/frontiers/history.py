"""The curves of a tree search: its first steps replayed, and the rest as its walks noted them."""

from itertools import islice
from typing import Final

from solver.queens.strategies.frontiers.boards import Boards
from solver.queens.strategies.frontiers.walk import TreeWalk
from solver.timeline.history import Columns, History, Span, Spans

REPLAYED: Final = 60_000  # steps; fewer on a large board, where each costs more


class WalkHistory(History):
    def __init__(self, walk: TreeWalk, frontier: Boards, noted: Spans) -> None:
        super().__init__(0, 1)
        self._moves, self._frontier, self._noted = walk.later_moves(), frontier, noted

    @property
    def reach(self) -> int:
        return REPLAYED // max(len(self._frontier.levels.rows) // 8, 1)

    def measure(self, first: int, last: int) -> tuple[int, Columns]:
        frontier = self._frontier
        values = [frontier.measure() for _move in islice(self._moves, last - first + 1)]
        return frontier.counters.nodes, list(zip(*values, strict=True))

    def until(self, step: int, deadline: float) -> tuple[list[Span], bool]:
        spans, is_whole = super().until(step, deadline)
        later = [span for span in self._noted.all if self.reach < span.step <= step]
        return spans + later * is_whole, is_whole
