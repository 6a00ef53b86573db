"""The command `reinas exercises`, which makes variants of an exam question."""

import json
import sys
from argparse import Namespace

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
from app.cli.output import output, result_of
from app.process.exit_code import Exit
from solver.document import Document
from solver.kinds import KINDS, all_parameters
from solver.teaching.exercises import VARIANTS, exam, small_enough
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.snapshot import Snapshot


def exercises(options: Namespace) -> int:
    """Run the command, and return its exit code."""
    if not options.format and (options.output or sys.stdout.isatty()):
        raise InputError(_("Name a file that ends in .pdf or .json, with -o."))
    base = base_of(options)
    document = _model(options, base)
    wanted = int(options.variants or VARIANTS.value(document.problem, ()))
    with output(options.output) as sink:
        *_attempts, ends = exam(document, wanted, options.seed or 0)
        if options.format == "pdf":
            sink.write(_pdf(ends, base))
        else:
            results = [json.loads(result_of(end, "json", base)) for end in ends]
            sink.write_text(json.dumps(results) + "\n")
    return Exit.OK


def _model(options: Namespace, base: int) -> Document:
    """Return the problem to vary: the one that is given, or one that can be done by hand."""
    size = size_of(options)
    has_file = file_in_options(options) is not None
    kind = named_kind(options) or (USUAL_KIND if has_file else _kind_with(options.strategy))
    is_given = size.rows or has_file or options.queens or options.pin or options.block
    keeps_start = is_given and kind.exam_keeps_start
    note_unused(options, all_parameters().values(), start=keeps_start, goal=False, initial=False)
    # Each variant has its own ends.
    no_ends: dict[str, object] = {"start": options.start if keeps_start else None, "goal": []}
    document = document_of(Namespace(**vars(options) | no_ends), base, size, kind)
    note_unused(options, document.strategies[document.strategy].parameters, seed=True)
    return document if is_given else small_enough(document)


def _kind_with(strategy: str | None) -> KindOptions:
    """Return the first kind of problem that has this strategy."""
    kinds = (kind for kind in every_kind() if strategy in KINDS[kind.kind].strategies)
    return next(kinds, USUAL_KIND)


def _pdf(ends: list[Snapshot], base: int) -> bytes:
    from app.games import drawing_of
    from app.shell.export import headless
    from app.shell.export.exam import exam_pdf

    headless.start()
    return exam_pdf(drawing_of, ends, base)
