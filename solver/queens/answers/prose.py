"""Make sure that a statement which no rule has understood is only prose."""

import re
from enum import Enum, auto
from typing import Final, NamedTuple

from solver.queens.answers.drawn import SYMBOLS
from solver.queens.answers.kinds import Kind
from solver.queens.answers.lists import RUN
from solver.queens.answers.patterns import Pattern, Statement
from solver.queens.answers.refusals import not_queens, unreadable
from solver.queens.answers.sizes import is_header


class Setting(Enum):
    """A statement stands in one of these settings, which decides what is suspect in it."""

    BRACKETS = auto()
    SENTENCE = auto()  # a line with a word of three letters or more
    SIGNS = auto()  # any other line


class SignOfData(NamedTuple):
    """A sign of data shows that a statement may be a broken answer. Its example is refused."""

    name: str
    example: str
    setting: Setting
    pattern: Pattern


SIGNS_OF_DATA: Final = (
    SignOfData(
        name="a list with an odd entry near its start",
        example="[two, 4, 1.5]",
        setting=Setting.BRACKETS,
        pattern=Pattern(
            "^ [NUMBER FIGURE INDEX MISSING PLAIN_WORD]? COMMA*"
            " [NUMBER INDEX] COMMA* [NUMBER FIGURE INDEX MISSING]"
        ),
    ),
    SignOfData(
        name="a list of odd entries",
        example="[None, None, 1.5]",
        setting=Setting.BRACKETS,
        pattern=Pattern("^ [NUMBER FIGURE MISSING] COMMA [NUMBER FIGURE MISSING]"),
    ),
    SignOfData(
        name="squares among other things",
        example="[b4, d3, two]",
        setting=Setting.BRACKETS,
        pattern=Pattern("SQUARE COMMA* SQUARE"),
    ),
    SignOfData(
        name="a record with an odd field",
        example="5,five",
        setting=Setting.SENTENCE,
        pattern=Pattern("^ NUMBER COMMA+ [^LINK COMMA MISSING]"),
    ),
    SignOfData(
        name="a missing entry",
        example="Columns 2, None, 1",
        setting=Setting.SENTENCE,
        pattern=Pattern("[NUMBER MISSING] COMMA+ MISSING | MISSING COMMA+ NUMBER"),
    ),
    SignOfData(
        name="a fraction among entries",
        example="Columns 2.5 4 1",
        setting=Setting.SENTENCE,
        pattern=Pattern("FIGURE COMMA* NUMBER COMMA* NUMBER"),
    ),
    SignOfData(
        name="a queen with no place",
        example="Queen 5: nowhere",
        setting=Setting.SENTENCE,
        pattern=Pattern("^ [QUEEN ROW] NUMBER LINK (MISSING | WORD+) $"),
    ),
)

_HEADING_OVER_OTHER_CELLS: Final = Pattern("CONSTRAINT LINK $")  # "Blocked:"
_THREE_SQUARES: Final = Pattern("SQUARE COMMA* SQUARE COMMA* SQUARE")
_ONLY_COUNTERS: Final = Pattern(  # "t = 0.25 s, k = 3"
    "^ [COMMA LINK]*"
    " ([WORD SQUARE] [LINK NUMBER]* [NUMBER FIGURE]? WORD? COMMA* | FIGURE COMMA*){0,9} $"
)
_REAL_WORD = re.compile(r"[^\W\d_]{3}")
_ROW_OF_A_GRID = re.compile(
    r"""
      (?<![\w.]) [.·_] [ ]? [Q♛] (?!\w)                  # an empty cell and a queen
    | (?<!\w) [Q♛] (?:[ ]?[.·_]){2}                      # a queen and two empty cells
    | ^ (?=(?:.?[,;\t]){4}) [.,;\t]* [Q♛X1] [,;\t]       # a spreadsheet's row, with a remark
    """,
    re.VERBOSE,
)
_LOOKED_AT: Final = 999  # characters at the start of a line, so that a huge one is quick too


def require_prose(statement: Statement) -> None:
    """Refuse the statement if it might be data."""
    if _HEADING_OVER_OTHER_CELLS.is_in(statement):
        raise not_queens(statement.tokens[-2].text)
    if _might_be_data(_with_long_numbers_as_figures(statement)):
        raise unreadable(statement.source)


def _with_long_numbers_as_figures(statement: Statement) -> Statement:
    """Make a figure of each number of five digits or more, such as an ID. It is no entry."""
    tokens = list(statement.tokens)
    for index, token in enumerate(tokens):
        if token.kind is Kind.NUMBER and len(token.text) > 4 and not statement.is_enclosed:
            tokens[index] = token._replace(kind=Kind.FIGURE)
    return statement.with_tokens(tokens)


def _might_be_data(statement: Statement) -> bool:
    setting = _setting_of(statement)
    if any(sign.setting is setting and sign.pattern.is_in(statement) for sign in SIGNS_OF_DATA):
        return True
    if setting is Setting.SIGNS and (_is_drawn(statement) or not _ONLY_COUNTERS.is_in(statement)):
        return True
    if _THREE_SQUARES.is_in(statement) and not is_header(statement):
        return True
    has_many_runs = len(RUN.spans_in(statement)) > 2
    return has_many_runs or bool(_ROW_OF_A_GRID.search(statement.source[:_LOOKED_AT]))


def _setting_of(statement: Statement) -> Setting:
    if statement.is_enclosed:
        return Setting.BRACKETS
    if _REAL_WORD.search(statement.source[:_LOOKED_AT]):
        return Setting.SENTENCE
    return Setting.SIGNS


def _is_drawn(statement: Statement) -> bool:
    """Tell whether a line without numbers has several of the symbols of a grid."""
    if statement.has(Kind.NUMBER, Kind.FIGURE, Kind.SQUARE):
        return False
    symbols = [char for char in statement.source[:99] if char in SYMBOLS and char != " "]
    return len(symbols) > 2
