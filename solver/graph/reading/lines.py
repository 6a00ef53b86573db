"""The numbered lines of a text, the names in them, and errors that name their line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from solver.graph.graph import MOST_EDGES, MOST_NODES
from solver.graph.names import checked_name
from solver.text.errors import InputError, excerpt
from solver.text.files import require_text
from solver.text.translation import _, number

LONGEST_TEXT: Final = 2 * 2**20  # The largest graph takes less, even with the longest names.
MOST_LINES: Final = 10 * MOST_EDGES  # Indented JSON takes eight for a two-way edge.
LONGEST_LINE: Final = 1000  # Only a dictionary has longer ones.

_FENCE: Final = "```"  # Code that is copied from Markdown stands between two such lines.
QUOTED: Final = r'"(?:[^"]|"")*"'
_QUOTED_NAME: Final = re.compile(rf"{QUOTED}|'[^']*'|“[^”]*”|‘[^’]*’|«[^»]*»")
_COMMENT: Final = re.compile(rf"{QUOTED}|(?P<comment>(?:^\s*#|\s#\s).*)")
# A name without quotes has none of these, which belong to some other notation.
_NOTATION: Final = re.compile(r"""[][{}<>=:;|"→←↔]|^[-'()]|[-(]$|^[^(]*\)|\([^)]*$""")
_LIST_MARK: Final = re.compile(r"(?:[-*+•·–]|\d+[.)])(?=\s+\S)|[•*]")


class Line(NamedTuple):
    """A line of the text, with its number from 1."""

    number: int
    text: str


class LineError(InputError):
    """A mistake in one line of a graph's text."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(_("Line {line}: {message}").format(line=line, message=message))
        self.line = line


@contextmanager
def blamed_on(line: int) -> Iterator[None]:
    """Make any error of the block name this line. With line 0, it stays as it is."""
    try:
        yield
    except InputError as error:
        if isinstance(error, LineError) or not line:
            raise
        raise LineError(line, str(error)) from None


def lines_of(text: str) -> list[Line]:
    """Return the lines that are not blank."""
    require_text(text)
    if len(text) > LONGEST_TEXT:
        raise too_long()
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    filled = [
        Line(line_number, line)
        for line_number, line in lines
        if line.strip() and not line.startswith(_FENCE)
    ]
    if len(filled) > MOST_LINES:
        raise too_long()
    return filled


def too_long() -> InputError:
    message = _("The text is too long: a graph has at most {nodes} nodes and {edges} edges.")
    return InputError(message.format(nodes=MOST_NODES, edges=number(MOST_EDGES)))


def without_comment(text: str) -> str:
    """Cut off a comment, which begins with a # that starts the line or stands by itself."""
    if "#" in text:
        for match in _COMMENT.finditer(text):
            if match["comment"]:
                return text[: match.start()]
    return text


def outside_quotes(text: str) -> str:
    """Return a line with a letter in place of each quoted name."""
    return re.sub(QUOTED, "x", text)


def split_outside_quotes(text: str, separator: str) -> list[str]:
    """Split a line wherever this pattern matches outside quotes. The pieces keep their quotes."""
    pieces = []
    start = 0
    for match in re.finditer(f"{QUOTED}|(?P<separator>{separator})", text):
        if match["separator"]:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    return [*pieces, text[start:].strip()]


def is_quoted(text: str) -> bool:
    return _QUOTED_NAME.fullmatch(text) is not None


def unquoted(text: str) -> str:
    if not is_quoted(text):
        return text
    return text[1:-1].replace('""', '"') if text.startswith('"') else text[1:-1]


def name_in(text: str) -> str:
    """Return the name that is written here, with or without quotes."""
    text = text.strip()
    if mark := _LIST_MARK.match(text):
        message = _("Remove “{mark}” from “{text}”. If it is part of the name, put that in quotes.")
        raise InputError(message.format(mark=mark[0], text=excerpt(text)))
    if not is_quoted(text) and _NOTATION.search(text):
        message = _("“{text}” does not look like a name. If it is one, put it in double quotes.")
        raise InputError(f"{message.format(text=excerpt(text))} {accepted_forms()}")
    return checked_name(unquoted(text))


def not_an_edge(text: str) -> InputError:
    message = _("“{text}” is not an edge.").format(text=excerpt(text))
    return InputError(" ".join([message, accepted_forms(), _("A comment begins with #.")]))


def accepted_forms() -> str:
    return _("Write an edge as “A,B,3”, “A -> B 3” or “A - B 3”, or give a Python dictionary.")
