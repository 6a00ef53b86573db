"""Find the sizes that a text states, and give them to the answers that they belong to."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, Givens
from solver.queens.answers.kinds import PLAIN_WORDS, Kind
from solver.queens.answers.numbers import counts_by_one, whole
from solver.queens.answers.patterns import Pattern, Span, Statement
from solver.queens.answers.pieces import Item, Size
from solver.text.errors import InputError, excerpt
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE


class SizeRule(NamedTuple):
    """A size rule is one way to give the size of the board. Its example gives the size 6."""

    name: str
    example: str
    pattern: Pattern


# These state the size, which is their last token. What they match is taken out of the statement.
STATED_SIZES: Final = (
    SizeRule(
        name="a named size",
        example="N = 6",
        pattern=Pattern("(SIZE (PLAIN_WORD QUEEN)? | ROWS | COLUMNS) LINK NUMBER"),
    ),
    SizeRule(
        name="a size in a spreadsheet",
        example="size,6",
        pattern=Pattern("^ SIZE COMMA NUMBER"),
    ),
    SizeRule(
        name="the reply to a program's question",
        example="Enter the number of queens: 6",
        pattern=Pattern(
            "^ [^ANSWER ANSWERS TOTAL GROUP]{0,9} HOW_MANY [PLAIN_WORD HOW_MANY]{0,3}"
            " QUEEN (PLAIN_WORD PLAIN_WORD)? LINK? NUMBER"
        ),
    ),
    SizeRule(name="both sides", example="Board 6x6", pattern=Pattern("DIMENSIONS")),
)

# These only suggest a size. They never set it, but an answer that disagrees is refused.
SIZES_IN_PASSING: Final = (
    SizeRule(name="the puzzle's name", example="6 queens", pattern=Pattern("NUMBER LINK? QUEEN")),
    SizeRule(name="a count", example="Queens: 6", pattern=Pattern("^ QUEEN LINK NUMBER $")),
    SizeRule(
        name="the length of an array",
        example="int q[6] = {1, 3, 5, 0, 2, 4};",
        pattern=Pattern("QUEEN INDEX LINK GROUP"),
    ),
)

_REST_OF_A_LIST: Final = Pattern("COMMA* NUMBER (COMMA* NUMBER | $)")
_OWNERS_OF_A_SIZE: Final = PLAIN_WORDS | {Kind.COUNTER, Kind.CONSTRAINT}


def take_sizes(statement: Statement) -> tuple[list[Size], Statement]:
    """Return the sizes that a statement gives, and what is left of it without them."""
    spans = _stated_spans(statement)
    sizes = [_stated_size(statement, span) for span in spans]
    if spans:
        taken = {index for span in spans for index in range(span.start, span.end)}
        left = [token for index, token in enumerate(statement.tokens) if index not in taken]
        statement = statement.with_tokens(left)
    if in_passing := _size_in_passing(statement):
        sizes.append(in_passing)
    if is_header(statement):
        sizes.append(Size(statement.source, rows=statement.kinds.count(Kind.SQUARE)))
    return sizes, statement


def is_header(statement: Statement) -> bool:
    """Tell whether the statement names the columns of a table, as `q1,q2,q3,q4` does."""
    if statement.kinds.count(Kind.SQUARE) < 3:
        return False
    names = [token.text.lower() for token in statement.all_of(Kind.SQUARE)]
    letters = {name[0] for name in names}
    numbers = [name[1:] for name in names]
    return len(letters) == 1 and numbers[0] <= "1" and counts_by_one(numbers)


def _spans_of(rules: Sequence[SizeRule], statement: Statement) -> list[Span]:
    found = [rule.pattern for rule in rules if rule.pattern.is_in(statement)]
    return sorted(span for pattern in found for span in pattern.spans_in(statement))


def _stated_spans(statement: Statement) -> list[Span]:
    spans = []
    done = 0
    for span in _spans_of(STATED_SIZES, statement):
        ends_in_a_number = statement.kinds[span.end - 1] is Kind.NUMBER
        begins_a_list = ends_in_a_number and _REST_OF_A_LIST.is_at(statement, span.end)
        if span.start < done or begins_a_list:
            continue
        done = span.end
        if not _is_of_something_else(statement, span):
            spans.append(span)
    return spans


def _is_of_something_else(statement: Statement, span: Span) -> bool:
    """Tell whether this is not the board's size, as in "population size: 50" or "in rows: 0"."""
    if statement.text_of(span).endswith(" 0"):
        return True
    name = statement.tokens[span.start]
    if span.start == 0 or name.kind is Kind.DIMENSIONS or len(name.text) == 1:
        return False
    owner = statement.tokens[span.start - 1]
    return owner.kind in _OWNERS_OF_A_SIZE and len(owner.text) > 3


def _stated_size(statement: Statement, span: Span) -> Size:
    first_digits, *_more = re.findall(r"\d+", statement.tokens[span.end - 1].text)
    if statement.kinds[span.start] is Kind.COLUMNS:
        return Size(statement.source, columns=whole(first_digits))
    return Size(statement.source, rows=whole(first_digits))


def _size_in_passing(statement: Statement) -> Size | None:
    spans = _spans_of(SIZES_IN_PASSING, statement)
    if not spans:
        return None
    tokens = statement.tokens_in(spans[0])
    count = next(token for token in tokens if token.kind in (Kind.NUMBER, Kind.INDEX))
    word = next(token for token in tokens if token.kind is Kind.QUEEN)
    if count.kind is Kind.NUMBER and not word.text.lower().endswith(("ns", "as")):
        return None  # "5 board" counts no queens
    if not count.space and count is not statement.tokens[0]:
        return None  # "python3 queens.py"
    if tokens[0] is count and tokens[1].kind is Kind.LINK and word.space:
        return None  # "Homework 5: queens"
    if len(count.text) > 4 or not FEWEST_QUEENS <= int(count.text) <= MAX_SIDE:
        return None
    return Size(statement.source, rows=int(count.text), is_in_passing=True)


def apply_sizes(items: list[Item], answers: list[Answer]) -> Givens:
    """Give each of the text's `answers` the size, or the empty grid, that stands before it.

    Return what was stated last.
    """
    kept = {id(answer) for answer in answers}
    stated = Givens()
    last_side = None  # of the square grids so far
    for item in _sizes_before_answers(items, kept):
        if isinstance(item, Size) and item.rows is None:
            stated = Givens(stated.rows, item.columns)
        elif isinstance(item, Size):
            stated = Givens(item.rows)
        elif id(item) not in kept:
            stated = item.givens
        elif stated.rows not in (None, item.givens.rows):
            _put_on_board(item, stated)
        elif item.form is Form.GRID and item.givens.columns == last_side != item.givens.rows:
            item.givens = replace(item.givens, rows=last_side)  # one of a series has lost rows
        elif item.givens.rows == item.givens.columns:
            last_side = item.givens.rows
    return stated


def _sizes_before_answers(items: list[Item], kept: set[int]) -> list[Size | Answer]:
    """Return the sizes, empty grids and kept answers, reversed if sizes follow their answers."""
    found: list[Size | Answer] = []
    for item in items:
        if isinstance(item, Size) and not item.is_in_passing:
            found.append(item)
        if isinstance(item, Answer) and (id(item) in kept or _is_an_empty_grid(item)):
            found.append(item)
    if found and isinstance(found[-1], Size) and id(found[0]) in kept:
        found.reverse()
    return found


def _is_an_empty_grid(answer: Answer) -> bool:
    return answer.is_empty and (answer.givens.rows or 0) > 1


def _put_on_board(answer: Answer, stated: Givens) -> None:
    if answer.givens.base != 0:  # it is JSON, whose own cells count in another way
        answer.givens = replace(answer.givens, rows=stated.rows, columns=stated.columns)
        return
    answer.givens = replace(stated, blocked=answer.givens.blocked or stated.blocked)
    if answer.is_doubtful and len(answer.values) == 2 and stated.rows != 2:
        row, column = answer.values  # on this board, two numbers are a cell and no vector
        answer.form = Form.PAIRS
        answer.cells = ((row, column),)
        answer.values = ()


def require_size_as_named(items: list[Item], first: Answer) -> None:
    """Refuse a first answer that does not have the size named before it, as in "8 queens"."""
    named = None
    for item in items:
        if isinstance(item, Answer):
            break
        if isinstance(item, Size):
            named = item
    if named and first.count and named.rows not in (first.count, first.givens.rows):
        message = _("“{line}” names {named} queens, but the answer has {count}: give its size.")
        raise InputError(
            message.format(line=excerpt(named.source), named=named.rows, count=first.count)
        )
