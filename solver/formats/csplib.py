"""Read the `.param` files of CSPLib's problems 79 (completion) and 80 (blocked queens)."""

import re

from solver.formats.answer import Answer, Form
from solver.formats.document import (
    bad_field,
)
from solver.formats.lines import unreadable
from solver.puzzle import Cell, make_puzzle


def read_param(text: str) -> Answer:
    text = re.sub(r"\$.*|;\s*int\([^)]*\)", "", text)
    parts = re.split(r"(?i)\bletting\s+(\w+)\s*(?:=|be\b)", text)
    lettings = dict(zip(map(str.lower, parts[1::2]), parts[2::2], strict=True))
    size = re.match(r"\s*(\d{1,9})\b", lettings.get("n", ""))
    if not size:
        raise bad_field("letting n")

    for name in lettings.keys() - {"n", "blocks", "init"}:
        if "[" in lettings[name]:
            raise unreadable(f"letting {name}")

    def cells(name: str, base: int) -> list[Cell]:
        listed = lettings.get(name, "[]")
        pairs = re.findall(r"\[\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\]", listed)
        if listed.count("]") != len(pairs) + 1 or len(re.findall(r"\d+", listed)) != 2 * len(pairs):
            raise bad_field(f"letting {name}")
        return [(int(row) - base, int(column) - base) for row, column in pairs]

    base = 0 if "init" in lettings else 1
    puzzle = make_puzzle(int(size[1]), pins=cells("init", 0), blocked=cells("blocks", 1), base=base)
    return Answer(Form.BOARD, sorted(puzzle.pins), puzzle=puzzle)
