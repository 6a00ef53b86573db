"""The commands' options and help."""

import argparse
import math
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Final, NoReturn, TypeVar

from app import __version__
from app.cli.maze_options import MAZE_OPTIONS
from app.process.messages import say
from app.shell.export.kinds import ANIMATIONS, MOST_FRAMES, STILLS
from solver.kinds import all_parameters, all_strategies
from solver.maze.making import MAKERS
from solver.maze.maze import parse_order
from solver.queens.words.writers import WRITERS
from solver.teaching.exercises import VARIANTS
from solver.text import translation
from solver.text.cells import parse_step
from solver.text.errors import InputError, excerpt
from solver.text.languages import LANGUAGES, system_language
from solver.text.translation import N_, _

T = TypeVar("T")

SUMMARIES: Final = {
    "solve": N_("search, and print or export the result"),
    "count": N_("count every solution"),
    "trace": N_("print dfs comparison by comparison, or any strategy's steps as CSV"),
    "verify": N_("check an answer"),
    "compare": N_("run strategies over sizes and seeds, for a table or a chart"),
    "watch": N_("play your own program's search, and name its first mistake"),
    "exercises": N_("make fair variants of an exam question, with their keys"),
}

_FORMATS: Final = {
    "solve": [*WRITERS, *STILLS, *ANIMATIONS],
    "count": ["text", "json"],
    "trace": ["text", "csv", "frontier"],
    "verify": ["text", "json", "csv"],
    "watch": ["text", "json"],
    "exercises": ["pdf", "json"],
    "compare": ["text", "csv", "json", *STILLS],
}

# What argparse says in its own words. They go through our catalogue too.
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
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


class _Once(argparse.Action):
    """The last value counts, as is usual, but not in silence."""

    def __call__(
        self, parser: object, options: argparse.Namespace, value: object, name: str | None = None
    ) -> None:
        if getattr(options, self.dest) not in (self.default, value):
            say(
                _("{option} was given twice, so its first value has no effect.").format(option=name)
            )
        setattr(options, self.dest, value)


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
    early.add_argument("--lang", type=_one_of(LANGUAGES))
    chosen, rest = early.parse_known_args(arguments)
    if chosen.lang:
        translation.set_language(chosen.lang)
    command = rest.pop(0) if rest and rest[0] in SUMMARIES else "window"
    options = _parser(command).parse_intermixed_args(rest)
    suffix = getattr(options, "output", None) and options.output.suffix[1:].lower()
    if suffix in _FORMATS.get(command, ()) and options.format is None:
        options.format = suffix
    elif suffix in (*STILLS, "gif", "json", "csv") and options.format is None:
        message = _("reinas {command} cannot write {format}: its formats are {names}.")
        names = ", ".join(_FORMATS[command])
        raise InputError(message.format(command=command, format=suffix, names=names))
    options.lang, options.bare, options.passed_on = chosen.lang, not rest, passed_on
    return command, options


def _parser(command: str) -> _Parser:
    parser = _Parser(
        prog="reinas" if command == "window" else f"reinas {command}",
        usage=_usage(command),
        description=_description(command),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
    )
    parser.register("action", None, _Once)
    parser.add_argument("words", action="store", nargs="*", help=argparse.SUPPRESS)
    _add_own_options(parser.add_argument_group(_("this command")).add_argument, command)
    if command == "watch":
        _add_watch_options(parser.add_argument_group(_("the program")).add_argument)
    else:
        _add_search_options(parser.add_argument_group(_("the search")).add_argument, command)
        _add_queens_options(parser.add_argument_group(_("queens")).add_argument)
    if command in ("count", "verify", "watch"):
        parser.set_defaults(**dict.fromkeys(("maze", "new_maze", *MAZE_OPTIONS)))
    else:
        _add_maze_options(parser.add_argument_group(_("mazes")).add_argument)
    add = parser.add_argument_group(_("everywhere")).add_argument
    add("--lang", metavar="en|es", help=_("the language; by default, the system's"))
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
    return text


def _add_own_options(add: Callable[..., object], command: str) -> None:
    step = {"metavar": _("STEP"), "type": _checked(parse_step)}
    if command in ("window", "solve", "trace"):
        add("--stop-at", **step, help=_("stop at this step"))
    if command != "window":
        where = _("write here; the extension picks the format")
        add("-o", "--output", metavar=_("FILE"), type=_output_path, help=where)
    if command == "exercises":
        add("--variants", metavar="V", type=_checked(VARIANTS.parsed), help=_("how many (4)"))
    if command == "compare":
        add("--runs", metavar="R", type=_whole(1, 10**6), help=_("how many seeds, from 0"))
        measures = ("nodes", "memory", "time", "success")
        add(
            "--measure",
            metavar="M",
            type=_one_of(measures),
            help=_("of a chart: {names}").format(names=", ".join(measures)),
        )
    if command in ("solve", "verify", "compare", "watch"):
        add("--timeout", metavar=_("SECONDS"), type=_seconds, help=_("stop after this long"))
    if command == "solve":
        add("--all", action="store_true", help=_("print every solution, one a line"))
        add("--tree", action="store_true", help=_("draw the search tree, not the board"))
        add("--from", dest="first", **step, help=_("the first step of an animation"))
        add(
            "--frames",
            metavar="F",
            type=_whole(2, 2000),
            help=_("the most frames in an animation ({most})").format(most=MOST_FRAMES),
        )
    if command in ("solve", "count"):
        add("--distinct", action="store_true", help=_("one solution per symmetry class"))
        add("--threads", metavar="T", type=_whole(1), help=_("use at most this many threads"))
    if command == "verify":
        add("--rows", metavar="N", type=_whole(), help=_("the board's rows"))
        add("--columns", metavar="M", type=_whole(), help=_("the board's columns"))
    if formats := _FORMATS.get(command):
        add("--format", metavar="F", type=_one_of(formats), help=", ".join(formats))


def _add_watch_options(add: Callable[..., object]) -> None:
    line = _("a line for input(); may be repeated")
    add("--input", metavar=_("TEXT"), action="append", default=[], help=line)
    add("--call", metavar=_("TEXT"), help=_("what to call, if it never calls its solver"))
    add("--variable", metavar=_("NAME"), help=_("the one that holds the board"))
    add("--size", metavar="N", type=_whole(1), help=_("which, if it searches several"))
    add("--python", metavar=_("FILE"), help=_("the Python to run it with"))


def _add_search_options(add: Callable[..., object], command: str) -> None:
    names = [*dict.fromkeys(each.name for each in all_strategies())]
    repeated = {"action": "append"} if command == "compare" else {}
    add("--strategy", **repeated, metavar="S", type=_one_of(names), help=", ".join(names))
    add("--start", metavar=_("R,C"), help=_("the cell where the search begins"))
    for name, parameter in all_parameters().items():
        users = [each.name for each in all_strategies() if parameter in each.parameters]
        meaning = _(parameter.meaning or parameter.title)
        text = f"{meaning} ({', '.join(users)})"
        add(f"--{name}", metavar="X", type=_checked(parameter.parsed), help=text)
    counting = _("count rows and columns from 0 or from 1")
    add("--base", metavar="0|1", type=_whole(0, 1), help=counting)


def _add_queens_options(add: Callable[..., object]) -> None:
    cells = {"metavar": _("R,C"), "action": "append", "default": []}
    add("--queens", metavar="K", type=_whole(), help=_("how many to place; by default min(N, M)"))
    add("--pin", **cells, help=_("a queen that never moves; may be repeated"))
    add("--block", **cells, help=_("a cell where no queen may stand; may be repeated"))
    add("--initial", metavar="VECTOR", help=_("the first board of a local search"))
    add("--board", metavar=_("FILE"), type=Path, help=_("read the puzzle from a file"))


def _add_maze_options(add: Callable[..., object]) -> None:
    add("--maze", metavar=_("FILE"), type=Path, help=_("read a maze; - is standard input"))
    kinds = _("make one from --seed: {kinds}").format(kinds=", ".join(MAKERS))
    add("--new-maze", metavar=_("KIND"), type=_one_of(MAKERS), help=kinds)
    add("--goal", metavar=_("R,C"), help=_("the cell to reach"))
    order = _("in which to try the neighbours (up,down,left,right)")
    add("--order", metavar=_("ORDER"), type=_checked(parse_order), help=order)
    add("--diagonal", action="store_true", default=None, help=_("allow diagonal moves"))
    walls = _("the symbols of the file that are walls, or none")
    add("--walls", metavar=_("SYMBOLS"), type=_symbols, help=walls)


def _checked(convert: Callable[[str], T]) -> Callable[[str], T]:
    def checked(text: str) -> T:
        try:
            return convert(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return checked


def whole_number(text: str, least: float = -math.inf, most: float = math.inf) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,30}\s*", text):
        raise InputError(_("“{text}” is not a whole number.").format(text=excerpt(text)))
    value = int(text)
    if value < least:
        raise InputError(
            _("It must be {least} or more, not {value}.").format(least=least, value=value)
        )
    if value > most:
        raise InputError(
            _("It must be {most} or less, not {value}.").format(most=most, value=value)
        )
    return value


def _whole(least: float = -math.inf, most: float = math.inf) -> Callable[[str], float]:
    return _checked(lambda text: whole_number(text, least, most))


def _symbols(text: str) -> str:
    """Return the text as it was typed, without the space that `parse` puts before "-1"."""
    return text.strip() or text


def _output_path(text: str) -> Path | None:
    return None if text == "-" else Path(text)


def _seconds(text: str) -> float:
    if re.fullmatch(r"\s*(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?\s*", text):
        return float(text.replace(",", "."))
    message = _("“{text}” is not a number of seconds.")
    raise argparse.ArgumentTypeError(message.format(text=excerpt(text)))


def _one_of(names: Iterable[str]) -> Callable[[str], str]:
    def one_of(text: str) -> str:
        if text.lower() in names:
            return text.lower()
        message = _("“{text}” is not one of {names}.")
        raise argparse.ArgumentTypeError(message.format(text=excerpt(text), names=", ".join(names)))

    return one_of
