"""The curves of the runs on show, as lines for a chart."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from app.look.line import Line
from solver.text.translation import _
from solver.timeline.history import Span
from solver.timeline.playback import Frame


def load_charts() -> Iterator[None]:
    """Import the charts' library in a job, since that takes a third of a second."""
    import app.look.chart  # noqa: F401

    yield


class Lines(NamedTuple):
    """The lines that there has been time to measure."""

    lines: list[Line]
    are_whole: bool


class RunCurves:
    """It measures the runs of a frame bit by bit, as far as they have ever been."""

    def __init__(self, frame: Frame) -> None:
        self.strategies = [snapshot.strategy for snapshot in frame.snapshots]
        names = (name for strategy in self.strategies for name in strategy.curves.names)
        self.names = list(dict.fromkeys(names))
        self.is_race = len(self.strategies) > 1
        self._histories = [strategy.curves.new_history() for strategy in self.strategies]
        self._furthest = [0 for _strategy in self.strategies]

    @property
    def titles(self) -> list[str]:
        return [_(strategy.title) for strategy in self.strategies]

    @property
    def across(self) -> str:
        """Return the name of the horizontal axis."""
        return _("nodes") if self.is_race else _("step")

    def measure(self, frame: Frame, seconds: float) -> Lines:
        """Go on measuring for so long in each run, and return what is known by then."""
        lines = []
        are_whole = True
        for lane, snapshot in enumerate(frame.snapshots):
            self._furthest[lane] = max(self._furthest[lane], snapshot.step)
            deadline = perf_counter() + seconds
            spans, is_whole = self._histories[lane].until(self._furthest[lane], deadline)
            are_whole = are_whole and is_whole
            for index, name in enumerate(snapshot.strategy.curves.names):
                lines.append(self._line(name, lane, spans, index))
        return Lines(lines, are_whole)

    def _line(self, name: str, lane: int, spans: Sequence[Span], index: int) -> Line:
        """Return a line that passes through the highest and the lowest value of each span."""
        line = Line(name, lane, [], [])
        for span in spans:
            for value in dict.fromkeys((span.highs[index], span.lows[index])):
                line.x.append(span.nodes if self.is_race else span.last_step)
                line.y.append(value)
        return line
