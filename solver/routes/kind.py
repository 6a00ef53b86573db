"""What mazes and graphs share as kinds of problem: their strategies, and most of a result."""

from typing import Final, TypeVar

from solver.routes.best_first import AStar, Greedy, UniformCost
from solver.routes.blind import BreadthFirst, Deepening, DepthFirst
from solver.routes.problem import RouteProblem
from solver.routes.strategy import RouteStrategy
from solver.routes.tape import RouteSnapshot
from solver.text.translation import N_, ngettext
from solver.timeline.ending import SOLVED, Status
from solver.timeline.kind import Fields, Kind

P = TypeVar("P", bound=RouteProblem)

ROUTE_STRATEGIES: Final[dict[str, type[RouteStrategy]]] = {
    strategy.name: strategy
    for strategy in (DepthFirst, BreadthFirst, Deepening, UniformCost, Greedy, AStar)
}


class RouteKind(Kind[P, RouteSnapshot]):
    """A kind of problem that the six searches for a route can solve."""

    purpose = N_("{strategy} is for routes, in a maze or on a graph.")
    strategies = ROUTE_STRATEGIES


def strategy_of(snapshot: RouteSnapshot) -> RouteStrategy:
    assert isinstance(snapshot.strategy, RouteStrategy)
    return snapshot.strategy


def outcome_lines(end: RouteSnapshot, base: int) -> list[str]:
    """Return the lines that end a result in text: how it has ended, and its counters."""
    narrator = end.strategy.narrator
    lines = []
    if end.status is not Status.STOPPED:
        lines.append(f"{narrator.headline(end)}. {narrator.explain_ending(end)}")
    lines += narrator.closing_notes(base)
    steps = ngettext("{n} step", "{n} steps", end.step)
    return [*lines, f"{narrator.figures(end)[0]} · {steps}"]


def result_fields(end: RouteSnapshot, path: list[object], cost: float, base: int) -> Fields:
    """Return the JSON keys that every route has. The path and cost count only if it is solved."""
    strategy, tape = strategy_of(end), end.tape
    fields: Fields = {"base": base, "path": None, "moves": None, "cost": None, "cheapest": None}
    if end.ending is SOLVED:
        cheapest = strategy.cheapest.cost_given(tape.costs[end.node])
        assert cheapest is not None  # A result is reviewed before it is written.
        is_cheapest = cheapest == tape.costs[end.node]
        fields |= {"path": path, "moves": len(path) - 1, "cost": cost}
        fields["cheapest"] = cost if is_cheapest else as_number(cheapest / tape.space.scale)
    fields |= {
        "expanded": end.nodes,
        "steps": end.step,
        "most_held": end.most_held,
        "reason": strategy.narrator.explain_ending(end),
    }
    if strategy.audit:
        fields["admissible"] = strategy.audit.is_admissible
        fields["consistent"] = strategy.audit.is_consistent
    return fields


def as_number(value: float) -> float:
    """Return a cost as JSON should have it: 3 rather than 3.0, and with no rounding error."""
    return int(value) if value == int(value) else round(value, 6)
