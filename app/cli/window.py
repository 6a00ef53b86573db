"""A bare `reinas`, which opens the window."""

from argparse import Namespace
from contextlib import suppress
from dataclasses import replace

from app.cli.maze_options import MAZE_OPTIONS
from app.cli.options import (
    base_of,
    document_of,
    effects_on,
    file_named,
    note_unused,
    size_of,
)
from app.cli.parser import parse
from app.cli.queens_options import QUEENS_OPTIONS
from app.games import GAMES
from app.process.display import has_display
from app.process.messages import say
from solver.kinds import all_parameters, likeliest_kind
from solver.saved_file import saved_document
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _, language


def window(options: Namespace) -> int:
    path, base = file_named(options), base_of(options)
    if path and (options.board or options.maze):
        raise InputError(_("Give one file at a time."))
    if path:
        options.words, options.board = [], path
    if not has_display():
        say(_("There is no display, so this runs in the terminal."))
        defaults = parse(["solve", "--lang", language()])[1]
        from app.cli.solve import solve

        return solve(Namespace(**vars(defaults) | vars(options)))

    from app.shell.state.start import Start

    start = Start(language=options.lang)
    names = "start", "strategy", "stop_at", *QUEENS_OPTIONS, *MAZE_OPTIONS, *all_parameters()
    if path and GAMES["queens"].claims([path]) and path.exists():
        note_unused(options, (), base=False, **dict.fromkeys(names, False))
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
    from solver.maze.reading.reader import UnsureReading, read_maze
    from solver.queens.answers.reader import read

    with suppress(UnsureReading):  # the window asks
        if not saved_document(text):
            (read_maze if likeliest_kind(text) == "maze" else read)(text)
