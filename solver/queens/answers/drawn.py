"""Read a line that is drawn with symbols: a row of a grid, or a ruled line."""

import re
from typing import Final

from solver.queens.answers.pieces import Row
from solver.queens.answers.refusals import too_large
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

QUEENS: Final = "Qq♛♕👑RD"  # R and D are for the Spanish Reina and Dama
MARKS: Final = "Xx#*1Oo@"  # queens, blocked or empty cells: that depends on the other symbols
SHADES: Final = "■◼⬛"
BLANKS: Final = ".·•_-0□◻⬜ "
SYMBOLS: Final = frozenset(QUEENS + MARKS + SHADES + BLANKS)

LONGEST_ROW: Final = 12 * MAX_SIDE  # in characters, with room for wide cells

_RULING = re.compile(r"[-+=_|:*~#,;\s\"─-╿]*")
_LABEL = re.compile(
    r"""
      \s* (?:[A-Za-z]{1,9}[ ]?)? \d{1,4} [ ]?:    # Row 1:
    | [ ]* \[\d{1,4},\]                           # [1,] as R prints it
    | [\w ]{1,60} : (?=[^:]{0,99}[Q♛])            # a program's question, before the first row
    """,
    re.VERBOSE,
)
_NUMBER_OR_SQUARE = re.compile(r"\d+\.\d*|-\d+|[A-Za-z]1\d*")  # made of symbols, but no row
_BOXES = re.compile(r"(?:\s*\[ {0,3}\S? {0,3}\]){2,1000}\s*")
_STRING = re.compile(r"""["']([^"']{0,9999})["']""")
_SHEET_DELIMITER = re.compile("[,;\t]")


def is_ruling(line: str) -> bool:
    """Tell whether a line has only the characters that lines are ruled with."""
    return bool(_RULING.fullmatch(line))


def read_boxes(line: str) -> list[Row]:
    """Return the row that a line such as `[ ][Q][ ]` is, or else an empty list."""
    if not _BOXES.fullmatch(line):
        return []
    cells = [box.strip() for box in re.findall(r"\[(.*?)\]", line)]
    return [] if all(cell.isdigit() for cell in cells) else _rows([cells], line)


def read_rows(text: str, source: str) -> list[Row]:
    """Return the rows that a text draws, or an empty list if it is words or plain numbers."""
    if label := _LABEL.match(text):
        text = text[label.end() :]
    has_quotes = '"' in text or "'" in text  # then it may hold every row of a board
    if len(text) > (LONGEST_ROW * (MAX_SIDE + 1) if has_quotes else LONGEST_ROW):
        if SYMBOLS.issuperset(text) and not is_ruling(text):
            raise too_large()
        return []
    strings = _STRING.findall(text)
    if strings and not _STRING.sub("", text).strip(" ,;\t\r\n"):
        return _rows(_table_of_strings(strings), source)
    words = text.replace(",", " ").split()
    if len(words) > 2 and _is_square(words) and not _NUMBER_OR_SQUARE.fullmatch(words[0]):
        return _rows([list(word) for word in words], source)
    return _rows([_cells_of(text)], source)


def require_even(widths: list[int]) -> None:
    """Refuse a board whose rows do not all have the same number of cells."""
    for row, width in enumerate(widths, 1):
        if width != widths[0]:
            message = _("Row {row} of the grid has {found} cells, but the first has {width}.")
            raise InputError(message.format(row=row, found=width, width=widths[0]))


def _is_square(words: list[str]) -> bool:
    return all(len(word) == len(words) for word in words)


def _table_of_strings(strings: list[str]) -> list[list[str]]:
    """Take strings of one symbol for the cells of a row, and longer ones for a row each."""
    if all(len(string) <= 1 for string in strings):
        return [[string.strip() for string in strings]]
    if _is_square(strings):  # then a space is a cell
        return [[cell.strip() for cell in string] for string in strings]
    return [_cells_of(string) for string in strings]


def _cells_of(text: str) -> list[str]:
    """Cut a row into its cells. A blank cell is an empty string."""
    if "|" in text:
        fields = text.strip().removeprefix("|").removesuffix("|").split("|")
        cells = _words_of([field.strip(" _") for field in fields])
    elif _SHEET_DELIMITER.search(text):
        cells = _words_of(_SHEET_DELIMITER.split(text))
    else:
        cells = text.split()
    return _with_only_word_spelled_out(cells)


def _words_of(fields: list[str]) -> list[str]:
    words = []
    for field in fields:
        words += field.split() or [""]
    return words


def _with_only_word_spelled_out(cells: list[str]) -> list[str]:
    """Cut a row that is one word, such as `.Q..`, into cells. Its number may stand beside it."""
    places = [index for index, cell in enumerate(cells) if cell and not cell.isdecimal()]
    if len(places) != 1:
        return cells
    (place,) = places
    word = cells[place]
    if len(word) == 1 or (_NUMBER_OR_SQUARE.fullmatch(word) and not word.endswith("..")):
        return cells
    return [cell for cell in (*cells[:place], *word, *cells[place + 1 :]) if cell]


def _rows(table: list[list[str]], source: str) -> list[Row]:
    """Return a row for each list of cells, or none at all unless every one is drawn."""
    if not all(map(_are_drawn, table)):
        return []
    return [Row(source, cells=cells, may_be_ruling=_may_be_ruling(cells)) for cells in table]


def _may_be_ruling(cells: list[str]) -> bool:
    return cells[0] in ("", "-", "_", "*", "#") and len(set(cells)) == 1


def _are_drawn(cells: list[str]) -> bool:
    """Tell whether these are the symbols of a row. Either end may be the row's number."""
    if not cells:
        return False
    start = 1 if cells[0].isdecimal() else 0
    end = -1 if cells[-1].isdecimal() else len(cells)
    inner = cells[start:end]
    if not SYMBOLS.issuperset(cell for cell in inner if cell):
        return False
    if all(cell.isdecimal() for cell in cells if cell):
        return _are_drawn_in_digits(cells)
    is_a_broken_pair = len(inner) == 1 and len(cells) > 1  # such as "2,x"
    return not is_a_broken_pair


def _are_drawn_in_digits(cells: list[str]) -> bool:
    """Tell whether numbers and blanks are a row of a grid, and not a vector or a cell."""
    numbers = [cell for cell in cells if cell]
    if len(numbers) > 2 and set(numbers) <= {"0", "1"}:
        return True
    if "" not in cells[1:-1]:
        return False
    # It is a spreadsheet's row of blanks, which may have its own number, and a 1 for the queen.
    if len(numbers) == 2:
        return "1" in cells[2:] and numbers[1] == "1"
    if len(numbers) == 1:
        return numbers == ["1"] or (cells[0] != "" and len(cells) > 3)
    return not numbers
