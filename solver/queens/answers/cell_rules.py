"""The functions of the rules that read queens one by one: as cells, entries or squares."""

import re
from dataclasses import replace
from typing import Final

from solver.queens.answers.answer import Form
from solver.queens.answers.kinds import Kind
from solver.queens.answers.lists import long_runs
from solver.queens.answers.numbers import whole
from solver.queens.answers.patterns import Pattern, Span, Statement
from solver.queens.answers.pieces import Piece, Queen
from solver.queens.answers.refusals import unreadable
from solver.queens.answers.sizes import is_header
from solver.queens.answers.tokens import Token
from solver.timeline.problem import MAX_SIDE

NAMED_CELL: Final = Pattern(
    "ROW LINK? NUMBER [COMMA LINK PLAIN_WORD QUEEN]{0,9} COLUMN LINK? NUMBER"
    " | COLUMN LINK? NUMBER [COMMA LINK PLAIN_WORD QUEEN]{0,9} ROW LINK? NUMBER"
)
ENTRY: Final = Pattern("([NUMBER INDEX] LINK WORD{0,3} NUMBER | SQUARE LINK NUMBER)")
_NOT_ENTRIES: Final = Pattern("[COUNTER ANSWERS] | ANSWER [NUMBER INDEX]")  # "Solution 1: 5"
_COLUMN_BEFORE_ROW: Final = Pattern("^ [^NUMBER]* COLUMN NUMBER | ROW NUMBER COMMA* $")
_LINK_TO_A_SQUARE: Final = Pattern("LINK SQUARE")


def read_cell_variable(statement: Statement) -> list[Piece] | None:
    """Read a cell whose value says whether a queen is on it, as in `x[2,4] = 1`."""
    (group,) = statement.all_of(Kind.GROUP)
    (value,) = statement.all_of(Kind.NUMBER)
    queen = group.content[0]
    if not isinstance(queen, Queen):
        return None
    if value.text not in ("0", "1"):
        raise unreadable(statement.source)
    return [replace(queen, is_placed=value.text == "1")]


def read_coordinates(statement: Statement) -> list[Piece] | None:
    """Read a cell whose row and column are called y and x, r and c, or i and j."""
    names = "".join(token.text.lower() for token in statement.all_of(Kind.OTHER))
    if not statement.is_enclosed or names not in ("xy", "yx", "rc", "cr", "ij", "ji"):
        return None
    everything = Span(0, len(statement.tokens))
    return [_queen(statement, everything, Form.PAIRS, is_column_first=names[0] in "xcj")]


def read_named_cells(statement: Statement) -> list[Piece] | None:
    """Read each cell whose numbers follow a word for a row and a word for a column."""
    if long_runs(statement):
        return None
    return [
        _queen(statement, span, Form.PAIRS, statement.kinds[span.start] is Kind.COLUMN)
        for span in NAMED_CELL.spans_in(statement)
    ]


def read_indexed_entries(statement: Statement) -> list[Queen] | None:
    """Read entries of a vector that each come with their index, as in `q[2] = 4`."""
    return _entries(statement, ENTRY.spans_in(statement))


def read_entry_in_a_sentence(statement: Statement) -> list[Queen] | None:
    """Read a sentence whose first number is an index, and whose last is its entry."""
    return _entries(statement, [Span(0, len(statement.tokens))])


def _entries(statement: Statement, spans: list[Span]) -> list[Queen] | None:
    if _NOT_ENTRIES.is_in(statement):
        return None
    if len(spans) == 1 and any(map(_is_beyond_any_board, statement.all_of(Kind.NUMBER))):
        return []  # an ID or a year, such as "2024-2025"
    is_named = statement.has(Kind.QUEEN, Kind.ROW, Kind.COLUMN, Kind.INDEX, Kind.SQUARE)
    is_column_first = _COLUMN_BEFORE_ROW.is_in(statement)
    return [_queen(statement, span, Form.VECTOR, is_column_first, is_named) for span in spans]


def _is_beyond_any_board(number: Token) -> bool:
    return len(number.text) > 4 or int(number.text) > MAX_SIDE


def _queen(
    statement: Statement, span: Span, form: Form, is_column_first: bool, is_named: bool = True
) -> Queen:
    """Return the queen on the cell that the two numbers in a span give."""
    with_numbers = (Kind.NUMBER, Kind.INDEX, Kind.SQUARE)
    first, second = (
        _number_of(token) for token in statement.tokens_in(span) if token.kind in with_numbers
    )
    cell = (second, first) if is_column_first else (first, second)
    return Queen(statement.source, form=form, cell=cell, is_named=is_named)


def _number_of(token: Token) -> int:
    """Return the value of a number, or the 4 of the square `b4`."""
    return whole(re.sub(r"^\D+", "", token.text) if token.kind is Kind.SQUARE else token.text)


def read_squares(statement: Statement) -> list[Piece] | None:
    """Read the squares behind the last link. What stands before them is their label."""
    if is_header(statement):
        return None
    links = _LINK_TO_A_SQUARE.spans_in(statement)
    start = links[-1].start + 1 if links else statement.kinds.index(Kind.SQUARE)
    label = statement.kinds[:start]
    squares = [token for token in statement.tokens[start:] if token.kind is Kind.SQUARE]
    if len(squares) == 1:
        is_about_a_queen = Kind.QUEEN in label or Kind.ANSWER in label
        if not is_about_a_queen and label not in ((), (Kind.NUMBER, Kind.LINK)):
            return None
        if len(links) > 1:  # as in "Queen 1: b4, Queen 2: d3", where the label holds squares too
            raise unreadable(statement.source)
    return [_queen_on_square(token, statement.source) for token in squares]


def _queen_on_square(square: Token, source: str) -> Queen:
    letter = re.sub(r"\d+", "", square.text)[-1].lower()
    return Queen(source, form=Form.SQUARES, cell=(_number_of(square), ord(letter) - ord("a")))
