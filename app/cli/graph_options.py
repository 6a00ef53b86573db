"""The options of a graph."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.cli.kind_options import KindOptions, Option, Size, note_no_effect
from app.cli.values import one_of, read_late
from app.process.messages import say
from solver.document import Document
from solver.graph.graph import ORDERS, USUAL_NODES, Graph, make_graph
from solver.graph.names import checked_name
from solver.graph.reading.reader import (
    Choices,
    GraphText,
    MissingEnd,
    UnsureDirection,
    with_h_from,
)
from solver.routes.conventions import HEURISTIC
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import N_, _


class GraphOptions(KindOptions):
    """A graph is read from a file, or made from a seed."""

    kind = Graph.kind
    heading = N_("graphs (--start and --goal take names)")
    file_option = Option("graph", N_("read a graph; - is standard input"), N_("FILE"), Path)
    new_option = Option("new-graph", N_("make one of N nodes (10) from --seed"))
    own_options = (
        Option("goal", N_("a graph's goal, which may be repeated"), N_("NAME"), is_repeated=True),
        Option("order", N_("in a graph, name or file"), N_("ORDER")),
        Option("one-way", N_("each edge of the table leads from its first node to its second")),
        Option("two-way", N_("each edge of the table or dictionary can be followed both ways")),
    )

    def document(
        self, options: Namespace, base: int, size: Size, source: Document | str | None
    ) -> Document:
        if source is not None and (size.rows is not None or options.new_graph):
            raise InputError(_("A graph from a file has its own nodes and edges."))
        choices = _choices(options)
        h_file = _h_file(options)
        if isinstance(source, str):
            source = Document(_read(source, choices, reads_h=h_file is None))
        else:
            _note_direction_in_vain(choices)
            source = source or Document(_new_graph(options, size))
        assert isinstance(source.problem, Graph)
        graph = source.problem.with_ends(choices.start, choices.goals)
        if h_file:
            graph = _with_h_of_file(graph, h_file)
        if options.order is not None:
            graph = replace(graph, order=read_late("order", one_of(ORDERS), options.order))
        if not graph.h and options.strategy in ("greedy", "astar") and not options.heuristic:
            say(_("The graph has no h, so h is 0. --heuristic FILE reads a table of it."))
        return replace(source, problem=graph)

    def given_parameters(self, options: Namespace) -> dict[str, Any]:
        given = super().given_parameters(options)
        if _h_file(options):  # Its values have become the graph's own table.
            given[HEURISTIC.name] = "table"
        return given

    def refuse_if_bad(self, text: str) -> None:
        GraphText(text)  # The window asks for whatever the text leaves open.

    def check_many_runs(self, options: Namespace) -> None:
        if options.start or options.goal or _h_file(options):
            raise InputError(_("Each run makes its own graph, with its own start, goal and h."))


def _choices(options: Namespace) -> Choices:
    if options.one_way and options.two_way:
        raise InputError(_("Give --one-way or --two-way, not both."))
    is_two_way = bool(options.two_way) if options.one_way or options.two_way else None
    start = checked_name(options.start) if options.start else None
    return Choices(is_two_way, start, [checked_name(goal) for goal in options.goal])


def _h_file(options: Namespace) -> Path | None:
    """Return the FILE of `--heuristic FILE`, or None if that option names a heuristic."""
    if not options.heuristic or options.heuristic.lower() in HEURISTIC.titles:
        return None
    return Path(options.heuristic)


def _new_graph(options: Namespace, size: Size) -> Graph:
    if size.columns is not None:
        raise InputError(_("A graph has only one size, which is its number of nodes."))
    return make_graph(USUAL_NODES if size.rows is None else size.rows, options.seed or 0)


def _read(text: str, choices: Choices, reads_h: bool) -> Graph:
    """Return the file's graph, and say what was not plain. To ask is to refuse with a proposal."""
    reading = GraphText(text, reads_h)
    try:
        graph = reading.read(choices)
    except MissingEnd as error:
        advice = _("Or give --start NAME and --goal NAME.")
        raise InputError(f"{error} {advice}") from None
    except UnsureDirection as question:
        proposal = _("If they are one-way, add --one-way. If they are two-way, add:")
        raise InputError(f"{question} {proposal}\n  --two-way") from None
    if not reading.takes_direction:
        _note_direction_in_vain(choices)
    for note in reading.notes:
        say(note)
    return graph


def _note_direction_in_vain(choices: Choices) -> None:
    if choices.is_two_way is not None:
        note_no_effect("two-way" if choices.is_two_way else "one-way")


def _with_h_of_file(graph: Graph, path: Path) -> Graph:
    text = read_file(path)
    try:
        return with_h_from(graph, text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
