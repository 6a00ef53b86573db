"""The table of commands, and the short ones."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from app.cli.exit_code import BY_STATUS, Exit
from app.cli.options import base_of, document_of, file_named, size_of
from app.cli.parser import parse
from app.cli.progress import ProgressLine, say
from app.cli.solve import solve
from solver.errors import InputError
from solver.formats.files import read_file
from solver.formats.reader import read
from solver.i18n import _, language
from solver.outcome import lack_of_room, notes
from solver.run import FOREVER, Run

# The others import what only they need when they run, to keep `solve` quick to start.


def count(options: Namespace) -> int:
    from solver import counting

    puzzle = document_of(options, base_of(options), size_of(options)).puzzle
    if shortage := lack_of_room(puzzle):
        say(shortage)
    with ProgressLine() as progress:
        for tally in counting.count(puzzle, options.distinct, options.threads):
            progress.show(tally.progress_text)
    solutions = tally.solutions if tally.distinct is None else tally.distinct
    if options.format == "json":
        size = {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
        total = {"distinct": options.distinct, "total": tally.solutions}
        print(json.dumps({"solutions": solutions, **size, **total}))
    else:
        print(tally.result_text())
    return Exit.OK


def trace(options: Namespace) -> int:
    from solver.trace import answer_key, trace_text

    base = base_of(options, default=0)
    document = document_of(options, base, size_of(options))
    if options.format != "csv" and document.strategy != "dfs":
        raise InputError(_("The trace as text is for dfs; use --format csv for other strategies."))
    run = Run(document.puzzle, document.strategy, document.seed)
    for note in notes(run.levels, base):
        say(note)
    write = answer_key if options.format == "csv" else trace_text
    for text in write(run, FOREVER if options.stop_at is None else options.stop_at, base):
        sys.stdout.write(text)
    return BY_STATUS[run.snapshot.outcome.status]


def verify(options: Namespace) -> int:
    from app.cli import verify

    return verify.verify(options)


def window(options: Namespace) -> int:
    path, base = file_named(options), base_of(options)
    if path:
        options.words, options.board = [], path
    if not _has_display():
        say(_("There is no display, so this runs in the terminal."))
        defaults = parse(["solve", "--lang", language()])[1]
        return solve(Namespace(**vars(defaults) | vars(options)))

    from app.state.start import Start

    start = Start(language=options.lang)
    puzzle_options = options.queens, options.start, options.strategy, options.seed, options.stop_at
    if path and not options.pin + options.block and set(puzzle_options) == {None}:
        text = read_file(path)
        read(text)  # a bad file is refused here, with the exit code
        start = replace(start, base=options.base, file=(path, text))
    elif not options.bare:
        document = document_of(options, base, size_of(options))
        start = replace(start, base=base, document=document, stop_at=options.stop_at)

    from app.application import show_window

    return show_window(start)


def _has_display() -> bool:
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ways))


COMMANDS: Final[dict[str, Callable[[Namespace], int]]] = {
    "window": window,
    "solve": solve,
    "count": count,
    "trace": trace,
    "verify": verify,
}
