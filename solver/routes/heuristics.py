"""What can be proved of a heuristic, and what the cheapest route really costs."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Final, NamedTuple

from solver.search.best_first import a_star, best_first, closest_first, oldest_first, uniform_cost
from solver.search.events import GOAL, TAKE
from solver.search.space import Space
from solver.timeline.walk import Work, finish

ROUNDING: Final = 1e-6  # A smaller difference between two costs is no difference.
EVENTS_PER_SLICE: Final = 3000
AT_ONCE: Final = 2000  # A space with no more states is searched without a pause.


class Overestimate(NamedTuple):
    """A state whose weighted h is more than some route from it to a goal costs."""

    state: int
    estimate: float
    cost: float


class SteepEdge(NamedTuple):
    """A move along which the weighted h falls by more than the move costs."""

    state: int
    neighbour: int
    fall: float
    cost: float


class Audit(NamedTuple):
    """Whether a heuristic is admissible and consistent. None means that it is not known."""

    is_admissible: bool | None
    is_consistent: bool | None
    overestimates: tuple[Overestimate, ...] = ()  # The worst is first.
    steep_edges: tuple[SteepEdge, ...] = ()


def audit_exactly(space: Space, weight: float) -> Audit:
    """Compare the weighted h with the true cost at every state, and along every move."""
    estimates = [weight * space.estimate(state) for state in range(space.size)]
    overestimates = [
        Overestimate(state, estimates[state], cost)
        for state, cost in true_costs(space).items()
        if estimates[state] > cost + ROUNDING
    ]
    steep_edges = [
        SteepEdge(state, neighbour, estimates[state] - estimates[neighbour], cost)
        for state in range(space.size)
        for neighbour, cost in space.moves(state)
        if estimates[state] - estimates[neighbour] > cost + ROUNDING
    ]
    overestimates.sort(key=lambda each: each.cost - each.estimate)
    steep_edges.sort(key=lambda each: each.cost - each.fall)
    # Consistency also asks for h = 0 at a goal, and any more than that is an overestimate.
    is_consistent = not steep_edges and not overestimates
    return Audit(not overestimates, is_consistent, tuple(overestimates), tuple(steep_edges))


def true_costs(space: Space) -> dict[int, float]:
    """Return the cheapest cost to a goal from each state that has one, by searching backward."""
    beyond_the_goals = space.size
    moves_back: dict[int, list[tuple[int, float]]] = defaultdict(list)
    moves_back[beyond_the_goals] = [(goal, 0) for goal in space.goals]
    for state in range(space.size):
        for neighbour, cost in space.moves(state):
            moves_back[neighbour].append((state, cost))
    backward = replace(
        space,
        size=space.size + 1,
        start=beyond_the_goals,
        goals=(),
        moves=moves_back.__getitem__,
        estimate=lambda _state: 0,
    )
    events = best_first(backward, uniform_cost, oldest_first, reopen=False)
    return {state: g for event, state, g in events if event == TAKE and state < space.size}


class CheapestCost:
    """The lowest cost of any route, which takes a second search unless the first proves it."""

    def __init__(self, safe_space: Callable[[], Space], is_optimal: Callable[[], bool]) -> None:
        self._safe_space = safe_space
        self._is_optimal = is_optimal
        self._cost: float | None = None

    def search(self) -> Work:
        """Find it, if it is not known yet."""
        if self._cost is not None or self._is_optimal():
            return
        space = self._safe_space()
        events = best_first(space, a_star, closest_first, reopen=False)
        for count, (event, _state, g) in enumerate(events, 1):
            if event == GOAL:
                self._cost = g
            elif count % EVENTS_PER_SLICE == 0:
                yield

    def cost_given(self, cost_found: float) -> float | None:
        """Return the lowest cost of any route, given that of one route; or None if it is unknown.

        In a small space, this makes the second search itself if that has not been done.
        """
        if self._is_optimal():
            return cost_found
        if self._cost is None and self._safe_space().size <= AT_ONCE:
            finish(self.search())
        return self._cost
