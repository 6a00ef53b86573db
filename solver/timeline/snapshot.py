"""A run at one step."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from solver.timeline.ending import SOLVED, UNFINISHED, Ending, Status

if TYPE_CHECKING:
    from solver.timeline.strategy import Strategy

S = TypeVar("S", bound="Snapshot")


@dataclass(frozen=True, kw_only=True)
class Snapshot(ABC):
    """The counters of a run at one step. Each problem adds what is on its board."""

    strategy: Strategy[Any]
    step: int
    nodes: int
    solutions: int
    most_held: int  # This many nodes have been in memory at once.
    event: int | None  # The generator yielded this for the step. Step 0 has none.
    ending: Ending | None  # A run halts on each solution, and on its last step.
    goes_on: bool  # There is a next step, if only past a solution.

    @abstractmethod
    def vector(self, base: int) -> str:
        """Return what is on the board, in one line."""

    @property
    def outcome(self) -> Ending:
        """Return how the run ends if it is left here."""
        return self.ending or UNFINISHED

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def ends_on_a_node(self) -> bool:
        """Tell whether this step, which is the run's last, has made a node."""
        return self.ending is SOLVED

    def cut_short(self: S, ending: Ending) -> S:
        """Return this snapshot with an ending. A run that has ended keeps its own."""
        return self if self.ending else replace(self, ending=ending)
