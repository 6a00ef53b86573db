"""A cell or a whole number, as users type and read one."""

import re

from solver.text.errors import InputError, excerpt
from solver.text.translation import _, number

Cell = tuple[int, int]  # the row and the column, from 0

_CELL = re.compile(r"\s*[(\[]?\s*(-?\d{1,9})\s*[-,;\s]\s*(-?\d{1,9})\s*[)\]]?\s*")
_COUNT = re.compile(r"\d{1,40}|\d{1,3}([,._ \xa0\u202f])\d{3}(?:\1\d{3}){0,12}")


def cell_name(cell: Cell, base: int) -> str:
    """3,5; but (3, 5) where that would read as a number, as 929,267 does in any language."""
    row, column = cell[0] + base, cell[1] + base
    is_like_a_number = 100 <= column < 1000 or number(0.5, 1)[1] == ","
    return f"({row}, {column})" if is_like_a_number else f"{row},{column}"


def parse_cell(text: str, base: int) -> Cell:
    found = _CELL.fullmatch(text)
    if not found:
        message = _("“{text}” is not a cell: type the row and the column, as in 3,5.")
        raise InputError(message.format(text=excerpt(text)))
    return int(found[1]) - base, int(found[2]) - base


def parse_step(text: str) -> int:
    """With or without thousands separators, so that a step can be typed as it is shown."""
    if not _COUNT.fullmatch(text.strip()):
        message = _("“{text}” is not a step: type a whole number, 0 or more.")
        raise InputError(message.format(text=excerpt(text)))
    return int(re.sub(r"\D", "", text))
