"""Account for the lines around a grid: its size, its ends, code and prose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from solver.maze.reading.grid import SymbolGrid

_LETTERS: Final = re.compile(r"[^\W\d_]{3,}")
_NUMBER: Final = r"(?:0|[1-9]\d{0,3})"
_LABEL: Final = r"(?:[A-Za-z]{1,2}\s*[=:]\s*)"
_NUMBER_LINE: Final = re.compile(
    rf"[\s,;(\[]*(?:[A-Z]\s+)?(?:{_LABEL}?[(\[]?{_NUMBER}(?:[\s,;:xX×()\[\]]+|$)){{1,6}}"
)
_END_WORDS: Final = re.compile(
    r"(?i)(?<![^\W\d_])(?:"
    r"(?P<start>start\w*|begin\w*|init\w*|source|src|origin|origen|entr(?:y|ance|ada)|"
    r"inici\w*|partida|comienzo|[SAI](?=\s*[=:]?\s*\(?\d+\D{1,3}\d))|"
    r"(?P<goal>goal\w*|end(?:_\w+)?|exit|finish|target|dest\w*|meta|fin|final|objetivo|salida|"
    r"llegada|[GBEF](?=\s*[=:]?\s*\(?\d+\D{1,3}\d))"
    r")(?![^\W\d_])"
)
_GIVES_A_VALUE: Final = re.compile(r"""["']?\s*[=:]|\D{0,24}\d""")
_WAY_IN: Final = re.compile(r"(?i)\b(?:entrada|entrance|entry|salida)\b")
_LONGEST_LINE: Final = 400  # The rest of a longer line is not looked at.


def is_prose(line: str) -> bool:
    """Tell whether a line has a word. "xxxoox" is none, since it has only two different letters."""
    words = _LETTERS.findall(line[:_LONGEST_LINE].lower())
    return any(len(set(word)) >= 3 and word not in ("true", "false") for word in words)


def is_number_line(line: str) -> bool:
    """Tell whether a line holds only a few numbers, such as "7 9", "7x9" or "N = 7"."""
    return len(line.strip()) < 60 and bool(_NUMBER_LINE.fullmatch(line.strip()))


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,9}", text)]


def is_size(numbers: Sequence[int], height: int, width: int) -> bool:
    """Tell whether the numbers are a grid's sides, in either order, or the side of a square."""
    return sorted(numbers) == sorted([height, width]) or [*numbers] == [height] == [width]


def names_an_end(line: str) -> bool:
    """Tell whether a line gives a value to the start or the goal, as `start = (1, 1)` does."""
    return bool(_mentions(line))


@dataclass
class OtherLines:
    """This is what the lines that are not rows have to say."""

    start: list[int] = field(default_factory=list)  # The numbers given for it, as they stand.
    goal: list[int] = field(default_factory=list)
    about_ends: list[str] = field(default_factory=list)
    unexplained: list[str] = field(default_factory=list)  # Numbers that are not the size.
    passed_over: list[str] = field(default_factory=list)
    speaks_of_a_way_in: bool = False


def account_for(lines: Sequence[str], grid: SymbolGrid) -> OtherLines:
    """Sort the lines around a grid by what they hold."""
    found = OtherLines()
    number_lines = []
    for line in filter(str.strip, lines):
        found.speaks_of_a_way_in |= bool(_WAY_IN.search(line[:_LONGEST_LINE]))
        if mentions := _mentions(line):
            found.about_ends.append(line)
            for end, numbers in mentions:
                (found.start if end == "start" else found.goal).extend(numbers)
        elif is_number_line(line):
            number_lines.append(line)
        else:
            found.passed_over.append(line)
    _account_for_numbers(number_lines, grid, found)
    return found


def _mentions(line: str) -> list[tuple[str, list[int]]]:
    """Return each end that the line gives a value to, with the numbers that follow its name."""
    line = line[:_LONGEST_LINE]
    words = list(_END_WORDS.finditer(line))
    mentions = []
    for index, word in enumerate(words):
        stop = words[index + 1].start() if index + 1 < len(words) else len(line)
        value = line[word.end() : stop]
        if _GIVES_A_VALUE.match(value):
            mentions.append(("start" if word["start"] else "goal", numbers_in(value)[:2]))
    return mentions


def _account_for_numbers(lines: list[str], grid: SymbolGrid, found: OtherLines) -> None:
    """Take the size from the lines of numbers. Four numbers that are left may be the ends."""
    rest = [line for line in lines if not is_size(numbers_in(line), grid.height, grid.width)]
    numbers = numbers_in(" ".join(rest))
    if len(rest) == len(lines) and is_size(numbers[:2], grid.height, grid.width):
        numbers = numbers[2:]  # The sides stand on two lines, or share one with the ends.
    if not numbers:
        return
    found.unexplained = rest
    if len(numbers) == 4 and not found.about_ends:
        found.start, found.goal = numbers[:2], numbers[2:]
