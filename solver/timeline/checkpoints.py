"""Snapshots to resume from, in memory that stays flat however long the run."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable
from typing import Final, Generic

from solver.timeline.strategy import S

MOST: Final = 1500
RECENT: Final = 48


class Checkpoints(Generic[S]):
    """Spaced by the time it took to get from one to the next, which is what a replay costs."""

    def __init__(self, first: S) -> None:
        self._spaced = [first]
        self._recent: deque[S] = deque(maxlen=RECENT)  # for stepping back, and for Pause
        self._spacing = 0.004
        self._work = 0.0

    def __len__(self) -> int:
        return len(self._spaced) + len(self._recent)

    def note(self, snapshot: S, seconds: float) -> None:
        """Offer a snapshot, reached in this much time from the one offered before."""
        self._recent.append(snapshot)
        if snapshot.step <= self._spaced[-1].step:
            return
        self._work += seconds
        if self._work >= self._spacing:
            self._work = 0.0
            self._spaced.append(snapshot)
        if len(self._spaced) > MOST:
            self._spaced = self._spaced[::2]
            self._spacing *= 2

    def before(self, is_past: Callable[[S], bool]) -> S:
        """The latest that is not past some point of the run."""
        spaced = self._spaced[max(bisect_right(self._spaced, False, key=is_past) - 1, 0)]
        near = [snapshot for snapshot in self._recent if not is_past(snapshot)]
        return max([spaced, *near], key=lambda snapshot: snapshot.step)
