"""Tell the lines around an answer from those that might be part of it.

A line is passed over only if it cannot be data. One that might be, and is not understood, is an
error: a wrong answer must never be called right because half of it was taken for a title.
"""

import re
from itertools import pairwise

from solver.errors import InputError
from solver.formats.answer import excerpt
from solver.i18n import _

_RULE = re.compile(r"[-+=_|:*~\s─-╿]+")
_WORD = re.compile(r"[^\W\d]{3}")
_NAME_ONLY = re.compile(r"\s*[^\W\d]+(?:\s*[=:](?:\s*\d{1,4})?)?[\s,;]*")  # "q =", "N = 8"
_DATA = re.compile(
    r"[\[({]\s*-?\d+[\s,;]+-?\d+|(?<![\d:./-])\d+[\s,;]+\d{1,2}[\s,;]+\d|^\W*#[A-Z/0]+[!?]"
)


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def is_title(line: str) -> bool:
    return bool(_WORD.search(line) or _NAME_ONLY.fullmatch(line)) and not _DATA.search(line)


def counts_by_one(words: list[str]) -> bool:
    """Like the numbers or letters along a board's edge."""
    if all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
        values = [int(word) for word in words]
    elif all(len(word) == 1 and word.isalpha() for word in words):
        values = [ord(word.lower()) - ord("a") for word in words]
    else:
        return False
    steps = {later - earlier for earlier, later in pairwise(values)}
    return steps in ({1}, {-1}) and min(values) <= 1


def is_axis(line: str) -> bool:
    return len(line) < 10_000 and counts_by_one(re.findall(r"[^\s,;|│\"]+", line))


def unreadable(line: str) -> InputError:
    message = _(
        "Cannot read “{line}”: expected a vector, cell pairs, chess squares, a grid or FEN."
    )
    return InputError(message.format(line=excerpt(line)))
