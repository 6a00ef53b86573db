"""A route on a graph as text, in each format."""

import json
from collections.abc import Callable
from typing import Final

from solver.graph.graph import Graph
from solver.routes.kind import as_number, outcome_lines, result_fields
from solver.routes.tape import RouteSnapshot
from solver.text.spreadsheets import csv_line
from solver.text.translation import _
from solver.timeline.ending import SOLVED
from solver.timeline.kind import Fields

MOST_NAMED: Final = 100  # The text names no more nodes in a line. JSON names them all.


def graph_in(snapshot: RouteSnapshot) -> Graph:
    assert isinstance(snapshot.tape.problem, Graph)
    return snapshot.tape.problem


def route_names(snapshot: RouteSnapshot) -> list[str]:
    nodes = graph_in(snapshot).nodes
    return [nodes[state] for state in snapshot.route]


def expanded_names(snapshot: RouteSnapshot) -> list[str]:
    """Return the names of the nodes that have been expanded, in order and with any repeats."""
    tape = snapshot.tape
    return [tape.name_of(node, 1) for node in tape.expanded[: snapshot.nodes]]


def _text(end: RouteSnapshot, base: int) -> str:
    lines = []
    if end.ending is SOLVED:
        lines.append(" → ".join(route_names(end)))
    if expanded := expanded_names(end):
        names = ", ".join(expanded[:MOST_NAMED]) + ("…" if len(expanded) > MOST_NAMED else "")
        lines.append(_("Expanded: {names}").format(names=names))
    return "\n".join([*lines, *outcome_lines(end, base)])


def _vector(end: RouteSnapshot, base: int) -> str:
    return f"[{', '.join(route_names(end))}]"


def _json(end: RouteSnapshot, base: int) -> str:
    graph = graph_in(end)
    cost = as_number(end.tape.costs[end.node] / graph.scale)
    fields = {
        "status": end.status.value,
        "problem": graph.kind,
        "strategy": end.strategy.name,
        **result_fields(end, list(route_names(end)), cost, base),
        "expanded_order": expanded_names(end),
        "graph": _graph_fields(graph),
    }
    return json.dumps(fields)


def _graph_fields(graph: Graph) -> Fields:
    """Return the graph as JSON has it. If any edge is one-way, every way is listed by itself."""
    edges = []
    listed = {(edge.tail, edge.head) for edge in graph.edges}
    for tail, head, cost, is_two_way in graph.edges if graph.is_directed else graph.lines:
        edges.append([tail, head, cost])
        if graph.is_directed and is_two_way and (head, tail) not in listed:
            edges.append([head, tail, cost])
    return {
        "nodes": graph.nodes,
        "edges": edges,
        "directed": graph.is_directed,
        "h": graph.h_table,
        "start": graph.start,
        "goals": graph.goals,
    }


def _csv(end: RouteSnapshot, base: int) -> str:
    graph = graph_in(end)
    rows = [graph.key_cells(end.tape.space, state, base) for state in end.route]
    return "".join(map(csv_line, [graph.key_headings, *rows])).removesuffix("\n")


WRITERS: Final[dict[str, Callable[[RouteSnapshot, int], str]]] = {
    "text": _text,
    "vector": _vector,
    "json": _json,
    "csv": _csv,
}
