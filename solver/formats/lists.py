"""Read an answer that is listed: a vector, cell pairs or chess squares."""

import re

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers
from solver.formats.lines import is_title, unreadable
from solver.i18n import _
from solver.puzzle import MAX_SIDE

_OUR_VECTOR = re.compile(r"(?i)\b(?:(R)|Reinas)\s*(?:=\s*)?(\[[-\d,;\s]*\])(?!\s*[=:])")
_SQUARE = re.compile(r"(?:[QD♛♕](?=[A-Za-z]))?([A-Za-z])(\d{1,4})")
_NUMBER = re.compile(r"(?<!\d)-\d+|\d+")
_ONLY_NUMBERS = re.compile(r"(?:[-+\d\s,;:|/\[\](){}<>\"']|(?<=\d)=(?=\d))*")
# What may stand in front of the numbers: "q =", "int q[4] =", "Out[3]:", "The answer is", "(4)".
_NAME = re.compile(
    r"(?=[^=:]*[^\W\d]|\d+: *[\[(]|\d+: *\d+\D+\d+\D+\d+\W*$)"
    r"(?:[^\[({=:]|\[\d*\]|\(\d*\))*(?:[=:]|<-)"
    r"|\w*[(\[]\d+[)\]] +(?=\[|\d+ +\d)"
    r"|[^\[({]*[^\W\d] *(?=[\[({])"
    r"|[^\W\d]+\s+(?=\d+[\s,;]+\d+[\s,;]+\d)"
)
_INDEXED = re.compile(r"(\D*)(\d{1,4})(\]? *(?:[=:]|->) *)(-?\d{1,9})[ ;,.]*")
_BRACKETED_PAIR = r"[\[({<]\s*\"?(-?\d+)\"?[\s,;]+\"?(-?\d+)\"?\s*[\])}>]"
_JOINED_PAIR = r"(?<![-/\d])(\d+)\"?(?:\s*:\s*|[-=/])(\d+)(?![-/\d])"
_PAIR = re.compile(f"{_BRACKETED_PAIR}|{_JOINED_PAIR}")


def read_our_vector(lines: list[str]) -> Answer | None:
    """`R[…]` or `Reinas=[…]`, wherever it stands in its line."""
    found = {match[2]: match for line in lines for match in _OUR_VECTOR.finditer(line)}
    if len(found) > 1:
        raise several_answers()
    for entries, match in found.items():
        others = [line for line in lines if match[0] not in line]
        return Answer(Form.VECTOR, _numbered(entries), 1 if match[1] else 0, ignored=others)
    return None


def read_squares(lines: list[str]) -> Answer | None:
    squares, ignored = [], []
    for line in lines:
        words = re.findall(r"[^\s,;.\[\](){}\"']+", re.split("[=:]", line)[-1])
        found = [_SQUARE.fullmatch(word) for word in words]
        if words and all(found):
            squares.append([(int(m[2]), ord(m[1].lower()) - ord("a")) for m in found if m])
        elif sum(map(bool, found)) > 1 or (squares and any(found)):
            raise unreadable(line)
        elif words:
            ignored.append(line)
    if not squares or not all(map(is_title, ignored)):
        return None
    ranks = [{rank for rank, _file in line} for line in squares]
    if len(ranks) > 1 and len(ranks[0]) > 3 and ranks[0] == ranks[1]:
        raise several_answers()
    return Answer(Form.SQUARES, [square for line in squares for square in line], ignored=ignored)


def read_indexed(lines: list[str]) -> Answer | None:
    """Lines such as `q[2] = 4` or `Row 2: 4`, in any order."""
    found = {line: match for line in lines if (match := _INDEXED.fullmatch(line))}
    if len(found) < 2 or len({(match[1], match[3].strip()) for match in found.values()}) > 1:
        return None
    entries = sorted((int(found[line][2]), int(found[line][4])) for line in lines if line in found)
    if max(value for _index, value in entries) > MAX_SIDE:
        raise several_answers()  # "Solution 1: 2413"
    ignored, first = [line for line in lines if line not in found], entries[0][0]
    if first > 1 or [index for index, _value in entries] != list(
        range(first, first + len(entries))
    ):
        return Answer(Form.PAIRS, entries, ignored=ignored)
    return Answer(
        Form.VECTOR, [(index - first, value) for index, value in entries], ignored=ignored
    )


def read_numbers(lines: list[str], rows: int | None) -> Answer:
    data, ignored = _numeric_lines(lines)
    text = "\n".join(data)
    numbers = _NUMBER.findall(text)
    counts = {len(_NUMBER.findall(line)) for line in data} - {0}
    pairs = ["".join(groups) for groups in _PAIR.findall(text)]
    lists = [each for each in re.findall(r"[\[({][^\[\](){}]*[\])}]", text) if _NUMBER.search(each)]
    one_list = len(lists) == 1 and _NUMBER.findall(lists[0]) == numbers

    if len(numbers) == 2:
        are_pairs = rows not in (None, 2) and len(data) == 1
    else:
        are_pairs = (
            2 * len(pairs) == len(numbers)
            or (counts == {2} and not (one_list and rows == len(numbers)))
            or bool(re.fullmatch(r"\s*(?:\d+,\d+(?:;\s*|\s+|$))+", text))
        )
    if are_pairs:
        values = [value for _index, value in _numbered(text)]
        return Answer(
            Form.PAIRS, list(zip(values[::2], values[1::2], strict=True)), ignored=ignored
        )
    if len(pairs) > 1 or (counts == {1, 2} and not one_list):
        raise InputError(_("Some cells have a row and a column, and some do not."))
    if not one_list and (1 < len(lists) < len(numbers) or len(numbers) > max(counts) > 1):
        raise several_answers()
    if (not one_list and 0 < len(lists) < len(numbers)) or re.search("[/=:]", text):
        raise unreadable(text)
    if len(numbers) == 1 and rows != 1 and numbers[0].isdigit():
        text = " ".join(numbers[0][: 2 * MAX_SIDE])
    return Answer(Form.VECTOR, _numbered(text), ignored=ignored)


def _numeric_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines with the numbers, without their names; and the titles and remarks around them."""
    kept: dict[int, str] = {}
    figures: dict[int, str] = {}  # a name and one number: "N = 8", "Nodes: 113", or "q = 2413"
    for index, line in enumerate(lines):
        name = _NAME.match(line[:200])
        rest = line[name.end() if name else 0 :].removesuffix(".")
        count = len(_NUMBER.findall(rest))
        if _ONLY_NUMBERS.fullmatch(rest) and (count or not name):
            (figures if name and count == 1 and "[" not in rest else kept)[index] = rest
    if not kept:
        kept = {
            at: rest
            for at, rest in figures.items()
            if len(figures) == 1 or re.search(r"\d{4}", rest)
        }
        if len(kept) > 1:
            raise several_answers()
    elif len(kept) == 2:  # the size on a line of its own, then the vector
        (first, size), (_second, vector) = kept.items()
        if size.strip() == str(len(_NUMBER.findall(vector))) not in ("1", "2"):
            figures[first] = kept.pop(first)
    for index, line in enumerate(lines):
        inside = kept and min(kept) < index < max(kept)
        if index not in kept and (inside or not (index in figures or is_title(line))):
            raise unreadable(line)
    if not any(_NUMBER.search(rest) for rest in kept.values()):
        raise unreadable(max(lines, key=lambda line: sum(map(str.isdigit, line[:200]))))
    return list(kept.values()), [line for index, line in enumerate(lines) if index not in kept]


def _numbered(text: str) -> list[tuple[int, int]]:
    numbers = _NUMBER.findall(text)
    for number in numbers:
        if len(number) > 9:
            raise InputError(_("The number {value} is too large.").format(value=excerpt(number)))
    return list(enumerate(map(int, numbers)))
