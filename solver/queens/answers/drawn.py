"""Read a line that is drawn: a row of a grid, a ruled line, or FEN."""

import re
from typing import Final

from solver.queens.answers.answer import Answer, Form, Givens, too_large
from solver.queens.answers.piece import Piece, Row
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

QUEENS: Final = "Qq♛♕👑RD"  # also the Spanish Reina and Dama
MARKS: Final = "Xx#*1Oo@"  # queens, blocked or empty cells: that depends on the other symbols
SHADES: Final = "■◼⬛"
BLANKS: Final = ".·•_-0□◻⬜ "
SYMBOLS: Final = frozenset(QUEENS + MARKS + SHADES + BLANKS)

RULE: Final = re.compile(r"[-+=_|:*~#,;\s\"─-╿]*")
_LABEL = re.compile(
    r"\s*(?:[A-Za-z]{1,9} ?)?\d{1,4} ?:| *\[\d{1,4},\]|[\w ]{1,60}:(?=[^:]{0,99}[Q♛])"
)
_NO_ROW = re.compile(r"\d+\.\d*|-\d+|[A-Za-z]1\d*")  # a number or a square, of a row's symbols
_BOXES = re.compile(r"(?:\s*\[ {0,3}\S? {0,3}\]){2,1000}\s*")
_STRING = re.compile(r"""["']([^"']{0,9999})["']""")
_FEN = re.compile(r"([Qq\d/]+)(?: [wb](?: \S+){0,4})?")


def boxes(line: str) -> list[Piece]:
    """A row such as `[ ][Q][ ]`."""
    cells = (
        [box.strip() for box in re.findall(r"\[(.*?)\]", line)] if _BOXES.fullmatch(line) else []
    )
    return _row(cells, line) if any(not cell.isdigit() for cell in cells) else []


def drawn_rows(text: str, source: str) -> list[Piece]:
    """Nothing, unless it is symbols that plain numbers could not be."""
    if label := _LABEL.match(text):
        text = text[label.end() :]
    if len(text) > 12 * MAX_SIDE * (1 + MAX_SIDE * ('"' in text or "'" in text)):
        if SYMBOLS.issuperset(text) and not RULE.fullmatch(text):
            raise too_large()
        return []
    strings = _STRING.findall(text)
    if strings and not _STRING.sub("", text).strip(" ,;\t\r\n"):
        if all(len(string) <= 1 for string in strings):
            return _row([string.strip() for string in strings], source)
        if {len(string) for string in strings} == {len(strings)}:  # then a space is a cell
            rows = [_row([cell.strip() for cell in string], source) for string in strings]
        else:
            rows = [_row(_cells(string), source) for string in strings]
        return [piece for row in rows for piece in row] if all(rows) else []
    words = text.replace(",", " ").split()
    if len(words) > 2 and {*map(len, words)} == {len(words)} and not _NO_ROW.fullmatch(words[0]):
        rows = [_row(list(word), source) for word in words]
        return [piece for row in rows for piece in row] if all(rows) else []
    return _row(_cells(text), source)


def fen(line: str, only_slash: bool) -> Answer | None:
    """`4/4` is an empty board only where it cannot be one of a list of pairs."""
    found = _FEN.fullmatch(line.rpartition(":")[2].strip(" \"'.,;\t"))
    if not found:
        return None
    ranks = found[1].split("/", MAX_SIDE)
    gaps = re.findall(r"\d+", found[1][: 12 * MAX_SIDE])
    # "q1" is a square, "12" a vector, "1/2" a pair, and "Q" a grid.
    drawn = "Q" in found[1] or "q" in found[1] if len(ranks) > 1 else "Q" in found[1] and gaps
    empty = len(ranks) > 2 - only_slash and len(set(ranks)) == 1
    if not (drawn or empty) or not all(ranks) or any(gap[0] == "0" for gap in gaps):
        return None
    cells, widths = [], []
    for row, rank in enumerate(ranks):
        column = 0
        for item in re.finditer(r"\d{1,5}|.", rank):
            if not item[0].isdigit():
                cells.append((row, column))
            column += int(item[0]) if item[0].isdigit() else 1
            if max(column, len(ranks), len(cells)) > MAX_SIDE:
                raise too_large()
        widths.append(column)
    require_even(widths)
    return Answer(Form.FEN, line, cells=tuple(cells), givens=Givens(len(ranks), widths[0]))


def require_even(widths: list[int]) -> None:
    for row, width in enumerate(widths, 1):
        if width != widths[0]:
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=row, found=width, width=widths[0]))


def _cells(text: str) -> list[str]:
    if "|" in text:
        cells = text.strip().split("|")
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        cells = [word for cell in cells for word in cell.strip(" _").split() or [""]]
    elif re.search("[,;\t]", text):
        cells = [word for cell in re.split("[,;\t]", text) for word in cell.split() or [""]]
    else:
        cells = text.split()
    words = [at for at, cell in enumerate(cells) if len(cell) > 1 and not cell.isdecimal()]
    if len(words) == 1 and sum(not cell.isdecimal() for cell in cells if cell) == 1:
        at = words[0]  # the row is one word, perhaps with its number
        if not _NO_ROW.fullmatch(cells[at]) or cells[at].endswith(".."):
            return [*filter(None, cells[:at]), *cells[at], *filter(None, cells[at + 1 :])]
    return cells


def _row(cells: list[str], source: str) -> list[Piece]:
    """Either end may be the row's number."""
    inner = cells[cells[0].isdecimal() : len(cells) - cells[-1].isdecimal()] if cells else []
    filled = [cell for cell in cells if cell]
    if not SYMBOLS.issuperset(filter(None, inner)) or not cells:
        return []
    if all(cell.isdecimal() for cell in filled):
        is_row = len(filled) <= 1 + ("1" in cells[2:]) and "" in cells[1:-1]
        is_numbered = len(filled) == 1 and cells[0] and len(cells) > 3
        if not (is_row and ({*filled[-1:]} <= {"1"} or is_numbered)) and not (
            len(filled) > 2 and {*filled} <= {*"01"}
        ):
            return []
    elif len(inner) == 1 < len(cells):  # "2,x" is a broken pair
        return []
    return [Row(source, cells=cells, faint=len({*cells}) == 1 and cells[0] in "-_*#")]
