"""Turn a text into pieces, statement by statement and bracket by bracket."""

import re
from collections.abc import Iterator
from typing import Final

from solver.queens.answers import drawn, rules
from solver.queens.answers.answer import MOST_ANSWERS, Answer, Form, has_a_gap, too_many
from solver.queens.answers.numbers import are_only_numbers, read_numbers, whole
from solver.queens.answers.piece import Break, Number, Part, Piece, Prose, Queen, Row, Stopped
from solver.queens.answers.tables import Header
from solver.queens.answers.tokens import (
    Group,
    Token,
    bracketed,
    statements,
    tokens,
    with_plain_numbers,
    without_quotes,
)

PROSE_GAP: Final = 1000  # a line of words parts two pieces more than blank lines do

_STOPPED = re.compile(r'(?i)[ \t"]*#\s*stopped\b')
_NO_CONTENT = re.compile(r" *| *```\w*|sep=.")
# "1)", "#1" or "1." in front; but "1." is an entry if the next one has a point too.
_ENUMERATOR = re.compile(r"^ *#?(\d{1,6})(?:\)|(?<=#\d) |\.(?= +(?!-?\d+\.(?:\s|0|$))\S))")
_OUR_MARK = re.compile(r"(?i)\b(?:(R)|Reinas ?=?) ?\[$")


def pieces(text: str) -> Iterator[Piece]:
    """Each part also gets its distance from the one before."""
    header, gap, after, only_slash = None, 0, "", text.count("/") == 1
    for line in statements(text):
        gap += 1
        if _STOPPED.match(line):
            yield Stopped()
            continue
        if new_header := Header.of(line):
            header, gap = new_header, gap + 1
            continue
        record = header.queen(line) if header and line.strip() else None
        for piece in [record] if record else _statement(line, only_slash):
            if isinstance(piece, Part):
                piece.gap, piece.after, gap, after = gap, after, 0, ""
            elif isinstance(piece, Prose):
                gap, after = gap + PROSE_GAP, line
            yield piece


def _statement(line: str, only_slash: bool) -> list[Piece]:
    if _NO_CONTENT.fullmatch(line):
        return []
    if answer := drawn.fen(line, only_slash):
        return [answer]
    found = drawn.boxes(line) or drawn.drawn_rows(line, line)
    if found or drawn.RULE.fullmatch(line):
        return found
    found = _group(bracketed(with_plain_numbers(_ENUMERATOR.sub(r"\1: ", line))), line, False)
    is_prose = all(isinstance(piece, Break) for piece in found) and re.search(r"\w", line)
    return [*found, Prose(line)] if is_prose else found


def _group(parts: Group, source: str, enclosed: bool) -> list[Piece]:
    if len(parts) == 1 and isinstance(text := parts[0], str):
        if are_only_numbers(text):
            return read_numbers(text, source, enclosed)
        if enclosed and (rows := drawn.drawn_rows(text, source)):
            return rows
        if (opened := without_quotes(text)) != text:
            return _group(bracketed(opened), source, enclosed)
    if len(parts) > 2 * MOST_ANSWERS + 1:
        raise too_many()
    found: list[Token] = []
    for at, part in enumerate(parts):
        if isinstance(part, str):
            found += tokens(part)
        else:  # a group always stands between two texts
            before, behind = str(parts[at - 1]), str(parts[at + 1])
            mark = None if re.match(r"\s*[=:\[]", behind) else _OUR_MARK.search(before[-12:])
            content = _group(part, source, True)
            found += _as_token(_marked(content, bool(mark[1]), source) if mark else content)
    return rules.apply(found, source, enclosed)


def _as_token(content: list[Piece]) -> list[Token]:
    match content:
        case []:
            return []  # a remark
        case [Number(digits=digits, label="")]:
            return [Token("i", digits, " ")]
        case [_single]:
            return [Token("g", "", " ", content)]
    return [Token("g", "", " ", [Break(), *content, Break()])]


def _marked(content: list[Piece], is_r: bool, source: str) -> list[Piece]:
    """`R[…]` and `Reinas=[…]` are vectors, however short."""
    values: tuple[int, ...]
    match content:
        case [Number(digits=digits, label="")]:
            values = (whole(digits),)
        case [Queen(form=Form.PAIRS, cell=cell, named=False)]:
            values = cell
        case [Row(cells=cells)] if "" in cells:
            raise has_a_gap(source)
        case [Row(cells=cells)] if all(cell[-1].isdecimal() for cell in cells):
            values = tuple(map(whole, cells))
        case _:
            return content
    return [Answer(Form.VECTOR, source, values, base=int(is_r), firm=is_r)]
