"""The window's side of the worker: the frame on show, and the playback commands."""

import gc
import math
import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import takewhile
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from app.shell.state.jobs import Jobs
from app.shell.state.scout import Scout
from app.shell.state.timers import one_shot
from app.shell.state.worker import Task, Update, Worker
from solver.document import Document
from solver.timeline.ending import SOLVED
from solver.timeline.playback import Frame, Race, Solo
from solver.timeline.run import Run, finish
from solver.timeline.strategy import Snapshot

READABLE_RATE = 30  # steps a second
A_FRAME = 0.025  # seconds that the window itself may spend on an edit's new result

Work = Callable[[], Iterator[float | None]]


class Player(QObject):
    changed = Signal()
    started_over = Signal()  # a new run, emitted before `changed`

    def __init__(self, document: Document, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._worker.advanced.connect(self._receive)
        self._worker.failed.connect(self._recover)
        self._drawn = one_shot(self, 0, self._acknowledge)  # fires after the painting
        self._epoch = 0
        self._cell_by_cell = False
        self._last_task: Task | None = None
        self._samples: deque[tuple[float, int]] = deque(maxlen=60)
        self.frame: Frame[Snapshot]
        self.playing = False
        self.target: int | None = None  # of the jump in hand
        self.elapsed = 0.0  # seconds spent playing
        self.solutions: set[int] = set()  # where they are on the timeline, as far as known
        self._end: int | None = None  # the furthest point at which the run has halted
        self._rate = 1.0
        self._to_the_end: Task | None = None
        self._edited = one_shot(self, 60, lambda: None)
        self._tidy = one_shot(self, 700, gc.collect)  # a run and its tape refer to each other
        self._scout = Scout(jobs, self)
        self._scout.found.connect(self._scouted)
        self._worker.start()
        self.load(document)

    @property
    def busy(self) -> bool:
        return self._last_task is not None

    @property
    def length(self) -> int | None:
        """Of the timeline: to the end or the latest solution, if that is known."""
        return self._end if self._end is not None and self._end >= self.frame.furthest else None

    @property
    def is_readable(self) -> bool:
        """It is slow enough for an eye to follow each step."""
        return not self.playing or max(self.rate, self._rate) <= READABLE_RATE

    @property
    def rate(self) -> float:
        """Steps a second, as measured over the last frames."""
        if len(self._samples) < 2:
            return 0.0
        (began, first), (now, last) = self._samples[0], self._samples[-1]
        return abs(last - first) / max(now - began, 1e-6)

    @property
    def is_over(self) -> bool:
        """Or on its way there after an edit."""
        is_ending = self.busy and self._last_task is self._to_the_end
        return is_ending or all(each.ending for each in self.frame.snapshots)

    @property
    def is_settled(self) -> bool:
        """It is not changing faster than an eye can follow."""
        return self.is_readable and not self._edited.isActive()

    def load(self, document: Document, to_the_end: bool = False) -> None:
        """Start clean. The first frame is made here, so that nothing of the old run lingers."""
        self._loaded, rival = document, document.rival
        strategies = [document.search(name) for name in (document.strategy, rival) if name]

        def playback() -> Solo:
            runs = [Run(strategy) for strategy in strategies]
            return Race(*runs) if rival else Solo(*runs)

        self._playback = playback()
        self._playback.cell_by_cell = self._cell_by_cell
        if to_the_end:
            self._edited.start()
            deadline = perf_counter() + A_FRAME
            finish(takewhile(lambda _slice: perf_counter() < deadline, self._playback.forward()))
        self.frame, self.elapsed = self._playback.frame(), 0.0
        if not self._tidy.isActive():
            self._tidy.start()
        self._epoch += 1
        self._worker.submit(Task(self._playback, lambda: iter(()), self._epoch))
        self._last_task, self.playing = None, False
        self._end, self.solutions = None, set()
        self._scout.start(playback)
        if self._scout.length is not None:
            self._note_end(self._scout.length, self._scout.is_solved)
        if to_the_end and self.frame.can_advance:
            self._submit(self._playback.forward, quiet=True)
            self._to_the_end = self._last_task
        self.started_over.emit()
        self.changed.emit()

    def set_rate(self, steps_per_second: float) -> None:
        self._samples.clear()
        self._rate = steps_per_second
        self._worker.set_rate(steps_per_second)

    def set_cell_by_cell(self, wanted: bool) -> None:
        self._cell_by_cell = self._playback.cell_by_cell = wanted

    def want_history(self, steps: int) -> None:
        """A frame at rest then comes with the snapshot of so many steps before."""
        is_new, self._worker.history = steps != self._worker.history, steps
        if steps and is_new and not self.busy:
            self._submit(lambda: iter(()))

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            playback = self._playback
            if self._rate == math.inf:
                self._scout.stop()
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
        self._submit(self._playback.back, quiet=True)

    def reset(self) -> None:
        self.load(self._loaded)

    def finish(self) -> None:
        self._scout.stop()  # the run itself will get there sooner
        self._forward(self._playback.forward, playing=True)

    def to_landmark(self) -> None:
        self._forward(self._playback.to_landmark, playing=True, quiet=True)

    def next_solution(self) -> None:
        self.pause()
        self._submit(self._playback.forward, playing=True)

    def seek(self, index: int, tries: int = 0) -> None:
        playback = self._playback
        self._jump(index, lambda: playback.seek(index, tries))

    def restore(self, step: int) -> None:
        playback = self._playback
        self._jump(step, lambda: playback.restore(step))

    def back_to_first(self, holds: Callable[[Any], bool]) -> None:
        self.pause()
        playback = self._playback
        self._submit(lambda: playback.back_to_first(holds), quiet=True)

    def shut_down(self) -> None:
        self._epoch += 1
        self._scout.stop()
        self._worker.stop()

    def _forward(self, work: Work, playing: bool = False, quiet: bool = False) -> None:
        """Whether the run can go on is decided when the work's turn comes, after hasty keys."""
        self.pause()
        playback = self._playback
        self._submit(lambda: work() if playback.frame().can_advance else iter(()), playing, quiet)

    def _jump(self, target: int, work: Work) -> None:
        self._epoch += 1
        self._submit(work, quiet=True)
        self.target = target

    def _submit(self, work: Work, playing: bool = False, quiet: bool = False) -> None:
        self.target = None
        self._last_task = Task(self._playback, work, self._epoch, quiet)
        self._worker.submit(self._last_task)
        self._samples.clear()
        if playing != self.playing:
            self.playing = playing
            self.changed.emit()

    @Slot(object)
    def _receive(self, update: Update) -> None:
        self._drawn.start()
        if update.task.epoch != self._epoch:
            return
        now = perf_counter()
        if self._samples:
            self.elapsed += now - self._samples[-1][0]
        self.frame = update.frame
        if all(each.ending for each in self.frame.snapshots):
            self._note_end(self.frame.index, self.frame.main.ending is SOLVED)
        if update.task is self._last_task:
            self.playing = not update.done  # a jump that takes long can be paused too
            self._last_task = None if update.done else self._last_task
        if self.playing:
            self._samples.append((now, sum(each.step for each in self.frame.snapshots)))
        else:
            self._samples.clear()
        self.changed.emit()

    def _note_end(self, index: int, is_solved: bool) -> None:
        self._end = max(index, self._end or 0)
        self.solutions |= {index} if is_solved else set()

    def _scouted(self) -> None:
        if self._scout.length is not None:
            self._note_end(self._scout.length, self._scout.is_solved)
            self.changed.emit()

    @Slot()
    def _acknowledge(self) -> None:
        self._worker.acknowledge()

    @Slot(object, object)
    def _recover(self, task: Task, error: Exception) -> None:
        if task.playback is self._playback:  # else that run has gone, and this one is sound
            self.reset()
        sys.excepthook(type(error), error, error.__traceback__)
