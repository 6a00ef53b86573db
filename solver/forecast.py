"""Honest waiting: the pace of a run and, for `bfs`, an estimate of what is left."""

from dataclasses import dataclass

from solver.estimate import estimate_tree
from solver.i18n import _, duration, memory, number, rounded
from solver.moves import Position
from solver.outcome import stalling_advice
from solver.snapshot import Snapshot
from solver.strategies.bfs import BYTES_PER_BOARD, BreadthFirst, memory_budget

WORTH_TELLING = 1000  # boards
STALLED = 3.0  # seconds


@dataclass(frozen=True)
class Forecast:
    boards: int  # queued before the first level that can hold a solution is reached

    @property
    def hopeless(self) -> bool:
        return self.boards * BYTES_PER_BOARD > memory_budget()

    def text(self) -> str:
        if self.hopeless:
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

    def progress_text(self, position: Position, steps_per_second: float) -> str:
        """How far along it is: towards the end or, if hopeless, towards a full queue."""
        queued = position.cursor.tail
        total = min(self.boards, memory_budget() // BYTES_PER_BOARD)
        steps_left = max(total - queued, 0) * position.step / queued
        if self.hopeless:
            message = _("memory {percent}% used, full in about {time}")
        else:
            message = _("about {percent}% done, {time} left")
        return message.format(
            percent=number(min(100 * queued / max(total, 1), 99)),
            time=duration(steps_left / max(steps_per_second, 0.1)),
        )


def forecast(start: Snapshot) -> Forecast | None:
    """Only `bfs` has to search a whole tree. No honest percentage exists for the others."""
    if start.strategy is not BreadthFirst or (start.ending and not start.step):
        return None
    levels = start.levels
    boards = estimate_tree(levels).boards_by_level
    # All of these are queued before any board gets its last queen.
    expected = sum(boards[: levels.missing])
    return Forecast(expected) if expected >= WORTH_TELLING else None


def queue_text(position: Position) -> str:
    queue = position.cursor
    return _("{waiting} in the queue ({size})").format(
        waiting=number(queue.tail - queue.head), size=memory(queue.tail * BYTES_PER_BOARD)
    )


def pace_text(snapshot: Snapshot, outlook: Forecast | None, rate: float, seconds: float) -> str:
    parts = [_("{rate} steps/s").format(rate=rounded(rate)), duration(seconds)]
    if outlook:
        parts.append(outlook.progress_text(snapshot.position, rate))
    elif snapshot.strategy.name == "mrv" and seconds > STALLED and rate > 1000:
        parts.append(stalling_advice())
    return " · ".join(parts)
