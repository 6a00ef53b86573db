"""Read an answer that is drawn: a grid of symbols, or FEN."""

import re
from typing import Final

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers, too_large
from solver.i18n import _
from solver.puzzle import MAX_SIDE, Cell

QUEENS: Final = "Qq♛♕👑RD"  # also the Spanish Reina and Dama
MARKS: Final = "Xx#*1"  # queens where there is no other; beside queens and empty cells, blocked
BLANKS: Final = ".·•_-0oO□■◻◼⬜⬛ "

_SYMBOLS = frozenset(QUEENS + MARKS + BLANKS)
_DECORATION = str.maketrans("", "", "[](){}\"'\ufe0f")
_RULE = re.compile(r"[-+=_|:\s─-╿]+")
_BAR = re.compile(r"[|│┃║]")
_SPREADSHEET_ROW = re.compile(f"[ {QUEENS}]*(?:[,;\t][ {QUEENS}]*)+")
_LABEL = re.compile(r"^\s*\d+[:)]?(?=[\s|│])|(?<=[\s|│])\d+\s*$")
_DIGIT_CELLS = re.compile(f"[\\d\\s,;|│{QUEENS}]*")
_NAME = re.compile(r"(?m)^[^\n\[({\"']*[=:] *(?=[\[({])")
_QUOTED_ROW = re.compile(f"[\"']([{re.escape(QUEENS + MARKS + BLANKS)}]{{2,}})[\"']")
_BETWEEN_LISTS = re.compile(r"[\])}]\s*,?\s*[\[({]")
_RANK = r"(?:[Qq]|[1-9]\d{0,3}(?!\d))+"
_FEN = re.compile(rf"({_RANK}(?:/{_RANK})*)(?: [wb](?: \S+){{0,4}})?")


def read_fen(lines: list[str]) -> Answer | None:
    found = {}
    for line in lines:
        match = _FEN.fullmatch(line.rpartition(":")[2].strip(" \"'."))
        # With one rank it needs its capital: "q1" is a square, and "12" a vector.
        if match and ("/" in match[1] or ("Q" in match[1] and len(lines) == 1)):
            found[line] = match[1]
    if len(found) > 1:
        raise several_answers()
    for ranks in found.values():
        if sum(map(int, re.findall(r"\d+", ranks))) > MAX_SIDE**2:
            raise too_large()
        rows = re.sub(r"\d+", lambda gap: "." * int(gap[0]), ranks).split("/")
        return _board(Form.FEN, rows, [line for line in lines if line not in found])
    return None


def read_grid(lines: list[str]) -> Answer | None:
    lines = _one_row_a_line(lines)
    rows = _rows_among(lines)
    symbols = set().union(*rows.values())
    if symbols <= set("01"):  # lines of one or two numbers are a vector, or pairs
        is_grid = len(rows) > 1 and min(map(len, rows.values())) > 2
    else:
        is_grid = bool(symbols & set(QUEENS)) or (len(rows) > 1 and "0" not in symbols)
    if not is_grid:
        return None
    others = {
        at: line for at, line in enumerate(lines) if at not in rows and not _RULE.fullmatch(line)
    }
    first, last = min(rows), max(rows)
    for at, line in others.items():
        if first < at < last and sum(index < at for index in rows) == len(rows[first]):
            raise several_answers()
        if first < at < last:
            message = _("The line “{line}” is in the grid, but is not a row of it.")
            raise InputError(message.format(line=excerpt(line)))
    return _board(Form.GRID, list(rows.values()), list(others.values()))


def _one_row_a_line(lines: list[str]) -> list[str]:
    """Break up rows that share a line, as programs print them."""
    text = _NAME.sub("", "\n".join(lines))
    words = text.split()
    if len(_QUOTED_ROW.findall(text)) > 1:
        return [
            line for line in _QUOTED_ROW.sub(r"\n\1\n", text).split("\n") if line.strip(" ,;[](){}")
        ]
    if re.match(r"\s*[\[({]\s*[\[({]", text):  # nested lists, which may be wrapped anywhere
        text = _BETWEEN_LISTS.sub("\n", text.replace("\n", " "))
    elif re.fullmatch(r"\s*\[[01 ,]+(?:;\s*[01 ,]+)+\];?\s*", text):  # MATLAB
        text = text.replace(";", "\n")
    elif len(lines) == 1 and len(words) > 1 and {len(word) for word in words} == {len(words)}:
        return words
    return [line for line in text.split("\n") if line.strip(" [](){}")]


def _rows_among(lines: list[str]) -> dict[int, str]:
    """By line number. A line of dashes is a row only if it is like the other rows."""
    drawn = {at: cells for at, line in enumerate(lines) if (cells := _cells(line))}
    sure = [cells for at, cells in drawn.items() if not _RULE.fullmatch(lines[at])]
    symbols, width = set().union(*sure), max(map(len, sure), default=0)
    return {
        at: cells
        for at, cells in drawn.items()
        if not _RULE.fullmatch(lines[at]) or (set(cells) <= symbols and len(cells) == width)
    }


def _cells(line: str) -> str:
    """One symbol for each cell of a line; nothing if the line is no row."""
    line = line.translate(_DECORATION)
    if not (_DIGIT_CELLS.fullmatch(line) and re.search(r"(?<!\d)0", line)):
        line = _LABEL.sub("", line) if not re.fullmatch(r"[\d\s,;]*", line) else line
    if _BAR.search(line):
        cells = _BAR.split(line.strip())
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        if len(cells) == 1 and cells[0].strip():  # only a frame round the row
            cells = list("".join(cells[0].split()))
        cells = [cell.strip(" _") or " " for cell in cells]
    elif _SPREADSHEET_ROW.fullmatch(line):  # its empty cells are blank
        cells = [cell.strip() or " " for cell in re.split("[,;\t]", line)]
    elif re.search(r"\d\d", line) and re.search(r"\d[\s,;]+\d", line):  # "1 10" is two numbers
        return ""
    else:
        cells = list("".join(line.replace(",", " ").replace(";", " ").split()))
    return "".join(cells) if _SYMBOLS.issuperset(cells) else ""


def _board(form: Form, rows: list[str], ignored: list[str]) -> Answer:
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=number, found=len(row), width=width))
    if max(len(rows), width) > MAX_SIDE:
        raise too_large()

    def cells_with(symbols: str) -> list[Cell]:
        pattern = re.compile(f"[{symbols}]")
        return [(r, found.start()) for r, row in enumerate(rows) for found in pattern.finditer(row)]

    queens = cells_with(QUEENS)
    marks_are_the_empty_cells = queens and set(BLANKS).isdisjoint("".join(rows))
    marked = [] if marks_are_the_empty_cells else cells_with(MARKS)
    if not queens:
        queens, marked = marked, []
    if len(rows) > width > 3 and len(rows) % width == 0 and len(queens) == len(rows):
        raise several_answers()
    return Answer(form, queens, size=(len(rows), width), blocked=marked, ignored=ignored)
