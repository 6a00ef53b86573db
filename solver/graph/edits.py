"""What a user can change in a graph. Each edit returns a new graph, and moves no other node."""

from collections.abc import Mapping
from dataclasses import replace

from solver.graph.edge import Edge
from solver.graph.figures import checked_figure
from solver.graph.graph import Graph, edge_count, graph_of, require_room
from solver.graph.names import checked_name
from solver.graph.sheet import Point, Sheet
from solver.text.errors import InputError
from solver.text.translation import _


def blank_graph() -> Graph:
    """Return a start and a goal with room between them, to draw on."""
    sheet = Sheet(20, 14, ())
    positions = {"S": Point(2, 7), "G": Point(18, 7)}
    return placed(graph_of(positions, [], "S", ["G"]), sheet, positions)


def placed(graph: Graph, sheet: Sheet, positions: Mapping[str, Point]) -> Graph:
    """Return the graph with its nodes at these positions, on a sheet of this one's size."""
    return replace(graph, own_sheet=sheet.with_positions([positions[name] for name in graph.nodes]))


def with_node_moved(graph: Graph, name: str, position: Point) -> Graph:
    return placed(graph, graph.sheet, graph.positions | {name: position})


def laid_out_again(graph: Graph) -> Graph:
    return replace(graph, own_sheet=replace(graph, own_sheet=None).sheet)


def with_node(graph: Graph, name: str, position: Point) -> Graph:
    """Return the graph with one more node. If there is a table of h, the node gets 0."""
    name = _new_name(graph, name)
    h = graph.h_table | {name: 0} if graph.h else None
    grown = graph_of([*graph.nodes, name], graph.edges, graph.start, graph.goals, h)
    return _drawn_like(graph, grown, graph.positions | {name: position})


def with_node_renamed(graph: Graph, old: str, new: str) -> Graph:
    if checked_name(new) == old:
        return graph
    names = {name: name for name in graph.nodes} | {old: _new_name(graph, new)}
    edges = [edge._replace(tail=names[edge.tail], head=names[edge.head]) for edge in graph.edges]
    goals = [names[goal] for goal in graph.goals]
    h = {names[name]: value for name, value in graph.h_table.items()}
    renamed = graph_of(names.values(), edges, names[graph.start], goals, h)
    return _drawn_like(graph, renamed, {names[name]: at for name, at in graph.positions.items()})


def without_node(graph: Graph, name: str) -> Graph:
    """Return the graph without a node and its edges. A search cannot do without its ends."""
    if name == graph.start:
        raise InputError(_("{node} is the start. Choose another start first.").format(node=name))
    nodes = [each for each in graph.nodes if each != name]
    edges = [edge for edge in graph.edges if name not in (edge.tail, edge.head)]
    rest = graph_of(nodes, edges, graph.start, _goals_without(graph, name), graph.h_table)
    return _drawn_like(graph, rest, graph.positions)


def with_edge(graph: Graph, new: Edge, instead_of: Edge | None = None) -> Graph:
    """Return the graph with an edge, in place of any that goes the same way, and of one line."""
    new = new._replace(cost=checked_figure(new.cost))
    taken = new.directions | (instead_of.directions if instead_of else set())
    edges = []
    for edge in graph.edges:
        if not edge.directions & taken:
            edges.append(edge)
        elif new not in edges:  # It takes the old one's turn in the order of the text.
            edges.append(new)
    if new not in edges:
        edges.append(new)
    require_room(len(graph.nodes), edge_count(edges))
    return replace(_edited(graph), edges=tuple(edges))


def with_cost(graph: Graph, line: Edge, cost: float) -> Graph:
    """Return the graph with another cost on one of its `lines`."""
    cost = checked_figure(cost)
    edges = [
        edge._replace(cost=cost) if edge.directions & line.directions else edge
        for edge in graph.edges
    ]
    return replace(_edited(graph), edges=tuple(edges))


def without_edge(graph: Graph, line: Edge) -> Graph:
    edges = [edge for edge in graph.edges if not edge.directions & line.directions]
    return replace(_edited(graph), edges=tuple(edges))


def with_h(graph: Graph, name: str, value: float) -> Graph:
    """Return the graph with one node's h. If it had no table, the other nodes get 0."""
    table = graph.h_table | {name: checked_figure(value)}
    return replace(_edited(graph), h=tuple(table.get(each, 0) for each in graph.nodes))


def with_start(graph: Graph, name: str) -> Graph:
    return _edited(graph).with_ends(name)


def with_goal(graph: Graph, name: str, is_goal: bool) -> Graph:
    """Return the graph with a node among its goals, or not among them."""
    if is_goal == (name in graph.goals):
        return graph
    goals = [*graph.goals, name] if is_goal else _goals_without(graph, name)
    return _edited(graph).with_ends(None, goals)


def with_positions_of(old: Graph, new: Graph) -> Graph:
    """Return a graph whose text has been edited, with its nodes where they were before."""
    new = replace(new, order=old.order)
    positions = {name: at for name, at in old.positions.items() if name in new.states}
    gone = [name for name in old.nodes if name not in new.states]
    added = [name for name in new.nodes if name not in old.states]
    if len(gone) == len(added) == 1:  # The node has been renamed.
        positions[added.pop()] = old.positions[gone.pop()]
    if not added:
        return placed(new, old.sheet, positions)
    is_another_graph = len(positions) <= 2 or len(added) > 2 * len(positions)
    if is_another_graph and len(added) > 1:
        return laid_out_again(new)
    from solver.graph.layout.arrange import fit_in  # Only a drawing pays for NumPy.

    known = {new.states[name]: at for name, at in positions.items()}
    return replace(new, own_sheet=fit_in(new.nodes, new.joined_pairs(), known, old.sheet))


def _edited(graph: Graph) -> Graph:
    """Return the graph as an edit leaves it: its positions are its own, and no seed makes it."""
    return replace(graph, own_sheet=graph.sheet, seed=None)


def _drawn_like(old: Graph, new: Graph, positions: Mapping[str, Point]) -> Graph:
    return replace(placed(new, old.sheet, positions), order=old.order)


def _new_name(graph: Graph, text: str) -> str:
    name = checked_name(text)
    if name in graph.states:
        raise InputError(_("There is already a node “{name}”.").format(name=name))
    return name


def _goals_without(graph: Graph, name: str) -> list[str]:
    goals = [goal for goal in graph.goals if goal != name]
    if not goals:
        raise InputError(_("{node} is the only goal. Choose another goal first.").format(node=name))
    return goals
