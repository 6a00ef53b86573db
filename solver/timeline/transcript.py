"""The ways to write a run's steps down."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar

from solver.text.translation import N_
from solver.timeline.ending import Status, stopped_line


class Transcript(ABC):
    title: ClassVar[str]
    suffix: ClassVar[str] = "csv"

    @abstractmethod
    def opening(self) -> str: ...

    @abstractmethod
    def steps(self) -> Iterator[str]:
        """A text for each step, and perhaps one more for what follows the last."""

    def closing(self, end: Any) -> str:
        return stopped_line(end.strategy.reason(end)) if end.status is Status.STOPPED else ""

    def bytes_a_step(self, _at: Any) -> float:
        sample = list(islice(self.steps(), 200))
        return sum(map(len, sample)) / max(len(sample), 1) * 1.2


class FrontierTable(Transcript):
    """What students write: the node taken, and the frontier after it."""

    title = N_("Frontier table")

    def opening(self) -> str:
        return "taken,frontier\n"

    @staticmethod
    def line(taken: str, waiting: Iterator[str]) -> str:
        names = [*islice(waiting, 60), *("…" for _more in islice(waiting, 1))]
        return f'"{taken}","{" ".join(names)}"\n'
