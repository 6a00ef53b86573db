"""Named nodes joined by edges, with a start, goals and perhaps a table of h."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final

from solver.graph.edge import Edge
from solver.graph.figures import decimals_of
from solver.graph.making import GOAL, START, draft_of
from solver.graph.names import name_order, unknown_node
from solver.graph.sheet import Point, Sheet, sheet_around
from solver.routes.problem import RouteProblem
from solver.search.space import Space
from solver.text.errors import InputError
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.problem import Problem

MOST_NODES: Final = 500
MOST_EDGES: Final = 5000
USUAL_NODES: Final = 10  # A new graph has so many.
ORDERS: Final = {"name": N_("By name"), "file": N_("As in the text")}


@dataclass(frozen=True)
class Graph(RouteProblem):
    """The nodes are sorted by name, and a node's state is its number in that order."""

    kind = "graph"

    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]  # They are as the text lists them, perhaps from both of their ends.
    start: str
    goals: tuple[str, ...]
    h: tuple[float, ...] = ()  # It has a value for each node, or for none.
    order: str = "name"  # This is one of the ORDERS, in which neighbours are tried.
    own_sheet: Sheet | None = None  # A graph that has only been read from text has none.
    seed: int | None = field(default=None, compare=False)  # An edit ends this.

    @cached_property
    def states(self) -> dict[str, int]:
        """Return the number of each node, by name."""
        return {name: state for state, name in enumerate(self.nodes)}

    @cached_property
    def h_table(self) -> dict[str, float]:
        """Return h by name. It is empty if the graph has no h."""
        return dict(zip(self.nodes, self.h, strict=False))

    @cached_property
    def neighbours(self) -> dict[str, dict[str, float]]:
        """Return each node's neighbours with their costs, in the order of the text."""
        listed = {(edge.tail, edge.head) for edge in self.edges}
        neighbours: dict[str, dict[str, float]] = {name: {} for name in self.nodes}
        for tail, head, cost, is_two_way in self.edges:
            neighbours[tail][head] = cost
            if is_two_way and (head, tail) not in listed:
                neighbours[head][tail] = cost
        return neighbours

    @cached_property
    def lines(self) -> tuple[Edge, ...]:
        """Return the edges as they are drawn. Opposite ways of one cost are one two-way edge."""
        lines: dict[tuple[str, str], Edge] = {}
        for tail, head, cost, is_two_way in self.edges:
            is_mirrored = tail != head and self.neighbours[head].get(tail) == cost
            if not (is_mirrored and (head, tail) in lines):
                lines[tail, head] = Edge(tail, head, cost, is_two_way or is_mirrored)
        return tuple(lines.values())

    @cached_property
    def line_of(self) -> dict[tuple[str, str], Edge]:
        """Return the line that is drawn for each (from, to)."""
        return {direction: line for line in self.lines for direction in line.directions}

    @cached_property
    def lines_at(self) -> dict[str, list[Edge]]:
        """Return the lines that begin or end at each node."""
        lines: dict[str, list[Edge]] = {name: [] for name in self.nodes}
        for line in self.lines:
            for name in {line.tail, line.head}:
                lines[name].append(line)
        return lines

    @property
    def is_directed(self) -> bool:
        return not all(edge.is_two_way for edge in self.edges)

    @cached_property
    def sheet(self) -> Sheet:
        """Return its own sheet, or else one that is laid out now."""
        if self.own_sheet:
            return self.own_sheet
        from solver.graph.layout.arrange import lay_out  # Only a drawing pays for NumPy.

        return lay_out(self.nodes, self.joined_pairs(), self.states[self.start])

    @cached_property
    def positions(self) -> dict[str, Point]:
        return dict(zip(self.nodes, self.sheet.positions, strict=True))

    def joined_pairs(self) -> list[tuple[int, int]]:
        """Return each two different states that an edge joins, once."""
        ends = ((self.states[edge.tail], self.states[edge.head]) for edge in self.edges)
        return sorted({(min(pair), max(pair)) for pair in ends if min(pair) != max(pair)})

    def require_node(self, name: str) -> None:
        if name not in self.states:
            raise unknown_node(name, self.nodes)

    def with_ends(self, start: str | None, goals: Sequence[str] = ()) -> Graph:
        """Return the graph with another start or other goals. It keeps what is not given."""
        start = start or self.start
        goals = tuple(dict.fromkeys(goals)) or self.goals
        for name in (start, *goals):
            self.require_node(name)
        if (start, goals) == (self.start, self.goals):
            return self
        return replace(self, start=start, goals=goals, seed=None)

    def is_searched_like(self, other: Problem) -> bool:
        if not isinstance(other, Graph):
            return False
        return replace(self, own_sheet=None) == replace(other, own_sheet=None)

    # The graph in words.

    @property
    def size(self) -> str:
        return ngettext("{n} node", "{n} nodes", len(self.nodes))

    @property
    def marks(self) -> int:
        return len(self.nodes) + len(self.edges)

    def description(self) -> str:
        return _("A graph of {size}").format(size=self.size)

    def question(self) -> str:
        if len(self.goals) == 1:
            text = _("Find a route from {start} to {goal}.")
        else:
            text = _("Find a route from {start} to any of {goal}.")
        goals = ", ".join(self.goals[:8]) + ("…" if len(self.goals) > 8 else "")
        return text.format(start=self.start, goal=goals)

    def conditions(self, base: int) -> list[str]:
        sentences = [_("Following an edge costs its number.")]
        if any(not line.is_two_way for line in self.lines):
            sentences.append(_("An edge with an arrow can only be followed that way."))
        return sentences

    def move_order(self) -> str:
        return super().move_order() if self.order == "name" else _("as in the text")

    @property
    def is_from_a_seed(self) -> bool:
        return self.seed is not None

    def variant(self, seed: int) -> Graph:
        if self.seed is None:
            return self
        return replace(make_graph(len(self.nodes), seed), order=self.order)

    # The graph as a state space.

    @cached_property
    def scale(self) -> int:
        """Return the power of ten that makes every cost and every h a whole number."""
        figures = {*self.h, *(edge.cost for edge in self.edges)}
        return int(10 ** max(map(decimals_of, figures), default=0))

    @cached_property
    def _moves(self) -> list[list[tuple[int, float]]]:
        moves: list[list[tuple[int, float]]] = [
            [(self.states[head], round(cost * self.scale)) for head, cost in ways.items()]
            for ways in self.neighbours.values()
        ]
        return [sorted(each) for each in moves] if self.order == "name" else moves

    def space(self, heuristic: str) -> Space:
        estimates = [0] * len(self.nodes)
        if heuristic == "table":
            estimates = [round(value * self.scale) for value in self.h]
        return Space(
            size=len(self.nodes),
            start=self.states[self.start],
            goals={self.states[goal] for goal in self.goals},
            moves=self._moves.__getitem__,
            estimate=estimates.__getitem__,
            name=lambda state, _base: self.nodes[state],
            scale=self.scale,
        )

    @property
    def heuristics(self) -> tuple[str, ...]:
        return ("table", "zero") if self.h else ("zero",)

    @property
    def has_equal_costs(self) -> bool:
        return len({edge.cost for edge in self.edges}) <= 1

    def state_at(self, space: Space, place: str) -> int:
        return self.states[place]


def graph_of(
    nodes: Iterable[str],
    edges: Iterable[Edge],
    start: str,
    goals: Iterable[str],
    h: Mapping[str, float] | None = None,
) -> Graph:
    """Return the graph of these parts, within the limits. The nodes may come in any order."""
    names = tuple(sorted(nodes, key=name_order))
    values = tuple(h[name] for name in names) if h else ()
    graph = Graph(names, tuple(edges), start, tuple(goals), values)
    require_room(len(names), edge_count(graph.edges))
    return graph


def make_graph(size: int = USUAL_NODES, seed: int = 0) -> Graph:
    """Return a connected graph with so many nodes, from S on the left to G on the right."""
    if not 2 <= size <= MOST_NODES:
        message = _("A new graph has from 2 to {most} nodes, not {value}.")
        raise InputError(message.format(most=MOST_NODES, value=size))
    draft = draft_of(size, seed)
    graph = graph_of(draft.positions, draft.edges, START, [GOAL], draft.h)
    sheet = sheet_around([draft.positions[name] for name in graph.nodes], graph.nodes)
    return replace(graph, own_sheet=sheet, seed=seed)


def edge_count(edges: Collection[Edge]) -> int:
    """Count edges. One that is two-way counts once, even if it is listed from both ends."""
    return len({frozenset(edge.directions) for edge in edges})


def require_room(nodes: int, edges: int) -> None:
    if nodes > MOST_NODES:
        raise InputError(_("A graph can have at most {most} nodes.").format(most=MOST_NODES))
    if edges > MOST_EDGES:
        message = _("A graph can have at most {most} edges.")
        raise InputError(message.format(most=number(MOST_EDGES)))
