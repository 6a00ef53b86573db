"""The question that the census is asked, and its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from solver.queens.levels import Levels
from solver.queens.masks import union

if TYPE_CHECKING:  # NumPy is loaded with the compiled code, and not before.
    from numpy.typing import NDArray

WORD: Final = 63  # A machine word has 64 bits, and one is lost to a shift.
NO_LIMIT: Final = WORD + 1


class Subtree(NamedTuple):
    """All that lies below a board. Pins, blocked cells and the queens above are in the masks."""

    masks: list[int]  # These are the free cells of each level.
    rows: list[int]
    missing: int  # So many queens are still to be placed.
    first_column: int  # The masks begin at this column.
    limit: int = NO_LIMIT  # Iterative deepening fills only so many levels.
    looks_ahead: bool = False  # Forward checking gives up a board with too few open rows.


class Listed(NamedTuple):
    """The solutions of a subtree. Each array has an entry for each, counted within the subtree."""

    columns: NDArray[Any]
    nodes: NDArray[Any]
    closed: NDArray[Any]  # So many levels had been tried to their end.
    tried: NDArray[Any]  # So many cells had been tried in the other levels.


class Census(NamedTuple):
    """What a search would have counted in a subtree."""

    nodes_by_level: list[int]
    nodes: int
    entered: int  # A level was begun so many times, and each time all its cells were tried.
    depth: int  # So many levels were reached.
    solutions: int
    is_cut_off: bool = False  # A board has reached the limit.
    listed: Listed | None = None


NOTHING: Final = Census([], 0, 0, 0, 0)


def subtree_at(levels: Levels, level: int, placed: int, lines: int) -> Subtree | None:
    """Return the subtree under a board, or None if it does not fit in machine words."""
    if len(levels.rows) - level > WORD:
        return None
    rows = levels.rows[level:]
    masks = [levels.free(row, lines) for row in rows]
    in_use = union(masks)
    first_column = max((in_use & -in_use).bit_length() - 1, 0)
    width = in_use.bit_length() - first_column
    before_the_wrap = [row for row in rows if row >= rows[0]]
    after_the_wrap = rows[len(before_the_wrap) :]
    if after_the_wrap:  # There the diagonals are rotated, and must not come round the other side.
        width += max(before_the_wrap[-1] - rows[0], after_the_wrap[-1] - after_the_wrap[0])
    if width > WORD:
        return None
    masks = [mask >> first_column for mask in masks]
    return Subtree(masks, rows, levels.missing - placed, first_column)
