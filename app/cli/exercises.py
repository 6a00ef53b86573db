"""`reinas exercises`."""

import json
import sys
from argparse import Namespace

from app.cli.options import base_of, document_of, note_unused, size_of
from app.cli.output import output
from app.games import GAMES
from app.process.exit_code import Exit
from solver.queens.strategies.registry import STRATEGIES
from solver.teaching.exercises import VARIANTS, exam, small_enough
from solver.text.errors import InputError
from solver.text.translation import _


def exercises(options: Namespace) -> int:
    base, seed, size = base_of(options), options.seed or 0, size_of(options)
    if not options.format and (options.output or sys.stdout.isatty()):
        raise InputError(_("Name a file that ends in .pdf or .json, with -o."))
    has_file = options.maze or options.board
    if options.strategy and options.strategy not in STRATEGIES and not has_file:
        options.new_maze = options.new_maze or "loops"
    is_maze = options.maze or options.new_maze
    is_given = size[0] or has_file or options.queens or options.pin + options.block
    keeps_start = is_given and not is_maze
    note_unused(options, (), seed=True, start=keeps_start, goal=False, initial=False)
    options.start, options.goal = options.start if keeps_start else None, None
    document = document_of(options, base, size)
    document = document if is_given else small_enough(document)
    with output(options.output) as sink:
        *_search, ends = exam(document, int(options.variants or VARIANTS.value(None, ())), seed)
        if options.format == "pdf":
            from app.shell.export import headless
            from app.shell.export.exam import exam_pdf

            headless.start()
            sink.write(exam_pdf(ends, GAMES[document.problem.kind].game().drawing_of, base))
        else:
            results = [json.loads(end.strategy.render(end, "json", base)) for end in ends]
            sink.write_text(json.dumps(results) + "\n")
    return Exit.OK
