"""The command `reinas exercises`, which makes variants of an exam question."""

import json
import sys
from argparse import Namespace
from copy import copy
from dataclasses import replace

from app.cli.kind_options import KindOptions
from app.cli.kinds import USUAL_KIND, every_kind
from app.cli.options import (
    base_of,
    document_of,
    file_in_options,
    named_kind,
    note_unused,
    size_of,
)
from app.cli.output import output, require_no_terminal, result_of
from app.process.exit_code import Exit
from app.process.messages import say
from solver.document import Document
from solver.kinds import KINDS, all_parameters, require_strategy
from solver.teaching.exam import Exam, most_visits
from solver.teaching.exam_options import VARIANTS
from solver.teaching.exercises import small_enough, variants
from solver.teaching.written.searches import written_search
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.walk import FOREVER


def exercises(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    if not options.format and (options.output or sys.stdout.isatty()):
        raise InputError(_("Name a file that ends in .pdf or .json, with -o."))
    is_pdf = options.format == "pdf"
    if is_pdf:
        require_no_terminal(options.output, "pdf")
    base = base_of(options)
    document = _model(options, base)
    note_unused(options, all_parameters().values(), title=is_pdf, course=is_pdf, paper=is_pdf)
    wanted = int(options.variants or VARIANTS.value(document.problem, ()))
    *_attempts, found = variants(document, wanted, options.seed or 0)
    if is_pdf:
        _write_pdfs(Exam(found, base, options.title or "", options.course or ""), options)
        return Exit.OK
    ends = [written_search(variant).snapshot_at(FOREVER) for variant in found]
    results = [json.loads(result_of(end, "json", base)) for end in ends]
    with output(options.output) as sink:
        sink.write_text(json.dumps(results) + "\n")
    return Exit.OK


def _model(options: Namespace, base: int) -> Document:
    """Return the problem to vary: the one that is given, or one that can be done by hand."""
    size = size_of(options)
    has_file = file_in_options(options) is not None
    kind = named_kind(options) or (USUAL_KIND if has_file else _kind_with(options.strategy))
    is_given = size.rows or has_file or options.queens or options.pin or options.block
    # Each variant has its own ends, but a file may not be readable without any.
    keeps_start = has_file or (is_given and kind.exam_keeps_start)
    note_unused(options, all_parameters().values(), start=keeps_start, goal=has_file, initial=False)
    for_the_problem = copy(options)
    for_the_problem.start = options.start if keeps_start else None
    for_the_problem.goal = options.goal if has_file else []
    # The strategy comes later, or a graph with no h would get a note, though its variants have one.
    for_the_problem.strategy = None
    document = document_of(for_the_problem, base, size, kind)
    document = replace(document, strategy=options.strategy or document.strategy)
    require_strategy(document.kind.name, document.strategy)
    note_unused(options, document.strategies[document.strategy].parameters, seed=True)
    return document if is_given else small_enough(document)


def _kind_with(strategy: str | None) -> KindOptions:
    """Return the first kind of problem that has this strategy."""
    kinds = (kind for kind in every_kind() if strategy in KINDS[kind.kind].strategies)
    return next(kinds, USUAL_KIND)


def _write_pdfs(exam: Exam, options: Namespace) -> None:
    from app.games import drawing_of
    from app.shell.export import headless
    from app.shell.export.exam import ExamSheets, usual_paper

    headless.start()
    sheets = ExamSheets(
        exam, options.paper or usual_paper(), drawing_of, most_visits(exam.variants)
    )
    path = options.output
    if path and not path.is_relative_to("/dev"):  # Nothing can go beside a device.
        *_earlier, last = sheets.write(path)
        say(last.note)
        return
    with output(path) as sink:
        sink.write(sheets.questions_pdf())
    say(_("These are only the questions. For the keys too, use -o exam.pdf."))
