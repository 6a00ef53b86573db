"""The part of `reinas verify` that marks routes, written searches and exams."""

import json
from argparse import Namespace
from contextlib import suppress

from app.cli.kind_options import Size
from app.cli.kinds import USUAL_KIND
from app.cli.options import base_of, document_of, note_unused, note_unused_by
from app.cli.output import PipeClosed, output
from app.cli.verdicts import EXIT_BY_GRADE
from solver.document import Document
from solver.teaching.exam import ExamAssignment, read_keys
from solver.teaching.marks import HEADLINES, SEARCH_SECONDS, Assignment, Grade, Mark, Submission
from solver.teaching.route_marking import RouteAssignment
from solver.teaching.search_marking import SearchAssignment
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.walk import finish


def assignment_of(options: Namespace, document: Document | None) -> Assignment:
    """Return what the options ask of each answer, and note those that have no effect."""
    if options.exam:
        own = [option.name for option in USUAL_KIND.own_options]
        in_vain = ["strategy", "start", "base", "rows", "columns", "timeout", *own]
        note_unused(options, (), **dict.fromkeys(in_vain, False))
        return ExamAssignment(read_keys(options.exam))
    if options.visits:
        return _search_assignment(options, document)
    assert document
    demands_search = options.strategy is not None
    strategies = [document.strategies[document.strategy]] if demands_search else []
    parameters = [parameter for strategy in strategies for parameter in strategy.parameters]
    note_unused(options, parameters, timeout=demands_search)
    seconds = SEARCH_SECONDS if options.timeout is None else options.timeout
    is_base_fixed = options.base is not None
    return RouteAssignment(document, base_of(options), is_base_fixed, demands_search, seconds)


def _search_assignment(options: Namespace, document: Document | None) -> SearchAssignment:
    if options.strategy is None:
        raise InputError(_("--visits needs the --strategy whose nodes are listed."))
    if document is None and options.rows is None:
        raise InputError(_("--visits needs the problem: give --rows, --board, --maze or --graph."))
    base = base_of(options)
    document = document or document_of(options, base, Size(options.rows, options.columns))
    assignment = SearchAssignment(document, base, is_base_fixed=options.base is not None)
    note_unused_by(options, document.kind.name, [document.search()], timeout=False)
    return assignment


def verify_one(options: Namespace, assignment: Assignment, text: str) -> int:
    """Write the mark of one text, and return its exit code."""
    with output(options.output) as sink:
        finish(assignment.prepare([Submission("", text)]))
        mark = assignment.mark(text)
        if mark.is_a_refusal:
            raise InputError(mark.reason)
        with suppress(PipeClosed):  # The exit code is still the verdict.
            sink.write_text(_as_json(mark) if options.format == "json" else _as_text(mark))
    return EXIT_BY_GRADE[mark.grade]


def _as_text(mark: Mark) -> str:
    return f"{_(HEADLINES[mark.grade])}. {mark.reason}\n"


def _as_json(mark: Mark) -> str:
    verdict = {"valid": mark.grade is Grade.RIGHT, "verdict": mark.grade.value}
    return json.dumps({**verdict, **mark.fields, "reason": mark.reason}) + "\n"
