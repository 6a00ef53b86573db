"""Count the solutions that fill every open row and column, by meeting in the middle.

If the upper half of the rows takes some set of columns, the lower half takes the others. So each
half is listed alone, by its set of columns, and two halves make a solution if they share no
diagonal. That test is one AND of 32 bits, which the compiler does for many pairs at a time.
"""

from typing import Any, Final

import numpy as np
from numpy import uint32, uint64
from numpy.typing import NDArray

from solver.queens.compiled import census
from solver.queens.compiled.census import TOO_MUCH, ZERO
from solver.queens.compiled.jit import bit_count, compiled, inlined, lowest_bit, signed
from solver.queens.compiled.subtree import Subtree
from solver.queens.masks import union
from solver.queens.puzzle import columns_in

Array = NDArray[Any]

SHARED: Final = 32  # a board's low bits are the diagonals that both halves have; the rest, its own
MOST_BOARDS: Final = 2**20  # of one half, short of its last row
MOST_IN_A_SET: Final = 2**14
GROUP: Final = 4  # upper halves compared at a time
LANES: Final = 16  # lower ones


@inlined
def _extend(cells: Array, columns: int, half: tuple[Array, Array], out: Array, end: int) -> int:
    """Write from `end` on the boards with just these columns, whose last row has these `cells`."""
    starts, boards = half
    made, rest = uint64(end), columns
    while rest:
        column, rest = lowest_bit(rest), rest & rest - 1
        cell, before = cells[column], columns ^ 1 << column
        if cell:
            if signed(made) + starts[before + 1] - starts[before] > len(out) - LANES:
                return TOO_MUCH
            for at in range(starts[before], starts[before + 1]):
                board = boards[uint64(at)]
                out[made] = board | cell  # in any case, since a branch would be mispredicted
                made += uint64(board & cell == ZERO)
    return signed(made)


@compiled
def _list_half(cells: Array, half: tuple[Array, Array]) -> bool:
    """All but its last row. Those of a set of columns lie from its start to the next set's."""
    starts, boards = half
    boards[0], starts[0], starts[1], end = ZERO, 0, 1, 1
    for columns in range(1, len(starts) - 1):
        placed = bit_count(uint64(columns))
        if placed < len(cells):
            end = _extend(cells[placed - 1], columns, half, boards, end)
            if end == TOO_MUCH:
                return False
        starts[columns + 1] = end
    return True


@inlined
def _pairs_at_peace(uppers: Array, upper_count: int, lowers: Array, lower_count: int) -> int:
    """Clashes are what is counted, so that both lists can be padded with empty boards."""
    uppers[upper_count : upper_count + GROUP] = 0
    lowers[lower_count : lower_count + LANES] = 0
    pairs = upper_count * lower_count
    for group in range(0, upper_count, GROUP):
        clashes = uint32(0)
        for at in range(lower_count + -lower_count % LANES):
            for member in range(GROUP):
                clash = uppers[uint64(group + member)] & lowers[at] != 0
                clashes = uint32(clashes + uint32(clash))
        pairs -= signed(clashes)
    return pairs


@compiled
def _count(upper_cells: Array, lower_cells: Array) -> int:
    sets = 1 << upper_cells.shape[1]
    starts, boards = np.empty((2, sets + 1), np.int32), np.empty((2, MOST_BOARDS), uint64)
    upper, lower = (starts[0], boards[0]), (starts[1], boards[1])
    if not (_list_half(upper_cells, upper) and _list_half(lower_cells, lower)):
        return TOO_MUCH
    # Whole halves are the most by far, so they are made only when needed, and stay in the cache.
    uppers, lowers = np.empty(MOST_IN_A_SET, uint32), np.empty(MOST_IN_A_SET, uint32)
    solutions = 0
    for columns in range(sets):
        if bit_count(uint64(columns)) == len(upper_cells):
            above = _extend(upper_cells[-1], columns, upper, uppers, 0)
            below = _extend(lower_cells[-1], sets - 1 - columns, lower, lowers, 0) if above else 0
            if above == TOO_MUCH or below == TOO_MUCH:
                return TOO_MUCH
            solutions += _pairs_at_peace(uppers, above, lowers, below)
    return solutions


def solutions_in(subtree: Subtree, budget: int) -> int | None:
    """As the census's. It needs two rows or more, going downward, and as many open columns."""
    middle, columns = len(subtree.rows) // 2, columns_in(union(subtree.masks))
    rows = [
        [(2 * (row + c), 2 * (row - c) + 1) if mask >> c & 1 else () for c in columns]
        for row, mask in zip(subtree.rows, subtree.masks, strict=True)
    ]
    halves = rows[:middle][::-1], rows[middle:]  # outward, where fewer boards come to nothing
    diagonals = [{line for row in half for cell in row for line in cell} for half in halves]
    shared = diagonals[0] & diagonals[1]
    tables = []
    for half, lines in zip(halves, diagonals, strict=True):
        if len(shared) > SHARED or len(lines - shared) > 64 - SHARED:
            return census.solutions_in(subtree, budget)
        bit = {
            line: 1 << at for at, line in (*enumerate(shared), *enumerate(lines - shared, SHARED))
        }
        cells = [[bit[cell[0]] | bit[cell[1]] if cell else 0 for cell in row] for row in half]
        tables.append(np.array(cells, uint64))
    solutions = _count(*tables)
    return None if solutions == TOO_MUCH else solutions


def warm_up() -> None:
    solutions_in(Subtree([3, 3], [0, 1], 2, 0), 1)
