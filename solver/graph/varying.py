"""Vary a teacher's own graph for an exam, with whole costs and an admissible h."""

import math
from dataclasses import replace

from solver.graph.graph import Graph
from solver.routes.heuristics import true_costs
from solver.timeline.chance import Chance


def varied(graph: Graph, chance: Chance, has_new_costs: bool) -> Graph:
    """Return the graph from another start, and perhaps with some edges dearer."""
    costs: dict[tuple[str, str], int] = {}
    for line in graph.lines:
        extra = int(chance.random() * (line.cost / 3 + 4)) if has_new_costs else 0
        costs |= dict.fromkeys(line.directions, math.ceil(line.cost) + extra)
    edges = tuple(edge._replace(cost=costs[edge.tail, edge.head]) for edge in graph.edges)
    start = chance.any_of(graph.nodes)
    graph = replace(graph, start=start, edges=edges, own_sheet=graph.sheet)
    return replace(graph, h=_admissible_h(graph, chance))


def _admissible_h(graph: Graph, chance: Chance) -> tuple[int, ...]:
    """Return its h in whole numbers, lowered where it overestimates. A graph with none gets one."""
    costs = true_costs(graph.space("zero"))
    values = []
    for state in range(len(graph.nodes)):
        true_cost = costs.get(state, math.inf) / graph.scale
        if graph.h:
            values.append(min(graph.h[state], true_cost))
        elif state in costs:
            values.append(true_cost * (1 + chance.random()) / 2)
        else:  # No goal can be reached from here, so any value is admissible.
            values.append(0)
    return tuple(map(math.floor, values))
