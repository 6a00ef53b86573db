"""Tidy a text, cut it into statements, and cut a statement at its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from solver.text.errors import InputError, excerpt
from solver.text.files import without_colours
from solver.text.translation import _, number

MOST_LINES: Final = 250_000  # every solution of 12×12 fits, in any form
MOST_BRACKETS: Final = 250_000
MOST_SYMBOLS: Final = 3_000_000
MOST_DEPTH: Final = 6  # of brackets within brackets

# Texts, and between each two of them what a pair of brackets holds.
Nested = list["str | Nested"]

_OPENING: Final = "[({"
_CLOSING: Final = "])}"
_END_OF_FILE: Final = "\x1a"  # as DOS writes it
_INVISIBLE: Final = "\ufeff\u200b\ufe0f" + _END_OF_FILE
_FULL_WIDTH: Final = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_TYPOGRAPHY: Final = str.maketrans(
    dict.fromkeys("−–—", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\xa0\u202f", " ")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys(_INVISIBLE, "")
    | {"→": "=", "°": "º"}
    | _FULL_WIDTH
)

_BRACKET = re.compile(r"[\[\](){}]")
_SAD_FACE = re.compile(r" :\((?=[.!]?\r?$)", re.MULTILINE)
_QUOTED = re.compile(r"""(?P<quote>["'])(?P<inside>.{0,9999}?)(?P=quote)""")
_SEVERAL_WORDS = re.compile(r"\w+[ ,;]+\w+[\w ,;]*")
_WHOLE_NUMBER_IN_DISGUISE = re.compile(
    r"""
      \b(?:np|numpy)\.[a-z]+\d*\( (?P<wrapped>-?\d+) \.?0*\)    # np.int64(2)
    | (?<![\w.]) (?P<real>
          \d(?:\.\d{1,30})?[eE]\+0?[0-3]                        # 2.000e+00
        | \d{1,9}\.0*                                           # 2.0 or 2.
        | \d{1,9}(?=L)                                          # 2L
      ) L? (?![\w.])
    """,
    re.VERBOSE,
)
_DECIMAL_COMMAS = re.compile(r"(?:\s*\d{1,4},0{1,9}\s*(?:[;\t]|$)){3,1000}")  # 2,0;4,0;1,0
_BOOLEAN = re.compile(r"(?i) {0,2}\b(?:(?P<true>true|verdadero)|false|falso)\b")
_LIST_WITH_AND = re.compile(  # 2, 4, 1 and 3
    r"(?P<before>\d(?P<comma>, ?| )[A-Za-z]?\d{1,4}(?P=comma)[A-Za-z]?\d{1,4})"
    r",? (?:and|y|e|&) (?=[A-Za-z]?\d{1,4}\b)"
)


def plain_text(text: str) -> str:
    """Return the text without what word processors and terminals add to it."""
    if " :(" in text:  # a sad face is no open bracket
        text = _SAD_FACE.sub("", text)
    if text.isascii():  # which saves a pass over the largest texts
        return without_colours(text.rstrip(_END_OF_FILE))
    return without_colours(text.translate(_TYPOGRAPHY))


def statements(text: str) -> Iterator[str]:
    """Yield each line, joined with the next ones for as long as a bracket is open."""
    _refuse_if_too_much(text)
    lines: list[str] = []
    depth = 0
    for line in text.splitlines():
        lines.append(line)
        depth = max(depth + _count(line, _OPENING) - _count(line, _CLOSING), 0)
        if depth == 0:
            yield "\n".join(lines)
            lines.clear()
    if lines:
        raise _never_closed(lines[0])


def cut_at_brackets(statement: str) -> Nested:
    """Turn `q = [2, 4];` into `["q = [", ["2, 4"], ";"]`. Each opening bracket is kept."""
    open_groups: list[Nested] = [[]]
    done = 0
    for bracket in _BRACKET.finditer(statement):
        if bracket.group() in _OPENING:
            open_groups[-1].append(statement[done : bracket.end()])
            open_groups.append([])
        else:
            open_groups[-1].append(statement[done : bracket.start()])
            if len(open_groups) > 1:  # or else nothing opened it, as in "a)"
                closed = open_groups.pop()
                open_groups[-1].append(closed)
        done = bracket.end()
        if len(open_groups) - 1 > MOST_DEPTH:
            raise InputError(_("The brackets are nested too deeply for an answer."))
    if len(open_groups) > 1:
        raise _never_closed(statement)
    return [*open_groups[0], statement[done:]]


def with_plain_numbers(text: str) -> str:
    """Rewrite `2.0`, `np.int64(2)`, `True` and the like as whole numbers, and "and" as a comma."""
    text = _WHOLE_NUMBER_IN_DISGUISE.sub(_whole_number_of, text)
    if _DECIMAL_COMMAS.fullmatch(text):
        return re.sub(",0+", "", text)
    if "als" in text or "ALS" in text:
        with_digits, count = _BOOLEAN.subn(_digit_of, text)
        if count > 2:  # one alone is a remark, but more are the cells of a row
            return with_digits
    return _LIST_WITH_AND.sub(r"\g<before>\g<comma>", text) if _has_and(text) else text


def without_quotes(text: str) -> str:
    """Drop the quotes. A list in quotes gets brackets in their place, so it keeps its bounds."""
    if '"' not in text and "'" not in text:
        return text
    return _QUOTED.sub(_unquoted, text)


def _has_and(text: str) -> bool:
    return " and " in text or " y " in text or " e " in text or " & " in text


def _whole_number_of(found: re.Match[str]) -> str:
    return found["wrapped"] or f"{float(found['real']):g}"


def _digit_of(boolean: re.Match[str]) -> str:
    return " 1" if boolean["true"] else " 0"


def _unquoted(found: re.Match[str]) -> str:
    inside = found["inside"]
    return f"({inside})" if _SEVERAL_WORDS.fullmatch(inside) else inside


def _count(text: str, characters: str) -> int:
    return sum(map(text.count, characters))


def _refuse_if_too_much(text: str) -> None:
    """Hold the text to the limits by counting alone, which is quick on the largest input."""
    lines = max(map(text.count, "\n\r\v\f\u2028"))
    brackets = _count(text, _OPENING)
    symbols = len(text) - _count(text, " \t\r\n,;|+-[]\"'─┼")
    for count, most, message in (
        (lines, MOST_LINES, _("There are {count} lines, and the limit is {most}.")),
        (brackets, MOST_BRACKETS, _("There are {count} brackets, and the limit is {most}.")),
        (symbols, MOST_SYMBOLS, _("There are {count} symbols, and the limit is {most}.")),
    ):
        if count > most:
            raise InputError(message.format(count=number(count), most=number(most)))


def _never_closed(line: str) -> InputError:
    return InputError(_("A bracket in “{line}” is never closed.").format(line=excerpt(line)))
