"""Breadth-first search: the same tree as `dfs`, level by level, through a queue."""

from functools import cached_property
from typing import Final

from solver.queens.estimate import estimate_tree
from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import PUT_BACK, Move
from solver.queens.strategies.frontiers.narration import TreeNarrator
from solver.queens.strategies.frontiers.queue import (
    BYTES_PER_BOARD,
    Queue,
    QueueSnapshot,
    SavedQueue,
    capacity,
)
from solver.queens.strategies.frontiers.quizzes import next_node
from solver.queens.strategies.frontiers.strategy import TreeStrategy
from solver.queens.strategies.frontiers.sweeping import Sweeping
from solver.queens.strategies.frontiers.trees import BoardTree, fold_a_queue
from solver.queens.words.narration import Marks, QueensExplanation
from solver.queens.words.tree_labels import BoardLabels
from solver.search.events import ADD, DROP, GOAL, LOOK
from solver.text.amounts import duration, memory, rounded
from solver.text.cells import cell_name
from solver.text.translation import N_, _, number
from solver.timeline.ending import SOLVED, memory_budget
from solver.timeline.parameter import Values
from solver.timeline.parts import Forecast, Landmark
from solver.timeline.strategy import Rule
from solver.timeline.walk import Acceleration

WORTH_A_FORECAST: Final = 1000  # A search with fewer boards ends before anyone wonders.


class BreadthFirst(TreeStrategy[SavedQueue]):
    """It shows each board of the queue in turn, so it lifts queens and puts them back."""

    name = "bfs"
    title = N_("Breadth-first (BFS)")
    summary = N_("Sweeps the tree level by level, keeping a queue of boards.")
    rules = (
        Rule(N_("Look at the oldest board of the queue."), (LOOK,)),
        Rule(N_("Place a queen on its next safe cell, and queue the new board."), (ADD, GOAL)),
        Rule(N_("When it has no safe cell left, take it off the queue."), (DROP,)),
    )
    shows_tries = True
    searches_in_vain = True
    uses_threads = True

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = QueueNarrator(self.levels)
        labels = BoardLabels(rows_vary=False)
        self.tree = BoardTree(self.observed_walk, fold_a_queue, labels, starts_whole=True)
        self.quizzer = next_node
        self.landmark = Landmark(N_("Run to the next level"), _is_a_level_deeper, lasts=True)
        if not self.ending_at_once():
            self.forecast = QueueForecast(self.levels)

    def new_frontier(self) -> Queue:
        return Queue(self.levels)

    def new_accelerator(self, frontier: Queue, acceleration: Acceleration) -> Sweeping:
        return Sweeping(frontier, acceleration)


def _is_a_level_deeper(start: QueueSnapshot, now: QueueSnapshot) -> bool:
    return now.frontier.level > start.frontier.level


class QueueNarrator(TreeNarrator[SavedQueue]):
    """It tells the queens that make new boards from those that only show old ones."""

    def explain(self, snapshot: QueueSnapshot, base: int, tries: int = 0) -> QueensExplanation:
        explanation = super().explain(snapshot, base, tries)
        return explanation.with_marks(explanation.marks._replace(are_put_back=True))

    def explain_move(self, snapshot: QueueSnapshot, move: Move, base: int) -> QueensExplanation:
        if move.makes_a_node:
            return self.explain_first_safe_cell(snapshot, move, base)
        queue = snapshot.frontier
        if move.kind == PUT_BACK:
            text = _("The queen on {cell} is put back, to show the oldest board of the queue.")
        elif queue.length == 0:
            text = _("The queue is empty, so the queen on {cell} is lifted.")
        elif queue.taken == 0:
            text = _("The queen on {cell} is lifted, on the way to the oldest board.")
        elif len(snapshot.path) + 1 == self.levels.missing:
            text = _("The queen on {cell} is lifted, to look for another solution.")
        else:
            text = _("That board is in the queue now, so the queen on {cell} is lifted.")
        sentence = text.format(cell=cell_name(move.cell, base))
        explanation = QueensExplanation(sentence, snapshot.event, Marks(move.row))
        may_stay_empty = queue.level - len(snapshot.path) < self.levels.spare
        if move.kind == PUT_BACK and not may_stay_empty:
            return self.with_dead_end(snapshot, explanation, base)
        return explanation

    def figures(self, snapshot: QueueSnapshot, tries: int = 0) -> list[str]:
        queue = snapshot.frontier
        waiting = _("{waiting} in the queue ({size})").format(
            waiting=number(queue.length), size=memory(queue.tail * BYTES_PER_BOARD)
        )
        return [*super().figures(snapshot, tries), waiting]

    def explain_ending(self, end: QueueSnapshot) -> str:
        if end.ending is not SOLVED or end.solutions > 1 or end.step == 0:
            return super().explain_ending(end)
        if self.levels.spare:
            return _("No other solution needs fewer levels.")
        return _("Every row gets a queen, so this is the answer of DFS, for more work.")

    def empty_rows(self) -> list[str]:
        return [*super().empty_rows(), _("The board with that row empty joins the queue too.")]


class QueueForecast(Forecast[QueueSnapshot]):
    """Only this search goes through a whole tree. No honest percentage exists for the others."""

    def __init__(self, levels: Levels) -> None:
        self._levels = levels

    @cached_property
    def _boards(self) -> int:
        """Return about how many boards are queued before any gets its last queen."""
        return sum(estimate_tree(self._levels).boards_by_level[: self._levels.missing])

    def better_strategy(self) -> str:
        return "dfs" if self._boards > capacity() else ""

    def text(self) -> str:
        if self._boards < WORTH_A_FORECAST:
            return ""
        if self.better_strategy():
            message = _(
                "This search cannot end: its queue would take about {boards} boards and {needed}, "
                "and the budget is {budget}. You can still watch it; DFS needs no queue."
            )
        else:
            message = _("BFS will queue about {boards} boards, in {needed} of memory.")
        return message.format(
            boards=rounded(self._boards),
            needed=memory(self._boards * BYTES_PER_BOARD),
            budget=memory(memory_budget()),
        )

    def progress(self, snapshot: QueueSnapshot, steps_per_second: float) -> str:
        """Return how far it is from the end or, if it cannot end, from a full queue."""
        if self._boards < WORTH_A_FORECAST:
            return ""
        queued = snapshot.frontier.tail
        total = min(self._boards, capacity())
        steps_left = max(total - queued, 0) * snapshot.step / queued
        if self.better_strategy():
            message = _("memory {percent}% used, full in about {time}")
        else:
            message = _("about {percent}% done, {time} left")
        return message.format(
            percent=number(min(100 * queued / max(total, 1), 99)),
            time=duration(steps_left / max(steps_per_second, 0.1)),
        )
