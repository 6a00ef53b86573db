"""Snapshots to resume from, in memory that stays flat however long the run."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable
from typing import Final, Generic

from solver.timeline.snapshot import S

MOST: Final = 1500
RECENT: Final = 48


class Checkpoints(Generic[S]):
    """They are spaced by the time from one to the next, since that is what a replay costs."""

    def __init__(self, first: S) -> None:
        self._spaced = [first]
        self._recent: deque[S] = deque(maxlen=RECENT)  # These make Back and Pause quick.
        self._spacing = 0.004  # seconds
        self._seconds_since_last = 0.0

    def __len__(self) -> int:
        return len(self._spaced) + len(self._recent)

    def offer(self, snapshot: S, seconds: float) -> None:
        """Keep a snapshot if it is due. It was reached in so much time from the one before."""
        self._recent.append(snapshot)
        if snapshot.step <= self._spaced[-1].step:
            return
        self._seconds_since_last += seconds
        if self._seconds_since_last >= self._spacing:
            self._seconds_since_last = 0.0
            self._spaced.append(snapshot)
        if len(self._spaced) > MOST:
            self._spaced = self._spaced[::2]
            self._spacing *= 2

    def latest_before(self, is_past: Callable[[S], bool]) -> S:
        """Return the latest snapshot that is not past some point of the run."""
        first_past = bisect_right(self._spaced, False, key=is_past)
        spaced = self._spaced[max(first_past - 1, 0)]
        recent = [snapshot for snapshot in self._recent if not is_past(snapshot)]
        return max([spaced, *recent], key=lambda snapshot: snapshot.step)
