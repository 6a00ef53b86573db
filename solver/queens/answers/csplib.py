"""Read the `.param` files of CSPLib's problems 79 (completion) and 80 (blocked queens)."""

import re

from solver.queens.answers.answer import Answer, Form, Givens, not_queens
from solver.text.cells import Cell
from solver.text.fields import bad_field


def read_param(text: str) -> Answer:
    text = re.sub(r"\$.*|;\s{0,9}int\([^)]{0,99}\)", "", text)
    parts = re.split(r"(?i)\bletting\s+(\w+)\s*(?:=|be\b)", text, maxsplit=50)
    lettings = dict(zip(map(str.lower, parts[1::2]), parts[2::2], strict=True))
    size = re.match(r"\s*(\d{1,9})\b", lettings.get("n", ""))
    if not size:
        raise bad_field("letting n")
    for name, value in lettings.items():
        if name not in ("n", "blocks", "init") and "[" in value:
            raise not_queens(f"letting {name}")

    def cells(name: str, shift: int) -> tuple[Cell, ...]:
        listed = lettings.get(name, "[]")
        pairs = re.finditer(r"\[\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\]", listed)
        found = tuple((int(pair[1]) + shift, int(pair[2]) + shift) for pair in pairs)
        numbers = sum(1 for _number in re.finditer(r"\d+", listed))
        if listed.count("]") != len(found) + 1 or numbers != 2 * len(found):
            raise bad_field(f"letting {name}")
        return found

    base = 0 if "init" in lettings else 1  # `init` counts from 0, and `blocks` from 1
    pins, blocked = cells("init", base), cells("blocks", base - 1)
    givens = Givens(int(size[1]), pins=pins, blocked=blocked, base=base, complete=True)
    return Answer(Form.BOARD, "", givens=givens)
