"""`reinas` with no command, which opens the window."""

from argparse import Namespace
from pathlib import Path

from app.cli.kind_options import is_given, note_no_effect
from app.cli.kinds import every_kind, kind_named
from app.cli.options import (
    base_of,
    document_of,
    file_in_options,
    file_in_words,
    note_unused_by,
    size_of,
)
from app.cli.output import has_display
from app.cli.parser import parse
from app.process.messages import say
from app.shell.state.start import Start
from solver.kinds import all_parameters, likeliest_kind
from solver.saved_file import saved_document
from solver.text.errors import InputError
from solver.text.files import read_file
from solver.text.translation import _, language


def window(options: Namespace) -> int:
    """Show the window or, with no display, solve in the terminal. Return the exit code."""
    path = file_in_words(options)
    if path and file_in_options(options):
        raise InputError(_("Give one file at a time."))
    if path:  # --board reads a file of any kind.
        options.words, options.board = [], path
    if not has_display():
        return _solve_in_the_terminal(options)
    start = _start(options, path)
    from app.application import show_window

    return show_window(start)


def _solve_in_the_terminal(options: Namespace) -> int:
    from app.cli.solve import solve

    say(_("There is no display, so this runs in the terminal."))
    _command, defaults = parse(["solve", "--lang", language()])
    return solve(Namespace(**vars(defaults) | vars(options)))


def _start(options: Namespace, path: Path | None) -> Start:
    """Return what the window is to open. Bad input is refused here, so that it has an exit code."""
    from app.games import claimant  # This loads Qt, which a run in the terminal must not need.
    from app.shell.actions.files import is_a_class

    changes = _options_that_change_a_file()
    if path and path.exists() and (is_a_class([path]) or claimant([path])):
        for name in ["base", *changes]:
            if is_given(options, name):
                note_no_effect(name)
        return Start(options.lang, files=(path,))
    if path and not any(is_given(options, name) for name in changes):
        text = read_file(path)
        if not saved_document(text):
            kind_named(likeliest_kind(text)).refuse_if_bad(text)
        return Start(options.lang, base=options.base, file=(path, text))
    if options.is_bare:
        return Start(options.lang)
    base = base_of(options)
    document = document_of(options, base, size_of(options))
    note_unused_by(options, document.kind.name, [document.strategies[document.strategy]])
    return Start(options.lang, base=base, document=document, stop_at=options.stop_at)


def _options_that_change_a_file() -> list[str]:
    own = [
        option.name
        for kind in every_kind()
        for option in kind.options
        if option is not kind.file_option
    ]
    return ["start", "strategy", "stop-at", *own, *all_parameters()]
