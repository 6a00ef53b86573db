"""The one reader behind `verify`, `--board`, Open, Paste and drag and drop."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from solver.errors import InputError
from solver.formats import grids, lists, tables
from solver.formats.answer import Answer, Form, excerpt, several_answers
from solver.formats.document import (
    Document,
    as_whole,
    bad_field,
    load_document,
    load_puzzle,
    whole_number,
)
from solver.formats.files import MOST_BYTES
from solver.formats.lines import is_title, unreadable
from solver.i18n import _, number
from solver.puzzle import MAX_SIDE, Cell, make_puzzle

MOST_LINES: Final = 5000
LONGEST_LIST: Final = 100_000

_GIVENS = ("start", "pins", "blocked")
_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "\u202f": " "}
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)
_ROW = r"[\"']?\b(?:row|fila)[\"']?[ =:]+(\d+)"
_COLUMN = r"[\"']?\bcol[a-z]*[\"']?[ =:]+(\d+)"
# What languages print around an answer, and what to leave of it. The first of each three is a
# text that it cannot be there without: looking for that is far quicker in a large grid.
_WRAPPERS: Final[tuple[tuple[str, str, str | Callable[[re.Match[str]], str]], ...]] = (
    ("\x1b", r"\x1b\[[\d;]*m", ""),
    ("(", r"\b(?:np|numpy)\.(?:u?int|float)\d*\((-?[\d.]+)\)", r"\1"),
    ("=", r",\s*dtype=[\w.']+", ""),
    ("(", r"\barray\dd\((?:\s*\d+\s*\.\.\s*\d+\s*,)+\s*(\[[^\]]*\])\s*\)", r"\1"),
    ("(", r"\b(?:np\.)?(?:array|tensor|matrix)\(\s*(\[[^()]*\])\s*\)", r"\1"),
    ("e", r"(?i)\btrue\b", "1"),
    ("e", r"(?i)\bfalse\b", "0"),
    ("e+", r"\b\d\.\d{3}0+e\+0[0-3]", lambda m: str(round(float(m[0])))),
    ("", r"(?m)^ *\d+(?:\) +|\. +(?=[\[(]))", ""),
    (".", r"\.(?<=\d\.)(?<!\.\d\.)0*(?=[\s,;\])\"]|$)", ""),
    ("ol", rf"(?i)\{{?{_ROW}[ ,;:y>-]+{_COLUMN}\}}?", r"(\1,\2)"),
    ("ol", rf"(?i)\{{{_COLUMN}[ ,;]+{_ROW}\}}", r"(\2,\1)"),
    ("]", r"(?<=\]);? +(?:#|//|%).*", ""),
    ("`", r"(?m)^```\w*$", ""),
    ("sep=", r"(?m)^sep=.\r?$", ""),
)
_STOPPED = re.compile(r'(?im)^[ \t"]*#\s*stopped\b.*$')
_NOT_DATA = re.compile(r"[-=_*~+|:\s]{3,}|[,;\s\"]*")


def read(text: str, rows: int | None = None) -> Answer | Document:
    """`rows`, where it is known, tells the vector `12` from the digits 1 and 2."""
    if len(text) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    if "\0" in text:
        raise InputError(_("This is not a text file. Save it as plain text or CSV first."))
    if re.search(r"(?:[\[({]\s*){8}", text):
        raise InputError(_("The brackets are nested too deeply for an answer."))
    text = text.translate(_TYPOGRAPHY) if not text.isascii() else text.rstrip("\x1a")
    if re.match(r'[^\[{]*\{\s*"[A-Za-z_$]', text):
        return _read_json(text)
    if "letting" in text.lower() and re.search(r"(?i)\bletting\s+n\b", text):
        return _read_param(text)

    text, stopped = _STOPPED.subn("", text)
    for sign, pattern, replacement in _WRAPPERS:
        text = re.sub(pattern, replacement, text) if sign in text else text
    lines = [line for line in text.splitlines() if line.strip(" ")]
    if len(lines) > MOST_LINES:
        message = _("There are {count} lines, more than one answer can have.")
        raise InputError(message.format(count=number(len(lines))))
    answer = _read_lines(lines, rows) or (Answer(Form.GRID, []) if stopped else None)
    if answer is None:
        raise InputError(_("There is no answer here: the input is empty."))
    if len(answer.entries) > MAX_SIDE:
        message = _("The answer has {count} entries, and no board takes more than 1000 queens.")
        raise InputError(message.format(count=number(len(answer.entries))))
    answer.stopped = bool(stopped)
    return answer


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


def _read_json(text: str) -> Answer | Document:
    start = text.index("{")
    try:
        fields, end = json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        message = _("The JSON is broken at line {line}, near “{text}”.")
        near = excerpt(text[max(error.pos - 15, 0) : error.pos + 15])
        raise InputError(message.format(line=error.lineno, text=near)) from error
    except (RecursionError, ValueError) as error:
        raise InputError(_("The JSON is nested too deeply, or has an enormous number.")) from error
    if "{" in text[end:]:
        raise several_answers()
    fields = {key.strip().lower(): value for key, value in fields.items()}
    if "format" in fields:
        return load_document(fields)
    return _read_result(fields)


def _read_result(fields: dict[str, Any]) -> Answer:
    """What `solve --format json` prints; a puzzle alone; or an answer under any other name."""
    base = whole_number(fields, "base") if "base" in fields else None
    if base not in (None, 0, 1):
        raise bad_field("base")
    others = {key: v for key, v in fields.items() if isinstance(v, list) and key not in _GIVENS}
    size = next((fields[key] for key in ("rows", "n", "size") if key in fields), None)
    puzzle = None
    if size is not None:
        given = {key: value for key, value in fields.items() if key not in others}
        puzzle = load_puzzle(given | {"rows": size}, 1 if base is None else base)

    listed = fields.get("vector") or []
    if "vector" in fields and isinstance(listed, list) and len(listed) <= MAX_SIDE:
        values = [as_whole(value) for value in listed]
        answer = Answer(Form.VECTOR, [(row, v) for row, v in enumerate(values) if v is not None])
        if len(answer.entries) < len(values):
            raise bad_field("vector")
    elif puzzle and not others:
        answer = Answer(Form.BOARD, sorted(puzzle.pins))
    elif len(others) == 1 and "vector" not in fields:
        inner = read(
            json.dumps(*others.values(), ensure_ascii=False), puzzle.rows if puzzle else None
        )
        assert isinstance(inner, Answer)  # a list is never a document
        answer = inner
    else:
        raise bad_field("vector")
    answer.base, answer.puzzle, answer.stopped = base, puzzle, fields.get("status") == "stopped"
    return answer


def _read_param(text: str) -> Answer:
    """CSPLib's problems 79 and 80."""
    text = re.sub(r"\$.*|;\s*int\([^)]*\)", "", text)
    parts = re.split(r"(?i)\bletting\s+(\w+)\s*(?:=|be\b)", text)
    lettings = dict(zip(map(str.lower, parts[1::2]), parts[2::2], strict=True))
    size = re.match(r"\s*(\d{1,9})\b", lettings.get("n", ""))
    if not size:
        raise bad_field("letting n")

    for name in lettings.keys() - {"n", "blocks", "init"}:
        if "[" in lettings[name]:
            raise unreadable(f"letting {name}")

    def cells(name: str, base: int) -> list[Cell]:
        listed = lettings.get(name, "[]")
        pairs = re.findall(r"\[\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\]", listed)
        if listed.count("]") != len(pairs) + 1 or len(re.findall(r"\d+", listed)) != 2 * len(pairs):
            raise bad_field(f"letting {name}")
        return [(int(row) - base, int(column) - base) for row, column in pairs]

    base = 0 if "init" in lettings else 1
    puzzle = make_puzzle(int(size[1]), pins=cells("init", 0), blocked=cells("blocks", 1), base=base)
    return Answer(Form.BOARD, sorted(puzzle.pins), puzzle=puzzle)
