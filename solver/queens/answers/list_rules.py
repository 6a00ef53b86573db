"""The functions of the rules that read brackets, lists of numbers, and digits."""

from typing import Final

from solver.queens.answers.answer import FEWEST_QUEENS, Form
from solver.queens.answers.kinds import WORDS, Kind
from solver.queens.answers.lists import RUN, long_runs, read_runs
from solver.queens.answers.numbers import is_permutation, read_numbers
from solver.queens.answers.patterns import Pattern, Statement
from solver.queens.answers.pieces import Number, Piece, Queen
from solver.queens.answers.refusals import unreadable
from solver.timeline.problem import MAX_SIDE

# The 8 of "([2,4,1,3], 8)". A number with a name or a link is not stray.
_STRAY_IN_BRACKETS: Final = Pattern("(^ | [^LINK PLAIN_WORD]) [NUMBER MISSING] ([^LINK] | $)")
_STRAY_BESIDE_BRACKETS: Final = Pattern(
    "NUMBER COMMA* NUMBER COMMA* [NUMBER GROUP]"
    " | GROUP (COMMA* NUMBER | COMMA+ MISSING) ([COMMA NUMBER] | $)"
)


def read_numbers_in_brackets(statement: Statement) -> list[Piece]:
    """Read a vector that is written as a column, with brackets round each entry."""
    text = " ".join(token.text for token in statement.all_of(Kind.INDEX))
    return read_numbers(text, statement.source, statement.is_enclosed, statement.rows)


def read_groups(statement: Statement) -> list[Piece] | None:
    """Return what the brackets hold, unless other data stand beside them."""
    groups = statement.all_of(Kind.GROUP)
    content = [piece for group in groups for piece in group.content]
    match content:
        case [Queen(form=Form.SQUARES)] if long_runs(statement):
            return None  # the "(A1)" of "Student (A1): 2 4 1 3" is a part of the label
    stray = _STRAY_IN_BRACKETS if statement.is_enclosed else _STRAY_BESIDE_BRACKETS
    if stray.is_in(statement) or statement.kinds.count(Kind.SQUARE) > len(groups) + 2:
        raise unreadable(statement.source)
    return content


def read_lists(statement: Statement) -> list[Piece] | None:
    """Read each run of more than two numbers."""
    return read_runs(statement, long_runs(statement)) or None


def read_pair(statement: Statement) -> list[Piece] | None:
    """Read the two numbers with which a statement ends as a cell."""
    return read_runs(statement, RUN.spans_in(statement)) or None


def read_pair_of_a_queen(statement: Statement) -> list[Piece] | None:
    """Read two numbers as a cell, if a word says that they are a queen or an answer."""
    return read_pair(statement) if statement.has(Kind.QUEEN, Kind.ANSWER) else None


def read_lone_number(statement: Statement) -> list[Piece]:
    """Read a number whose meaning only the lines round it can tell."""
    return [Number(statement.source, digits=statement.tokens[0].text)]


def read_labelled_digits(statement: Statement) -> list[Piece] | None:
    """Read digits after a label, which may be a vector without separators."""
    digits = statement.all_of(Kind.NUMBER)[-1]
    if statement.is_enclosed or statement.has(Kind.COUNTER):
        return None
    if not FEWEST_QUEENS <= len(digits.text) < MAX_SIDE:
        return None
    label = tuple(kind for kind in statement.kinds if kind in WORDS) or (Kind.NUMBER,)
    return [Number(statement.source, label=label, digits=digits.text)]


def read_digits_in_a_sentence(statement: Statement) -> list[Piece] | None:
    """Take digits with no clear label only if they name each column once."""
    before, digits = statement.tokens[-2:]
    is_part_of_a_name = before.kind in WORDS and not digits.space  # as in "q1234567"
    if is_part_of_a_name or not is_permutation(digits.text):
        return None
    return read_labelled_digits(statement)
