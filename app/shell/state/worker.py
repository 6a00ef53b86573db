"""The thread that runs the generators.

It signals each step while an eye can follow them. Above the frame rate it works for a slice,
signals the board reached, and waits until the window has drawn it. Queued signals have no bound,
and the two threads would otherwise fight over Python's lock.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from threading import Condition
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, QThread, Signal

from solver.timeline.playback import Frame, Playback
from solver.timeline.run import SLICE

FRAME: Final = 1 / 60
LEAST_WORK: Final = 0.003  # It works so many seconds in a frame, however long the drawing takes.
QUIET_TIME: Final = 0.15  # For so many seconds, a jump shows nothing of its way.

# The work yields None to give way, or the time until which it has nothing to do.
TaskWork = Callable[[], Iterator[float | None]]


class Pace(Enum):
    """How a task shares its time between searching and showing."""

    SMOOTH = auto()  # The frame rate comes first.
    HURRIED = auto()  # The search gets at least as much time as the drawing.
    QUIET = auto()  # It is hurried, and at first it shows nothing.


@dataclass(frozen=True, eq=False)
class Task:
    """One command for the worker, such as a step or a jump."""

    playback: Playback
    work: TaskWork
    epoch: int  # A task of a later epoch interrupts it.
    pace: Pace = Pace.SMOOTH


@dataclass(frozen=True)
class Update:
    """A frame that a task has reached."""

    task: Task
    frame: Frame
    is_last: bool


class Worker(QThread):
    """It performs tasks in their order, and signals the frames to draw."""

    advanced = Signal(object)  # It gives an Update.
    failed = Signal(object, object)  # It gives the task, and the exception.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history = 0  # A frame at rest comes with the snapshot of so many steps before.
        self._condition = Condition()
        self._tasks: deque[Task] = deque()
        self._epoch = 0
        self._rate = 1.0
        self._is_undrawn = False
        self._is_stopping = False

    def submit(self, task: Task) -> None:
        """Queue a task. One of a new epoch drops the work in hand, and all that is waiting."""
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
        """Let the worker go on, now that its last frame has been drawn."""
        with self._condition:
            self._is_undrawn = False
            self._condition.notify()

    def stop(self) -> None:
        with self._condition:
            self._is_stopping = True
            self._condition.notify()
        self.wait()

    def play(self, playback: Playback) -> Iterator[float | None]:
        """Make a step at once, and then go on at the chosen rate, whatever it is changed to."""
        last_time = perf_counter()
        steps_owed = 1.0
        while True:
            rate = self._rate
            if rate == math.inf:
                for _slice in playback.forward():
                    yield None
                    if self._rate != rate:
                        break
                last_time = perf_counter()
                steps_owed = 0.0
            elif steps_owed >= 1:
                yield from playback.forward(int(steps_owed))
                steps_owed %= 1
            if playback.halted:
                return
            yield last_time + max((1 - steps_owed) / self._rate, FRAME)
            now = perf_counter()
            if self._rate < math.inf:
                steps_owed += (now - last_time) * min(self._rate, rate)
                steps_owed = min(steps_owed, _most_owed(self._rate))
            last_time = now

    def run(self) -> None:
        while task := self._next_task():
            try:
                self._perform(task)
            except Exception as error:
                self.failed.emit(task, error)

    def _next_task(self) -> Task | None:
        with self._condition:
            self._condition.wait_for(lambda: self._tasks or self._is_stopping)
            return None if self._is_stopping else self._tasks.popleft()

    def _is_dropped(self, task: Task) -> bool:
        return self._is_stopping or task.epoch != self._epoch

    def _perform(self, task: Task) -> None:
        frame_due = perf_counter() + (QUIET_TIME if task.pace is Pace.QUIET else FRAME / 2)
        for idle_until in task.work():
            if not self._is_dropped(task) and (idle_until or perf_counter() >= frame_due):
                began = perf_counter()
                self._show_and_wait(task, idle_until)
                now = perf_counter()
                least_work = LEAST_WORK if task.pace is Pace.SMOOTH else now - began
                frame_due = max(began + FRAME - 0.8 * SLICE, now + least_work)
            if self._is_dropped(task):
                return
        for _slice in task.playback.review():
            if self._is_dropped(task):
                return
        if not self._is_dropped(task):
            self._publish(task, is_last=True, is_at_rest=True)

    def _show_and_wait(self, task: Task, idle_until: float | None) -> None:
        """Signal a frame, and wait until it is drawn and the next step is due."""
        rate = self._rate
        self._publish(task, is_last=False, is_at_rest=bool(idle_until) and rate * FRAME < 1)
        with self._condition:
            self._condition.wait_for(lambda: not self._is_undrawn or self._is_dropped(task))
            self._condition.wait_for(
                lambda: self._rate != rate or self._is_dropped(task),
                timeout=(idle_until or 0) - perf_counter(),
            )

    def _publish(self, task: Task, is_last: bool, is_at_rest: bool) -> None:
        frame = task.playback.frame(self.history if is_at_rest else 0)
        with self._condition:
            self._is_undrawn = True
        self.advanced.emit(Update(task, frame, is_last))


def _most_owed(rate: float) -> float:
    """Return how many steps may be made at once. Lost time is not made up beyond a few frames."""
    steps_in_a_frame = rate * FRAME
    return 1.999 if steps_in_a_frame <= 1 else 4 * steps_in_a_frame
