"""The ways to write a run's steps down."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar, Final, Generic

from solver.timeline.ending import Status, stopped_line
from solver.timeline.snapshot import S

MOST_LISTED: Final = 60  # A line of a frontier table names this many nodes of each list.


class Transcript(ABC, Generic[S]):
    """A text with an opening, a piece for each step, and a closing."""

    title: ClassVar[str]
    suffix: ClassVar[str] = "csv"

    def opening(self) -> str:
        return ""

    @abstractmethod
    def steps(self) -> Iterator[str]:
        """Yield a text for each step, and perhaps one more for what follows the last."""

    def closing(self, end: S) -> str:
        if end.status is Status.STOPPED:
            return stopped_line(end.strategy.narrator.explain_ending(end))
        return ""

    def bytes_per_step(self, near: S) -> float:
        """Return about how long a step's text is, around this step."""
        sample = list(islice(self.steps(), 200))
        return 1.2 * sum(map(len, sample)) / max(len(sample), 1)
