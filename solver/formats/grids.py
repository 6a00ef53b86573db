"""Read an answer that is drawn: a grid of symbols, or FEN."""

import re
from typing import Final

from solver.errors import InputError
from solver.formats.answer import Answer, Form, excerpt, several_answers, too_large
from solver.formats.lines import counts_by_one, is_axis, is_rule, is_title
from solver.i18n import _
from solver.puzzle import MAX_SIDE, Cell

QUEENS: Final = "Qq♛♕👑RD"  # also the Spanish Reina and Dama
MARKS: Final = "Xx#*1Oo"  # queens, blocked or empty cells: that depends on the other symbols
BLANKS: Final = ".·•_-0□■◻◼⬜⬛"
LONGEST_ROW: Final = 12 * MAX_SIDE

_SYMBOLS = frozenset(QUEENS + MARKS + BLANKS + " ")
_DECORATION = re.compile(r"^\s*[A-Za-z]+ ?\d+ ?:|[\])}\"'],\s*$|[\[\](){}\"'\ufe0f]")
_BOXES = re.compile(r"(?:\s*\[ *\S? *\]){2,}\s*")
_BAR = re.compile(r"[|│┃║]")
_NAME = re.compile(r"(?m)^[^\n\[({\"']*[=:] *(?=[\[({])")
_QUOTED_ROW = re.compile(f"[\"']([ {re.escape(QUEENS + MARKS + BLANKS)}]{{2,}})[\"']")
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
    """What stands around the grid is left in the answer's `ignored`, for the caller to judge."""
    lines = _one_row_a_line(lines)
    rows = _rows_among(lines)
    others = {at: line for at, line in enumerate(lines) if at not in rows and line.strip(' ,;\t"')}
    others = {at: line for at, line in others.items() if not is_rule(line)}
    symbols = set().union(*rows.values())
    if symbols <= set("01"):  # lines of one or two numbers are a vector, or pairs
        is_grid = len(rows) > 1 and min(map(len, rows.values())) > 2
    else:
        is_grid = bool(symbols - set(" 01")) or (
            "1" in symbols and min(map(len, rows.values())) > 2
        )
    doubtful = [line for line in others.values() if not is_title(line) and not is_axis(line)]
    if not is_grid or len(doubtful) >= len(rows):
        return None

    first, last = min(rows), max(rows)
    for at, line in others.items():
        if first < at < last and sum(index < at for index in rows) == len(rows[first]):
            raise several_answers()
        if first < at < last:
            message = _("The line “{line}” is in the grid, but is not a row of it.")
            raise InputError(message.format(line=excerpt(line)))
    around = [line for line in others.values() if not is_axis(line)]
    return _board(Form.GRID, list(rows.values()), around)


def _one_row_a_line(lines: list[str]) -> list[str]:
    """Break up rows that share a line, as programs print them."""
    text = _NAME.sub("", "\n".join(lines))
    if len(_QUOTED_ROW.findall(text)) > 1:
        lines = _QUOTED_ROW.sub(r"\n\1\n", text).split("\n")
        return [line for line in lines if line.strip(" ,;[](){}")]
    if re.match(r"\s*[\[({]\s*[\[({]", text):  # nested lists, which may be wrapped anywhere
        text = _BETWEEN_LISTS.sub("\n", text.replace("\n", " "))
    elif re.fullmatch(r"\s*\[[01 ,]+(?:;\s*[01 ,]+)+\];?\s*", text):  # MATLAB
        text = text.replace(";", "\n")
    elif len(lines) == 1:
        words = text.split(maxsplit=MAX_SIDE)
        if len(words) > 2 and {len(word) for word in words} == {len(words)}:
            return words
    return [line for line in text.split("\n") if line.strip(" [](){}") or _BOXES.fullmatch(line)]


def _rows_among(lines: list[str]) -> dict[int, str]:
    """A symbol for each cell of each row, by line number."""
    words = {at: _words(line) for at, line in enumerate(lines) if len(line) <= LONGEST_ROW}
    words = {at: each for at, each in words.items() if _is_row(each) and not _is_header(lines[at])}
    sure = [at for at in words if any(words[at]) and not is_rule(lines[at].replace("*", "Q"))]
    for edge in (0, -1):
        if counts_by_one([words[at][edge] for at in sure]) and _has_labels(
            [words[at] for at in sure]
        ):
            for at in sure:
                del words[at][edge]
    # Blanks are cells only where no symbol stands for an empty one.
    spelled_out = any(set(BLANKS).intersection("".join(words[at])) for at in sure)
    rows = {
        at: "".join(word or ("" if spelled_out else " ") for word in each)
        for at, each in words.items()
    }
    symbols = set().union(*(rows[at] for at in sure)) & _SYMBOLS
    widths = {len(rows[at]) for at in sure}
    return {
        at: row
        for at, row in rows.items()
        if symbols.issuperset(row) and (at in sure or len(row) in widths) and _is_spaced(words[at])
    }


def _words(line: str) -> list[str]:
    if _BOXES.fullmatch(line):
        return [box.strip() for box in re.findall(r"\[(.*?)\]", line)]
    line = _DECORATION.sub("", line)
    if _BAR.search(line):
        cells = _BAR.split(line.strip())
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        return [word for cell in cells for word in cell.strip(" _").split() or [""]]
    if re.search("[,;\t]", line):
        return [word for cell in re.split("[,;\t]", line) for word in cell.split() or [""]]
    return line.split()


def _is_row(words: list[str]) -> bool:
    """Symbols, perhaps with a number at either end."""
    inner = [word for at, word in enumerate(words) if not word.isdigit() or 0 < at < len(words) - 1]
    drawn = "".join(inner)
    is_square = re.fullmatch(r"(?:[A-Za-z]+\d+)+", drawn) and "0" not in drawn[:2] + drawn[-1:]
    plain = len(words) <= 2 and not inner and set("".join(words)) <= set("01")
    return (bool(inner) or plain) and _SYMBOLS.issuperset(drawn) and not is_square


def _is_header(line: str) -> bool:
    return is_axis(line) and len(re.findall(r"\w", line)) > 2


def _has_labels(rows: list[list[str]]) -> bool:
    return len(rows) > 2 or not all(word.isdigit() for row in rows for word in row)


def _is_spaced(words: list[str]) -> bool:
    """Either one word or a word for each cell: "1 10" is two numbers."""
    return len(words) == 1 or all(len(word) <= 1 for word in words)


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

    used = set().union(*rows)
    queens, blocked = cells_with(QUEENS), []
    if (
        not queens and used & set("Oo") and used & set("Xx#*1")
    ):  # then the rings are the empty cells
        queens = cells_with("Xx#*1")
    elif not queens:
        queens = cells_with(MARKS)
        if used & set("x#") and [row for row, _column in queens] != list(range(len(rows))):
            queens, blocked = cells_with("X*1Oo"), cells_with("x#")
    elif used & set(BLANKS + " "):  # else the marks are the empty cells
        blocked = cells_with("Xx#*")
    if len(rows) > width > 3 and len(rows) % width == 0 and len(queens) == len(rows):
        raise several_answers()
    if width == 1 and len(queens) > 1:
        raise InputError(_("The grid has no symbol for its empty cells: put a dot in each."))
    return Answer(form, queens, size=(len(rows), width), blocked=blocked, ignored=ignored)
