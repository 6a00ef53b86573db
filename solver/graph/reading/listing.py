"""All that a text says about a graph, with the line on which it says each thing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solver.graph.edge import Edge
from solver.graph.figures import DECIMALS, checked_figure, figure_text
from solver.graph.graph import MOST_EDGES, Graph, graph_of, require_room
from solver.graph.names import folded, unknown_node
from solver.graph.reading.lines import LineError, blamed_on
from solver.graph.reading.words import ESTIMATES
from solver.text.errors import InputError
from solver.text.translation import _, listed


class ListedEdge(NamedTuple):
    """An edge as the text has it. A table or a dictionary does not say whether it is two-way."""

    tail: str
    head: str
    cost: float
    is_two_way: bool | None
    line: int


class Mention(NamedTuple):
    """A name, and the line that has it."""

    name: str
    line: int


class Listing:
    """The readers add to it line by line. It checks that the parts agree, and makes the graph."""

    def __init__(self) -> None:
        self.nodes: dict[str, int] = {}  # Each has the first line that names it.
        self.edges: list[ListedEdge] = []
        self.h: dict[str, float] = {}
        self.start: Mention | None = None
        self.goals: list[Mention] = []
        self.notes: list[str] = []  # They tell the user of anything that was not plain.
        self._h_lines: dict[str, int] = {}
        self._pairs: set[frozenset[str]] = set()

    def add_node(self, name: str, line: int = 0) -> None:
        self.nodes.setdefault(name, line)
        require_room(len(self.nodes), len(self._pairs))

    def add_edge(
        self, tail: str, head: str, cost: float, is_two_way: bool | None, line: int = 0
    ) -> None:
        self._pairs.add(frozenset((tail, head)))
        self.add_node(tail, line)
        self.add_node(head, line)
        self.edges.append(ListedEdge(tail, head, self._figure(cost), is_two_way, line))
        if len(self.edges) > 4 * MOST_EDGES:  # Even with repeats, that is too many.
            require_room(len(self.nodes), len(self.edges))

    def add_h(self, name: str, value: float, line: int = 0) -> None:
        value = self._figure(value)
        if self.h.setdefault(name, value) != value:
            message = _("h({node}) is {value} here, but {other} in line {line}.")
            values = {"value": figure_text(value), "other": figure_text(self.h[name])}
            raise InputError(message.format(node=name, **values, line=self._h_lines[name]))
        self._h_lines.setdefault(name, line)

    def forget_h(self) -> None:
        self.h.clear()
        self._h_lines.clear()

    def set_start(self, name: str, line: int) -> None:
        if self.start and self.start.name != name:
            message = _("A graph has one start, and line {line} has already named {node}.")
            raise InputError(message.format(line=self.start.line, node=self.start.name))
        self.start = Mention(name, line)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def _figure(self, value: float) -> float:
        figure = checked_figure(value)
        if figure != value:
            self.note(_("Numbers were rounded to {count} decimals.").format(count=DECIMALS))
        return figure

    # Checking that the parts agree.

    def require_node(self, name: str) -> None:
        if name not in self.nodes:
            raise unknown_node(name, self.nodes)

    def h_for(self, nodes: dict[str, int]) -> dict[str, float]:
        """Return the table of h, which must have these nodes and no others. Each has its line."""
        for name, line in self._h_lines.items():
            if name not in nodes:
                with blamed_on(line):
                    raise unknown_node(name, nodes)
        missing = [name for name in nodes if name not in self.h]
        if self.h and missing:
            names = listed(missing) if len(missing) <= 5 else ", ".join(missing[:5]) + "…"
            message = _("h is missing for {names}. Give it for every node, or for none.")
            with blamed_on(nodes[missing[0]]):
                raise InputError(message.format(names=names))
        return self.h

    def known_end(self, end: Mention) -> str:
        with blamed_on(end.line):
            self.require_node(end.name)
        return end.name

    def distinct_edges(self, is_two_way: bool) -> list[Edge]:
        """Return the edges without repeats. The argument is for those that do not say."""
        edges: dict[tuple[str, str], Edge] = {}
        first_given: dict[tuple[str, str], ListedEdge] = {}
        for each in self.edges:
            both_ways = is_two_way if each.is_two_way is None else each.is_two_way
            edge = Edge(each.tail, each.head, each.cost, both_ways)
            for direction in edge.directions:
                earlier = first_given.setdefault(direction, each)
                if earlier.cost != each.cost:
                    with blamed_on(each.line):
                        raise _two_costs(each, earlier)
            if both_ways or (edge.tail, edge.head) not in edges:
                edges[edge.tail, edge.head] = edge
        return list(edges.values())

    def graph(self, is_two_way: bool, start: str, goals: Sequence[str]) -> Graph:
        edges = self.distinct_edges(is_two_way)
        for name in (start, *goals):
            self.require_node(name)
        return graph_of(self.nodes, edges, start, dict.fromkeys(goals), self.h_for(self.nodes))

    def note_names_alike(self) -> None:
        """Point out two names that differ only in case, accents or a full stop, as slips do."""
        seen: dict[str, str] = {}
        for name in self.nodes:
            other = seen.setdefault(folded(name).rstrip("."), name)
            if other != name:
                message = _("“{one}” and “{other}” were read as two different nodes.")
                self.note(message.format(one=other, other=name))
                return

    def note_an_edge_apart(self) -> None:
        """Point out an edge that touches no other, since it may be a title or a header."""
        pairs_at = Counter(name for pair in self._pairs for name in pair)
        for edge in self.edges if len(self._pairs) > 2 else ():
            if pairs_at[edge.tail] == pairs_at[edge.head] == 1:
                message = _(
                    "Line {line} was read as an edge from “{tail}” to “{head}”, which touches no "
                    "other."
                )
                self.note(message.format(line=edge.line, tail=edge.tail, head=edge.head))
                return

    def require_no_node_for_h(self) -> None:
        """Refuse a table of h that would be read as edges, from a node named h to all the rest."""
        for name, line in self.nodes.items():
            if folded(name) not in ESTIMATES or any(edge.head == name for edge in self.edges):
                continue
            costs = {edge.head: edge.cost for edge in self.edges if edge.tail == name}
            if len(costs) == len(self.nodes) - 1 > 1 and 0 in costs.values():
                message = _("“{name}” would be a node. If it gives h, write it as “h(A) = 4”.")
                raise LineError(line, message.format(name=name))


def _two_costs(edge: ListedEdge, earlier: ListedEdge) -> InputError:
    if earlier.line == edge.line:
        message = _("The edge from {tail} to {head} has two costs, {other} and {cost}.")
    else:
        message = _("The edge from {tail} to {head} costs {cost} here, but {other} in line {line}.")
    costs = {"cost": figure_text(edge.cost), "other": figure_text(earlier.cost)}
    return InputError(message.format(tail=edge.tail, head=edge.head, **costs, line=earlier.line))
