"""The one reader behind `verify`, `--board`, Open, Paste and drag and drop."""

import json
import re
from typing import Any, Final

from solver.errors import InputError
from solver.formats import grids, lists
from solver.formats.answer import Answer, Form, excerpt, several_answers, too_large
from solver.formats.document import (
    Document,
    as_whole,
    bad_field,
    load_document,
    load_puzzle,
    whole_number,
)
from solver.formats.files import MOST_BYTES
from solver.i18n import _, number
from solver.puzzle import MAX_SIDE, Cell, make_puzzle

MOST_LINES: Final = 5000
MOST_CHARACTERS: Final = 5_000_000  # a 1000×1000 grid with its punctuation
LONGEST_LIST: Final = 100_000

_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "\u202f": " "}
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)
# What languages print around an answer, and what to leave of it. The first of each three is a
# text that it cannot be there without: looking for that is far quicker in a large grid.
_WRAPPERS: Final = (
    ("\x1b", r"\x1b\[[\d;]*m", ""),
    ("(", r"\b(?:np|numpy)\.(?:u?int|float)\d*\((-?[\d.]+)\)", r"\1"),
    ("=", r",\s*dtype=[\w.']+", ""),
    ("(", r"\barray\dd\((?:\s*\d+\s*\.\.\s*\d+\s*,)+\s*(\[[^\]]*\])\s*\)", r"\1"),
    ("(", r"\b(?:np\.)?(?:array|tensor|matrix)\(\s*(\[[^()]*\])\s*\)", r"\1"),
    (".", r"\.(?<=\d\.)(?<!\.\d\.)0*(?=[\s,;\])\"]|$)", ""),
    ("ol", r"(?i)\b(?:row|fila)[ =:]+(\d+)[ ,;:y]+col[a-z]*[ =:]+(\d+)", r"(\1,\2)"),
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
    if re.search(r'\{\s*"[A-Za-z_$]', text):
        return _read_json(text)
    if "letting" in text.lower() and re.search(r"(?i)\bletting\s+n\b", text):
        return _read_param(text)
    if len(text) > MOST_CHARACTERS:
        raise too_large()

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
    remarks = [line for line in lines if re.match(r"\s*(#|//|%).*[^\W\d]{3}", line)]
    lines = [line for line in lines if line not in remarks] if len(remarks) < len(lines) else lines
    filled = [line.strip() for line in lines if not _NOT_DATA.fullmatch(line)]
    if not filled:
        return None
    drawn = lists.read_our_vector(filled) or grids.read_fen(filled) or grids.read_grid(lines)
    if drawn:
        return drawn
    if sum(map(len, filled)) > LONGEST_LIST:
        raise InputError(_("The text is too long for a list of queens, and it is not a grid."))
    return (
        lists.read_table(filled) or lists.read_squares(filled) or lists.read_numbers(filled, rows)
    )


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
    only = [value for value in fields.values() if isinstance(value, list)]
    if "vector" not in fields and len(only) == 1 and "{" not in text[start + 1 :]:
        return read(json.dumps(only[0], ensure_ascii=False))  # {"queens": […]}, under any name
    return _read_result(fields)


def _read_result(fields: dict[str, Any]) -> Answer:
    """What `solve --format json` prints, or just {"vector": […]}."""
    if "vector" not in fields or not isinstance(fields["vector"], list | None):
        raise bad_field("vector")
    values = [as_whole(value) for value in (fields["vector"] or [])[: MAX_SIDE + 1]]
    entries = [(row, value) for row, value in enumerate(values) if value is not None]
    base = whole_number(fields, "base") if "base" in fields else None
    if len(entries) < len(values) or len(entries) > MAX_SIDE or base not in (None, 0, 1):
        raise bad_field("vector" if base in (None, 0, 1) else "base")
    puzzle = load_puzzle(fields, 1 if base is None else base) if "rows" in fields else None
    stopped = fields.get("status") == "stopped"
    return Answer(Form.VECTOR, entries, base, puzzle=puzzle, stopped=stopped)


def _read_param(text: str) -> Answer:
    """CSPLib's problems 79 and 80."""
    text = re.sub(r"\$.*|;\s*int\([^)]*\)", "", text)
    parts = re.split(r"(?i)\bletting\s+(\w+)\s*(?:=|be\b)", text)
    lettings = dict(zip(map(str.lower, parts[1::2]), parts[2::2], strict=True))
    size = re.match(r"\s*(\d{1,9})\b", lettings.get("n", ""))
    if not size:
        raise bad_field("letting n")

    def cells(name: str, base: int) -> list[Cell]:
        listed = lettings.get(name, "[]")
        pairs = re.findall(r"\[\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\]", listed)
        if listed.count("[") != len(pairs) + 1 or listed.count("]") != len(pairs) + 1:
            raise bad_field(f"letting {name}")
        return [(int(row) - base, int(column) - base) for row, column in pairs]

    base = 0 if "init" in lettings else 1
    puzzle = make_puzzle(int(size[1]), pins=cells("init", 0), blocked=cells("blocks", 1), base=base)
    return Answer(Form.BOARD, sorted(puzzle.pins), puzzle=puzzle)
