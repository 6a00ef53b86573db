"""The one reader behind `verify`, `--board`, Open, Paste and drag and drop."""

import re
from contextlib import suppress
from typing import Final

from solver.errors import InputError
from solver.formats import grids, lists, tables, tidy
from solver.formats.answer import Answer, Form, several_answers, too_large
from solver.formats.csplib import read_param
from solver.formats.document import (
    Document,
)
from solver.formats.files import MOST_BYTES
from solver.formats.json_objects import read_json
from solver.formats.lines import is_title, unreadable
from solver.i18n import _, number
from solver.puzzle import MAX_SIDE, Cell

MOST_LINES: Final = 9000
MOST_SYMBOLS: Final = 2_100_000  # a 1000×1000 grid of "0."
LONGEST_LIST: Final = 100_000

_PUNCTUATION = " \t\r\n,;|+-[]\"'─│┼"
_STOPPED = re.compile(r'(?im)^[ \t"]*#\s*stopped\b.*$')
_NOT_DATA = re.compile(r"[-=_*~+|:\s]{3,}|[,;\s\"]*")


def read(text: str, rows: int | None = None) -> Answer | Document:
    """`rows`, where it is known, tells the vector `12` from the digits 1 and 2."""
    if len(text) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    if "\0" in text:
        raise InputError(_("This is not a text file. Save it as plain text or CSV first."))
    text = tidy.plain(text)
    if re.match(r'[^\[{]*\{\s*"[A-Za-z_$]', text):
        return read_json(text, read)
    if "letting" in text.lower() and re.search(r"(?i)\bletting\s+n\b", text):
        return read_param(text)
    _refuse_if_no_answer_fits(text)

    text, stopped = _STOPPED.subn("", text)
    lines = [line for line in tidy.unwrapped(text).splitlines() if line.strip(" ")]
    answer = _read_lines(lines, rows) or (Answer(Form.GRID, []) if stopped else None)
    if answer is None:
        raise InputError(_("There is no answer here: the input is empty."))
    if len(answer.entries) > MAX_SIDE:
        message = _("The answer has {count} entries, and no board takes more than 1000 queens.")
        raise InputError(message.format(count=number(len(answer.entries))))
    answer.stopped = bool(stopped)
    return answer


def _refuse_if_no_answer_fits(text: str) -> None:
    """By counting alone, since each pattern takes a tenth of a second on the largest input."""
    lines = max(text.count("\n"), text.count("\r"))
    if lines > MOST_LINES:
        message = _("There are {count} lines, more than one answer can have.")
        raise InputError(message.format(count=number(lines)))
    if re.search(r"(?:[\[({]\s*){8}", text[:LONGEST_LIST]):
        raise InputError(_("The brackets are nested too deeply for an answer."))
    if len(text) - sum(map(text.count, _PUNCTUATION)) > MOST_SYMBOLS:
        raise too_large()


def _read_lines(lines: list[str], rows: int | None) -> Answer | None:
    filled = [line.strip() for line in lines if not _NOT_DATA.fullmatch(line)]
    ours = lists.read_our_vector(filled)
    if ours:
        return _with_its_grid(ours, lines)
    answer = tables.read_table(filled) or grids.read_fen(filled) or grids.read_grid(lines)
    if answer is None:
        return _read_list(filled, rows) if filled else None
    if all(map(is_title, answer.ignored)):
        return answer
    if answer.form is Form.PAIRS or not _agree(answer, _read_list(answer.ignored, rows)):
        raise several_answers()
    answer.ignored = list(filter(is_title, answer.ignored))  # the rest says the same as the grid
    return answer


def _read_list(lines: list[str], rows: int | None) -> Answer:
    if sum(map(len, lines)) > LONGEST_LIST:
        raise InputError(_("The text is too long for a list of queens, and it is not a grid."))
    answer = lists.read_squares(lines) or lists.read_indexed(lines)
    for line in answer.ignored if answer else ():
        if not is_title(line):
            raise unreadable(line)
    return answer or lists.read_numbers(lines, rows)


def _with_its_grid(vector: Answer, lines: list[str]) -> Answer:
    """Our `text` format draws the board above the vector, which gives its size."""
    if any(re.search(r"[\[{]\s*\d+[\s,]+\d", line) for line in vector.ignored):
        raise several_answers()
    grid = None
    with suppress(InputError):  # the vector is the answer, whatever else was printed
        grid = grids.read_grid([line for line in lines if line.strip() in vector.ignored])
    if grid and grid.size and grid.size[0] == len(vector.entries) and _agree(grid, vector):
        vector.size, vector.blocked, vector.ignored = grid.size, grid.blocked, grid.ignored
    return vector


def _agree(grid: Answer, listed: Answer) -> bool:
    def cells(base: int) -> list[Cell]:
        if listed.form is Form.VECTOR:
            return [(row, value - base) for row, value in listed.entries if value >= base]
        return sorted((row - base, column - base) for row, column in listed.entries)

    return grid.entries in (cells(0), cells(1))
