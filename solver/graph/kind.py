"""Graphs as one kind of problem."""

import json
from dataclasses import replace

import resources
from solver.graph.graph import Graph, make_graph
from solver.graph.saved import KEYS, dump_graph, load_graph
from solver.graph.writers import WRITERS
from solver.routes.kind import RouteKind
from solver.routes.tape import RouteSnapshot
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.kind import Fields


class GraphKind(RouteKind[Graph]):
    """How a graph is saved, written and varied."""

    name = "graph"
    title = N_("Graph")
    noun = N_("a graph")
    keys = KEYS
    usual_sizes = "10..100:10"

    def first(self) -> Graph:
        romania = resources.FOLDER / "examples" / "graph-romania.reinas"
        return load_graph(json.loads(romania.read_text(encoding="utf-8")))

    def dump(self, problem: Graph) -> Fields:
        return dump_graph(problem)

    def load(self, fields: Fields) -> Graph:
        return load_graph(fields)

    def is_surely(self, text: str) -> bool:
        from solver.graph.reading.recognising import is_surely_a_graph  # Few commands need it.

        return is_surely_a_graph(text)

    def write(self, snapshot: RouteSnapshot, format_name: str, base: int) -> str:
        return WRITERS[format_name](snapshot, base)

    def size_fields(self, problem: Graph) -> dict[str, int]:
        return {"size": len(problem.nodes)}  # In a comparison, "nodes" are those expanded.

    def of_size(self, like: Graph, size: int) -> Graph:
        return replace(make_graph(size), order=like.order)

    def describe_family(self, like: Graph) -> str:
        return _("It uses new graphs, and a size is their number of nodes.")

    def exercise(self, like: Graph, chance: Chance, attempt: int) -> Graph:
        """Return another graph, if a seed made this one; or else this one from another start.

        Later attempts also make some edges dearer, which keeps an admissible h admissible.
        """
        if like.is_from_a_seed:
            return like.variant(int(chance.random() * 10**6))
        edges = like.edges
        if attempt >= 100:
            dearer: dict[tuple[str, str], float] = {}
            for line in like.lines:
                extra = int(chance.random() * (line.cost / 3 + 2))
                dearer |= dict.fromkeys(line.directions, round(line.cost + extra, 6))
            edges = tuple(edge._replace(cost=dearer[edge.tail, edge.head]) for edge in edges)
        return replace(like, start=chance.any_of(like.nodes), edges=edges, own_sheet=like.sheet)

    def exercise_size(self, strategy: str) -> int:
        return {"ids": 8, "greedy": 26, "astar": 18}.get(strategy, 14)
