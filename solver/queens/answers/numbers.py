"""Read numbers that stand side by side, by what separates them."""

import re
import sys
from itertools import islice
from typing import Final

from solver.queens.answers.answer import Form, has_a_gap, too_large, unreadable
from solver.queens.answers.piece import Number, Piece, Queen, Row
from solver.text.errors import InputError, excerpt
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

MOST_IN_A_LINE: Final = 100 * MAX_SIDE

ONLY_NUMBERS: Final = re.compile(r"[\s,;|]*[-+]?\d[-+\d\s,;|]*")
_NUMBER = re.compile(r"([-+]?\d+)")
_JOINED = re.compile(r"\d[-+]|[-+](?!\d)")


def are_only_numbers(text: str) -> bool:
    return bool(ONLY_NUMBERS.fullmatch(text)) and not _JOINED.search(text)


def whole(digits: str) -> int:
    if len(digits) > 9:
        raise InputError(_("The number {value} is too large.").format(value=excerpt(digits)))
    return int(digits)


def counts_by_one(words: list[str]) -> bool:
    """Like the numbers or letters along a board's edge."""
    if all(word.isdecimal() and len(word) <= 4 for word in words):
        values = [int(word) for word in words]
    elif all(len(word) == 1 and word.isalpha() for word in words):
        values = [ord(word.lower()) - ord("a") for word in words]
    else:
        return False
    first = min(values, default=0)
    upward = list(range(first, first + len(values)))
    return len(values) > 1 and first <= 1 and values in (upward, upward[::-1])


def read_numbers(text: str, source: str, enclosed: bool, label: str = "") -> list[Piece]:
    """`label` is the shape of what stands before them."""
    if next(islice(_NUMBER.finditer(text), MOST_IN_A_LINE, None), None):
        raise too_large()
    before, *rest = _NUMBER.split(text)
    cells, between, behind = list(map(sys.intern, rest[::2])), rest[1:-1:2], rest[-1]
    if len(cells) == 1:
        return [Number(source, digits=cells[0], label=label)]
    marks = [mark.strip(" \r\n") for mark in between]
    uneven = len(set(marks)) > 1
    doubled = r"[,;|]\s*[,;|]" + r"|\t\t" * uneven
    is_padded = re.search(r"[,;]\s*[,;]", behind) and (enclosed or len(cells) > 2)
    if is_padded or any(re.search(doubled, mark) for mark in {*marks}):
        raise has_a_gap(source)
    if {len(cell) for cell in cells} == {len(cells[0])} and len(cells[0]) > 3:
        return [Number(source, digits=cell, label=label) for cell in cells]

    if len(cells) > 3 and _first_is_a_label(cells, between, label, source):
        del cells[0], between[0], marks[0]
    width = next((at for at, each in enumerate(between, 1) if each != between[0]), len(cells))
    regular = len(cells) % width == 0 and all(
        (each == between[0]) == bool(at % width) for at, each in enumerate(between, 1)
    )
    if not regular or (len(set(marks)) == 1 and len(set(cells)) == len(cells)):
        if len({mark.strip(",") for mark in marks}) > 1:
            raise unreadable(source)
        width = len(cells)

    blank = [""] if re.search("[,;]", before) else []  # a gap, or the corner of a grid's header
    if width == 2 and not blank:
        pairs = zip(cells[::2], cells[1::2], strict=True)
        return [Queen(source, form=Form.PAIRS, cell=(whole(a), whole(b))) for a, b in pairs]
    return [
        Row(source, cells=blank + cells[at : at + width], enclosed=enclosed, label=label)
        for at in range(0, len(cells), width)
    ]


def could_be_numbered(cells: list[str]) -> bool:
    """They are no solution as they stand, but all after the first hold each column once."""
    return len(cells) > 4 and _each_once(cells[1:]) and not _each_once(cells)


def numbered_or_not(source: str) -> InputError:
    message = _(
        "The first number of “{line}” may be a label or an entry: use brackets, or drop it."
    )
    return InputError(message.format(line=excerpt(source)))


def _first_is_a_label(cells: list[str], between: list[str], label: str, source: str) -> bool:
    apart = between[0] not in between[1:]
    if apart and between[0].strip(" ") in ("\t", "|", ";"):
        return True
    after_its_word = label.endswith("a")  # "Solution 1"
    if not (apart or after_its_word) or not could_be_numbered(cells):
        return False
    if after_its_word and between[0] in ",;\t":  # a spreadsheet's first cell
        return True
    raise numbered_or_not(source)


def _each_once(cells: list[str]) -> bool:
    return any(set(cells) == set(map(str, range(base, base + len(cells)))) for base in (0, 1))
