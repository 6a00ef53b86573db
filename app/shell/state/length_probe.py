"""Find out how long a run is, if that takes less than a second."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, Final

from PySide6.QtCore import QObject, Signal

from app.shell.state.jobs import Job, Jobs
from app.shell.state.timers import one_shot
from solver.timeline.ending import SOLVED
from solver.timeline.playback import Frame, Solo

SECONDS: Final = 1.0
AT_ONCE: Final = 0.004  # on the window's own thread, so that a short run's length never flickers
DELAY_MS: Final = 200  # while a size is being clicked through, nothing more is started


class Scout(QObject):
    found = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self.length: int | None = None  # to the first solution, or to the end
        self.is_solved = False
        self._work: Iterator[Frame[Any] | None] = iter(())
        self._job: Job | None = None
        self._later = one_shot(self, DELAY_MS, self._go_on)

    def start(self, make: Callable[[], Solo]) -> None:
        self.stop()
        self.length, self.is_solved = None, False
        self._work, deadline = _scouting(make()), perf_counter() + AT_ONCE
        for end in self._work:
            if end:
                self._note(end)
            if end or perf_counter() > deadline:
                break
        if self.length is None:
            self._later.start()

    def stop(self) -> None:
        self._later.stop()
        if self._job:
            self._job.cancel()

    def _go_on(self) -> None:
        def done(end: Frame[Any] | None) -> None:
            if end:
                self._note(end)
                self.found.emit()

        self._job = self._jobs.start(self._work, done, is_idle=True)

    def _note(self, end: Frame[Any]) -> None:
        self.length, self.is_solved = end.index, end.main.ending is SOLVED


def _scouting(playback: Solo) -> Iterator[Frame[Any] | None]:
    spent, began = 0.0, perf_counter()
    for _slice in () if playback.halted else playback.forward():
        spent += perf_counter() - began
        if spent > SECONDS or any(
            each.most_held > MOST_HELD for each in playback.frame().snapshots
        ):
            return
        yield None
        began = perf_counter()
    yield playback.frame()


MOST_HELD: Final = 3_000_000  # nodes; a second run that holds more is too dear in memory
