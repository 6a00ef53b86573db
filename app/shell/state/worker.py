"""The thread that runs the generators.

It signals each step while an eye can follow them. Above the frame rate it works
for a slice, signals the board reached, and waits until the window has drawn it: queued signals have
no bound, and the two threads would otherwise fight over Python's lock.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from threading import Condition
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, QThread, Signal

from solver.timeline.playback import Frame, Solo
from solver.timeline.run import SLICE
from solver.timeline.strategy import Snapshot

FRAME: Final = 1 / 60
LEAST_WORK: Final = 0.003  # seconds in a frame, however long its drawing takes
QUIET: Final = 0.15  # seconds for which a jump shows nothing of its way


@dataclass(frozen=True, eq=False)
class Task:
    """Its work yields None to give way, or the time until which it has nothing to do."""

    playback: Solo
    work: Callable[[], Iterator[float | None]]
    epoch: int  # frames from before the last interruption are dropped
    quiet: bool = False


@dataclass(frozen=True)
class Update:
    task: Task
    frame: Frame[Snapshot]
    done: bool


class Worker(QThread):
    advanced = Signal(object)  # Update
    failed = Signal(object, object)  # the task, and the exception

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._condition = Condition()
        self._tasks: deque[Task] = deque()
        self._epoch = 0
        self._rate = 1.0
        self._undrawn = False
        self._stopping = False
        self.history = 0

    def submit(self, task: Task) -> None:
        """A task of a new epoch drops the work in hand, and all that is waiting."""
        with self._condition:
            if task.epoch != self._epoch:
                self._epoch = task.epoch
                self._tasks.clear()
            self._tasks.append(task)
            self._condition.notify()

    def set_rate(self, steps_per_second: float) -> None:
        with self._condition:
            self._rate = steps_per_second
            self._condition.notify()

    def acknowledge(self) -> None:
        with self._condition:
            self._undrawn = False
            self._condition.notify()

    def stop(self) -> None:
        with self._condition:
            self._stopping = True
            self._condition.notify()
        self.wait()

    def play(self, playback: Solo) -> Iterator[float | None]:
        """Make a step at once, then go on at the chosen rate, whatever it is changed to."""
        last, owed = perf_counter(), 1.0
        while True:
            rate = self._rate
            if rate == math.inf:
                for _slice in playback.forward():
                    yield None
                    if self._rate != rate:
                        break
                last, owed = perf_counter(), 0.0
            elif owed >= 1:
                yield from playback.forward(int(owed))
                owed %= 1
            if playback.halted:
                return
            yield last + max((1 - owed) / self._rate, FRAME)
            now = perf_counter()
            if self._rate < math.inf:  # time lost is not made up, beyond a few frames' worth
                most = 1.999 if self._rate * FRAME <= 1 else 4 * FRAME * self._rate
                owed = min(owed + (now - last) * min(self._rate, rate), most)
            last = now

    def run(self) -> None:
        while task := self._next_task():
            try:
                self._perform(task)
            except Exception as error:
                self.failed.emit(task, error)

    def _next_task(self) -> Task | None:
        with self._condition:
            self._condition.wait_for(lambda: self._tasks or self._stopping)
            return None if self._stopping else self._tasks.popleft()

    def _dropped(self, task: Task) -> bool:
        return self._stopping or task.epoch != self._epoch

    def _perform(self, task: Task) -> None:
        due = perf_counter() + (QUIET if task.quiet else FRAME / 2)
        for idle_until in task.work():
            if not self._dropped(task) and (idle_until or perf_counter() >= due):
                rate, began = self._rate, perf_counter()
                self._publish(task, done=False, settled=bool(idle_until) and rate * FRAME < 1)
                with self._condition:
                    self._condition.wait_for(lambda: not self._undrawn or self._dropped(task))
                    self._condition.wait_for(
                        lambda: self._rate != rate or self._dropped(task),  # noqa: B023
                        (idle_until or 0) - perf_counter(),
                    )
                due = max(began + FRAME - 0.8 * SLICE, perf_counter() + LEAST_WORK)
            if self._dropped(task):
                return
        if not self._dropped(task):
            self._publish(task, done=True, settled=True)

    def _publish(self, task: Task, done: bool, settled: bool) -> None:
        frame = task.playback.frame(self.history * settled)
        with self._condition:
            self._undrawn = True
        self.advanced.emit(Update(task, frame, done))
