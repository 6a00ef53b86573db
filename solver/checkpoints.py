"""Positions to resume from, in memory that stays flat however long the run."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable
from typing import Final

from solver.moves import Position

MOST: Final = 1500
RECENT: Final = 48


class Checkpoints:
    """Spaced by the time it took to get from one to the next, which is what a replay costs."""

    def __init__(self, first: Position) -> None:
        self._spaced = [first]
        self._recent: deque[Position] = deque(maxlen=RECENT)  # for stepping back, and for Pause
        self._spacing = 0.004
        self._work = 0.0

    def __len__(self) -> int:
        return len(self._spaced) + len(self._recent)

    def note(self, position: Position, seconds: float) -> None:
        """Offer a position, reached in this much time from the one offered before."""
        self._recent.append(position)
        if position.step <= self._spaced[-1].step:
            return
        self._work += seconds
        if self._work >= self._spacing:
            self._work = 0.0
            self._spaced.append(position)
        if len(self._spaced) > MOST:
            self._spaced = self._spaced[::2]
            self._spacing *= 2

    def before(self, limit: int, measure: Callable[[Position], int]) -> Position:
        """The latest position whose measure, which never falls along a run, is within the limit."""
        spaced = self._spaced[max(bisect_right(self._spaced, limit, key=measure) - 1, 0)]
        near = [position for position in self._recent if measure(position) <= limit]
        return max([spaced, *near], key=lambda position: position.step)
