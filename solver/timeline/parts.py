"""Two small parts of a strategy: where a run is worth stopping, and how long it will take."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from solver.timeline.snapshot import S


@dataclass(frozen=True)
class Landmark(Generic[S]):
    """A kind of step that is worth running to, such as the next dead end."""

    title: str
    is_reached: Callable[[S, S], bool]  # It is given the step set out from, and a later one.
    lasts: bool  # Once reached it stays so, and can be found by halving.


class Forecast(ABC, Generic[S]):
    """What can honestly be said of a run before it ends."""

    @abstractmethod
    def text(self) -> str:
        """Return what to expect, or nothing if the run is too short to need a word."""

    @abstractmethod
    def better_strategy(self) -> str:
        """Return the name of a strategy to use instead, if this one cannot end."""

    @abstractmethod
    def progress(self, snapshot: S, steps_per_second: float) -> str:
        """Return how far along the run is, or nothing."""
