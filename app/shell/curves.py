"""The curves of the runs on show, as lines for a chart."""

from collections.abc import Iterator
from importlib import import_module
from time import perf_counter
from typing import Any

from solver.timeline.history import History
from solver.timeline.playback import Frame


def load_charts() -> Iterator[object]:
    """For a job: the library takes a third of a second to import."""
    yield import_module("app.look.chart")


class Curves:
    def __init__(self, frame: Frame[Any]) -> None:
        self.strategies = [each.strategy for each in frame.snapshots]
        self.names = [*dict.fromkeys(name for each in self.strategies for name in each.curves)]
        self._histories: list[History] = [each.new_history() for each in self.strategies]
        self._furthest = [0 for _each in self.strategies]

    def lines(self, frame: Frame[Any], seconds: float) -> tuple[list[Any], bool]:
        """As far as the run has ever been, or as far as there is time to go; and which it is."""
        from app.look.chart import Line

        lines, is_whole, is_race = [], True, len(frame.snapshots) > 1
        for side, (at, history) in enumerate(zip(frame.snapshots, self._histories, strict=True)):
            self._furthest[side] = max(self._furthest[side], at.step)
            spans, is_all = history.until(self._furthest[side], perf_counter() + seconds)
            is_whole &= is_all
            for index, name in enumerate(at.strategy.curves):
                points = [
                    (span.nodes if is_race else span.step, value)
                    for span in spans
                    for value in dict.fromkeys((span.highs[index], span.lows[index]))
                ]
                lines.append(Line(name, side, [x for x, _y in points], [y for _x, y in points]))
        return lines, is_whole
