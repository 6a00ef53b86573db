"""What a drawing of a graph shows: the figures that hold for a whole run, and one step's marks."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from solver.graph.edge import Edge
from solver.graph.graph import Graph
from solver.routes.heuristics import Audit, Overestimate
from solver.routes.kind import strategy_of
from solver.routes.record import NO_NODE
from solver.routes.strategy import RouteStrategy
from solver.routes.tape import NO_ROUTE, RouteSnapshot
from solver.search.events import ADD
from solver.text.amounts import plain
from solver.text.translation import _, language
from solver.timeline.ending import SOLVED


def written(figure: float) -> str:
    """Return a figure as the user reads it. A frame may need hundreds, so they are remembered."""
    return _written_in(language(), figure)


@lru_cache(maxsize=4096)
def _written_in(_language: str, figure: float) -> str:
    return plain(figure)


@dataclass(frozen=True, eq=False)
class Figures:
    """A graph's costs and its h as they are written, and where that h is at fault."""

    graph: Graph
    h: dict[str, float]
    audit: Audit | None = None

    def cost_text(self, line: Edge) -> str:
        return written(line.cost)

    def h_text(self, name: str) -> str:
        return f"h={written(self.h[name])}" if self.h else ""

    @cached_property
    def longest_g(self) -> int:
        """Return how many characters a node's g is likely to need at most."""
        costs = sorted((line.cost for line in self.graph.lines), reverse=True)
        decimals = len(str(self.graph.scale)) if self.graph.scale > 1 else 0
        moves = 4 + len(self.graph.nodes) // 25  # A larger graph has longer routes.
        return len(f"g={plain(round(sum(costs[:moves])))}") + decimals

    def overestimates(self, name: str) -> bool:
        return name in self._overestimates

    def is_steep(self, line: Edge) -> bool:
        """Tell whether h falls along an edge by more than the edge costs."""
        return bool(self._steep_ways) and not self._steep_ways.isdisjoint(line.directions)

    def overestimate_text(self, name: str) -> str:
        """Return by how much a node's h is too high, with any weight that the search gives it."""
        fault, scale = self._overestimates[name], self.graph.scale
        text = _("the estimate {estimate} is more than the true cost, {cost}")
        return text.format(estimate=plain(fault.estimate / scale), cost=plain(fault.cost / scale))

    @cached_property
    def _overestimates(self) -> dict[str, Overestimate]:
        faults = self.audit.overestimates if self.audit else ()
        return {self.graph.nodes[each.state]: each for each in faults}

    @cached_property
    def _steep_ways(self) -> set[tuple[str, str]]:
        nodes, faults = self.graph.nodes, self.audit.steep_edges if self.audit else ()
        return {(nodes[each.state], nodes[each.neighbour]) for each in faults}


@lru_cache(maxsize=4)
def figures_of(graph: Graph) -> Figures:
    """Return the figures of a graph that is not being searched."""
    return Figures(graph, graph.h_table)


@lru_cache(maxsize=4)
def figures_in(strategy: RouteStrategy) -> Figures:
    """Return the figures of a search. They show the h that it really uses, if it uses one."""
    graph, space = strategy.problem, strategy.tape.space
    assert isinstance(graph, Graph)
    h = graph.h_table
    if h and strategy.audit:
        h = {name: space.estimate(state) / space.scale for name, state in graph.states.items()}
    return Figures(graph, h, strategy.audit)


@dataclass(frozen=True)
class Marks:
    """How far a search has got. A node that has a parent has been reached, and so has the start."""

    g: dict[str, float] = field(default_factory=dict)
    parents: dict[str, str] = field(default_factory=dict)
    frontier: frozenset[str] = frozenset()
    explored: frozenset[str] = frozenset()
    path: tuple[str, ...] = ()
    is_route: bool = False  # The path has reached a goal.
    has_grown: bool = False  # This step has added the path's last edge.


def marks_at(snapshot: RouteSnapshot) -> Marks:
    """Return a step's marks. Each node shows its cheapest waiting way, or else its newest way."""
    tape, graph = snapshot.tape, strategy_of(snapshot).problem
    assert isinstance(graph, Graph)
    made = tape.nodes_made(snapshot.step)
    # Each slice is a copy, so the search may go on adding to its arrays.
    states = np.frombuffer(tape.states[made.start : made.stop], np.int32)
    costs = np.frombuffer(tape.costs[made.start : made.stop], np.float64)
    is_waiting = np.frombuffer(tape.left_at[made.start : made.stop], np.int32) > snapshot.step
    best_first = np.lexsort([-np.arange(len(made)), np.where(is_waiting, costs, np.inf)])
    reached, firsts = np.unique(states[best_first], return_index=True)
    nodes = (best_first[firsts] + made.start).tolist()
    shown = {graph.nodes[state]: node for state, node in zip(reached.tolist(), nodes, strict=True)}

    path = () if snapshot.ending is NO_ROUTE else tape.path_to(snapshot.head, 2 * len(graph.nodes))
    if path:  # In a tree search, other ways to the head may be waiting.
        shown[graph.nodes[path[-1]]] = snapshot.head
    frontier = frozenset(graph.nodes[state] for state in np.unique(states[is_waiting]).tolist())
    return Marks(
        g={name: tape.costs[node] / graph.scale for name, node in shown.items()},
        parents={
            name: graph.nodes[tape.states[tape.parents[node]]]
            for name, node in shown.items()
            if tape.parents[node] != NO_NODE
        },
        frontier=frontier,
        explored=frozenset(shown) - frontier,
        path=tuple(graph.nodes[state] for state in path),
        is_route=snapshot.ending is SOLVED,
        has_grown=snapshot.event == ADD,
    )
