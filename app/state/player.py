"""The window's side of the worker: the frame on show, and the playback commands."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from app.state.timers import one_shot
from app.state.worker import Task, Update, Worker
from solver.queens.document import Document
from solver.queens.strategy import Position
from solver.timeline.playback import Frame, Race, Solo
from solver.timeline.run import Run

Work = Callable[[], Iterator[float | None]]


class Player(QObject):
    changed = Signal()
    started_over = Signal()  # a new run, emitted before `changed`

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._worker.advanced.connect(self._receive)
        self._worker.failed.connect(self._recover)
        self._drawn = one_shot(self, 0, self._acknowledge)  # fires after the painting
        self._epoch = 0
        self._cell_by_cell = False
        self._last_task: Task | None = None
        self._samples: deque[tuple[float, int]] = deque(maxlen=60)
        self.frame: Frame[Position]
        self.playing = False
        self.target: int | None = None  # of the jump in hand
        self.elapsed = 0.0  # seconds spent playing
        self._worker.start()
        self.load(document, None)

    @property
    def busy(self) -> bool:
        return self._last_task is not None

    @property
    def rate(self) -> float:
        """Steps a second, as measured over the last frames."""
        if len(self._samples) < 2:
            return 0.0
        (began, first), (now, last) = self._samples[0], self._samples[-1]
        return abs(last - first) / max(now - began, 1e-6)

    def load(self, document: Document, rival: str | None) -> None:
        """Start clean. The first frame is made here, so that nothing of the old run lingers."""
        self._loaded = document, rival
        run = Run(document.search())
        rival_run = Run(document.search(rival)) if rival else None
        self._playback = Race(run, rival_run) if rival_run else Solo(run)
        self._playback.cell_by_cell = self._cell_by_cell
        self.frame, self.elapsed = self._playback.frame(), 0.0
        self._epoch += 1
        self._worker.submit(Task(self._playback, lambda: iter(()), self._epoch))
        self._last_task, self.playing = None, False
        self.started_over.emit()
        self.changed.emit()

    def set_rate(self, steps_per_second: float) -> None:
        self._samples.clear()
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
        self.load(*self._loaded)

    def finish(self) -> None:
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
        if update.task is self._last_task:
            self.playing = not update.done  # a jump that takes long can be paused too
            self._last_task = None if update.done else self._last_task
        if self.playing:
            self._samples.append((now, sum(each.step for each in self.frame.snapshots)))
        else:
            self._samples.clear()
        self.changed.emit()

    @Slot()
    def _acknowledge(self) -> None:
        self._worker.acknowledge()

    @Slot(object, object)
    def _recover(self, task: Task, error: Exception) -> None:
        if task.playback is self._playback:  # else that run has gone, and this one is sound
            self.reset()
        sys.excepthook(type(error), error, error.__traceback__)
