"""Read the cells and step numbers that users type, and write a cell for them to read."""

import re

from solver.text.errors import InputError, excerpt
from solver.text.translation import _, number

Cell = tuple[int, int]  # the row and the column, from 0

_CELL = re.compile(
    r"""
    \s* [(\[]? \s*        # perhaps an opening bracket
    (?P<row> -?\d{1,9})
    \s* [-,;\s] \s*       # a dash, a comma, a semicolon or a space
    (?P<column> -?\d{1,9})
    \s* [)\]]? \s*        # perhaps a closing bracket
    """,
    re.VERBOSE,
)
_STEP = re.compile(
    r"""
    \d{1,40}              # digits alone, or groups of three with the same separator throughout
    | \d{1,3} (?P<separator> [,._ \xa0\u202f]) \d{3} (?: (?P=separator) \d{3}){0,12}
    """,
    re.VERBOSE,
)


def cell_name(cell: Cell, base: int) -> str:
    """Return a cell as "3,5", or as "(3, 5)" where that could be taken for one number.

    `base` is the number of the first row and column, 0 or 1.
    """
    row, column = cell
    row += base
    column += base
    looks_like_thousands = 100 <= column < 1000  # as 929,267 does
    looks_like_a_decimal = "," in number(0.5, decimals=1)  # as 3,5 does in Spanish
    if looks_like_thousands or looks_like_a_decimal:
        return f"({row}, {column})"
    return f"{row},{column}"


def parse_cell(text: str, base: int) -> Cell:
    """Return the cell in a text such as "3,5" or "(3, 5)", which counts from `base`."""
    found = _CELL.fullmatch(text)
    if not found:
        message = _("“{text}” is not a cell: type the row and the column, as in 3,5.")
        raise InputError(message.format(text=excerpt(text)))
    return int(found["row"]) - base, int(found["column"]) - base


def parse_step(text: str) -> int:
    """Return a typed step number. It may have thousands separators, as it has when shown."""
    if not _STEP.fullmatch(text.strip()):
        message = _("“{text}” is not a step: type a whole number, 0 or more.")
        raise InputError(message.format(text=excerpt(text)))
    digits = re.sub(r"\D", "", text)
    return int(digits)
