"""A state space: all that a search for a route needs to know about its problem."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

# What has happened, to which state, and the cost of the way to it, g.
Events = Iterator[tuple[int, int, float]]


@dataclass(frozen=True)
class Space:
    """States are numbered from 0 up to the size. Nothing here says what a state looks like."""

    size: int
    start: int
    goals: Collection[int]
    moves: Callable[[int], Sequence[tuple[int, float]]]  # It gives each neighbour, and the cost.
    estimate: Callable[[int], float]  # This is the heuristic, h.
    name: Callable[[int, int], str]  # It is given a state, and the base that rows count from.
    scale: int = 1  # Costs are multiplied by this, so that sums of decimals are exact.
