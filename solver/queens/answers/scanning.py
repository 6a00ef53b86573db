"""Turn a text into pieces, statement by statement and bracket by bracket."""

import re
from collections.abc import Iterator
from typing import Final

from solver.queens.answers import drawn
from solver.queens.answers.answer import MOST_ANSWERS, Answer, Form
from solver.queens.answers.fen import read_fen
from solver.queens.answers.kinds import Kind
from solver.queens.answers.numbers import are_only_numbers, read_numbers, whole
from solver.queens.answers.patterns import Statement
from solver.queens.answers.pieces import (
    Boundary,
    Fragment,
    Number,
    Piece,
    Prose,
    Queen,
    Row,
    Stopped,
)
from solver.queens.answers.refusals import has_a_gap, too_many
from solver.queens.answers.rules import read_statement
from solver.queens.answers.statements import (
    Nested,
    cut_at_brackets,
    statements,
    with_plain_numbers,
    without_quotes,
)
from solver.queens.answers.tables import Header, read_header
from solver.queens.answers.tokens import Token, tokens_of

PROSE_GAP: Final = 1000  # a line of words parts two fragments more than any blank lines do

_STOPPED = re.compile(r'(?i)[ \t"]*#\s*stopped\b')
_NO_CONTENT = re.compile(r" *| *```\w*|sep=.")  # blank, Markdown's fence, or Excel's note
_ENUMERATOR = re.compile(
    r"""
    ^[ ]* \#? (?P<number>\d{1,6})
    (?: \)                                          # 1)
      | (?<=\#\d)[ ]                                # #1
      | \. (?=[ ]+ (?!-?\d+\.(?:\s|0|$)) \S)        # 1. but not in the list "1. 3. 0. 2."
    )
    """,
    re.VERBOSE,
)
_LETTERED_ITEM = re.compile(r"^ *(?:[a-h]\)|[A-Z]\d\d?[.)])(?= +\d)")  # "a)" or "P1." before a list
_OUR_MARK = re.compile(r"(?i)\b(?:(?P<from_one>R)|Reinas ?=?) ?\[$")
_USED_AS_INDEX = re.compile(r"\s*[=:\[]")  # what follows the brackets in "R[0] = 2"


def scan(text: str, rows: int | None) -> Iterator[Piece]:
    """Yield the pieces of a text, and note in each fragment how far it is from the one before."""
    header: Header | None = None
    has_one_slash = text.count("/") == 1
    gap = 0
    prose_before = ""
    for line in statements(text):
        gap += 1
        if _STOPPED.match(line):
            yield Stopped()
            continue
        if new_header := read_header(line):
            header = new_header
            gap += 1
            continue
        record = header.read_record(line, rows) if header else None
        for piece in [record] if record else _read_line(line, rows, has_one_slash):
            if isinstance(piece, Fragment):
                piece.gap = gap
                piece.prose_before = prose_before
                gap = 0
                prose_before = ""
            elif isinstance(piece, Prose):
                gap += PROSE_GAP
                prose_before = line
            yield piece


def _read_line(line: str, rows: int | None, has_one_slash: bool) -> list[Piece]:
    if _NO_CONTENT.fullmatch(line):
        return []
    if board := read_fen(line, has_one_slash):
        return [board]
    if drawn_rows := drawn.read_boxes(line) or drawn.read_rows(line, line):
        return list(drawn_rows)
    if drawn.is_ruling(line):
        return []
    tidy = _LETTERED_ITEM.sub("item:", _ENUMERATOR.sub(r"\g<number>: ", line))
    tidy = with_plain_numbers(tidy)
    pieces = _read_nested(cut_at_brackets(tidy), line, rows, is_enclosed=False)
    if all(isinstance(piece, Boundary) for piece in pieces) and re.search(r"\w", line):
        pieces.append(Prose(line))
    return pieces


def _read_nested(parts: Nested, source: str, rows: int | None, is_enclosed: bool) -> list[Piece]:
    """Read a line, or what a pair of brackets holds."""
    text = parts[0]
    if len(parts) == 1 and isinstance(text, str):
        if are_only_numbers(text):
            return read_numbers(text, source, is_enclosed, rows)
        if is_enclosed and (drawn_rows := drawn.read_rows(text, source)):
            return list(drawn_rows)
        unquoted = without_quotes(text)
        if unquoted != text:
            return _read_nested(cut_at_brackets(unquoted), source, rows, is_enclosed)
    return read_statement(Statement(_tokens(parts, source, rows), source, is_enclosed, rows))


def _tokens(parts: Nested, source: str, rows: int | None) -> list[Token]:
    """Return the tokens of the texts, and one for each pair of brackets that holds data."""
    if len(parts) > 2 * MOST_ANSWERS + 1:
        raise too_many()
    tokens: list[Token] = []
    for index, part in enumerate(parts):
        if isinstance(part, str):
            tokens += tokens_of(part)
            continue
        content = _read_nested(part, source, rows, is_enclosed=True)
        base = _marked_base(before=str(parts[index - 1]), behind=str(parts[index + 1]))
        if base is not None:
            content = _as_marked_vector(content, base, source)
        if content:  # or else the brackets hold only a remark
            tokens.append(_token_for_brackets(content))
    return tokens


def _token_for_brackets(content: list[Piece]) -> Token:
    match content:
        case [Number(digits=digits, label=())]:
            return Token(Kind.INDEX, digits, " ")
        case [_only_piece]:
            return Token(Kind.GROUP, "", " ", content)
    return Token(Kind.GROUP, "", " ", [Boundary(), *content, Boundary()])


def _marked_base(before: str, behind: str) -> int | None:
    """Return 1 for the brackets of `R[…]`, 0 for those of `Reinas=[…]`, and None for others."""
    mark = _OUR_MARK.search(before[-12:])
    if not mark or _USED_AS_INDEX.match(behind):
        return None
    return 1 if mark["from_one"] else 0


def _as_marked_vector(content: list[Piece], base: int, source: str) -> list[Piece]:
    """Return numbers that have one of our marks as a vector, however short it is."""
    values: tuple[int, ...]
    match content:
        case [Number(digits=digits, label=())]:
            values = (whole(digits),)
        case [Queen(form=Form.PAIRS, cell=cell, is_named=False)]:
            values = cell
        case [Row(cells=cells)] if "" in cells:
            raise has_a_gap(source)
        case [Row(cells=cells)] if all(cell[-1].isdecimal() for cell in cells):
            values = tuple(map(whole, cells))
        case _:
            return content
    # Students call a list "reinas" in either base, but only Reinas writes R[…].
    return [Answer(Form.VECTOR, source, values, base=base, is_base_firm=base == 1)]
