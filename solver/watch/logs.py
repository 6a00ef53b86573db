"""Make a record from boards that were printed one after another, by a program in any language."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from solver.text.files import require_text, without_colours
from solver.watch.record import Event, Record, Value
from solver.watch.recorder.terms import End, Site, SiteKind
from solver.watch.running import MOST_EVENTS

LONGEST_LINE: Final = 2000  # characters
MOST_SHOWN: Final = 5000  # lines, in the Code panel

_LABEL: Final = re.compile(r"^[^\[(]*[^\W\d_]{2}[^\[(:=]*(?:[:=]|(?=[\[(]))")  # depth 3:
_PAIR: Final = re.compile(r"[\[(] *(\d{1,3}) *, *(\d{1,3}) *[\])]")  # (1, 3)
_LAST_LIST: Final = re.compile(r"[\[({]((?:[-\d, ]|None|null)*)[\])}][^\[]*$")  # [1, 3, -1]
_NUMBERS: Final = re.compile(r"(?:-?\d{1,3}(?:[,;\s]+|$))+")  # 1 3 0 2
_RULE: Final = re.compile(r"[-+= ]*\+[-+= ]*")  # +---+---+
_DECORATION: Final = re.compile(r"[\s,;|\[\]'\"]")
_WORD: Final = re.compile(r"[^\W\dqQxX_]{3}")


class _Logged(NamedTuple):
    """This is one board of a log: its entries, pairs or rows, and the line where it begins."""

    line: int
    entries: tuple[int | str | tuple[int, int] | None, ...]


def read_log(name: str, text: str) -> Record:
    """Return the record of a log, with an event for each board that it prints."""
    require_text(text)
    lines = without_colours(text).splitlines()[: 20 * MOST_EVENTS]
    lines = [line.strip()[:LONGEST_LINE] for line in lines]
    record = Record(name, End.LOG, sites=[Site("log", name, 1, SiteKind.LOG)])
    record.texts[name] = "\n".join(lines[:MOST_SHOWN])

    boards = _boards(lines)
    numbers: dict[object, int] = {}
    for time, board in enumerate(boards[:MOST_EVENTS]):
        if board.entries not in numbers:
            numbers[board.entries] = len(numbers)
            record.values.append(Value("list", board.entries))
        value = numbers[board.entries]
        record.events.append(Event(time, 0, value, written=None, depth=0, line=board.line))
    is_marked_as_stopped = any(line.startswith("# stopped") for line in lines[-3:])
    if is_marked_as_stopped or len(boards) >= MOST_EVENTS:
        record.end = End.FULL
    return record


def _boards(lines: list[str]) -> list[_Logged]:
    """Return the log's vectors or its grids, whichever it is made of."""
    vectors = list(_vectors(lines))
    # Lines of nothing but 0 and 1 are the rows of a grid.
    has_vectors = any(entry not in (0, 1) for each in vectors[:2000] for entry in each.entries)
    if has_vectors and len(vectors) > len(lines) / 4:
        return vectors
    grids = list(_grids(lines))
    return vectors if has_vectors and len(grids) < 2 else grids


def _vectors(lines: list[str]) -> Iterator[_Logged]:
    """Yield the lines that are a list of columns or of pairs."""
    for number, line in enumerate(lines, 1):
        pairs = _PAIR.findall(line)
        if len(pairs) > 1 or (pairs and re.search(r"\(\d|\[\[", line)):
            yield _Logged(number, tuple((int(row), int(column)) for row, column in pairs))
            continue
        in_brackets = _LAST_LIST.search(line)
        body = in_brackets[1] if in_brackets else _LABEL.sub("", line).strip()
        if in_brackets or _NUMBERS.fullmatch(body):
            words = re.findall(r"-?\d{1,4}|None|null", body)
            yield _Logged(number, tuple(None if each.isalpha() else int(each) for each in words))


def _grids(lines: list[str]) -> Iterator[_Logged]:
    """Yield the runs of rows of one width. Without a gap between them, each board is a square."""
    rows: list[str] = []
    first_line = 0
    for number, line in enumerate([*lines, ""], 1):
        if _RULE.fullmatch(line):
            continue
        row = _row_of(line)
        if rows and len(row) != len(rows[0]):
            if len(rows) > 1:
                yield _Logged(first_line, tuple(rows))
            rows = []
        if not row:
            continue
        if not rows:
            first_line = number
        rows.append(row)
        if len(rows) == len(row):
            yield _Logged(first_line, tuple(rows))
            rows = []


def _row_of(line: str) -> str:
    """Return a character for each cell, or "" if the line is no row of a grid."""
    cells = line.strip("|").split("|") if line.count("|") > 2 else _DECORATION.sub("", line)
    row = "".join(cell.strip()[:1] or "." for cell in cells)
    is_row = len(row) > 1 and len(set(row)) <= 3 and not _WORD.search(line)
    return row if is_row else ""
