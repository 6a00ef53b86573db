"""The question that the census is asked, and its answer."""

from typing import Any, Final, NamedTuple

from solver.queens.levels import Levels
from solver.queens.masks import union

WORD: Final = 63  # one bit is lost to a shift


class Subtree(NamedTuple):
    """Pins, blocked cells and the queens above are all folded into the masks."""

    masks: list[int]  # the free cells of each level
    rows: list[int]
    missing: int
    first_column: int  # of the masks


class Census(NamedTuple):
    nodes_by_level: list[int]
    nodes: int
    entered: int  # how often a level was begun; each time, all its cells are tried
    depth: int  # how many levels were reached
    solutions: int
    found: Any = None  # if they have been listed


NOTHING: Final = Census([], 0, 0, 0, 0)


def subtree_at(levels: Levels, level: int, placed: int, lines: int) -> Subtree | None:
    """The subtree under a board, or None if it does not fit in machine words."""
    if len(levels.rows) - level > WORD:
        return None
    rows = levels.rows[level:]
    masks = [levels.free(row, lines) for row in rows]
    in_use = union(masks)
    unused = max((in_use & -in_use).bit_length() - 1, 0)
    width = in_use.bit_length() - unused
    missing = levels.missing - placed
    # Across a wrap the diagonals are rotated, and must not come round the other side.
    below = [row for row in rows if row >= rows[0]]
    above = rows[len(below) :]
    if width + (max(below[-1] - below[0], above[-1] - above[0]) if above else 0) > WORD:
        return None
    return Subtree([mask >> unused for mask in masks], rows, missing, unused)
