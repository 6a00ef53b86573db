"""Decide what each lone number is: a size, a counter, an ID, or a vector without separators."""

import re
from collections.abc import Iterator
from typing import Final

from solver.queens.answers.answer import FEWEST_QUEENS, MOST_ANSWERS, Answer, Form, Strength
from solver.queens.answers.kinds import Kind
from solver.queens.answers.numbers import is_permutation, whole
from solver.queens.answers.pieces import Item, Number, Prose, Size
from solver.queens.answers.refusals import too_many, unreadable
from solver.timeline.problem import MAX_SIDE

LONGEST_IN_DIGITS: Final = 10  # there are no more digits to tell the columns apart

_ROW_OF_BITS = re.compile(r"-?0*(?:10*)?")


def with_numbers_explained(items: list[Item], rows: int | None) -> list[Item]:
    """Return the items with something else in the place of each lone number, or refuse one."""
    answers = [item for item in items if isinstance(item, Answer)]
    numbers = [item for item in items if isinstance(item, Number)]
    if len(numbers) > MOST_ANSWERS:
        raise too_many()
    if not answers and len(numbers) == 1:
        (number,) = numbers
        has_prose = any(isinstance(item, Prose) for item in items)
        explained = _explain_only_number(number, has_prose, rows)
        return [explained if item is number else item for item in items]
    if not answers and len(numbers) == 2 and not any(map(_is_long, numbers)):
        vector = Answer(Form.VECTOR, numbers[0].source, tuple(whole(n.digits) for n in numbers))
        return [vector, *(item for item in items if not isinstance(item, Number))]
    return list(_explain_among_others(items, answers, numbers, rows))


def _explain_only_number(number: Number, has_prose: bool, rows: int | None) -> Item:
    """Explain a number that is all the data that its text has."""
    value = _without_leading_zeros(number)
    if has_prose and len(value) < 3:  # a count of solutions, perhaps
        raise unreadable(number.source)
    if (has_prose or number.label) and _is_foreign(number, rows):
        return Prose(number.source)
    if rows == 1 or not number.digits.isdecimal():
        return Answer(Form.VECTOR, number.source, (whole(number.digits),))
    if len(value) == 1 and int(value) > 1:
        return Size(number.source, rows=int(value))
    return _vector_of_digits(number)


def _explain_among_others(
    items: list[Item], answers: list[Answer], numbers: list[Number], rows: int | None
) -> Iterator[Item]:
    has_full_answers = any(answer.strength is Strength.FULL for answer in answers)
    has_grids = any(answer.form is Form.GRID for answer in answers)
    vectors = [number for number in numbers if _could_be_vector(number)]
    lengths = {len(vector.digits) for vector in vectors}
    total = len(answers) or len(vectors)
    seen = 0  # how many of that total have gone by
    for item in items:
        if not isinstance(item, Number):
            seen += 1 if isinstance(item, Answer) else 0
            yield item
        elif counted := _as_size_or_count(item, answers, seen, total):
            yield counted
        elif has_grids and _ROW_OF_BITS.fullmatch(item.source.strip()):  # broken off its grid
            raise unreadable(item.source)
        elif rows in lengths and _is_foreign(item, rows):
            yield Prose(item.source)
        elif _could_be_vector(item) and (_seems_meant_as_answer(item) or not answers):
            seen += 0 if answers else 1
            yield _vector_of_digits(item)
        elif item.label or _may_be_an_id(item, has_full_answers, lengths):
            yield Prose(item.source)
        else:
            raise unreadable(item.source)


def _as_size_or_count(number: Number, answers: list[Answer], seen: int, total: int) -> Item | None:
    """Explain a number that is the next answer's size, an answer's number, or their total."""
    value = _without_leading_zeros(number)
    if seen < len(answers) and value != str(seen + 1):
        following = answers[seen]
        if value == str(following.givens.rows or following.count):
            return Size(number.source, rows=int(value))
    if total and value in (str(seen), str(seen + 1), str(total)):
        return Prose(number.source)
    return None


def _without_leading_zeros(number: Number) -> str:
    return number.digits.lstrip("0") or "0"


def _is_long(number: Number) -> bool:
    return len(number.digits) >= FEWEST_QUEENS


def _could_be_vector(number: Number) -> bool:
    digits = number.digits
    if not _is_long(number) or len(digits) > LONGEST_IN_DIGITS or Kind.ANSWERS in number.label:
        return False
    return digits.isdecimal() and int(max(digits)) <= len(digits)


def _is_called_an_answer(number: Number) -> bool:
    return Kind.ANSWER in number.label or Kind.QUEEN in number.label


def _seems_meant_as_answer(number: Number) -> bool:
    repeats_no_digit = len(set(number.digits)) == len(number.digits)
    return not number.label or repeats_no_digit or _is_called_an_answer(number)


def _is_foreign(number: Number, rows: int | None) -> bool:
    """Tell whether digits are nothing like a vector for this board: a year or an ID, perhaps."""
    if rows is None or not _is_long(number) or abs(len(number.digits) - rows) <= 1:
        return False
    return not _is_called_an_answer(number) and not is_permutation(number.digits)


def _may_be_an_id(number: Number, has_full_answers: bool, lengths: set[int]) -> bool:
    """Tell whether digits can be passed over. One like the vectors beside it may be a wrong one."""
    if has_full_answers:
        return len(number.digits) > 2
    return _is_long(number) and bool(lengths) and len(number.digits) not in lengths


def _vector_of_digits(number: Number) -> Answer:
    values = tuple(map(int, number.digits[: MAX_SIDE + 1]))
    return Answer(Form.VECTOR, number.source, values, strength=Strength.DIGITS)
