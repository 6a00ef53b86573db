"""The census's forward checking: drop the boards of a batch that have too few open rows.

A row is open if it has a free cell. Every board needs the same test for each row below it, which
suits the processor's vector instructions. Each board has a lane, which is one place in a vector.
"""

from typing import Any, Final

import numpy as np
from numpy import int64, uint32, uint64
from numpy.typing import NDArray

from solver.queens.compiled.boards import (
    BATCH,
    COLUMNS,
    FIELDS,
    FREE,
    LEFT,
    MASKS,
    RIGHT,
    ROWS,
    ZERO,
    Table,
    Words,
    child_of,
    jump_over,
    store,
)
from solver.queens.compiled.jit import compiled, inlined

Lanes = NDArray[Any]  # It has a column for each board, and these rows:
FREE_COLUMNS, LEFT_DIAGONALS, RIGHT_DIAGONALS, OPEN_ROWS = range(4)
Workspace = tuple[NDArray[uint32], NDArray[uint64]]  # These are the narrow and the wide lanes.

NARROW: Final = 32  # A narrow lane has so many bits, and a vector holds twice as many of them.
VECTOR: Final = 4  # The lanes are tested in whole vectors, since a part of one is slower.


@inlined
def new_workspace() -> Workspace:
    """Return the lanes that `drop_dead_ends` needs, so that they are not made for each batch."""
    shape = 4, BATCH + VECTOR
    return np.empty(shape, uint32), np.empty(shape, uint64)


@inlined
def _fill_lanes(lanes: Lanes, boards: Words, first: int, count: int) -> None:
    for lane in range(count):
        at = uint64(first + lane) * FIELDS
        lanes[FREE_COLUMNS, lane] = ~boards[at + COLUMNS]
        lanes[LEFT_DIAGONALS, lane] = boards[at + LEFT]
        lanes[RIGHT_DIAGONALS, lane] = boards[at + RIGHT]
    for lane in range(count):
        lanes[OPEN_ROWS, lane] = 1  # A board is stored only if its next row is open.


@inlined
def _row_below(table: Table, level: int, below: int) -> tuple[int, int]:
    """Return a lower level's mask, and the shift that carries diagonals down to it."""
    masks, rows = table[MASKS], table[ROWS]
    return masks[below], rows[below] - rows[level] + 1


@inlined
def _test_rows(lanes: Lanes, count: int, rows: tuple[tuple[int, int], ...]) -> None:
    """Add to each board's open rows those of these rows in which it has a free cell."""
    word, last_bit = lanes.dtype.type, np.iinfo(lanes.dtype).bits - 1
    for lane in range(count + -count % VECTOR):
        left, right = lanes[LEFT_DIAGONALS, lane], lanes[RIGHT_DIAGONALS, lane]
        free_columns, open_rows = lanes[FREE_COLUMNS, lane], lanes[OPEN_ROWS, lane]
        for mask, distance in rows:
            # NumPy's functions keep a lane narrow, where an operator would widen it to 64 bits.
            shift = word(min(distance, last_bit))
            diagonals = np.left_shift(left, shift) | np.right_shift(right, shift)
            free = np.bitwise_and(word(mask), word(free_columns & ~diagonals))
            open_rows = np.add(open_rows, word(free != 0))
        lanes[OPEN_ROWS, lane] = open_rows


@inlined
def _count_open_rows(lanes: Lanes, count: int, table: Table, level: int) -> None:
    """Count each board's open rows. One pass over the lanes tests three, which saves loads."""
    below, end = level + 1, len(table[ROWS])
    while below + 3 <= end:
        three_rows = (
            _row_below(table, level, below),
            _row_below(table, level, below + 1),
            _row_below(table, level, below + 2),
        )
        _test_rows(lanes, count, three_rows)
        below += 3
    for last in range(below, end):
        _test_rows(lanes, count, (_row_below(table, level, last),))


@inlined
def _count_open_rows_wrapping(
    lanes: Words, count: int, table: Table, level: int, width: int
) -> None:
    """Count them where the rows wrap to the top, by carrying the diagonals from row to row."""
    left, right = lanes[LEFT_DIAGONALS], lanes[RIGHT_DIAGONALS]
    masks, rows = table[MASKS], table[ROWS]
    for below in range(level + 1, len(rows)):
        mask = uint64(masks[below])
        gap = rows[below] - rows[below - 1] - 1
        jump = jump_over(gap, max(rows[-1] - rows[below], 0), width)
        for lane in range(count):
            _columns, left[lane], right[lane], free = child_of(
                ~lanes[FREE_COLUMNS, lane], left[lane], right[lane], ZERO, mask, gap, jump
            )
            lanes[OPEN_ROWS, lane] += uint64(free != ZERO)


@inlined
def _close_up(boards: Words, first: int, count: int, lanes: Lanes, missing: int) -> int64:
    """Keep the boards that have an open row for each missing queen, and return where they end."""
    kept = uint64(first)
    for lane in range(count):
        at = uint64(first + lane) * FIELDS
        columns, left, right = boards[at + COLUMNS], boards[at + LEFT], boards[at + RIGHT]
        # A dead end is written too, and then overwritten: a branch here would be mispredicted.
        store(boards, kept, columns, left, right, boards[at + FREE])
        kept += uint64(lanes[OPEN_ROWS, lane] >= uint64(missing))
    return int64(kept)


@compiled
def drop_dead_ends(
    boards: Words,
    first: int,
    end: int64,
    table: Table,
    level: int,
    missing: int,
    width: int,
    workspace: Workspace,
) -> int64:
    """Drop the dead ends among some boards whose next row is at a level. Return the new end."""
    narrow, wide = workspace
    rows, count = table[ROWS], int(end - first)
    downward = rows[0] <= rows[-1]
    if downward and width < NARROW:
        _fill_lanes(narrow, boards, first, count)
        _count_open_rows(narrow, count, table, level)
        return _close_up(boards, first, count, narrow, missing)
    _fill_lanes(wide, boards, first, count)
    if downward:
        _count_open_rows(wide, count, table, level)
    else:
        _count_open_rows_wrapping(wide, count, table, level, width)
    return _close_up(boards, first, count, wide, missing)
