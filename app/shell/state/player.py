"""The window's side of the worker: the frame on show, and the playback commands."""

import gc
import math
import sys
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, Signal, Slot

from app.shell.state.jobs import Jobs
from app.shell.state.length_probe import LengthProbe
from app.shell.state.speed import Speedometer
from app.shell.state.timers import one_shot
from app.shell.state.worker import Pace, Task, TaskWork, Update, Worker
from solver.document import Document
from solver.timeline.playback import Frame, playback_of
from solver.timeline.snapshot import Snapshot

READABLE_RATE: Final = 30  # An eye can follow this many steps a second.
A_FRAME: Final = 0.025  # The window may spend so many seconds on an edit's new result.


class Player(QObject):
    """It turns each command into a task for the worker, and keeps the last frame that came back."""

    changed = Signal()
    started_over = Signal()  # There is a new run. This comes before `changed`.

    def __init__(self, document: Document, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.frame: Frame
        self.playing = False
        self.target: int | None = None  # A jump is on its way there.
        self.speedometer = Speedometer()
        self.probe = LengthProbe(jobs, self)
        self.probe.found.connect(self.changed)
        self._wanted_rate = 1.0
        self._cell_by_cell = False
        self._epoch = 0  # Each interruption begins a new one, and older frames are dropped.
        self._last_task: Task | None = None
        self._task_after_an_edit: Task | None = None

        self._worker = Worker(self)
        self._worker.advanced.connect(self._receive)
        self._worker.failed.connect(self._recover)
        self._drawn = one_shot(self, 0, self._acknowledge)  # It fires after the painting.
        self._just_edited = one_shot(self, 60, lambda: None)
        self._tidy = one_shot(self, 700, gc.collect)  # A run and its tape refer to each other.
        self._worker.start()
        self.load(document)

    @property
    def busy(self) -> bool:
        return self._last_task is not None

    @property
    def length(self) -> int | None:
        """Return where the timeline ends, if that is known."""
        return self.probe.length(self.frame)

    @property
    def is_readable(self) -> bool:
        """Tell whether the run is slow enough for an eye to follow each step."""
        return not self.playing or max(self.speedometer.rate, self._wanted_rate) <= READABLE_RATE

    @property
    def is_settled(self) -> bool:
        """Tell whether neither the run nor a drag is changing the board too fast to follow."""
        return self.is_readable and not self._just_edited.isActive()

    @property
    def is_over(self) -> bool:
        """Tell whether the run has ended, or is on its way to its end after an edit."""
        is_ending = self.busy and self._last_task is self._task_after_an_edit
        return is_ending or self.frame.is_over

    def load(self, document: Document, to_the_end: bool = False) -> None:
        """Begin a new run. Its first frame is made here, so that nothing of the old one lingers."""
        self._document = document
        names = filter(None, [document.strategy, document.rival])
        self._playback = playback = playback_of([document.search(name) for name in names])
        playback.cell_by_cell = self._cell_by_cell
        is_finished = to_the_end and self._finish_within_a_frame()
        self.frame = playback.frame()
        self.speedometer = Speedometer()
        self.playing = False
        if not self._tidy.isActive():
            self._tidy.start()
        self._epoch += 1
        self._worker.submit(Task(playback, _no_work, self._epoch))
        self._last_task = None
        self.probe.start(playback)
        if to_the_end and not is_finished:
            self._submit(self._if_it_can_advance(playback.forward), pace=Pace.QUIET)
            self._task_after_an_edit = self._last_task
        self.started_over.emit()
        self.changed.emit()

    def set_rate(self, steps_per_second: float) -> None:
        self.speedometer.pause()
        self._wanted_rate = steps_per_second
        self._worker.set_rate(steps_per_second)

    def set_cell_by_cell(self, wanted: bool) -> None:
        self._cell_by_cell = wanted
        self._playback.cell_by_cell = wanted

    def want_history(self, steps: int) -> None:
        """Have each frame at rest come with the snapshot of so many steps before."""
        is_new = steps != self._worker.history
        self._worker.history = steps
        if steps and is_new and not self.busy:
            self._submit(_no_work)

    def toggle(self) -> None:
        """Play, or pause."""
        if self.playing:
            self.pause()
            return
        if self._wanted_rate == math.inf:
            self.probe.stop()  # The run itself will get there sooner.
        playback = self._playback
        self._forward(lambda: self._worker.play(playback), playing=True)

    def pause(self) -> None:
        """Hold on the step shown, though the worker may be a slice ahead."""
        if self.playing:
            self.seek(self.frame.index, self.frame.tries)

    def step(self) -> None:
        playback = self._playback
        self._forward(lambda: playback.forward(1))

    def back(self) -> None:
        self.pause()
        self._submit(self._playback.back, pace=Pace.QUIET)

    def reset(self) -> None:
        self.load(self._document)

    def finish(self) -> None:
        self.probe.stop()  # The run itself will get there sooner.
        self._forward(self._playback.forward, playing=True, pace=Pace.HURRIED)

    def to_landmark(self) -> None:
        self._forward(self._playback.to_landmark, playing=True, pace=Pace.QUIET)

    def next_solution(self) -> None:
        self.pause()
        self._submit(self._playback.forward, playing=True, pace=Pace.HURRIED)

    def seek(self, index: int, tries: int = 0) -> None:
        """Jump to a point on the timeline, or to a new solution that comes before it."""
        playback = self._playback
        self._jump(index, lambda: playback.seek(index, tries))

    def restore(self, step: int) -> None:
        """Jump to a step, whatever solutions come before it."""
        playback = self._playback
        self._jump(step, lambda: playback.restore(step))

    def back_to_first(self, holds: Callable[[Snapshot], bool]) -> None:
        """Go back to the first step from which something has been true."""
        self.pause()
        playback = self._playback
        self._submit(lambda: playback.back_to_first(holds), pace=Pace.QUIET)

    def shut_down(self) -> None:
        self._epoch += 1
        self.probe.stop()
        self._worker.stop()

    def _finish_within_a_frame(self) -> bool:
        """Run on the window's own thread, so that a drag shows its result with no flicker."""
        self._just_edited.start()
        deadline = perf_counter() + A_FRAME
        for work in (self._playback.forward, self._playback.review):
            for _slice in work():
                if perf_counter() > deadline:
                    return False
        return True

    def _if_it_can_advance(self, work: TaskWork) -> TaskWork:
        """Decide that when the work's turn comes, since hasty keys may queue several steps."""
        playback = self._playback
        return lambda: work() if playback.frame().can_advance else _no_work()

    def _forward(self, work: TaskWork, playing: bool = False, pace: Pace = Pace.SMOOTH) -> None:
        self.pause()
        self._submit(self._if_it_can_advance(work), playing, pace)

    def _jump(self, target: int, work: TaskWork) -> None:
        self._epoch += 1
        self._submit(work, pace=Pace.QUIET)
        self.target = target

    def _submit(self, work: TaskWork, playing: bool = False, pace: Pace = Pace.SMOOTH) -> None:
        self.target = None
        self._last_task = Task(self._playback, work, self._epoch, pace)
        self._worker.submit(self._last_task)
        self.speedometer.pause()
        if playing != self.playing:
            self.playing = playing
            self.changed.emit()

    @Slot(object)
    def _receive(self, update: Update) -> None:
        self._drawn.start()
        if update.task.epoch != self._epoch:
            return
        self.frame = update.frame
        self.probe.note(self.frame)
        if update.task is self._last_task:
            self.playing = not update.is_last  # So a jump that takes long can be paused too.
            if update.is_last:
                self._last_task = None
        if self.playing:
            self.speedometer.note(sum(snapshot.step for snapshot in self.frame.snapshots))
        else:
            self.speedometer.pause()
        self.changed.emit()

    @Slot()
    def _acknowledge(self) -> None:
        self._worker.acknowledge()

    @Slot(object, object)
    def _recover(self, task: Task, error: Exception) -> None:
        if task.playback is self._playback:  # Otherwise that run has gone, and this one is sound.
            self.reset()
        sys.excepthook(type(error), error, error.__traceback__)


def _no_work() -> Iterator[None]:
    return iter(())
