"""How long a run is, and where its solutions are, as far as that is known."""

from collections.abc import Iterator
from time import perf_counter, process_time
from typing import Final

from PySide6.QtCore import QObject, Signal

from app.shell.state.jobs import Job, Jobs
from app.shell.state.timers import one_shot
from solver.timeline.ending import SOLVED
from solver.timeline.playback import Frame, Playback, playback_of
from solver.timeline.walk import CompiledCode

# A probe gives up after so much processor time. By the clock, a busy machine would stop it early.
SECONDS: Final = 2.0
AT_ONCE: Final = 0.004  # It runs this long on the window's thread, so a short length never blinks.
DELAY_MS: Final = 200  # While sizes are being clicked through, nothing more is started.
MOST_HELD: Final = 3_000_000  # A second run that holds more nodes is too dear in memory.


class LengthProbe(QObject):
    """It runs the search a second time, unseen, so that the timeline can show the whole run."""

    found = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self.solutions: set[int] = set()  # These points of the timeline are solutions.
        self._furthest_halt: int | None = None
        self._jobs = jobs
        self._job: Job | None = None
        self._work: Iterator[Playback | None] = iter(())
        self._on_show: Playback | None = None
        self._later = one_shot(self, DELAY_MS, self._go_on_in_the_background)

    def length(self, frame: Frame) -> int | None:
        """Return where the timeline ends, unless the run has gone past all that is known."""
        halt = self._furthest_halt
        return halt if halt is not None and halt >= frame.furthest else None

    def start(self, on_show: Playback) -> None:
        """Forget the last run, and look for the first halt of this one."""
        self.stop()
        self.solutions = set()
        self._furthest_halt = None
        self._on_show = on_show
        self._work = _run_to_a_halt(playback_of([run.strategy for run in on_show.runs]))
        deadline = perf_counter() + AT_ONCE
        for halted in self._work:
            if halted:
                self._learn_from(halted)
                return
            if perf_counter() > deadline:
                self._later.start()
                return

    def stop(self) -> None:
        self._later.stop()
        if self._job:
            self._job.cancel()

    def note(self, frame: Frame) -> None:
        """Remember a frame, if the run halts on it."""
        if frame.is_over:
            self._furthest_halt = max(frame.index, self._furthest_halt or 0)
            if frame.main.ending is SOLVED:
                self.solutions.add(frame.index)

    def _go_on_in_the_background(self) -> None:
        def done(halted: Playback | None) -> None:
            if halted:
                self._learn_from(halted)
                self.found.emit()

        self._job = self._jobs.start(self._work, done, is_idle=True)

    def _learn_from(self, halted: Playback) -> None:
        """Keep the probe's checkpoints too, so that the run on show can jump to its end."""
        self.note(halted.frame())
        if self._on_show:
            self._on_show.learn_from(halted)


def _run_to_a_halt(playback: Playback) -> Iterator[Playback | None]:
    """Yield None after each slice, and at last the playback, unless it takes too much."""
    spent = 0.0
    began = process_time()
    for _slice in () if playback.halted else playback.forward():
        # Loading compiled code is done once, and says nothing of this run's length.
        if not any(run.compiled_code is CompiledCode.LOADING for run in playback.runs):
            spent += process_time() - began
        held = max(run.snapshot.most_held for run in playback.runs)
        if spent > SECONDS or held > MOST_HELD:
            return
        yield None
        began = process_time()
    yield playback
