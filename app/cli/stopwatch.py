"""The clock of a search in the terminal."""

from collections.abc import Iterator
from typing import Any, TypeVar

from app.process.messages import ProgressLine
from solver.text.translation import _, number
from solver.timeline.ending import STEP_LIMIT, TIME_LIMIT
from solver.timeline.run import Run

T = TypeVar("T")


class Stopwatch:
    """It shows how a run is going, and stops it when its time is up."""

    def __init__(self, run: Run[Any], progress: ProgressLine, timeout: float | None) -> None:
        self._run = run
        self._progress = progress
        self._timeout = timeout
        self.limit = STEP_LIMIT  # If the run is left unfinished, this is what has stopped it.

    def timed(self, work: Iterator[T]) -> Iterator[T]:
        """Yield what the work yields. It is stopped only at a pause, so that no result is lost."""
        for result in work:
            yield result
            if not result and self._is_time_up():
                self.limit = TIME_LIMIT
                return
            self._progress.show(self._progress_text)

    def _is_time_up(self) -> bool:
        return self._timeout is not None and self._progress.elapsed >= self._timeout

    def _progress_text(self) -> str:
        snapshot, seconds = self._run.snapshot, self._progress.elapsed
        figures = self._run.strategy.narrator.progress(snapshot, snapshot.step / seconds, seconds)
        return " · ".join([step_text(snapshot.step), *figures])


def step_text(step: int) -> str:
    return _("Step {step}").format(step=number(step))
