"""From the options to a problem with its strategy, whatever its kind."""

import re
from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from app.cli.kind_options import (
    KindOptions,
    Size,
    is_given,
    note_no_effect,
    parameters_of,
    value_of,
)
from app.cli.kinds import USUAL_KIND, kind_named
from app.cli.parser import SUMMARIES
from app.cli.values import read_late, whole_number
from solver.document import Document
from solver.kinds import KINDS, likeliest_kind, require_strategy
from solver.saved_file import saved_document
from solver.text.errors import InputError, excerpt
from solver.text.files import read_file
from solver.text.translation import _
from solver.timeline.parameter import SEED, AnyParameter, ChoiceParameter, Value
from solver.timeline.problem import Problem
from solver.timeline.strategy import Strategy


def base_of(options: Namespace, default: int = 1) -> int:
    """Return the number of the first row and column."""
    return default if options.base is None else int(options.base)


def size_of(options: Namespace) -> Size:
    """Return the rows and columns that the words of a command give: 8, 8 4 or 8x4."""
    words = [part for word in options.words for part in re.split(r"(?<=\d)[xX×](?=\d)", word)]
    for word in words:
        if Path(word).suffix[1:].isalpha():
            raise InputError(_("To use the file {path}, put --board before it.").format(path=word))
        if "," in word and (options.pin or options.block):
            raise InputError(_("--pin and --block take one cell each: repeat the option."))
    if len(words) > 2:
        message = _("A board has only two sizes, rows and columns, but “{text}” was given.")
        raise InputError(message.format(text=excerpt(" ".join(words))))
    return Size(*map(whole_number, words))


def file_in_words(options: Namespace) -> Path | None:
    """Return the FILE of `reinas FILE`, or None if the words are a size."""
    if len(options.words) != 1:
        return None
    [word] = options.words
    if re.fullmatch(r"\s*[-+]?\d*[.,]?\d+([x×]\d+)?", word, re.IGNORECASE):
        return None
    if word.isalpha() and not Path(word).exists():
        message = _("“{text}” is not a size, a file or a command ({commands}).")
        raise InputError(message.format(text=excerpt(word), commands=", ".join(SUMMARIES)))
    return Path(word)


# Options that have no effect.


def note_unused(options: Namespace, used: Iterable[AnyParameter], **has_effect: object) -> None:
    """Say which of these options, and of the parameters not `used`, were given in vain."""
    used_names = {parameter.name for parameter in used}
    if makes_a_new_problem(options):
        used_names.add(SEED.name)
    parameters = {name: name in used_names for name in parameters_of(options.kinds)}
    for name, is_used in (parameters | has_effect).items():
        if not is_used and is_given(options, name):
            note_no_effect(name)


def note_unused_by(
    options: Namespace,
    kind: str,
    strategies: Sequence[Strategy[Any] | type[Strategy[Any]]],
    **has_effect: object,
) -> None:
    """Say which options none of these strategies uses, and which of the others have no effect."""
    uses = {"start": any(strategy.uses_start for strategy in strategies)}
    if kind == USUAL_KIND.kind:  # With any other kind, `document_of` has noted this option.
        uses["initial"] = any(strategy.uses_first_board for strategy in strategies)
    parameters = [parameter for strategy in strategies for parameter in strategy.parameters]
    note_unused(options, parameters, **uses, **has_effect)


def note_options_of_other_kinds(options: Namespace, kind: KindOptions) -> None:
    own = {option.name for option in kind.own_options}
    every_name = [option.name for each in options.kinds for option in each.own_options]
    for name in dict.fromkeys(every_name):
        if name not in own and is_given(options, name):
            note_no_effect(name)


# Where the problem comes from.


def file_in_options(options: Namespace) -> Path | None:
    """Return the file of `--board`, `--maze` or the like, if one was given."""
    values = [value_of(options, kind.file_option.name) for kind in options.kinds]
    paths: list[Path] = [path for path in values if path]
    if len(paths) > 1:
        raise InputError(_("Give one file at a time."))
    return paths[0] if paths else None


def makes_a_new_problem(options: Namespace) -> bool:
    """Tell whether `--new-maze` or the like was given."""
    return any(_is_asked_for_a_new_one(options, kind) for kind in options.kinds)


def _is_asked_for_a_new_one(options: Namespace, kind: KindOptions) -> bool:
    return kind.new_option is not None and is_given(options, kind.new_option.name)


def named_kind(options: Namespace) -> KindOptions | None:
    """Return the kind that an option names. `--board` names none, for its file may be of any."""
    named = [
        kind
        for kind in options.kinds
        if kind is not USUAL_KIND
        and (is_given(options, kind.file_option.name) or _is_asked_for_a_new_one(options, kind))
    ]
    if len(named) > 1:
        raise InputError(_("Give one problem at a time."))
    return named[0] if named else None


def _kind_to_make(
    options: Namespace, source: Document | str | None, usual: KindOptions
) -> KindOptions:
    named = named_kind(options)
    if isinstance(source, Document):
        saved = kind_named(source.problem.kind)
        if named and named is not saved:
            message = _("{path} holds {found}, not {wanted}: put --{option} before it.")
            raise InputError(
                message.format(
                    path=file_in_options(options),
                    found=_(source.kind.noun),
                    wanted=_(KINDS[named.kind].noun),
                    option=saved.file_option.name,
                )
            )
        return saved
    if named:
        return named
    return kind_named(likeliest_kind(source)) if source else usual


def document_of(
    options: Namespace, base: int, size: Size, usual: KindOptions = USUAL_KIND
) -> Document:
    """Return the file's document, or else a new one, with the options laid over it."""
    path = file_in_options(options)
    text = read_file(path) if path else None
    saved = None if text is None else saved_document(text)
    kind = _kind_to_make(options, saved or text, usual)
    note_options_of_other_kinds(options, kind)
    given = kind.document(options, base, size, saved or text)
    strategy = options.strategy or given.strategy
    require_strategy(kind.kind, strategy)
    values = values_of(options, kind, given.problem)
    if text is None and kind.new_option:
        values.pop(SEED.name, None)  # It has made the problem, and is not the search's own.
    document = Document(given.problem, strategy, given.values).with_values(**values)
    # A saved step belongs to the saved run only.
    if saved and document == Document(saved.problem, saved.strategy, saved.values):
        return saved
    return document


# The parameters of the strategies.


def values_of(
    options: Namespace, kind: KindOptions = USUAL_KIND, problem: Problem | None = None
) -> dict[str, Value]:
    """Return the parameters that were given. Refuse a choice that does not suit the problem."""
    parameters = parameters_of(options.kinds)
    own = kind.parameters
    values: dict[str, Value] = {}
    for name, value in kind.given_parameters(options).items():
        parameter = own.get(name, parameters[name])
        if isinstance(parameter, ChoiceParameter):
            read = partial(_choice, parameter, problem if name in own else None)
            values[name] = read_late(name, read, value)
        else:
            values[name] = value
    return values


def _choice(parameter: ChoiceParameter, problem: Problem | None, text: str) -> str:
    choice = text.strip().lower()
    if problem and choice in parameter.titles and choice not in parameter.choices(problem):
        message = _("“{text}” is not for {problem}: choose one of {names}.")
        names = ", ".join(parameter.choices(problem))
        noun = _(KINDS[problem.kind].noun)
        raise InputError(message.format(text=choice, problem=noun, names=names))
    return parameter.checked(choice, problem)
