"""Breadth-first search: the same tree as `dfs`, level by level, through a queue."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from solver.queens.estimate import estimate_tree
from solver.queens.strategies.frontiers.queue import (
    BYTES_PER_BOARD,
    SavedQueue,
    capacity,
    path_and_levels,
)
from solver.queens.strategies.frontiers.quizzes import next_node
from solver.queens.strategies.frontiers.strategy import TreeStrategy
from solver.queens.strategies.frontiers.sweeper import SweepingQueue
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import COMPLETE, PLACE, PUT_BACK, Move, Position, Reasons
from solver.queens.words.narration import placement, with_dead_end
from solver.text.amounts import duration, memory, rounded
from solver.text.cells import cell_name
from solver.text.translation import N_, _, number
from solver.timeline.ending import SOLVED, memory_budget
from solver.timeline.quiz import Quiz
from solver.timeline.strategy import Forecast, Landmark
from solver.timeline.tree import Tree


class BreadthFirst(TreeStrategy):
    name = "bfs"
    title = N_("Breadth-first (BFS)")
    summary = N_("Sweeps the tree level by level, keeping a queue of boards.")
    rules = (
        N_("Take the oldest board from the queue."),
        N_("Place a queen on the next safe cell of its row."),
        N_("If that is no solution, queue the new board and lift the queen."),
    )
    landmark_title = N_("Run to the next level")
    exercise_side = 4
    frontier = SweepingQueue
    shows_tries = is_compiled = starts_unfolded = True

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        return replace(super().explain(snapshot, base, tries), put_back=True)

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        (kind, row, _column), cell, queue = last, cell_name(last[1:], base), _queue(at)
        if kind in (PLACE, COMPLETE):
            return placement(at, 1, base)
        if kind == PUT_BACK:
            sentence = _("The queen on {cell} is put back, to show the oldest board of the queue.")
            reasons = Reasons(sentence.format(cell=cell), 0, row)
            may_stay_empty = queue.level - len(at.path) < self.levels.spare
            return reasons if may_stay_empty else with_dead_end(at, reasons, base)
        if queue.head == queue.tail:
            sentence, rule = _("The queue is empty, so the queen on {cell} is lifted."), 0
        elif not queue.taken:
            sentence, rule = _("The queen on {cell} is lifted, on the way to the oldest board."), 0
        elif len(at.path) + 1 == self.levels.missing:
            sentence, rule = _("The queen on {cell} is lifted, to look for another solution."), 2
        else:
            sentence, rule = (
                _("That board is in the queue now, so the queen on {cell} is lifted."),
                2,
            )
        return Reasons(sentence.format(cell=cell), rule, row)

    def quiz(self, snapshot: Position, base: int) -> Quiz | None:
        return next_node(snapshot, base)

    def figures(self, snapshot: Position, tries: int = 0) -> list[str]:
        queue = _queue(snapshot)
        waiting = _("{waiting} in the queue ({size})").format(
            waiting=number(queue.tail - queue.head), size=memory(queue.tail * BYTES_PER_BOARD)
        )
        return [*super().figures(snapshot, tries), waiting]

    def reason(self, snapshot: Position) -> str:
        if snapshot.ending is not SOLVED or snapshot.solutions > 1 or not snapshot.step:
            return super().reason(snapshot)
        if self.levels.spare:
            return _("No other solution needs fewer levels.")
        return _("Every row gets a queen, so this is the answer of DFS, for more work.")

    def landmark(self, start: Position) -> Landmark:
        return Landmark(lambda at: _queue(at).level > _queue(start).level, lasts=True)

    def folded_tree(self, at: Position) -> Tree:
        return path_and_levels(at, _queue(at))

    def forecast(self) -> Forecast | None:
        return self._forecast

    @cached_property
    def _forecast(self) -> Forecast | None:
        if self.ending_at_once():
            return None
        # All of these are queued before any board gets its last queen.
        boards = sum(estimate_tree(self.levels).boards_by_level[: self.levels.missing])
        return _QueueForecast(boards) if boards >= 1000 else None


def _queue(at: Position) -> SavedQueue:
    return cast(SavedQueue, saved_frontier(at))


@dataclass(frozen=True)
class _QueueForecast:
    """Only this search goes through a whole tree. No honest percentage exists for the others."""

    boards: int

    @property
    def instead(self) -> str:
        return "dfs" if self.boards > capacity() else ""

    def text(self) -> str:
        if self.instead:
            message = _(
                "This search cannot end: its queue would take about {boards} boards and {needed}, "
                "and the budget is {budget}. You can still watch it; DFS needs no queue."
            )
        else:
            message = _("BFS will queue about {boards} boards, in {needed} of memory.")
        return message.format(
            boards=rounded(self.boards),
            needed=memory(self.boards * BYTES_PER_BOARD),
            budget=memory(memory_budget()),
        )

    def progress_text(self, snapshot: Position, steps_per_second: float) -> str:
        """How far along it is: towards the end or, if it cannot end, towards a full queue."""
        queued, total = _queue(snapshot).tail, min(self.boards, capacity())
        steps_left = max(total - queued, 0) * snapshot.step / queued
        if self.instead:
            message = _("memory {percent}% used, full in about {time}")
        else:
            message = _("about {percent}% done, {time} left")
        return message.format(
            percent=number(min(100 * queued / max(total, 1), 99)),
            time=duration(steps_left / max(steps_per_second, 0.1)),
        )
