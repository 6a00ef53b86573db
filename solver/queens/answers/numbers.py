"""Read numbers that stand side by side, by what separates them."""

import re
import sys
from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from solver.queens.answers.answer import FEWEST_QUEENS, Form
from solver.queens.answers.kinds import Kind
from solver.queens.answers.pieces import Label, Number, Piece, Queen, Row
from solver.queens.answers.refusals import has_a_gap, label_or_entry, too_large, unreadable
from solver.queens.puzzle import is_at_peace
from solver.text.errors import InputError, excerpt
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

MOST_IN_A_LINE: Final = 100 * MAX_SIDE
MOST_DIGITS: Final = 9

_NUMBER = re.compile(r"([-+]?\d+)")
_NUMBERS_AND_DELIMITERS = re.compile(r"[\s,;|]*[-+]?\d[-+\d\s,;|]*")
_DASH_THAT_IS_NO_SIGN = re.compile(r"\d[-+]|[-+](?!\d)")
_TWO_DELIMITERS = re.compile(r"[,;|]\s*[,;|]")
_TWO_COMMAS = re.compile(r"[,;]\s*[,;]")


class NumberList(NamedTuple):
    """A list of numbers as it was written has a separator between each two of them."""

    numbers: list[str]
    separators: list[str]

    def without_first(self) -> "NumberList":
        return NumberList(self.numbers[1:], self.separators[1:])

    def without_last(self) -> "NumberList":
        return NumberList(self.numbers[:-1], self.separators[:-1])

    def delimiters(self) -> set[str]:
        """Return the different separators, without the spaces round them."""
        return {separator.strip(" \r\n") for separator in set(self.separators)}


def are_only_numbers(text: str) -> bool:
    """Tell whether the text is whole numbers and delimiters, and nothing else."""
    return bool(_NUMBERS_AND_DELIMITERS.fullmatch(text)) and not _DASH_THAT_IS_NO_SIGN.search(text)


def whole(digits: str) -> int:
    """Return the number, or refuse it if it is far too large for any board."""
    if len(digits) > MOST_DIGITS:
        raise InputError(_("The number {value} is too large.").format(value=excerpt(digits)))
    return int(digits)


def counts_by_one(words: Sequence[str]) -> bool:
    """Tell whether these count up or down as the numbers or letters along a board's edge do."""
    if all(word.isdecimal() and len(word) <= 4 for word in words):
        values = [int(word) for word in words]
    elif all(len(word) == 1 and word.isalpha() for word in words):
        values = [ord(word.lower()[0]) - ord("a") for word in words]
    else:
        return False
    lowest = min(values, default=0)
    upward = list(range(lowest, lowest + len(values)))
    return len(values) > 1 and lowest <= 1 and values in (upward, upward[::-1])


def is_permutation(numbers: Sequence[str]) -> bool:
    """Tell whether these name each column once, counting from 0 or from 1."""
    from_zero = {str(value) for value in range(len(numbers))}
    from_one = {str(value + 1) for value in range(len(numbers))}
    return set(numbers) in (from_zero, from_one)


def could_be_numbered(numbers: list[str]) -> bool:
    """Tell whether these name each column once only when the first is left out."""
    if len(numbers) <= FEWEST_QUEENS:
        return False
    return is_permutation(numbers[1:]) and not is_permutation(numbers)


def sets_apart(separator: str, others: Sequence[str]) -> bool:
    """Tell whether a separator is a sign that the others lack, or a wider gap than any of them."""
    sign = separator.strip(" ")
    if sign in ("=", ":", "\t", "|", ";", "->", "=>"):
        return not any(sign in other for other in others)
    if sign.strip():
        return False
    return _width_of(separator) > max(map(_width_of, others))


def _width_of(separator: str) -> int:
    return separator.expandtabs().count(" ")


def entries_of(listed: NumberList, rows: int | None) -> NumberList:
    """Drop the line's number and its score, where they are set apart from one entry a row."""
    if rows is None or rows < 3:
        return listed
    if len(listed.numbers) not in (rows + 1, rows + 2):
        return _digits_set_apart(listed, rows) or listed
    first, *middle, last = listed.separators
    if len(listed.numbers) == rows + 2:
        has_both = sets_apart(first, middle) and sets_apart(last, middle)
        return listed.without_first().without_last() if has_both else listed
    if sets_apart(first, [*middle, last]):
        return listed.without_first()
    if sets_apart(last, [first, *middle]):
        return listed.without_last()
    return listed


def _digits_set_apart(listed: NumberList, rows: int) -> NumberList | None:
    """Return the digits of a whole vector, if a number or a score is all that stands by them."""
    if rows < FEWEST_QUEENS or len(listed.numbers) > 3:
        return None
    vectors = [number for number in listed.numbers if len(number) == rows]
    are_set_apart = all(sets_apart(separator, [" "]) for separator in listed.separators)
    return NumberList(vectors, []) if len(vectors) == 1 and are_set_apart else None


def read_numbers(
    text: str, source: str, is_enclosed: bool, rows: int | None, label: Label = ()
) -> list[Piece]:
    """Return the lone numbers, pairs or rows that a text of numbers and delimiters holds."""
    if next(islice(_NUMBER.finditer(text), MOST_IN_A_LINE, None), None):
        raise too_large()
    before, *inside, behind = _NUMBER.split(text)
    numbers = list(map(sys.intern, inside[::2]))  # a large grid repeats two of them a million times
    listed = NumberList(numbers, separators=inside[1::2])
    if not is_enclosed:
        listed = entries_of(listed, rows)
    if len(listed.numbers) == 1:
        return [Number(source, label=label, digits=listed.numbers[0])]
    is_padded = bool(_TWO_COMMAS.search(behind)) and (is_enclosed or len(numbers) > 2)
    if is_padded or _lacks_an_entry(listed):
        raise has_a_gap(source)
    if _are_strings_of_digits(listed.numbers):
        return [Number(source, label=label, digits=digits) for digits in listed.numbers]

    if len(listed.numbers) != rows and _first_is_a_label(listed, label, source):
        listed = listed.without_first()
    if rows is None and not is_enclosed:
        _refuse_a_likely_score(listed, source)
    # A delimiter in front is either a gap or the corner of a grid's header.
    corner = [""] if "," in before or ";" in before else []
    lists = _cut_into_lists(listed, source)
    if len(lists[0]) == 2 and not corner:
        return [Queen(source, form=Form.PAIRS, cell=(whole(a), whole(b))) for a, b in lists]
    return [
        Row(source, label=label, cells=corner + each, is_enclosed=is_enclosed) for each in lists
    ]


def _lacks_an_entry(listed: NumberList) -> bool:
    delimiters = listed.delimiters()
    if any(_TWO_DELIMITERS.search(delimiter) for delimiter in delimiters):
        return True
    return len(delimiters) > 1 and any("\t\t" in delimiter for delimiter in delimiters)


def _are_strings_of_digits(numbers: list[str]) -> bool:
    """Tell whether each may be a whole vector, as in `2413 3142`."""
    length = len(numbers[0])
    return length >= FEWEST_QUEENS and all(len(each) == length for each in numbers)


def _first_is_a_label(listed: NumberList, label: Label, source: str) -> bool:
    """Tell whether the first number only counts the line. Refuse the line if that is unclear."""
    if len(listed.numbers) < FEWEST_QUEENS:
        return False
    first, *others = listed.separators
    stands_out = first not in others
    if stands_out and first.strip(" ") in ("\t", "|", ";"):
        return True
    follows_its_word = label[-1:] == (Kind.ANSWER,)  # as in "Solution 1"
    if not (stands_out or follows_its_word) or not could_be_numbered(listed.numbers):
        return False
    if follows_its_word and first in (",", ";", "\t"):  # both are a spreadsheet's first cell
        return True
    raise label_or_entry(source)


def _refuse_a_likely_score(listed: NumberList, source: str) -> None:
    """Refuse a whole vector with a number set apart behind it, which may be its score."""
    *others, last = listed.separators
    entries = listed.numbers[:-1]
    if len(entries) < FEWEST_QUEENS or last == others[0] or not sets_apart(last, others):
        return
    if is_permutation(entries) and not _is_a_solution(listed.numbers):
        message = _("The last number of “{line}” may be a score or an entry: give the size.")
        raise InputError(message.format(line=excerpt(source)))


def _is_a_solution(numbers: list[str]) -> bool:
    return is_permutation(numbers) and is_at_peace(list(enumerate(map(int, numbers))))


def _cut_into_lists(listed: NumberList, source: str) -> list[list[str]]:
    """Cut `1,2 2,4 3,1` into pairs, and `0 1 0; 1 0 0` into rows. Most lines are one list."""
    numbers = listed.numbers
    delimiters = listed.delimiters()
    width = _regular_width(listed)
    is_one_spaced_unevenly = len(delimiters) == 1 and len(set(numbers)) == len(numbers)
    if width and not is_one_spaced_unevenly:
        return [numbers[start : start + width] for start in range(0, len(numbers), width)]
    if len({delimiter.strip(",") for delimiter in delimiters}) > 1:
        raise unreadable(source)
    return [numbers]


def _regular_width(listed: NumberList) -> int | None:
    """Return how many numbers come before each change of separator, if that is always the same."""
    usual = listed.separators[0]
    changes = [count for count, each in enumerate(listed.separators, 1) if each != usual]
    if not changes:
        return len(listed.numbers)
    width = changes[0]
    is_regular = changes == list(range(width, len(listed.numbers), width))
    return width if is_regular and len(listed.numbers) % width == 0 else None
