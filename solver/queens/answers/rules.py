"""The grammar: a table of rules that say what a statement is.

The rules are tried from the top. Where a rule's pattern is found, its function reads the
statement. It returns the pieces, an empty list for prose, or None to leave the statement to the
later rules. A statement that no rule takes must be prose, which `prose.py` makes sure of.

To add a rule, write its function in `cell_rules.py` or `list_rules.py`, and put it in RULES above
any rule that would take its statements first. `patterns.py` explains the patterns, and `kinds.py`
has the kinds of token and their words. Write R[2,4,1,3] in the new way as its example: a test
checks that every example reads as that on 4×4, and that it does so only with its rule.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from solver.queens.answers import cell_rules, list_rules, named_entries
from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, Strength
from solver.queens.answers.cell_rules import ENTRY, NAMED_CELL
from solver.queens.answers.kinds import Kind
from solver.queens.answers.labels import as_labelled
from solver.queens.answers.lists import RUN, separators_in, with_thousands_joined
from solver.queens.answers.named_entries import NAMED_ENTRY
from solver.queens.answers.numbers import sets_apart
from solver.queens.answers.patterns import Pattern, Statement
from solver.queens.answers.pieces import Boundary, Number, Piece, Queen, Row
from solver.queens.answers.prose import require_prose
from solver.queens.answers.sizes import take_sizes
from solver.queens.answers.tokens import Token
from solver.text.errors import InputError

# "DNI: 123456", or "Student ID number: 123456".
_NUMBER_OF_A_DETAIL: Final = Pattern("^ [WORD LINK]* DETAIL HOW_MANY? LINK NUMBER COMMA* $")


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
    if not named_entries.names_every_row(statement):  # or else M and N would be taken for sizes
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
        case [Row() as row]:
            return _row_in_a_heading(row)
        case [Queen()] | [Queen(), Queen()]:
            return []
        case [Number(label=label), Number(), *_more] if Kind.NUMBER not in label:
            return []  # the IDs of a team
    return data


def _row_in_a_heading(row: Row) -> list[Piece]:
    """Keep a row that could be a board's columns. A short one counts only if nothing else does."""
    entries = [cell for cell in row.cells if cell.lstrip("+-").isdecimal()]
    too_large = [cell for cell in entries if len(cell) > 4 or int(cell) > 3 * len(entries)]
    if len(entries) < len(row.cells):  # it is drawn, or has a gap
        return [row]
    if len(entries) >= FEWEST_QUEENS:
        has_few_too_large = len(too_large) <= len(entries) // 4
        return [row] if row.is_enclosed or has_few_too_large else []
    if too_large:
        return []
    return [Answer(Form.VECTOR, row.source, tuple(map(int, entries)), strength=Strength.MENTION)]


def _as_other_word(token: Token) -> Token:
    return token._replace(kind=Kind.OTHER) if token.kind is Kind.DETAIL else token


def _read_list_and_score(statement: Statement) -> list[Piece] | None:
    """Drop a last number that is set apart from exactly one entry for each row."""
    if statement.rows is None or statement.rows < 3 or statement.is_enclosed:
        return None
    *tokens, score = statement.tokens
    separator = score.space
    while tokens[-1].kind in (Kind.LINK, Kind.COMMA):
        sign = tokens.pop()
        separator = sign.space + sign.text + separator
    rest = statement.with_tokens(tokens)
    if not sets_apart(separator, _separators_of_last_list(rest, statement.rows)):
        return None
    try:
        data = _read_data(rest)
    except InputError:  # the later rules say what is wrong with the whole statement
        return None
    return data if _count_entries(data) == statement.rows else None


def _separators_of_last_list(statement: Statement, rows: int) -> list[str]:
    """Return those of the entries with which a statement ends, or one space if it has no such."""
    for run in RUN.spans_in(statement)[-1:]:
        if run.end == len(statement.tokens):
            return separators_in(statement.tokens_in(run))[-(rows - 1) :]
    return [" "]


def _count_entries(data: list[Piece]) -> int:
    match data:
        case [Row(cells=cells)]:
            return len(cells)
        case [Number(digits=digits)]:
            return len(digits)
        case [Answer() as answer]:
            return answer.count
    return sum(1 for piece in data if isinstance(piece, Queen))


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
        read=list_rules.read_numbers_in_brackets,
    ),
    Rule(
        name="a variable for each cell",
        example="x[1,1] = 0\nx[1,2] = 1\nx[2,4] = 1\nx[3,1] = 1\nx[4,3] = 1",
        pattern=Pattern("^ WORD? GROUP LINK? NUMBER COMMA* $"),
        read=cell_rules.read_cell_variable,
    ),
    Rule(
        name="data in brackets",
        example="q = [2, 4, 1, 3]",
        pattern=Pattern("GROUP"),
        read=list_rules.read_groups,
    ),
    Rule(
        name="coordinates",
        example="(x=2, y=1) (x=4, y=2) (x=1, y=3) (x=3, y=4)",
        pattern=Pattern("^ OTHER LINK NUMBER COMMA OTHER LINK NUMBER $"),
        read=cell_rules.read_coordinates,
    ),
    Rule(
        name="a row and a column by name",
        example="row 1, column 2\nrow 2, column 4\ncolumn 1, row 3\ncolumn 3, row 4",
        pattern=NAMED_CELL,
        read=cell_rules.read_named_cells,
    ),
    Rule(
        name="digits in a sentence",
        example="The solution is 2413",
        pattern=Pattern("([ANSWER QUEEN] WORD{0,3} | ^ WORD{0,8} NUMBER LINK) NUMBER $"),
        read=list_rules.read_digits_in_a_sentence,
    ),
    Rule(
        name="entries with their index",
        example="q[1] = 2, q[2] = 4, q[3] = 1, q[4] = 3",
        pattern=Pattern(
            f"^ [WORD LINK]{{0,9}} {ENTRY.text} (COMMA* WORD? {ENTRY.text}){{0,9999}} COMMA* $"
        ),
        read=cell_rules.read_indexed_entries,
    ),
    Rule(
        name="an entry in a sentence",
        example="Queen 1 is at 2\nQueen 2 is at 4\nQueen 3 is at 1\nQueen 4 is at 3",
        pattern=Pattern("^ [WORD LINK]{0,8} [QUEEN ROW] NUMBER WORD{1,5} NUMBER $"),
        read=cell_rules.read_entry_in_a_sentence,
    ),
    Rule(
        name="entries with a name",
        example="A=2, B=4, C=1, D=3",
        pattern=Pattern(
            "^ (WORD{1,9} NUMBER? LINK | ANSWER | NUMBER LINK?)?"  # a label
            f" COMMA* ({NAMED_ENTRY.text} COMMA*)+ $"
        ),
        read=named_entries.read_named_entries,
    ),
    Rule(
        name="a list",
        example="My columns are 2 4 1 3",
        pattern=RUN,
        read=list_rules.read_lists,
    ),
    Rule(
        name="a numbered cell",
        example="1: 1,2\n2: 2,4\n3: 3,1\n4: 4,3",
        pattern=Pattern("^ ([NUMBER INDEX] LINK)? NUMBER COMMA? NUMBER COMMA* $"),
        read=list_rules.read_pair,
    ),
    Rule(
        name="a queen and her cell",
        example="Queen at 1,2\nQueen at 2,4\nQueen at 3,1\nQueen at 4,3",
        pattern=Pattern("^ [^COMMA]{1,5} NUMBER COMMA? NUMBER COMMA* $"),
        read=list_rules.read_pair_of_a_queen,
    ),
    Rule(
        name="chess squares",
        example="Queens: b4 d3 a2 c1",
        pattern=Pattern("^ (ANY* LINK | WORD* COMMA*) SQUARE [SQUARE COMMA LINK]* $"),
        read=cell_rules.read_squares,
    ),
    Rule(
        name="a lone number",
        example="[2]\n[4]\n[1]\n[3]",
        pattern=Pattern("^ [NUMBER INDEX] [LINK COMMA]* $"),
        read=list_rules.read_lone_number,
    ),
    Rule(
        name="digits with a label",
        example="Mine: 2413",
        pattern=Pattern("^ (WORD{1,9} | WORD{0,8} NUMBER) LINK NUMBER COMMA* $"),
        read=list_rules.read_labelled_digits,
    ),
)
