"""The table of commands, and the short ones."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pkgutil import resolve_name
from typing import Final

from app.cli.maze_options import MAZE_OPTIONS
from app.cli.options import (
    base_of,
    document_of,
    effects_on,
    file_named,
    note_unused,
    size_of,
)
from app.cli.output import output
from app.cli.parser import parse
from app.cli.queens_options import QUEENS_OPTIONS, puzzle_of
from app.cli.solve import solve
from app.games import GAMES
from app.process.display import has_display
from app.process.exit_code import BY_STATUS, Exit
from app.process.messages import ProgressLine, say
from solver.document import all_parameters, likeliest_kind, saved_document
from solver.maze.reading import WhichIsWall, read_maze
from solver.queens.remarks import lack_of_room
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _, language
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER
from solver.timeline.transcript import transcribe

# The others import what only they need when they run, to keep `solve` quick to start.


def count(options: Namespace) -> int:
    from solver.queens import counting

    has_cells = options.board or options.pin + options.block
    note_unused(options, (), start=False, strategy=False, initial=False, base=has_cells)
    puzzle = puzzle_of(document_of(options, base_of(options), size_of(options)))
    if shortage := lack_of_room(puzzle):
        say(shortage)
    with output(options.output) as sink:
        with ProgressLine() as progress:
            for tally in counting.count(puzzle, options.distinct, options.threads):
                progress.show(tally.progress_text)
        if options.board and puzzle.has_givens:  # else they were typed, and are no surprise
            say(puzzle.description())
        solutions = tally.solutions if tally.distinct is None else tally.distinct
        size = {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
        total = {"distinct": options.distinct, "total": tally.solutions}
        as_json = json.dumps({"solutions": solutions, **size, **total})
        sink.write_text(f"{as_json if options.format == 'json' else tally.result_text()}\n")
    return Exit.OK


def trace(options: Namespace) -> int:
    base = base_of(options, default=0)
    document = document_of(options, base, size_of(options))
    strategy = document.search()
    transcripts = strategy.transcripts(base)
    transcript = transcripts.get(options.format or "text")
    if not transcript:
        message = _("{strategy} has no trace as {format}: use --format {others}.")
        raise InputError(
            message.format(
                strategy=strategy.name,
                format=options.format or "text",
                others=" | ".join(transcripts),
            )
        )
    run = Run(strategy, allowed=False)  # every step is read anyway
    note_unused(options, strategy.parameters, **effects_on(strategy))
    for note in strategy.notes(base):
        say(note)
    with output(options.output) as sink:
        for text in transcribe(
            run, transcript, FOREVER if options.stop_at is None else options.stop_at
        ):
            sink.write_text(text)
    return BY_STATUS[run.snapshot.status]


def _in_its_own_file(name: str) -> Callable[[Namespace], int]:
    return lambda options: int(resolve_name(f"{__package__}.{name}:{name}")(options))


def window(options: Namespace) -> int:
    path, base = file_named(options), base_of(options)
    if path and (options.board or options.maze):
        raise InputError(_("Give one file at a time."))
    if path:
        options.words, options.board = [], path
    if not has_display():
        say(_("There is no display, so this runs in the terminal."))
        defaults = parse(["solve", "--lang", language()])[1]
        return solve(Namespace(**vars(defaults) | vars(options)))

    from app.shell.state.start import Start

    start = Start(language=options.lang)
    names = "start", "strategy", "stop_at", *QUEENS_OPTIONS, *MAZE_OPTIONS, *all_parameters()
    if path and GAMES["queens"].claims([path]) and path.exists():
        start = replace(start, then=lambda session: session.game_of("queens").take_files([path]))
    elif path and all(getattr(options, name) in (None, []) for name in names):
        text = read_file(path)
        _refuse_if_bad(text)  # here, with the exit code
        start = replace(start, base=options.base, file=(path, text))
    elif not options.bare:
        document = document_of(options, base, size_of(options))
        start = replace(start, base=base, document=document, stop_at=options.stop_at)
        strategy = document.kind.strategies[document.strategy]
        note_unused(options, strategy.parameters, **effects_on(strategy))

    from app.application import show_window

    return show_window(start)


def _refuse_if_bad(text: str) -> None:
    from solver.queens.answers.reader import read

    with suppress(WhichIsWall):  # the window asks
        if not saved_document(text):
            (read_maze if likeliest_kind(text) == "maze" else read)(text)


COMMANDS: Final[dict[str, Callable[[Namespace], int]]] = {
    "window": window,
    "solve": solve,
    "count": count,
    "trace": trace,
    **{name: _in_its_own_file(name) for name in ("verify", "compare", "watch", "exercises")},
}
