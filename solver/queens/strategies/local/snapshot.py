"""A local search at one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.local.population import Member
from solver.text.cells import Cell


class Proposal(NamedTuple):
    """A move that annealing has tried, whether or not it has taken it."""

    queen: Cell
    cell: Cell
    delta: int  # It would add so many attacks.


@dataclass(frozen=True, kw_only=True)
class LocalSnapshot(QueensSnapshot):
    """A board whose queens may attack each other, with what its search adds to the picture."""

    moved: tuple[Cell, Cell] | None  # The step has moved just one queen: from here, to there.
    next_event: int | None  # The last step has none.

    # Annealing has these.
    temperature: float | None = None
    proposal: Proposal | None = None

    # A genetic search has these, each with its fittest member first.
    population: Sequence[Member] = ()
    previous_population: Sequence[Member] = ()  # The `parents` of a member are ranks in this.
