"""Graphs as one kind of problem."""

import json
from dataclasses import replace

import resources
from solver.graph.graph import Graph, make_graph
from solver.graph.saved import KEYS, dump_graph, load_graph
from solver.graph.varying import varied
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
    most_on_a_page = 40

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

    def exercise(self, like: Graph, chance: Chance, attempt: int, needs_costs: bool) -> Graph:
        """Return another graph, if a seed made this one; or else this one from another start."""
        if like.is_from_a_seed:
            return like.variant(int(chance.random() * 10**6))
        has_new_costs = attempt >= 100 or (needs_costs and like.has_equal_costs)
        return varied(like, chance, has_new_costs)

    def exercise_size(self, strategy: str) -> int:
        return {"ids": 8, "greedy": 18}.get(strategy, 12)
