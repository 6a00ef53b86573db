"""A run's curves, thinned for a chart without losing their extremes."""

from collections.abc import Callable, Sequence
from threading import Lock
from time import perf_counter
from typing import Final, NamedTuple

from solver.timeline.walk import FOREVER

MOST_SPANS: Final = 1200
MOST_STEPS_AT_ONCE: Final = 4096


class Measures(NamedTuple):
    """The values of each curve over some steps in a row, and the nodes made by the last of them."""

    nodes: int
    curves: Sequence[Sequence[float]]


class Span(NamedTuple):
    """The steps since the span before, with the lowest and highest value of each curve."""

    last_step: int
    nodes: int
    lows: tuple[float, ...]
    highs: tuple[float, ...]

    @staticmethod
    def of(last_step: int, measures: Measures) -> "Span":
        lows = tuple(map(min, measures.curves))
        highs = tuple(map(max, measures.curves))
        return Span(last_step, measures.nodes, lows, highs)

    def joined(self, later: "Span") -> "Span":
        lows = tuple(map(min, self.lows, later.lows))
        highs = tuple(map(max, self.highs, later.highs))
        return Span(later.last_step, later.nodes, lows, highs)


class Spans:
    """Spans that follow one another. When there are too many, they are joined in pairs."""

    def __init__(self) -> None:
        self.all: list[Span] = []
        self.stride = 1  # Every span but the last has at least this many steps.
        self._lock = Lock()  # Every run of one strategy adds to the same spans.

    @property
    def end(self) -> int:
        return self.all[-1].last_step if self.all else 0

    def add(self, span: Span) -> None:
        with self._lock:
            if span.last_step <= self.end:
                return
            spans = self.all
            if len(spans) > 1 and spans[-1].last_step - spans[-2].last_step < self.stride:
                spans[-1] = spans[-1].joined(span)
            else:
                spans.append(span)
            if len(spans) >= MOST_SPANS:
                pairs = zip(spans[::2], spans[1::2], strict=True)
                self.all = [one.joined(other) for one, other in pairs]
                self.stride = max(2 * self.stride, self.end // MOST_SPANS)


class History:
    """It measures a run's steps in order, as far as a chart has needed them.

    `measure` is given a first and a last step, and is asked about each step once. Beyond `reach`
    that would take too long, so the spans that the run itself has `noted` are used there.
    """

    def __init__(
        self,
        first_values: tuple[float, ...],
        measure: Callable[[int, int], Measures],
        reach: int = FOREVER,
        noted: Spans | None = None,
    ) -> None:
        self._measure = measure
        self._reach = reach
        self._noted = noted or Spans()
        self._spans = Spans()
        self._spans.all.append(Span(0, 0, first_values, first_values))

    def until(self, step: int, deadline: float) -> tuple[list[Span], bool]:
        """Return the spans up to a step as far as there is time, and whether that is all."""
        spans = self._spans
        wanted = min(step, self._reach)
        while spans.end < wanted and perf_counter() < deadline:
            last = min(spans.end + min(spans.stride, MOST_STEPS_AT_ONCE), wanted)
            spans.add(Span.of(last, self._measure(spans.end + 1, last)))
        found = [span for span in spans.all if span.last_step <= step]
        if spans.end < wanted:
            return found, False
        later = [span for span in self._noted.all if self._reach < span.last_step <= step]
        return found + later, True


class Curves(NamedTuple):
    """The part of a strategy that a chart is drawn from."""

    names: tuple[str, ...]
    new_history: Callable[[], History]
