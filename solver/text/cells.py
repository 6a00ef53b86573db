"""A cell or a whole number, as users type and read one."""

import re

from solver.text.errors import InputError, excerpt
from solver.text.translation import _

Cell = tuple[int, int]  # the row and the column, from 0

_CELL = re.compile(r"\s*[(\[]?\s*(-?\d{1,9})\s*[-,;\s]\s*(-?\d{1,9})\s*[)\]]?\s*")
_COUNT = re.compile(r"\d{1,40}|\d{1,3}([,._ \xa0\u202f])\d{3}(?:\1\d{3}){0,12}")


def cell_name(cell: Cell, base: int) -> str:
    return f"{cell[0] + base},{cell[1] + base}"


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
