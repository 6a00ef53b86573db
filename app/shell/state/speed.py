"""The speed that the user asks for, and the speed that a run really has."""

import math
from collections import deque
from time import perf_counter
from typing import Final, NamedTuple

# The slider has ten positions for each factor of ten, and then one for no limit.
UNLIMITED: Final = 64
DEFAULT_SPEED: Final = 6
ONE_STEP_A_SECOND: Final = 3
_DECADE: Final = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


def steps_per_second(position: int) -> float:
    """Return the rate at a position of the slider: from a step in two seconds, to no limit."""
    if position >= UNLIMITED:
        return math.inf
    decade, index = divmod(max(position, 0) - ONE_STEP_A_SECOND, 10)
    return round(_DECADE[index] * 10.0**decade, 1)


class _Sample(NamedTuple):
    """The steps that had been made at some time."""

    time: float
    steps: int


class Speedometer:
    """It measures the steps a second over the last frames, and the time spent playing."""

    def __init__(self) -> None:
        self.elapsed = 0.0
        self._samples: deque[_Sample] = deque(maxlen=60)

    @property
    def rate(self) -> float:
        if len(self._samples) < 2:
            return 0.0
        first, last = self._samples[0], self._samples[-1]
        return abs(last.steps - first.steps) / max(last.time - first.time, 1e-6)

    def note(self, steps: int) -> None:
        """Take in a frame of a run that is playing."""
        now = perf_counter()
        if self._samples:
            self.elapsed += now - self._samples[-1].time
        self._samples.append(_Sample(now, steps))

    def pause(self) -> None:
        """Leave out the time until the next frame."""
        self._samples.clear()
