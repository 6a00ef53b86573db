"""Read an answer that is drawn: a grid of symbols, or FEN."""

import re
from typing import Final

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers
from solver.i18n import _
from solver.puzzle import MAX_SIDE

QUEENS: Final = "Qq♛♕👑RD"  # also the Spanish Reina and Dama
MARKS: Final = "Xx#*1"  # queens where there is no other; beside queens and empty cells, blocked
BLANKS: Final = ".·•_-0oO□■◻◼⬜⬛ "

_SYMBOLS = frozenset(QUEENS + MARKS + BLANKS)
_RULE = re.compile(r"[-+=_|:\s─-╿]+")
_BARS = re.compile(r"[|│┃║]")
_LABELS = re.compile(r"^\s*\d+[\s:.)]*?(?=\s|\|)|(?<=[\s|])\d+\s*$")
_FEN = re.compile(
    r"((?:[Qq]|[1-9]\d{0,3}(?!\d))+(?:/(?:[Qq]|[1-9]\d{0,3}(?!\d))+)*)(?: [wb](?: \S+){0,4})?"
)


def read_fen(lines: list[str]) -> Answer | None:
    for line in lines:
        found = _FEN.fullmatch(line.rpartition(":")[2].strip(" \"'."))
        ranks = found[1] if found else ""
        if "/" in ranks or ("Q" in ranks and len(lines) == 1):
            if sum(map(int, re.findall(r"\d+", ranks))) > MAX_SIDE**2:
                raise InputError(_("The board is larger than 1000×1000."))
            rows = re.sub(r"\d+", lambda gap: "." * int(gap[0]), ranks).split("/")
            others = [other for other in lines if other is not line]
            if any("/" in other and _FEN.fullmatch(other.strip()) for other in others):
                raise several_answers()
            return _board(Form.FEN, rows, others)
    return None


def read_grid(lines: list[str]) -> Answer | None:
    lines = _one_row_a_line(lines)
    drawn = [_cells(line) for line in lines]
    rows = [index for index, cells in enumerate(drawn) if cells]
    # A line of dashes is a row only where dashes are the empty cells of the other rows.
    dashes = {index for index in rows if _RULE.fullmatch(lines[index].replace("|", "|"))}
    symbols = set().union(*(drawn[index] for index in rows if index not in dashes))
    width = max((len(drawn[index]) for index in rows if index not in dashes), default=0)
    rows = [
        index
        for index in rows
        if index not in dashes or (set(drawn[index]) <= symbols and len(drawn[index]) == width)
    ]
    if symbols <= set("01"):  # lines of one or two numbers are a vector or pairs
        if len(rows) < 2 or width < 3 or any(len(drawn[index]) < 3 for index in rows):
            return None
    elif not symbols & set(QUEENS + MARKS[:-1]) and (len(rows) < 2 or symbols & set("01")):
        return None
    if not rows:
        return None

    for index in range(rows[0], rows[-1]):
        if not drawn[index] and not _RULE.fullmatch(lines[index]):
            if len(drawn[rows[0]]) == rows.index(max(row for row in rows if row < index)) + 1:
                raise several_answers()
            message = _("The line “{line}” is in the grid, but is not a row of it.")
            raise InputError(message.format(line=excerpt(lines[index])))
    others = [
        line for line in lines[: rows[0]] + lines[rows[-1] + 1 :] if not _RULE.fullmatch(line)
    ]
    return _board(Form.GRID, [drawn[index] for index in rows], others)


def _one_row_a_line(lines: list[str]) -> list[str]:
    """Break up rows that share a line, in quotes, in brackets or after semicolons."""
    text = "\n".join(lines)
    if "[" in text or "{" in text or "(" in text or '"' in text or "'" in text:
        text = re.sub(r"(?m)^[^\n\[({\"']*[=:]\s*(?=[\[({])", "", text)
        if re.search(r"\]\s*,?\s*\[|\)\s*,?\s*\(|\}\s*,?\s*\{", text) and not re.search(
            r"[\"'][^\"'\s,]{2}", text
        ):
            if re.match(r"\s*[\[({]\s*[\[({]", text):  # nested, so a row may be wrapped over lines
                text = text.replace("\n", " ")
            text = re.sub(r"[\])}]\s*,?\s*[\[({]", "\n", text)
        elif re.search(r"[\"'][^\"',;\n]{2,}[\"']\s*,?\s*[\"']", text):
            text = re.sub(r"[\"']\s*,?\s*[\"']|[\"']\]\s*,?\s*\[[\"']", "\n", text)
        elif text.count("[") == 1 and re.search(r"\d \d[^\n]*;", text):
            text = text.replace(";", "\n")
    return [line for line in text.split("\n") if line.strip(" [](){}")]


def _cells(line: str) -> str:
    """One symbol for each cell of a line; nothing if the line is no row."""
    line = re.sub(r"[\[\](){}\"'\ufe0f]", "", line)
    if re.search(r"[^\d\s,;|│]", line):  # then its numbers may be labels
        line = (
            _LABELS.sub("", line)
            if not re.search(r"0[\s,]+0|[Qq♛][\s,]*0|0[\s,]*[Qq♛]", line)
            else line
        )
    if _BARS.search(line):
        cells = _BARS.split(line.strip())
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        if len(cells) == 1:  # only a frame round the row
            cells = list("".join(cells[0].split())) or cells
    elif re.fullmatch(f"[,;\t {QUEENS}]*", line) and re.search("[,;\t]", line):
        cells = re.split("[,;\t]", line)  # a spreadsheet leaves its empty cells blank
    else:
        cells = re.findall(r"[^\s,;]", line)
        if re.search(r"\d\d", line) and re.search(r"\d[\s,;]+\d", line):
            return ""
    row = (
        [cell.strip(" _") or " " for cell in cells]
        if _BARS.search(line)
        else [c.strip() or " " for c in cells]
    )
    return "".join(row) if _SYMBOLS.issuperset(row) else ""


def _board(form: Form, rows: list[str], ignored: list[str]) -> Answer:
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=number, found=len(row), width=width))
    if max(len(rows), width) > MAX_SIDE:
        raise InputError(_("The board is larger than 1000×1000."))

    def cells_with(symbols: str) -> list[tuple[int, int]]:
        pattern = re.compile(f"[{symbols}]")
        return [(r, found.start()) for r, row in enumerate(rows) for found in pattern.finditer(row)]

    queens, marked = cells_with(QUEENS), cells_with(MARKS)
    if not queens:
        queens, marked = marked, []
    elif len(queens) + len(marked) == len(rows) * width:  # the marks are the empty cells
        marked = []
    if len(rows) > width > 3 and len(rows) % width == 0 and len(queens) == len(rows):
        raise several_answers()
    return Answer(form, queens, size=(len(rows), width), blocked=marked, ignored=ignored)
