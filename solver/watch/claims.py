"""What a program's prose claims: how many solutions there are, or that there is none."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from solver.watch.printed import Prose

LEAST_SEARCHED: Final = 4  # A smaller board in a table leaves too little trace to be recorded.

_NUMBER: Final = r"(?<![\w.,-])(\d{1,9})(?![\w]|[.,]\d)"  # whole, so never a time in seconds
_SOLUTIONS: Final = (
    r"(?:solutions|solu\w+es|solution\(s\)|soluci[oó]n\(es\)|solution count|ways|formas|maneras"
    r"|arrangements)"
)
_TOTAL: Final = r"(?:total|count|result|resultado|answer|respuesta|cantidad|found|encontradas)"

_SIZE: Final = re.compile(
    r"\b(?:n|size|tama[ñn]o|for|para|of size)\s*[=:]?\s*(\d+)\b(?!\s*[x×*]\s*\d)"  # n = 8
    r"|\b(\d+)\s*(?:[x×*]|by|por)\s*\d+"  # 8x8
    r"|\b(\d+)[\s-]*(?:queens?|reinas?|damas?|rainhas?)\b"
)
_ORDINAL: Final = re.compile(r"(?:solution|soluci[oó]n)\s*(?:#|no?[.º°]*|n[uú]m\w*\.?)?\s*:?\s*\d+")
_STATEMENTS: Final = (
    re.compile(rf"{_NUMBER}\s+(?:[^\W\d]+\s+){{0,2}}{_SOLUTIONS}"),  # 92 valid solutions
    re.compile(rf"{_SOLUTIONS}[^\d,;|]*(?:[:=>]|\b(?:is|are|es|son))\s*{_NUMBER}"),  # solutions: 92
    re.compile(rf"{_SOLUTIONS}[^\d,;|]*{_NUMBER}\W*$"),  # solutions found 92
    re.compile(rf"^\W*(?:{_TOTAL}\W+)+{_NUMBER}\W*$"),  # total: 92
)
_SUBSET: Final = re.compile(r"uniq|[uú]nica|distin|fundamental|first|primer|show|mostr")
_DENIAL: Final = re.compile(
    r"\b(?:no|not|sin|ninguna|n[aã]o|cannot|couldn.t|can.t|unable)\b"
    r"(?!\.? of| more| other| (?:hay )?m[aá]s)[^.,;:\d]{0,30}\bsol[uv]"  # no solution
    r"|\bsolu\w+ (?:\w+ )?(?:not|no|doesn.t) (?:exist|found|possible|encontr)"
    r"|impos+ible|unsolvable|\bfail"
)
_NOTHING: Final = re.compile(r"\b(?:none|false)\W*$")


class Claims(NamedTuple):
    """Claims are the numbers and the denials in a program's prose."""

    stated: list[int]  # These stand in words that make them a count of solutions.
    of_some: set[int]  # These stated ones may count only some, such as the distinct solutions.
    bare: list[int]  # These are on a line with no words, or with only the board's size.
    mentioned: list[int]  # These are alone in any other line, unless many lines are like it.
    denial: Prose | None  # This is the last line to say that there is no solution.
    ends_in_none: bool  # The last line ends in None or False.


def claims_in(prose: Sequence[Prose], sizes: Collection[int]) -> Claims:
    """Return what the prose claims, given the sizes of board that the program may have meant."""
    stated, bare, mentioned = [], [], []
    of_some = set()
    denial = None
    wordings = Counter(_letters_of(each.text) for each in prose)
    most_results = len(sizes) + 1  # A line that is printed more often than this reports progress.
    for each in prose:
        text = each.text.lower()[:500]
        if re.search(r"\b[23]\b", text) and _is_about_a_small_board(text):
            continue
        if _DENIAL.search(text):
            denial = each
        text = _without_sizes(text, sizes)
        count = _stated_count(text)
        numbers = [int(number) for number in re.findall(_NUMBER, _ORDINAL.sub(" ", text))]
        if count is not None:
            stated.append(count)
            if _SUBSET.search(text):
                of_some.add(count)
        elif not _letters_of(text):
            bare += numbers[:1]
        elif len(numbers) == 1 and wordings[_letters_of(each.text)] <= most_results:
            mentioned += numbers
    ends_in_none = bool(prose) and bool(_NOTHING.search(prose[-1].text.lower()))
    stated = _without_running_totals(stated)
    return Claims(stated, of_some, bare, mentioned, denial, ends_in_none)


def _letters_of(text: str) -> str:
    return "".join(re.findall(r"[^\W\d_]", text))


def _is_about_a_small_board(text: str) -> bool:
    """Say whether a line speaks of 2×2 or 3×3, which truly have no solution."""
    return any({"2", "3"} & set(groups) for groups in _SIZE.findall(text))


def _without_sizes(text: str, sizes: Collection[int]) -> str:
    text = _SIZE.sub(" ", text)
    table_row = re.match(r"\W*(\d{1,3})\W+(?=\d)", text)  # as in "8  92"
    if table_row and (int(table_row[1]) in sizes or int(table_row[1]) < LEAST_SEARCHED):
        return text[table_row.end() :]
    return text


def _stated_count(text: str) -> int | None:
    for statement in _STATEMENTS:
        if found := statement.search(text):
            return int(found[1])
    return None


def _without_running_totals(counts: list[int]) -> list[int]:
    """Return the counts without those that only lead up to the next: of 1, 2, 3, only the 3."""
    return [count for count, after in zip_longest(counts, counts[1:]) if after != count + 1]
