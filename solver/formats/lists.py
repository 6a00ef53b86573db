"""Read an answer that is listed: a vector, cell pairs, a table or chess squares."""

import csv
import re
from typing import Final

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers
from solver.i18n import _

ROW_NAMES: Final = {"row", "rows", "r", "fila", "filas", "f", "renglon", "renglón", "y"}
COLUMN_NAMES: Final = {"column", "columns", "col", "c", "columna", "columnas", "x"}

_OUR_VECTOR = re.compile(r"(?i)\b(?:(R)|Reinas)\s*=?\s*\[[-\d,;\s]*\]")
_SQUARE = re.compile(r"(?:[QD♛♕](?=[A-Za-z]))?([A-Za-z])(\d{1,4})")
_NUMBERS = re.compile(r"[-+\d\s,;:|\[\](){}<>\"']*")
_NUMBER = re.compile(r"(?<!\d)-\d+|\d+")
_NAME = re.compile(
    r"[^\[({]*?[^\W\d][^\[({]*?(?:[=:]|<-|(?=[\[({]))|[^\W\d]+\s+(?=\d+[\s,;]+\d+[\s,;]+\d)"
)
_PAIR = re.compile(
    r"[\[({<]\s*\"?(-?\d+)\"?[\s,;]+\"?(-?\d+)\"?\s*[\])}>]|(?<![-\d])(\d+)\"?(?:\s*:\s*|-)(\d+)(?![-\d])"
)


def read_our_vector(lines: list[str]) -> Answer | None:
    """`R[…]` or `Reinas=[…]` on one line is the answer, whatever is printed around it."""
    found = [match for line in lines for match in _OUR_VECTOR.finditer(line)]
    if len({match[0] for match in found}) > 1:
        if all(len(_NUMBER.findall(match[0])) == 1 for match in found):
            return None  # R[1] = 2, R[2] = 4, …
        raise several_answers()
    if not found:
        return None
    answer = _vector(_integers(found[0][0]))
    answer.base = 1 if found[0][1] else 0
    return answer


def read_table(lines: list[str]) -> Answer | None:
    """Cells under a header that names the row and the column, in either order."""
    for index, line in enumerate(lines[:20]):
        delimiter = next((mark for mark in ";\t,|" if mark in line), " ")
        header = [name.lower().replace(" ", "") for name in _fields(line, delimiter)]
        names = [name.removesuffix("0") for name in header]
        places = [
            [at for at, name in enumerate(names) if name in known]
            for known in (ROW_NAMES, COLUMN_NAMES)
        ]
        if all(places):
            return _records(lines, index, delimiter, header, places)
    return None


def _records(
    lines: list[str], index: int, delimiter: str, header: list[str], places: list[list[int]]
) -> Answer:
    line = lines[index]
    if max(map(len, places)) > 1:
        raise InputError(_("The header “{line}” names a column twice.").format(line=excerpt(line)))
    (row_at,), (column_at,) = places
    pairs, ignored = [], lines[:index]
    for number, record in enumerate(lines[index + 1 :], index + 1):
        fields = _fields(record, delimiter)
        cell = [fields[at] if at < len(fields) else "" for at in (row_at, column_at)]
        if all(re.fullmatch(r"[-+]?\d{1,9}", value) for value in cell):
            pairs.append((int(cell[0]), int(cell[1])))
        elif number == len(lines) - 1 and _is_prose(record):
            ignored.append(record)
        elif record != line:
            raise _unreadable(record)
    base = 0 if header[row_at].endswith("0") else 1 if header[row_at] == "row" else None
    return Answer(Form.PAIRS, pairs, base, ignored=ignored)


def read_squares(lines: list[str]) -> Answer | None:
    squares, ignored = [], []
    for line in lines:
        words = re.findall(r"[^\s,;.\[\](){}\"']+", re.split("[=:]", line)[-1])
        found = [_SQUARE.fullmatch(word) for word in words]
        if words and all(found):
            squares.append([(int(m[2]), ord(m[1].lower()) - ord("a")) for m in found if m])
        elif sum(map(bool, found)) > 1 or (squares and any(found)):
            raise _unreadable(line)
        elif words:
            ignored.append(line)
    if not squares or any(_NUMBERS.fullmatch(line) for line in ignored):
        return None
    if len(squares) > 1 and all(
        len(line) > 3 and {r for r, _f in line} == {r for r, _f in squares[0]} for line in squares
    ):
        raise several_answers()
    return Answer(Form.SQUARES, [square for line in squares for square in line], ignored=ignored)


def read_numbers(lines: list[str], rows: int | None) -> Answer:
    data, ignored = _numeric_lines(lines)
    text = "\n".join(data)
    numbers = _NUMBER.findall(text)
    counts = {len(_NUMBER.findall(line)) for line in data} - {0}
    pairs = [_integers(" ".join(groups)) for groups in _PAIR.findall(text)]
    lists = len(re.findall(r"[\[({][^\[({]*?\d[\s,;]+\d", text))
    one_list = len(re.findall(r"[\[({]", text)) == 1 and text.rstrip(" ;,")[-1] in "])}"

    if pairs and 2 * len(pairs) == len(numbers) and (len(pairs) > 1 or not one_list):
        answer = Answer(Form.PAIRS, [(row, column) for row, column in pairs])
    elif (counts == {2} and len(numbers) > 2 and not (one_list and rows == len(numbers))) or (
        len(numbers) > 2 and re.fullmatch(r"\s*(?:\d+,\d+(?:;\s*|\s+|$))+", text)
    ):
        values = _integers(text)
        answer = Answer(Form.PAIRS, list(zip(values[::2], values[1::2], strict=True)))
    elif len(pairs) > 1 or (counts == {1, 2} and not one_list):
        raise InputError(_("Some cells have a row and a column, and some do not."))
    elif not one_list and (lists > 1 or len(numbers) > max(counts) > 1):
        raise several_answers()
    elif len(numbers) == 1 and rows != 1 and numbers[0].isdigit():
        answer = _vector([int(digit) for digit in numbers[0][:2000]])
    else:
        answer = _vector(_integers(text))
    answer.ignored = ignored
    return answer


def _numeric_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines with the numbers, without their names; and the titles and remarks around them."""
    kept: dict[int, str] = {}
    named = set()
    for index, line in enumerate(lines):
        name = _NAME.match(line[:200])
        rest = line[name.end() :] if name else line
        rest = re.sub(r"^\s*\d+\s*\]\s*=|^\s*\[\d+\]\s*(?:=|(?=\d+\s))|^\s*=|\.\s*$", "", rest)
        if _NUMBERS.fullmatch(rest) and (not name or _NUMBER.search(rest) or "[" in rest):
            kept[index] = rest
            named.add(index if name else -1)
    singles = {index for index in named & set(kept) if len(_NUMBER.findall(kept[index])) == 1}
    if len(singles) < len(kept) and not any("[" in kept[index] for index in singles):
        kept = {index: rest for index, rest in kept.items() if index not in singles}  # N = 8
    elif len(singles) == 2 and len(kept) == 2:
        del kept[min(singles)]
    for index, line in enumerate(lines):
        inside = kept and min(kept) < index < max(kept)
        if index not in kept and index not in singles and (inside or not _is_prose(line)):
            raise _unreadable(line)
    if not any(_NUMBER.search(rest) for rest in kept.values()):
        raise _unreadable(max(lines, key=lambda line: sum(map(str.isdigit, line[:200]))))
    return list(kept.values()), [line for index, line in enumerate(lines) if index not in kept]


def _is_prose(line: str) -> bool:
    return bool(re.search(r"[^\W\d]{3}", line))


def _fields(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    return [field.strip() for field in next(csv.reader([line[:10_000]], delimiter=delimiter))]


def _integers(text: str) -> list[int]:
    numbers = _NUMBER.findall(text)
    for number in numbers:
        if len(number) > 9:
            raise InputError(_("The number {value} is too large.").format(value=excerpt(number)))
    return [int(number) for number in numbers]


def _vector(values: list[int]) -> Answer:
    return Answer(Form.VECTOR, list(enumerate(values)))


def _unreadable(line: str) -> InputError:
    message = _(
        "Cannot read “{line}”: expected a vector, cell pairs, chess squares, a grid or FEN."
    )
    return InputError(message.format(line=excerpt(line)))
