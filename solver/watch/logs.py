"""A record from boards that were printed one after another, by a program in any language."""

import re
from collections.abc import Iterator
from typing import Any, Final

from solver.text.files import require_text, without_colours
from solver.watch.record import End, Event, Record, Site
from solver.watch.running import MOST_EVENTS

_LABEL: Final = re.compile(r"^[^\[(]*[^\W\d_]{2}[^\[(:=]*(?:[:=]|(?=[\[(]))")
_PAIR: Final = re.compile(r"[\[(] *(\d{1,3}) *, *(\d{1,3}) *[\])]")
_LIST: Final = re.compile(r"[\[({]((?:[-\d, ]|None|null)*)[\])}][^\[]*$")
_NUMBERS: Final = re.compile(r"(?:-?\d{1,3}(?:[,;\s]+|$))+")
_DECORATION: Final = re.compile(r"[\s,;|\[\]'\"]")


def read_log(name: str, text: str) -> Record:
    require_text(text)
    lines = [line.strip()[:2000] for line in without_colours(text).splitlines()[: 20 * MOST_EVENTS]]
    record = Record(name, [Site("log", name, 1, "log")], end=End.LOG, uses_chance=False)
    record.sources[name] = "\n".join(lines[:5000])
    vectors = [
        (at, found) for at, line in enumerate(lines, 1) if (found := _vector(line)) is not None
    ]
    is_vector = any(each not in (0, 1) for _line, vector in vectors[:2000] for each in vector)
    grids = [] if is_vector and len(vectors) > len(lines) / 4 else list(_grids(lines))
    numbers: dict[Any, int] = {}
    for line, value in grids if len(grids) > 1 or not is_vector else vectors:
        if value not in numbers:
            numbers[value] = len(numbers)
            record.values.append(("list", value))
        record.events.append(Event(0, numbers[value], None, 0, line, len(record.events)))
        if len(record.events) == MOST_EVENTS:
            record.end = End.FULL
            break
    if any(line.startswith("# stopped") for line in lines[-3:]):
        record.end = End.FULL
    return record


def _vector(line: str) -> tuple[Any, ...] | None:
    pairs = _PAIR.findall(line)
    if len(pairs) > 1 or (pairs and re.search(r"\(\d|\[\[", line)):
        return tuple((int(row), int(column)) for row, column in pairs)
    found = _LIST.search(line)
    body = found[1] if found else _LABEL.sub("", line).strip()
    if not found and not _NUMBERS.fullmatch(body):
        return None
    entries = re.findall(r"-?\d{1,4}|None|null", body)
    return tuple(int(each) if each[-1].isdigit() else None for each in entries)


def _grids(lines: list[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Rows of one width. Without a gap between them, each board is a square."""
    rows: list[str] = []
    for at, line in enumerate([*lines, ""]):
        if re.fullmatch(r"[-+= ]*\+[-+= ]*", line):  # a rule between two rows
            continue
        cells = line.strip("|").split("|") if line.count("|") > 2 else _DECORATION.sub("", line)
        row = "".join(cell.strip()[:1] or "." for cell in cells)
        is_row = len(row) > 1 and len(set(row)) <= 3 and not re.search(r"[^\W\dqQxX_]{3}", line)
        if rows and (not is_row or len(row) != len(rows[0])):
            yield from [(at - len(rows) + 1, tuple(rows))] * (len(rows) > 1)
            rows = []
        rows += [row] * is_row
        if rows and len(rows) == len(rows[0]):
            yield at - len(rows) + 2, tuple(rows)
            rows = []
