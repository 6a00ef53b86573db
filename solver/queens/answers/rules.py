"""The grammar: a table of rules that say what a statement is.

The rules are tried from the top. Where a rule's pattern is found, its function reads the
statement. It returns the pieces, an empty list for prose, or None to leave the statement to the
later rules. A statement that no rule takes must be prose, which `prose.py` makes sure of.

To add a rule, write its function, and give it a line in RULES above any rule that would take its
statements first. `patterns.py` explains the patterns, and `kinds.py` has the kinds of token and
their words. The tests check that every example needs its rule, and reads as R[2,4,1,3] on 4×4.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, Strength
from solver.queens.answers.kinds import WORDS, Kind
from solver.queens.answers.labels import as_labelled
from solver.queens.answers.lists import RUN, long_runs, read_runs, with_thousands_joined
from solver.queens.answers.named_entries import vector_of_entries
from solver.queens.answers.numbers import is_permutation, read_numbers, sets_apart, whole
from solver.queens.answers.patterns import Pattern, Span, Statement
from solver.queens.answers.pieces import Boundary, NamedEntry, Number, Piece, Prose, Queen, Row
from solver.queens.answers.prose import require_prose
from solver.queens.answers.refusals import unreadable
from solver.queens.answers.sizes import is_header, take_sizes
from solver.queens.answers.tokens import Token
from solver.text.errors import InputError
from solver.timeline.problem import MAX_SIDE


class Rule(NamedTuple):
    """A rule is one way of writing an answer, or a part of one."""

    name: str
    example: str
    pattern: Pattern
    read: Callable[[Statement], Sequence[Piece] | None]


def read_statement(statement: Statement) -> list[Piece]:
    """Return the pieces that a statement is: its sizes, and its data by the first rule to apply."""
    pieces: list[Piece] = []
    if statement.has(Kind.ANSWER) and not statement.is_enclosed:
        pieces.append(Boundary())  # "Solution 2:" begins another answer
    statement = with_thousands_joined(statement)
    if not _names_every_row(statement):  # or else M and N would be taken for sizes
        sizes, statement = take_sizes(statement)
        pieces += sizes
    return pieces + _read_data(statement)


def _read_data(statement: Statement) -> list[Piece]:
    for rule in RULES:
        if rule.pattern.is_in(statement):
            data = rule.read(statement)
            if data is not None:
                return as_labelled(list(data), statement)
    require_prose(statement)
    return []


# Headings and scores: these rules read the statement again, without what they have recognised.


def _read_heading(statement: Statement) -> list[Piece] | None:
    """Take the numbers of a heading for an answer only if they are enough for a board."""
    if statement.has(Kind.ANSWER, Kind.QUEEN, Kind.ROW, Kind.COLUMN, Kind.CONSTRAINT):
        return None
    if _NUMBER_OF_A_DETAIL.is_in(statement):
        return []
    tokens = [_as_other_word(token) for token in statement.tokens]
    try:
        data = _read_data(statement.with_tokens(tokens))
    except InputError:  # dates, telephones and the like come in too many forms to know them all
        return []
    match data:
        case [Row(cells=cells, is_enclosed=is_enclosed)]:
            if not _could_be_columns(cells):
                return data if is_enclosed and len(cells) >= FEWEST_QUEENS else []
            if len(cells) < FEWEST_QUEENS and "" not in cells:
                values = tuple(map(whole, cells))
                return [Answer(Form.VECTOR, statement.source, values, strength=Strength.MENTION)]
        case [Queen()] | [Queen(), Queen()]:
            return []
    return data


_NUMBER_OF_A_DETAIL: Final = Pattern("^ [WORD LINK]* DETAIL HOW_MANY? LINK NUMBER COMMA* $")


def _as_other_word(token: Token) -> Token:
    return token._replace(kind=Kind.OTHER) if token.kind is Kind.DETAIL else token


def _could_be_columns(cells: list[str]) -> bool:
    """Tell whether most of these are small enough for a board with a row for each."""
    large = [
        cell for cell in cells if len(cell) > 4 or (cell.isdecimal() and int(cell) > 3 * len(cells))
    ]
    return FEWEST_QUEENS * len(large) <= len(cells)


def _read_list_and_score(statement: Statement) -> list[Piece] | None:
    """Drop a last number that is set apart from exactly one entry for each row."""
    if statement.rows is None or statement.rows < 3 or statement.is_enclosed:
        return None
    *tokens, score = statement.tokens
    separator = score.space
    while tokens[-1].kind in (Kind.LINK, Kind.COMMA):
        sign = tokens.pop()
        separator = sign.space + sign.text + separator
    if not sets_apart(separator, _separators_at_the_end(tokens, statement.rows)):
        return None
    try:
        data = _read_data(statement.with_tokens(tokens))
    except InputError:  # the later rules say what is wrong with the whole statement
        return None
    return data if _count_entries(data) == statement.rows else None


def _separators_at_the_end(tokens: list[Token], rows: int) -> list[str]:
    """Return what stands between the numbers with which these tokens end, or else one space."""
    separators = []
    text = ""
    for token in reversed(tokens):
        if token.kind is Kind.NUMBER and text:
            separators.append(text)
        if token.kind is Kind.NUMBER:
            text = token.space
        elif token.kind is Kind.COMMA:
            text = token.space + token.text + text
        else:
            break
    return separators[: rows - 1] or [" "]


def _count_entries(data: list[Piece]) -> int:
    match data:
        case [Row(cells=cells)]:
            return len(cells)
        case [Number(digits=digits)]:
            return len(digits)
        case [Answer() as answer]:
            return answer.count
    return sum(1 for piece in data if isinstance(piece, Queen))


# Brackets: what they hold has been read already, as a statement of its own.


def _read_numbers_in_brackets(statement: Statement) -> list[Piece]:
    text = " ".join(token.text for token in statement.all_of(Kind.INDEX))
    return read_numbers(text, statement.source, statement.is_enclosed, statement.rows)


def _read_cell_variable(statement: Statement) -> list[Piece] | None:
    (group,) = statement.all_of(Kind.GROUP)
    (value,) = statement.all_of(Kind.NUMBER)
    queen = group.content[0]
    if not isinstance(queen, Queen):
        return None
    if value.text not in ("0", "1"):
        raise unreadable(statement.source)
    return [replace(queen, is_placed=value.text == "1")]


def _read_groups(statement: Statement) -> list[Piece]:
    """Return what the brackets hold, unless other data stand beside them."""
    stray = _STRAY_IN_BRACKETS if statement.is_enclosed else _STRAY_BESIDE_BRACKETS
    groups = statement.all_of(Kind.GROUP)
    if stray.is_in(statement) or statement.kinds.count(Kind.SQUARE) > len(groups) + 2:
        raise unreadable(statement.source)
    return [piece for group in groups for piece in group.content]


# The 8 of "([2,4,1,3], 8)". A number with a name or a link is not stray.
_STRAY_IN_BRACKETS: Final = Pattern("(^ | [^LINK PLAIN_WORD]) [NUMBER MISSING] ([^LINK] | $)")
_STRAY_BESIDE_BRACKETS: Final = Pattern(
    "NUMBER COMMA* NUMBER COMMA* [NUMBER GROUP]"
    " | GROUP (COMMA* NUMBER | COMMA+ MISSING) ([COMMA NUMBER] | $)"
)


# Cells and entries.

_NAMED_CELL: Final = Pattern(
    "ROW LINK? NUMBER [COMMA LINK PLAIN_WORD QUEEN]{0,9} COLUMN LINK? NUMBER"
    " | COLUMN LINK? NUMBER [COMMA LINK PLAIN_WORD QUEEN]{0,9} ROW LINK? NUMBER"
)
_ENTRY: Final = Pattern("([NUMBER INDEX] LINK WORD{0,3} NUMBER | SQUARE LINK NUMBER)")
_NAMED_ENTRY: Final = Pattern("(QUEEN? [OTHER QUEEN SIZE COLUMNS] LINK NUMBER)")
_NOT_ENTRIES: Final = Pattern("[COUNTER ANSWERS] | ANSWER [NUMBER INDEX]")  # "Solution 1: 5"
_COLUMN_BEFORE_ROW: Final = Pattern("^ [^NUMBER]* COLUMN NUMBER | ROW NUMBER COMMA* $")


def _read_coordinates(statement: Statement) -> list[Piece] | None:
    names = "".join(token.text.lower() for token in statement.all_of(Kind.OTHER))
    if not statement.is_enclosed or names not in ("xy", "yx", "rc", "cr", "ij", "ji"):
        return None
    everything = Span(0, len(statement.tokens))
    return [_queen(statement, everything, Form.PAIRS, is_column_first=names[0] in "xcj")]


def _read_named_cells(statement: Statement) -> list[Piece] | None:
    if long_runs(statement):
        return None
    return [
        _queen(statement, span, Form.PAIRS, statement.kinds[span.start] is Kind.COLUMN)
        for span in _NAMED_CELL.spans_in(statement)
    ]


def _read_indexed_entries(statement: Statement) -> list[Queen] | None:
    return _entries(statement, _ENTRY.spans_in(statement))


def _read_entry_in_a_sentence(statement: Statement) -> list[Queen] | None:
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


def _read_named_entries(statement: Statement) -> list[Piece] | None:
    if statement.rows is None or statement.rows < 3:
        return None
    entries = []
    for span in _NAMED_ENTRY.spans_in(statement):
        *words, _link, value = statement.tokens_in(span)
        if len(value.text) > 3:
            return None
        entries.append(NamedEntry(" ".join(word.text for word in words), int(value.text)))
    if vector := vector_of_entries(entries, statement.source, statement.rows):
        return [vector]
    if statement.is_enclosed:
        return None
    require_prose(statement)
    return [Prose(statement.source, tuple(entries))]


def _names_every_row(statement: Statement) -> bool:
    rows = statement.rows
    return rows is not None and rows > 2 and len(_NAMED_ENTRY.spans_in(statement)) == rows


# Lists, squares and digits.


def _read_lists(statement: Statement) -> list[Piece] | None:
    return read_runs(statement, long_runs(statement)) or None


def _read_pair(statement: Statement) -> list[Piece] | None:
    return read_runs(statement, RUN.spans_in(statement)) or None


def _read_pair_of_a_queen(statement: Statement) -> list[Piece] | None:
    return _read_pair(statement) if statement.has(Kind.QUEEN, Kind.ANSWER) else None


def _read_squares(statement: Statement) -> list[Piece] | None:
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


_LINK_TO_A_SQUARE: Final = Pattern("LINK SQUARE")


def _queen_on_square(square: Token, source: str) -> Queen:
    letter = re.sub(r"\d+", "", square.text)[-1].lower()
    return Queen(source, form=Form.SQUARES, cell=(_number_of(square), ord(letter) - ord("a")))


def _read_lone_number(statement: Statement) -> list[Piece]:
    return [Number(statement.source, digits=statement.tokens[0].text)]


def _read_labelled_digits(statement: Statement) -> list[Piece] | None:
    digits = statement.all_of(Kind.NUMBER)[-1]
    if statement.is_enclosed or statement.has(Kind.COUNTER):
        return None
    if not FEWEST_QUEENS <= len(digits.text) < MAX_SIDE:
        return None
    label = tuple(kind for kind in statement.kinds if kind in WORDS) or (Kind.NUMBER,)
    return [Number(statement.source, label=label, digits=digits.text)]


def _read_digits_in_a_sentence(statement: Statement) -> list[Piece] | None:
    """Take digits with no clear label only if they name each column once."""
    digits = statement.tokens[-1].text
    return _read_labelled_digits(statement) if is_permutation(digits) else None


RULES: Final = (
    Rule(
        name="a heading",
        example="Date: 12 3 24\n2 4 1 3",
        pattern=Pattern("^ WORD{0,3} DETAIL"),
        read=_read_heading,
    ),
    Rule(
        name="a list and its score",
        example="2 4 1 3 = 0",
        pattern=Pattern("[NUMBER GROUP SQUARE] (LINK | COMMA+)? [NUMBER FIGURE] $"),
        read=_read_list_and_score,
    ),
    Rule(
        name="each number in its own brackets",
        example="[2] [4] [1] [3]",
        pattern=Pattern("^ COMMA* INDEX (COMMA* INDEX)+ COMMA* $"),
        read=_read_numbers_in_brackets,
    ),
    Rule(
        name="a variable for each cell",
        example="x[1,1] = 0\nx[1,2] = 1\nx[2,4] = 1\nx[3,1] = 1\nx[4,3] = 1",
        pattern=Pattern("^ WORD? GROUP LINK? NUMBER COMMA* $"),
        read=_read_cell_variable,
    ),
    Rule(
        name="data in brackets",
        example="q = [2, 4, 1, 3]",
        pattern=Pattern("GROUP"),
        read=_read_groups,
    ),
    Rule(
        name="coordinates",
        example="(x=2, y=1) (x=4, y=2) (x=1, y=3) (x=3, y=4)",
        pattern=Pattern("^ OTHER LINK NUMBER COMMA OTHER LINK NUMBER $"),
        read=_read_coordinates,
    ),
    Rule(
        name="a row and a column by name",
        example="row 1, column 2\nrow 2, column 4\ncolumn 1, row 3\ncolumn 3, row 4",
        pattern=_NAMED_CELL,
        read=_read_named_cells,
    ),
    Rule(
        name="digits in a sentence",
        example="The solution is 2413",
        pattern=Pattern("([ANSWER QUEEN] WORD{0,3} | ^ WORD{0,8} NUMBER LINK) NUMBER $"),
        read=_read_digits_in_a_sentence,
    ),
    Rule(
        name="entries with their index",
        example="q[1] = 2, q[2] = 4, q[3] = 1, q[4] = 3",
        pattern=Pattern(
            f"^ [WORD LINK]{{0,9}} {_ENTRY.text} (COMMA* WORD? {_ENTRY.text}){{0,9999}} COMMA* $"
        ),
        read=_read_indexed_entries,
    ),
    Rule(
        name="an entry in a sentence",
        example="Queen 1 is at 2\nQueen 2 is at 4\nQueen 3 is at 1\nQueen 4 is at 3",
        pattern=Pattern("^ [WORD LINK]{0,8} [QUEEN ROW] NUMBER WORD{1,5} NUMBER $"),
        read=_read_entry_in_a_sentence,
    ),
    Rule(
        name="entries with a name",
        example="A=2, B=4, C=1, D=3",
        pattern=Pattern(
            f"^ (WORD{{1,9}} NUMBER? LINK | NUMBER [LINK COMMA]?)? ({_NAMED_ENTRY.text} COMMA*)+ $"
        ),
        read=_read_named_entries,
    ),
    Rule(
        name="a list",
        example="Solution 1: 2 4 1 3",
        pattern=RUN,
        read=_read_lists,
    ),
    Rule(
        name="a numbered cell",
        example="1: 1,2\n2: 2,4\n3: 3,1\n4: 4,3",
        pattern=Pattern("^ ([NUMBER INDEX] LINK)? NUMBER COMMA? NUMBER COMMA* $"),
        read=_read_pair,
    ),
    Rule(
        name="a queen and her cell",
        example="Queen at 1,2\nQueen at 2,4\nQueen at 3,1\nQueen at 4,3",
        pattern=Pattern("^ [^COMMA]{1,5} NUMBER COMMA? NUMBER COMMA* $"),
        read=_read_pair_of_a_queen,
    ),
    Rule(
        name="chess squares",
        example="Queens: b4 d3 a2 c1",
        pattern=Pattern("^ (ANY* LINK | WORD* COMMA*) SQUARE [SQUARE COMMA LINK]* $"),
        read=_read_squares,
    ),
    Rule(
        name="a lone number",
        example="[2]\n[4]\n[1]\n[3]",
        pattern=Pattern("^ [NUMBER INDEX] [LINK COMMA]* $"),
        read=_read_lone_number,
    ),
    Rule(
        name="digits with a label",
        example="My board, at last\nMine: 2413",
        pattern=Pattern("^ (WORD{1,9} | WORD{0,8} NUMBER) LINK NUMBER COMMA* $"),
        read=_read_labelled_digits,
    ),
)
