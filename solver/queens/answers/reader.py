"""The one reader behind `verify`, `--board`, Open, Paste and drag and drop."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from solver.queens.answers import json_objects
from solver.queens.answers.answer import (
    MOST_ANSWERS,
    Answer,
    Contents,
    Form,
    Givens,
    too_many,
    unreadable,
)
from solver.queens.answers.blocks import Block, blocks
from solver.queens.answers.csplib import read_param
from solver.queens.answers.notations import merged
from solver.queens.answers.numbers import whole
from solver.queens.answers.piece import Number, Prose, Size, Stopped
from solver.queens.answers.pieces import pieces
from solver.queens.answers.tokens import plain
from solver.text.errors import InputError, excerpt
from solver.text.files import require_text
from solver.text.translation import _, number
from solver.timeline.problem import MAX_SIDE


def read(text: str, rows: int | None = None) -> Contents:
    """`rows`, where it is known, tells the vector `12` from the digits 1 and 2."""
    require_text(text)
    text = plain(text)
    if "letting" in text.lower() and re.search(r"(?i)\bletting\s+n\b", text):
        return Contents([read_param(text)])
    contents = _account_for(text, rows)
    if not contents.answers:
        if contents.passed_over:
            raise unreadable(max(contents.passed_over, key=_digits_in))
        raise InputError(_("There is no answer here: the input is empty."))
    return contents


def _account_for(text: str, rows: int | None) -> Contents:
    """Account for every block: as an answer, a size, an empty board, a counter or prose."""
    contents = Contents()
    parts = json_objects.split(text, rows, _account_for, contents)
    every_piece = chain.from_iterable(pieces(p) if isinstance(p, str) else [p] for p in parts)
    found = list(_within_limits(blocks(every_piece, rows)))
    found = list(_with_numbers_explained(found, rows))
    answers: list[Answer] = []
    for block in found:
        if isinstance(block, Answer):
            answers.append(block)
        elif isinstance(block, Stopped):
            answers = answers or [Answer(Form.GRID, "")]
            answers[-1].stopped = True
        elif isinstance(block, Prose) or (isinstance(block, Size) and block.in_passing):
            contents.passed_over.append(block.source)
    contents.answers = _without_fragments(merged(answers), contents.passed_over)
    _apply_sizes(found, contents, rows)
    return contents


def _within_limits(found: Iterable[Block]) -> Iterator[Block]:
    count = 0
    for block in found:
        count += isinstance(block, Answer)
        if count > MOST_ANSWERS:
            raise too_many()
        if isinstance(block, Answer) and block.count > MAX_SIDE:
            message = _("The answer has {count} entries, and no board takes more than 1000 queens.")
            raise InputError(message.format(count=number(block.count)))
        yield block


def _with_numbers_explained(found: list[Block], rows: int | None) -> Iterator[Block]:
    """A lone number is the next answer's size or number, a total, or a vector with no spaces."""
    answers = [block for block in found if isinstance(block, Answer)]
    numbers = [block for block in found if isinstance(block, Number)]
    if len(numbers) > MOST_ANSWERS:
        raise too_many()
    if not answers and [len(each.digits) < 4 for each in numbers] == [True, True]:
        yield Answer(Form.VECTOR, numbers[0].source, tuple(whole(each.digits) for each in numbers))
        found = [block for block in found if not isinstance(block, Number)]
    total = len(answers) or sum(map(_could_be_vector, numbers))
    seen = 0
    for block in found:
        if not isinstance(block, Number):
            seen += isinstance(block, Answer)
            yield block
            continue
        value, following = block.digits.lstrip("0") or "0", answers[seen : seen + 1]
        is_alone = len(numbers) == 1 and not answers
        if following and value == str(following[0].givens.rows or following[0].count):
            yield Prose(block.source) if value == str(seen + 1) else Size(block.source, int(value))
        elif not is_alone and total and value in map(str, (total, seen + 1, seen)):
            yield Prose(block.source)
        elif is_alone and any(isinstance(each, Prose) for each in found) and len(value) < 3:
            raise unreadable(block.source)  # a count of solutions, perhaps
        elif is_alone and rows != 1 and value in "23456789" and len(value) == 1:
            yield Size(block.source, int(value))
        elif is_alone and (rows == 1 or not block.digits.isdecimal()):
            yield Answer(Form.VECTOR, block.source, (whole(block.digits),))
        elif is_alone or (_could_be_vector(block) and (_says_answer(block) or not answers)):
            seen += not answers
            yield Answer(Form.VECTOR, block.source, tuple(map(int, block.digits[: MAX_SIDE + 1])))
        elif block.label:
            yield Prose(block.source)
        else:
            raise unreadable(block.source)


def _could_be_vector(block: Number) -> bool:
    digits = block.digits
    fits = 3 < len(digits) < 11 and digits.isdecimal() and int(max(digits)) <= len(digits)
    return fits and "p" not in block.label


def _says_answer(block: Number) -> bool:
    each_once = len(set(block.digits)) == len(block.digits)
    return not block.label or each_once or bool(re.search("[aq]", block.label))


def _without_fragments(answers: list[Answer], passed_over: list[str]) -> list[Answer]:
    """Beside real answers, an empty board is passed over, and a scrap of data is refused."""
    real = [each for each in answers if each.stopped or not (_is_empty(each) or _is_letter(each))]
    if not real:
        return answers[-1:]
    kept = set(map(id, real))
    passed_over += [each.source for each in answers if id(each) not in kept]
    longest = max(each.count for each in real)
    for answer in real if len(real) > 1 else ():
        is_scrap = answer.count < min(max(longest, 2), 3) and answer.base is None
        if answer.doubtful or (is_scrap and not answer.givens.rows):
            raise unreadable(answer.source)
    return real


def _is_empty(answer: Answer) -> bool:
    empty = (0, -1) if answer.base is None else (answer.base - 1,)
    return (
        answer.form is not Form.BOARD
        and not answer.cells
        and any(set(answer.values) <= {value} for value in empty)
    )


def _is_letter(answer: Answer) -> bool:
    """A `Q` or an `R` over a column of numbers."""
    return answer.form is Form.GRID and answer.givens.rows == answer.givens.columns == 1


def _apply_sizes(found: list[Block], contents: Contents, rows: int | None) -> None:
    """A size, or an empty grid, holds for the answers after it; or before it, if sizes trail."""
    kept = set(map(id, contents.answers))
    order = [
        block
        for block in found
        if id(block) in kept
        or (isinstance(block, Size) and not block.in_passing)
        or _is_board(block)
    ]
    if order and isinstance(order[-1], Size) and id(order[0]) in kept:
        order.reverse()
    stated, square = Givens(), None
    for block in order:
        if isinstance(block, Size):
            columns = block.columns if block.rows is None else None
            stated = Givens(stated.rows if block.rows is None else block.rows, columns)
        elif not isinstance(block, Answer):
            continue
        elif id(block) not in kept:
            stated = block.givens
        elif stated.rows not in (None, block.givens.rows):
            if block.givens.base != 0:  # JSON, with cells of its own
                block.givens = replace(block.givens, rows=stated.rows, columns=stated.columns)
                continue
            blocked = block.givens.blocked or stated.blocked
            block.givens = replace(stated, blocked=blocked)
            if block.doubtful and block.form is Form.VECTOR and block.count == 2 != stated.rows:
                block.form, block.cells, block.values = (
                    Form.PAIRS,
                    ((block.values[0], block.values[1]),),
                    (),
                )
        elif block.form is Form.GRID and block.givens.columns == square != block.givens.rows:
            block.givens = replace(block.givens, rows=square)  # one of a series has lost rows
        elif block.givens.rows == block.givens.columns:
            square = block.givens.rows
    if not contents.answers and stated.rows is not None:
        contents.answers.append(Answer(Form.SIZE, "", givens=stated))
    elif contents.answers and stated.rows is rows is None:
        _require_as_named(found, contents.answers[0])


def _is_board(block: Block) -> bool:
    return isinstance(block, Answer) and _is_empty(block) and (block.givens.rows or 0) > 1


def _require_as_named(found: list[Block], first: Answer) -> None:
    named = None
    for block in found:
        if isinstance(block, Answer):
            break
        named = block if isinstance(block, Size) else named
    if named and first.count and named.rows not in (first.count, first.givens.rows):
        message = _("“{line}” names {named} queens, but the answer has {count}: give its size.")
        raise InputError(
            message.format(line=excerpt(named.source), named=named.rows, count=first.count)
        )


def _digits_in(line: str) -> int:
    return sum(map(str.isdigit, line[:200]))
