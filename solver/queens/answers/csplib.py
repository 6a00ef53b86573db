"""Read the `.param` files of CSPLib's problems 79 (completion) and 80 (blocked queens)."""

import re

from solver.queens.answers.answer import Answer, Form, Givens
from solver.queens.answers.refusals import not_queens
from solver.text.cells import Cell
from solver.text.fields import bad_field

_LETTING_N = re.compile(r"(?i)\bletting\s+n\b")
_LETTING = re.compile(r"(?i)\bletting\s+(\w+)\s*(?:=|be\b)")
_COMMENT_OR_DOMAIN = re.compile(r"\$.*|;\s{0,9}int\([^)]{0,99}\)")
_PAIR = re.compile(r"\[\s*(?P<row>-?\d{1,9})\s*,\s*(?P<column>-?\d{1,9})\s*\]")


def is_param(text: str) -> bool:
    """Tell whether a text is in the language of a `.param` file."""
    return "letting" in text.lower() and bool(_LETTING_N.search(text))


def read_param(text: str) -> Answer:
    """Return the board of a `.param` file, with its pins and blocked cells."""
    _before, *parts = _LETTING.split(_COMMENT_OR_DOMAIN.sub("", text), maxsplit=50)
    values = {name.lower(): value for name, value in zip(parts[::2], parts[1::2], strict=True)}
    size = re.match(r"\s*\d{1,9}\b", values.get("n", ""))
    if not size:
        raise bad_field("letting n")
    for name, value in values.items():
        if name not in ("n", "blocks", "init") and "[" in value:
            raise not_queens(f"letting {name}")

    # `init` counts from 0 and `blocks` from 1. A file with both is put in the base of `init`.
    pins = _cells_of("init", values)
    blocked = _cells_of("blocks", values)
    base = 1
    if "init" in values:
        base = 0
        blocked = tuple((row - 1, column - 1) for row, column in blocked)
    givens = Givens(int(size.group()), pins=pins, blocked=blocked, base=base, is_complete=True)
    return Answer(Form.BOARD, "", givens=givens)


def _cells_of(name: str, values: dict[str, str]) -> tuple[Cell, ...]:
    listed = values.get(name, "[]")
    cells = tuple((int(pair["row"]), int(pair["column"])) for pair in _PAIR.finditer(listed))
    numbers = sum(1 for _number in re.finditer(r"\d+", listed))
    if listed.count("]") != len(cells) + 1 or numbers != 2 * len(cells):
        raise bad_field(f"letting {name}")
    return cells
