"""Cut a text into statements, a statement at its brackets, and the rest into tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from solver.queens.answers.answer import MOST_ANSWERS, too_many
from solver.queens.answers.piece import Piece
from solver.queens.answers.words import meaning
from solver.text.errors import InputError, excerpt
from solver.text.files import without_colours
from solver.text.translation import _, number

MOST_LINES: Final = 250_000  # and brackets; every solution of 12×12 fits, in any form
MOST_SYMBOLS: Final = 3_000_000
DEEPEST: Final = 7

Group = list["str | Group"]  # what stands between two brackets

_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " "}
    | {"\u202f": " ", "→": "=", "│": "|", "┃": "|", "║": "|"}
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}  # full-width forms
    | dict.fromkeys("\ufeff\u200b\ufe0f\x1a", "")
)

_BRACKET = re.compile(r"[\[\](){}]")
_QUOTED = re.compile(r"""(["'])(.{0,9999}?)\1""")
# Whole numbers as libraries print them: np.int64(2), 2.0, 2., 2.000e+00, 2L.
_SPELLED = re.compile(
    r"\b(?:np|numpy)\.[a-z]+\d*\((-?\d+)\.?0*\)"
    r"|(?<![\w.])(\d(?:\.\d{1,30})?[eE]\+0?[0-3]|\d{1,9}\.0*|\d{1,9}(?=L))L?(?![\w.])"
)
_BOOLEAN = re.compile(r"(?i) {0,2}\b(?:(true|verdadero)|false|falso)\b")
_DECIMAL_COMMAS = re.compile(r"(?:\s*\d{1,4},0{1,9}\s*(?:[;\t]|$)){3,1000}")
_TOKEN = re.compile(
    r"(?P<nothing>#[A-Z/0]{3,6}[!?]?|(?<!\S)[?_](?![^\s,])|(?<=[,;])[?_]|(?<=[,;|]) ?(?:\.\.\.|…))"
    r"|(?P<figure>\d+(?:\.\.?\d+)+|\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/]\d{4}"
    r"|\d\d?:\d\d:\d\d(?!:)(?:\.\d+)?|[<>]=)"
    r"|(?P<size>(?P<side>\d{1,4}) ?[xX×] ?(?P=side)\b)"
    r"|(?P<square>(?:[QD♛♕](?=[a-z]))?[A-Za-z]\d{1,4}(?![\w.]\d|\w))"
    r"|(?P<number>(?:(?<![\w)])-)?\d+)"
    r"|(?P<word>(?:[^\W\d_]|\ufffd){1,99})"
    r"|(?P<link>[-=]+>|<-|:?=|[:/-])"
    r"|(?P<comma>[,;|\t])"
)
_KINDS: Final = {"nothing": "?", "figure": "f", "size": "d", "square": "s", "number": "n"}
_KINDS.update(link="=", comma=",")


class Token(NamedTuple):
    kind: str  # a letter, so that the kinds of a statement spell its shape
    text: str
    space: str = ""  # all that stands between it and the one before
    content: Sequence[Piece] = ()  # of a pair of brackets


def plain(text: str) -> str:
    text = text.rstrip("\x1a") if text.isascii() else text.translate(_TYPOGRAPHY)
    return without_colours(text)


def statements(text: str) -> Iterator[str]:
    """Each line, joined with the next ones while a bracket is open."""
    _refuse_if_too_much(text)
    lines: list[str] = []
    depth = 0
    for line in text.splitlines():
        lines.append(line)
        depth = max(depth + sum(map(line.count, "[({")) - sum(map(line.count, "])}")), 0)
        if not depth:
            yield "\n".join(lines)
            lines.clear()
    if lines:
        raise _never_closed(lines[0])


def bracketed(statement: str) -> Group:
    open_groups: list[Group] = [[]]
    done = 0
    for bracket in _BRACKET.finditer(statement):
        opens = bracket[0] in "[({"  # then it is kept, at the end of the text before the group
        open_groups[-1].append(statement[done : bracket.start() + opens])
        done = bracket.end()
        if opens:
            open_groups.append([])
        elif len(open_groups) > 1:
            closed = open_groups.pop()
            open_groups[-1].append(closed)
        if len(open_groups) > DEEPEST:
            raise InputError(_("The brackets are nested too deeply for an answer."))
    if len(open_groups) > 1:
        raise _never_closed(statement)
    return [*open_groups[0], statement[done:]]


def with_plain_numbers(text: str) -> str:
    text = _SPELLED.sub(lambda found: found[1] or f"{float(found[2]):g}", text)
    if _DECIMAL_COMMAS.fullmatch(text):
        return re.sub(",0+", "", text)
    if "als" in text or "ALS" in text:  # one alone is a remark, and more are cells
        changed, count = _BOOLEAN.subn(lambda found: " 1" if found[1] else " 0", text)
        return changed if count > 2 else text
    return text


def without_quotes(text: str) -> str:
    """A list in quotes keeps its bounds, as brackets."""

    def opened(found: re.Match[str]) -> str:
        return f"({found[2]})" if re.fullmatch(r"\w+[ ,;]+\w+[\w ,;]*", found[2]) else found[2]

    return _QUOTED.sub(opened, text) if '"' in text or "'" in text else text


def tokens(text: str) -> list[Token]:
    found, done = [], 0
    for each in islice(_TOKEN.finditer(text), MOST_ANSWERS + 1):
        kind = _KINDS.get(each.lastgroup or "") or meaning(each[0]).value
        found.append(Token(kind, each[0], text[done : each.start()]))
        done = each.end()
    if len(found) > MOST_ANSWERS:
        raise too_many()
    return found


def _refuse_if_too_much(text: str) -> None:
    """By counting alone, which is quick on the largest input."""
    lines = max(map(text.count, "\n\r\v\f\u2028"))
    brackets = sum(map(text.count, "[({"))
    symbols = len(text) - sum(map(text.count, " \t\r\n,;|+-[]\"'─┼"))
    for count, most, message in (
        (lines, MOST_LINES, _("There are {count} lines, and the limit is {most}.")),
        (brackets, MOST_LINES, _("There are {count} brackets, and the limit is {most}.")),
        (symbols, MOST_SYMBOLS, _("There are {count} symbols, and the limit is {most}.")),
    ):
        if count > most:
            raise InputError(message.format(count=number(count), most=number(most)))


def _never_closed(line: str) -> InputError:
    return InputError(_("A bracket in “{line}” is never closed.").format(line=excerpt(line)))
