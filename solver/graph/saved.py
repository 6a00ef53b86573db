"""A graph's part of a `.reinas` file."""

from dataclasses import replace
from typing import Final

from solver.graph.edge import Edge
from solver.graph.edits import placed
from solver.graph.figures import checked_figure
from solver.graph.graph import MOST_EDGES, ORDERS, Graph, require_room
from solver.graph.names import checked_name
from solver.graph.reading.listing import Listing
from solver.graph.sheet import LONGEST_SIDE, Point, Sheet
from solver.text.fields import bad_field
from solver.timeline.kind import Fields

KEYS: Final = ("nodes", "edges", "h", "start", "goals", "order", "sheet", "positions")
_WAYS: Final = {"one-way": False, "two-way": True}


def dump_graph(graph: Graph) -> Fields:
    """Return its fields. The lists of h and of positions follow that of the nodes."""
    return {
        "nodes": graph.nodes,
        "edges": [
            [tail, head, cost, "two-way" if is_two_way else "one-way"]
            for tail, head, cost, is_two_way in graph.edges
        ],
        "h": graph.h,
        "start": graph.start,
        "goals": graph.goals,
        "order": graph.order,
        "sheet": [graph.sheet.width, graph.sheet.height],
        "positions": graph.sheet.positions,
    }


def load_graph(fields: Fields) -> Graph:
    """Return the graph that `dump_graph` wrote. Its h, order and positions may be left out."""
    given_nodes, given_edges = _list(fields, "nodes"), _list(fields, "edges")
    require_room(len(given_nodes), len(given_edges) if len(given_edges) > 2 * MOST_EDGES else 0)
    names = [_name(each, "nodes") for each in given_nodes]
    if not names or len(set(names)) < len(names):
        raise bad_field("nodes")
    listing = Listing()
    for name in names:
        listing.add_node(name)
    for each in given_edges:
        edge = _edge(each, listing)
        listing.add_edge(edge.tail, edge.head, edge.cost, edge.is_two_way)
    for name, value in zip(names, _by_node(fields, "h", names), strict=False):
        listing.add_h(name, checked_figure(_number(value, "h")))
    goals = [_name(each, "goals") for each in _list(fields, "goals")]
    order = fields.get("order", "name")
    if not goals:
        raise bad_field("goals")
    if not isinstance(order, str) or order not in ORDERS:
        raise bad_field("order")
    graph = listing.graph(False, _name(fields.get("start"), "start"), goals)
    return _with_positions(replace(graph, order=order), names, fields)


def _with_positions(graph: Graph, names: list[str], fields: Fields) -> Graph:
    points = [Point(*_pair(each, "positions")) for each in _by_node(fields, "positions", names)]
    if not points:
        return graph
    width, height = _pair(fields.get("sheet"), "sheet")
    if not (2 <= width <= LONGEST_SIDE and 2 <= height <= LONGEST_SIDE):
        raise bad_field("sheet")
    return placed(graph, Sheet(width, height, ()), dict(zip(names, points, strict=True)))


def _edge(given: object, listing: Listing) -> Edge:
    match given:
        case [tail, head, cost, str(way)] if way in _WAYS:
            edge = Edge(_name(tail, "edges"), _name(head, "edges"), _number(cost, "edges"))
            listing.require_node(edge.tail)
            listing.require_node(edge.head)
            return edge._replace(is_two_way=_WAYS[way])
    raise bad_field("edges")


def _list(fields: Fields, key: str) -> list[object]:
    given = fields.get(key, [])
    if not isinstance(given, list):
        raise bad_field(key)
    return given


def _by_node(fields: Fields, key: str, names: list[str]) -> list[object]:
    """Return a list that has an entry for each node, or is empty."""
    given = _list(fields, key)
    if len(given) not in (0, len(names)):
        raise bad_field(key)
    return given


def _name(given: object, key: str) -> str:
    if not isinstance(given, str):
        raise bad_field(key)
    return checked_name(given)


def _number(given: object, key: str) -> float:
    if isinstance(given, bool) or not isinstance(given, int | float) or not abs(given) < 1e300:
        raise bad_field(key)
    return given


def _pair(given: object, key: str) -> tuple[float, float]:
    match given:
        case [first, second]:
            return _number(first, key), _number(second, key)
    raise bad_field(key)
