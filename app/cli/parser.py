"""The commands' options and help."""

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NoReturn, TypeVar

from app import __version__
from app.cli.kind_options import KindOptions, Option, note_given_twice, parameters_of, value_of
from app.cli.kinds import USUAL_KIND, every_kind
from app.cli.values import as_typed, one_of, seconds, whole_from, whole_number
from app.shell.export.kinds import ANIMATIONS, MOST_FRAMES, STILLS
from solver.kinds import KINDS
from solver.teaching.exam_options import PAPERS, VARIANTS, checked_title
from solver.text import translation
from solver.text.cells import parse_step
from solver.text.errors import InputError
from solver.text.languages import LANGUAGES, system_language
from solver.text.translation import N_, _
from solver.timeline.parameter import AnyParameter, ChoiceParameter
from solver.timeline.strategy import Strategy

T = TypeVar("T")
AddArgument = Callable[..., object]

SUMMARIES: Final = {
    "solve": N_("search, and print or export the result"),
    "count": N_("count every solution"),
    "trace": N_("print dfs comparison by comparison, or any strategy's steps as CSV"),
    "verify": N_("check an answer"),
    "compare": N_("run strategies over sizes and seeds, for a table or a chart"),
    "watch": N_("play your own program's search, and name its first mistake"),
    "exercises": N_("make fair variants of an exam question, with their keys"),
}

# No other kind has a format that queens lack.
_FORMATS: Final = {
    "solve": [*KINDS[USUAL_KIND.kind].formats, *STILLS, *ANIMATIONS],
    "count": ["text", "json"],
    "trace": ["text", "csv", "frontier"],
    "verify": ["text", "json", "csv"],
    "watch": ["text", "json"],
    "exercises": ["pdf", "json"],
    "compare": ["text", "csv", "json", *STILLS],
}

# argparse says these in its own words. They go through our catalogue too.
_ARGPARSE_TEXTS: Final = (
    N_("usage: "),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("unrecognized arguments: %s"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
)
vars(argparse)["_"] = _


class _Parser(argparse.ArgumentParser):
    """It refuses bad options as any other bad input is refused, and does not exit by itself."""

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


class _Once(argparse.Action):
    """The last value counts, as is usual, but not in silence."""

    def __call__(
        self, parser: object, options: argparse.Namespace, value: object, name: str | None = None
    ) -> None:
        if vars(options)[self.dest] not in (self.default, value):
            options.given_twice = (*options.given_twice, name)
        vars(options)[self.dest] = value


def parse(arguments: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """Set the language, then read the rest in it. Without a command, the command is "window"."""
    translation.set_language(system_language())
    passed_on: Sequence[str] = ()
    if "--" in arguments and "watch" in arguments[:3]:
        at = arguments.index("--")
        arguments, passed_on = arguments[:at], arguments[at + 1 :]
    # A space in front keeps "-1,2" from being taken for an option.
    arguments = [f" {word}" if re.match(r"-\d", word) else word for word in arguments]
    early = _Parser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", type=_checked(one_of(LANGUAGES)))
    chosen, rest = early.parse_known_args(arguments)
    if chosen.lang:
        translation.set_language(chosen.lang)
    command = rest.pop(0) if rest and rest[0] in SUMMARIES else "window"
    options = _options_of(command, rest)
    for option in options.given_twice:
        note_given_twice(option)
    if command != "window" and options.output and options.format is None:
        options.format = _format_by_suffix(options.output, command)
    options.lang = chosen.lang
    options.is_bare = not rest
    options.passed_on = passed_on
    return command, options


def _options_of(command: str, words: list[str]) -> argparse.Namespace:
    """Read a command's words. `kinds` in the result lists the kinds that they may be about.

    Loading every kind would add a fifth to a short command. So the words are first read as if
    there were only the usual kind, and only if that fails, or a file may hold another, are they
    read again.
    """
    if command not in ("window", "exercises"):
        with suppress(InputError):
            options = _parser(command, [USUAL_KIND], is_whole=False).parse_intermixed_args(words)
            if not value_of(options, USUAL_KIND.file_option.name):
                return options
    return _parser(command, every_kind(), is_whole=True).parse_intermixed_args(words)


def _format_by_suffix(path: Path, command: str) -> str | None:
    """Return the format that a file's extension names. Refuse one that the command lacks."""
    suffix = path.suffix[1:].lower()
    if suffix in _FORMATS[command]:
        return suffix
    if suffix in (*STILLS, "gif", "json", "csv"):
        message = _("reinas {command} cannot write {format}: its formats are {names}.")
        names = ", ".join(_FORMATS[command])
        raise InputError(message.format(command=command, format=suffix, names=names))
    return None


def _parser(command: str, kinds: Sequence[KindOptions], is_whole: bool) -> _Parser:
    """Return a command's parser. Only one with every kind gives help, or takes abbreviations."""
    parser = _Parser(
        prog="reinas" if command == "window" else f"reinas {command}",
        usage=_usage(command),
        description=_description(command),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        allow_abbrev=is_whole,
    )
    parser.set_defaults(kinds=kinds, given_twice=())
    parser.register("action", None, _Once)
    parser.add_argument("words", action="store", nargs="*", help=argparse.SUPPRESS)
    _add_own_options(parser.add_argument_group(_("this command")).add_argument, command)
    if command == "watch":
        _add_watch_options(parser.add_argument_group(_("the program")).add_argument)
    else:
        offered = [kind for kind in kinds if command in kind.commands]
        add = parser.add_argument_group(_("the search")).add_argument
        _add_search_options(add, command, _strategies_of(kinds), parameters_of(offered))
        _add_options_of_kinds(parser, offered, kinds)
    add = parser.add_argument_group(_("everywhere")).add_argument
    add("--lang", metavar="en|es", help=_("the language; by default, the system's"))
    if is_whole:
        add("-h", "--help", action="help", help=_("show this help"))
    add("--version", action="version", version=f"reinas {__version__}", help=_("show the version"))
    return parser


def _usage(command: str) -> str:
    if command == "window":
        return _("reinas [N [M] | FILE] [options]")
    if command == "verify":
        return _("reinas verify ANSWER|FILE…|FOLDER|ZIP|- [options]")
    if command == "watch":
        return _("reinas watch PROGRAM.py|LOG|- [options] [-- ARGUMENTS]")
    if command == "compare":
        return _("reinas compare 4..14 --strategy A --strategy B [options]")
    return _("reinas {command} [N [M]] [options]").format(command=command)


def _description(command: str) -> str:
    if command == "window":
        lines = [f"  reinas {name:<9} {_(summary)}" for name, summary in SUMMARIES.items()]
        opening = _("Open the window, with N rows (8) and M columns (N), or with a file.")
        return "\n".join([opening, "", _("In the terminal (each has its own --help):"), *lines])
    text = _(SUMMARIES[command])
    text = f"{text[0].upper()}{text[1:]}."
    if command == "trace":
        text += "\n" + _(
            "It counts from 0 unless told otherwise. The tutorial's “n : 19” is the last\n"
            "index, so its run is: reinas trace 20"
        )
    if command == "verify":
        text += "\n" + _(
            "With --strategy or --start, it must be the answer that this search finds first."
        )
        text += "\n" + _("With --maze or --graph, the answer is a route.")
    if command == "exercises":
        text += "\n" + _("With -o exam.pdf, the keys go to exam-keys.pdf and exam-keys.json.")
    return text


def _add_own_options(add: AddArgument, command: str) -> None:
    step = {"metavar": _("STEP"), "type": _checked(parse_step)}
    if command in ("window", "solve", "trace"):
        add("--stop-at", **step, help=_("stop at this step"))
    if command != "window":
        where = _("write here; the extension picks the format")
        add("-o", "--output", metavar=_("FILE"), type=_output_path, help=where)
    if command == "exercises":
        add("--variants", metavar="V", type=_checked(VARIANTS.parsed), help=_("how many (4)"))
        title = {"metavar": _("TEXT"), "type": _checked(checked_title)}
        add("--title", **title, help=_("the title of each sheet"))
        add("--course", **title, help=_("the course, which stands under the title"))
        text = _("a4 or letter; by default, that of the system's country")
        add("--paper", metavar="P", type=_checked(one_of(PAPERS)), help=text)
    if command == "compare":
        runs = _checked(whole_from(1, 10**6))
        add("--runs", metavar="R", type=runs, help=_("how many seeds, from 0"))
        measures = ("nodes", "memory", "time", "success")
        text = _("of a chart: {names}").format(names=", ".join(measures))
        add("--measure", metavar="M", type=_checked(one_of(measures)), help=text)
    if command in ("solve", "verify", "compare", "watch"):
        text = _("stop after this long")
        add("--timeout", metavar=_("SECONDS"), type=_checked(seconds), help=text)
    if command == "solve":
        add("--all", action="store_true", help=_("print every solution, one a line"))
        add("--tree", action="store_true", help=_("draw the search tree, not the board"))
        add("--from", dest="first", **step, help=_("the first step of an animation"))
        text = _("the most frames in an animation ({most})").format(most=MOST_FRAMES)
        add("--frames", metavar="F", type=_checked(whole_from(2, 2000)), help=text)
    if command in ("solve", "count"):
        add("--distinct", action="store_true", help=_("one solution per symmetry class"))
        text = _("use at most this many threads")
        add("--threads", metavar="T", type=_checked(whole_from(1)), help=text)
    if command == "verify":
        add("--rows", metavar="N", type=_checked(whole_number), help=_("the board's rows"))
        add("--columns", metavar="M", type=_checked(whole_number), help=_("the board's columns"))
        text = _("the answer lists the nodes that --strategy visits, in order")
        add("--visits", action="store_true", default=None, help=text)
        text = _("mark against an exam's keys, such as exam-keys.json")
        add("--exam", metavar=_("FILE"), type=Path, help=text)
    if formats := _FORMATS.get(command):
        add("--format", metavar="F", type=_checked(one_of(formats)), help=", ".join(formats))


def _add_watch_options(add: AddArgument) -> None:
    line = _("a line for input(); may be repeated")
    add("--input", metavar=_("TEXT"), action="append", default=[], help=line)
    add("--call", metavar=_("TEXT"), help=_("what to call, if it never calls its solver"))
    add("--variable", metavar=_("NAME"), help=_("the one that holds the board"))
    size = _checked(whole_from(1))
    add("--size", metavar="N", type=size, help=_("which, if it searches several"))
    add("--python", metavar=_("FILE"), help=_("the Python to run it with"))


def _strategies_of(kinds: Sequence[KindOptions]) -> list[type[Strategy[Any]]]:
    return [strategy for kind in kinds for strategy in KINDS[kind.kind].strategies.values()]


def _add_search_options(
    add: AddArgument,
    command: str,
    strategies: list[type[Strategy[Any]]],
    parameters: dict[str, AnyParameter],
) -> None:
    names = list(dict.fromkeys(strategy.name for strategy in strategies))
    add(
        "--strategy",
        action="append" if command == "compare" else None,
        metavar="S",
        type=_checked(one_of(names)),
        help=", ".join(names),
    )
    add("--start", metavar=_("R,C"), type=as_typed, help=_("the cell where the search begins"))
    for name, parameter in parameters.items():
        # Which choices are valid depends on the problem, so they are read once that is known.
        is_choice = isinstance(parameter, ChoiceParameter)
        read = as_typed if is_choice else _checked(parameter.parsed)
        add(f"--{name}", metavar="X", type=read, help=_help_of(parameter, strategies))
    counting = _("count rows and columns from 0 or from 1")
    add("--base", metavar="0|1", type=_checked(whole_from(0, 1)), help=counting)


def _help_of(parameter: AnyParameter, strategies: list[type[Strategy[Any]]]) -> str:
    """Return the choices of a parameter, what it means, and the strategies that use it."""
    users = [
        strategy.name
        for strategy in strategies
        if any(own.name == parameter.name for own in strategy.parameters)
    ]
    meaning = _(parameter.meaning or parameter.title)
    if isinstance(parameter, ChoiceParameter):
        meaning = f"{', '.join(parameter.titles)}: {meaning}"
    return f"{meaning} ({', '.join(dict.fromkeys(users))})"


def _add_options_of_kinds(
    parser: _Parser, offered: list[KindOptions], kinds: Sequence[KindOptions]
) -> None:
    """Give each kind a group in the help. An option that kinds share stands in the first one's."""
    added: set[str] = set()
    for kind in offered:
        add = parser.add_argument_group(_(kind.heading)).add_argument
        for option in kind.options:
            if option.name not in added:
                added.add(option.name)
                _add_option(add, option, offered)
    # A file may still hold a kind whose options this command lacks.
    for kind in kinds:
        for option in kind.options:
            if option.name not in added:
                default: list[str] | None = [] if option.is_repeated else None
                parser.set_defaults(**{option.name.replace("-", "_"): default})


def _add_option(add: AddArgument, option: Option, kinds: list[KindOptions]) -> None:
    namesakes = [each for kind in kinds for each in kind.options if each.name == option.name]
    text = "; ".join(_(each.help).format(choices=", ".join(each.choices)) for each in namesakes)
    if not option.metavar:
        add(f"--{option.name}", action="store_true", default=None, help=text)
        return
    add(
        f"--{option.name}",
        action="append" if option.is_repeated else None,
        default=[] if option.is_repeated else None,
        metavar="|".join(dict.fromkeys(_(each.metavar) for each in namesakes)),
        type=_checked(one_of(option.choices) if option.choices else option.read),
        help=text,
    )


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Return the same function, with errors that argparse adds the option's name to."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return checked


def _output_path(text: str) -> Path | None:
    return None if text == "-" else Path(text)
