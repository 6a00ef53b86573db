"""A run's curves, thinned for a chart without losing their extremes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import Lock
from time import perf_counter
from typing import Any, Final, NamedTuple

MOST_SPANS: Final = 1200

Columns = Sequence[Sequence[float]]  # each curve's values at some steps in a row


class Span(NamedTuple):
    """The steps after the span before."""

    step: int  # its last
    nodes: int
    lows: tuple[float, ...]  # of each curve
    highs: tuple[float, ...]

    def joined(self, later: "Span") -> "Span":
        lows, highs = map(min, self.lows, later.lows), map(max, self.highs, later.highs)
        return Span(later.step, later.nodes, tuple(lows), tuple(highs))


class Spans:
    def __init__(self) -> None:
        self.all: list[Span] = []
        self._lock = Lock()  # every run of one strategy adds to the same
        self.stride = 1  # steps, at the least, in every span but the last

    @property
    def end(self) -> int:
        return self.all[-1].step if self.all else 0

    def add(self, span: Span) -> None:
        with self._lock:
            if span.step > self.end:
                self._add(span)

    def _add(self, span: Span) -> None:
        spans = self.all
        if len(spans) > 1 and spans[-1].step - spans[-2].step < self.stride:
            spans[-1] = spans[-1].joined(span)
        else:
            spans.append(span)
        if len(spans) >= MOST_SPANS:
            self.all = [
                one.joined(other) for one, other in zip(spans[::2], spans[1::2], strict=True)
            ]
            self.stride = max(2 * self.stride, self.end // MOST_SPANS)


class History(ABC):
    def __init__(self, *at_first: float) -> None:
        self._spans = Spans()
        self._spans.all.append(Span(0, 0, at_first, at_first))

    def until(self, step: int, deadline: float) -> tuple[list[Span], bool]:
        """As far as it gets in the time, and whether that is all."""
        spans = self._spans
        while spans.end < min(step, self.reach) and perf_counter() < deadline:
            last = min(spans.end + min(spans.stride, 4096), step, self.reach)
            nodes, columns = self.measure(spans.end + 1, last)
            spans.add(Span(last, nodes, tuple(map(min, columns)), tuple(map(max, columns))))
        return [span for span in spans.all if span.step <= step], spans.end >= min(step, self.reach)

    @property
    def reach(self) -> int:
        """The last step that is measured singly."""
        return 2**62

    @abstractmethod
    def measure(self, first: int, last: int) -> tuple[int, Columns]:
        """The nodes at the last of these steps, and the curves. Each step is asked for once."""


class TapeHistory(History):
    def __init__(self, tape: Any, columns: Callable[[int, int], Columns], *at_first: float):
        super().__init__(*at_first)
        self._tape, self._columns = tape, columns

    def measure(self, first: int, last: int) -> tuple[int, Columns]:
        return self._tape.nodes_at(last), self._columns(first, last)
