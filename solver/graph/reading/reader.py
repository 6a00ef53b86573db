"""Make a graph of a text. What the text leaves open becomes a question."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.graph.graph import Graph
from solver.graph.names import checked_name
from solver.graph.reading.dictionaries import (
    is_dictionary,
    read_graph_dictionary,
    read_h_dictionary,
)
from solver.graph.reading.lines import accepted_forms, lines_of
from solver.graph.reading.listing import Listing
from solver.graph.reading.statements import read_arrows, read_declarations
from solver.graph.reading.tables import read_edge_table, read_h_table
from solver.text.errors import InputError
from solver.text.translation import _


class Choices(NamedTuple):
    """What the user has said about a text. What is left out here, the text must say."""

    is_two_way: bool | None = None
    start: str | None = None
    goals: Sequence[str] = ()


class UnsureDirection(InputError):
    """The edges of a table may be one-way or two-way, and only the user knows."""


class MissingEnd(InputError):
    """Neither the text nor the user has named the start, or a goal."""


class GraphText:
    """A text that has been read. It makes a graph once its open questions have answers."""

    def __init__(self, text: str, reads_h: bool = True) -> None:
        self._listing = listing = Listing()
        lines = read_declarations(lines_of(text), listing)
        self._is_dictionary = is_dictionary(lines)
        if self._is_dictionary:
            read_graph_dictionary(lines, listing)
        else:
            read_edge_table(read_arrows(lines, listing), listing)
        listing.edges.sort(key=lambda edge: edge.line)
        if not listing.nodes:
            raise InputError(_("The text has no edges.") + " " + accepted_forms())
        if not reads_h:
            listing.forget_h()
        listing.h_for(listing.nodes)
        listing.require_no_node_for_h()
        listing.note_names_alike()
        if not self._is_dictionary:
            listing.note_an_edge_apart()
        self._plain_edges = [edge for edge in listing.edges if edge.is_two_way is None]

    @property
    def nodes(self) -> list[str]:
        """Return the names, in the order in which the text has them."""
        return list(self._listing.nodes)

    @property
    def notes(self) -> list[str]:
        """Return sentences that let the user check whatever was not plain."""
        return self._listing.notes

    @property
    def has_start(self) -> bool:
        return self._listing.start is not None

    @property
    def has_goals(self) -> bool:
        return bool(self._listing.goals)

    @property
    def takes_direction(self) -> bool:
        """Tell whether it has any edge that does not say whether it is two-way."""
        return bool(self._plain_edges)

    def evident_two_way(self) -> bool | None:
        """Tell whether the plain edges are two-way, or return None if they may be either.

        A dictionary lists each node's own neighbours. A table shows it only by the ways back.
        """
        costs = {(edge.tail, edge.head): edge.cost for edge in self._plain_edges}
        costs_back = [(cost, costs.get((head, tail))) for (tail, head), cost in costs.items()]
        if self._is_dictionary or any(back not in (cost, None) for cost, back in costs_back):
            return False
        return True if all(back == cost for cost, back in costs_back) else None

    def read(self, choices: Choices) -> Graph:
        """Return the graph, or raise `MissingEnd` or `UnsureDirection`."""
        listing = self._listing
        is_two_way = self.evident_two_way() if choices.is_two_way is None else choices.is_two_way
        listing.distinct_edges(bool(is_two_way))  # A mistake comes before any question.
        start = checked_name(choices.start) if choices.start else None
        if start is None and listing.start:
            start = listing.known_end(listing.start)
        goals = list(map(checked_name, choices.goals)) or list(
            map(listing.known_end, listing.goals)
        )
        if start is None:
            raise MissingEnd(_("The graph has no start. Add a line such as “start: S”."))
        if not goals:
            raise MissingEnd(_("The graph has no goal. Add a line such as “goal: G”."))
        graph = listing.graph(bool(is_two_way), start, goals)
        if is_two_way is None:
            raise UnsureDirection(
                _("The table does not say whether its edges are one-way or two-way.")
            )
        return graph


def read_graph(text: str, choices: Choices | None = None) -> Graph:
    return GraphText(text).read(choices or Choices())


def _h_listing(text: str) -> Listing:
    listing = Listing()
    lines = read_declarations(lines_of(text), listing)
    if is_dictionary(lines):
        read_h_dictionary(lines, listing)
    else:
        read_h_table(lines, listing)
    return listing


def is_h_of(graph: Graph, text: str) -> bool:
    """Tell whether a text is a table of h, and most of its names are this graph's."""
    try:
        names = _h_listing(text).h
    except InputError:
        return False
    return sum(name in graph.states for name in names) > len(names) / 2


def with_h_from(graph: Graph, text: str) -> Graph:
    """Return the graph with the table of h that a second text holds."""
    listing = _h_listing(text)
    if not listing.h:
        raise InputError(_("The table of h is empty."))
    table = listing.h_for(dict.fromkeys(graph.nodes, 0))
    return replace(graph, h=tuple(table[name] for name in graph.nodes), seed=None)
