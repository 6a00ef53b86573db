"""A walk drives a search's generator, and can go back to where it has been."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Any, Final, Generic, NamedTuple

from solver.timeline.snapshot import S

FOREVER: Final = 1 << 200

# Anything slow is an iterator that does a few milliseconds of work each time that it is asked.
Work = Iterator[None]


class StopAt(NamedTuple):
    """A walk goes on until it meets the first of these."""

    step: int = FOREVER
    nodes: int = FOREVER
    solution: bool = True


class Acceleration(NamedTuple):
    """How a walk may use compiled code."""

    allowed: bool = True
    threads: int | None = None
    waits: bool = False  # It waits while that code loads, since nobody is watching the steps.
    # With this, it may pass through solutions, and hands each batch of them over.
    on_solutions: Callable[[Any], None] | None = None


PLAIN_STEPS: Final = Acceleration(allowed=False)


class CompiledCode(Enum):
    """How far a walk has got with compiled code."""

    UNUSED = auto()
    LOADING = auto()
    IN_USE = auto()
    MISSING = auto()  # It has failed to load.


class Walk(ABC, Generic[S]):
    """One generator under way. Its snapshot is the step that it stands on."""

    snapshot: S
    compiled_code = CompiledCode.UNUSED

    @abstractmethod
    def go(self, stop: StopAt, deadline: float) -> None:
        """Go forward until the stop, or until the clock passes the deadline."""

    @abstractmethod
    def resume(self, snapshot: S) -> None:
        """Stand where any walk of the same strategy has stood."""


def finish(work: Iterator[object]) -> None:
    """Do all of some work, without a pause."""
    for _slice in work:
        pass
