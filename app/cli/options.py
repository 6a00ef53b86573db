"""From the options to a problem, with its strategy."""

import re
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from app.cli.maze_options import MAZE_OPTIONS, maze_document
from app.cli.parser import SUMMARIES, whole_number
from app.cli.queens_options import QUEENS_OPTIONS, queens_document
from app.process.messages import say
from solver.document import Document
from solver.kinds import all_parameters, likeliest_kind, require_strategy
from solver.saved_file import saved_document
from solver.text.errors import InputError, excerpt
from solver.text.files import read_file
from solver.text.translation import _
from solver.timeline.parameter import Parameter

_KINDS = {"queens": (queens_document, QUEENS_OPTIONS), "maze": (maze_document, MAZE_OPTIONS)}


def base_of(options: Namespace, default: int = 1) -> int:
    return default if options.base is None else int(options.base)


def note_unused(options: Namespace, used: Iterable[Parameter], **has_effect: object) -> None:
    """Say which of these options, and of the parameters not `used`, were given in vain."""
    parameters = dict.fromkeys(all_parameters(), False) | {each.name: True for each in used}
    for name, counts in (parameters | has_effect).items():
        if not counts and getattr(options, name, None) not in (None, []):
            say(_("--{option} has no effect here.").format(option=name.replace("_", "-")))


def effects_on(strategy: Any) -> dict[str, bool]:
    return {"start": strategy.uses_start, "initial": getattr(strategy, "takes_initial", True)}


def file_named(options: Namespace) -> Path | None:
    """The FILE of `reinas FILE`."""
    words = options.words
    if len(words) != 1 or re.fullmatch(r"\s*[-+]?\d*[.,]?\d+([x×]\d+)?", words[0], re.IGNORECASE):
        return None
    if words[0].isalpha() and not Path(words[0]).exists():
        message = _("“{text}” is not a size, a file or a command ({commands}).")
        raise InputError(message.format(text=excerpt(words[0]), commands=", ".join(SUMMARIES)))
    return Path(words[0])


def size_of(options: Namespace) -> tuple[int | None, int | None]:
    words = [part for word in options.words for part in re.split(r"(?<=\d)[xX×](?=\d)", word)]
    for word in words:
        if Path(word).suffix[1:].isalpha():
            raise InputError(_("To use the file {path}, put --board before it.").format(path=word))
        if "," in word and options.pin + options.block:
            raise InputError(_("--pin and --block take one cell each: repeat the option."))
    if len(words) > 2:
        message = _("A board has only two sizes, rows and columns, but “{text}” was given.")
        raise InputError(message.format(text=excerpt(" ".join(words))))
    rows, columns, *_rest = *map(whole_number, words), None, None
    return rows, columns


def document_of(options: Namespace, base: int, size: tuple[int | None, int | None]) -> Document:
    """The file, if there is one, with the options laid over it."""
    if options.board and options.maze:
        raise InputError(_("Give one file at a time."))
    path, kind = options.board or options.maze, "maze" if options.maze or options.new_maze else ""
    text = read_file(path) if path else None
    saved = saved_document(text) if text is not None else None
    if saved and kind not in ("", saved.problem.kind):
        raise InputError(
            _("{path} holds queens, not a maze: put --board before it.").format(path=path)
        )
    kind = saved.problem.kind if saved else kind or (likeliest_kind(text) if text else "queens")
    others = (name for other, (_make, own) in _KINDS.items() if other != kind for name in own)
    effects = dict.fromkeys(others, False) | {"walls": kind == "maze" and text and not saved}
    note_unused(options, all_parameters().values(), **effects)
    given = _KINDS[kind][0](options, base, size, saved or text)
    document = Document(given.problem, options.strategy or given.strategy, given.values)
    require_strategy(kind, document.strategy)
    if options.new_maze:
        options.seed = None  # it has had its effect
    document = document.with_values(**values_of(options))
    # A saved step belongs to the saved run only.
    if saved and document == Document(saved.problem, saved.strategy, saved.values):
        return saved
    return document


def values_of(options: Namespace) -> dict[str, float]:
    given = {name: getattr(options, name) for name in all_parameters()}
    return {name: value for name, value in given.items() if value is not None}
