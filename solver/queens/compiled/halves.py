"""Count the solutions that fill every open row and column, by meeting in the middle.

If the queens in the upper half of the rows take some set of columns, those in the lower half take
the others. So the boards of each half are listed on their own, by their set of columns. An upper
and a lower board then make a solution if they share no diagonal.

A set of columns is a bit mask. A board is a 64-bit word, with a bit for each diagonal that it
takes. The diagonals that cross both halves are in the low 32 bits. So the test of a pair is one AND
of 32 bits, which the processor does for several pairs at a time.

Indexes in the inner loops are unsigned, which saves Numba's test for a negative index.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy import int32, uint32, uint64
from numpy.typing import NDArray

from solver.queens.compiled import census
from solver.queens.compiled.boards import ZERO
from solver.queens.compiled.census import TOO_MUCH
from solver.queens.compiled.jit import bit_count, compiled, inlined, lowest_bit, signed
from solver.queens.compiled.subtree import Subtree
from solver.queens.masks import union
from solver.queens.puzzle import columns_in

Words = NDArray[uint64]
ShortWords = NDArray[uint32]
Diagonal = tuple[str, int]  # its direction and its number

SHARED_BITS: Final = 32  # of a board, for the diagonals that cross both halves
OWN_BITS: Final = 32  # for those that cross only its own half
MOST_PARTIAL_BOARDS: Final = 2**20  # of one half
MOST_BOARDS_IN_A_SET: Final = 2**14
UPPERS_AT_A_TIME: Final = 4
LOWERS_AT_A_TIME: Final = 16


class Half(NamedTuple):
    """A half holds its cells and its partial boards: those that lack at least the last queen."""

    cells: Words  # the two diagonals of each cell, by row and column; 0 if the cell is not open
    boards: Words  # those with the set of columns s are `boards[starts[s] : starts[s + 1]]`
    starts: NDArray[int32]


@inlined
def _write_boards(half: Half, columns: int, out: Words | ShortWords, start: int) -> int:
    """Write the boards that take this set of columns into `out`, and return where they end.

    Each is a board with one column less, which must be listed already, and a queen in the next row.
    """
    cells = half.cells[bit_count(uint64(columns)) - 1]
    end = uint64(start)
    untried = columns
    while untried:
        column = lowest_bit(untried)
        untried &= untried - 1  # clears the lowest bit that is set
        queen = cells[column]
        if queen == ZERO:
            continue
        other_columns = columns ^ (1 << column)
        first = half.starts[other_columns]
        last = half.starts[other_columns + 1]
        if signed(end) + (last - first) + LOWERS_AT_A_TIME > len(out):
            return TOO_MUCH
        for at in range(first, last):
            board = half.boards[uint64(at)]
            # Always write the board, but keep it only if the queen is safe. The processor would
            # often guess an `if` wrongly here, and each wrong guess costs more than many writes.
            out[end] = board | queen
            end += uint64((board & queen) == ZERO)
    return signed(end)


@compiled
def _list_partial_boards(half: Half) -> bool:
    """Fill in a half's boards, and return whether they fit."""
    half.boards[0] = ZERO  # the empty set of columns has the empty board
    half.starts[0] = 0
    half.starts[1] = 1
    end = 1
    for columns in range(1, len(half.starts) - 1):  # in this order, a set follows its subsets
        if bit_count(uint64(columns)) < len(half.cells):
            end = _write_boards(half, columns, half.boards, end)
            if end == TOO_MUCH:
                return False
        half.starts[columns + 1] = end
    return True


@inlined
def _count_pairs(uppers: ShortWords, upper_count: int, lowers: ShortWords, lower_count: int) -> int:
    """Return how many pairs of an upper and a lower board share no diagonal."""
    # The loops are quickest on whole blocks, so both lists are padded with empty boards. Those
    # clash with nothing, which is why the clashes are counted and then subtracted.
    uppers[upper_count : upper_count + UPPERS_AT_A_TIME] = 0
    lowers[lower_count : lower_count + LOWERS_AT_A_TIME] = 0
    blocks = (lower_count + LOWERS_AT_A_TIME - 1) // LOWERS_AT_A_TIME
    pairs = upper_count * lower_count
    for first_upper in range(0, upper_count, UPPERS_AT_A_TIME):
        clashes = uint32(0)  # kept in 32 bits, so that one instruction adds to several sums
        for lower in range(blocks * LOWERS_AT_A_TIME):
            for offset in range(UPPERS_AT_A_TIME):
                shared = uppers[uint64(first_upper + offset)] & lowers[lower]
                clashes = uint32(clashes + uint32(shared != 0))
        pairs -= signed(clashes)
    return pairs


@compiled
def _count(upper_cells: Words, lower_cells: Words) -> int:
    """Return the number of solutions, or TOO_MUCH if the boards do not fit in their arrays."""
    upper_rows, width = upper_cells.shape
    sets_of_columns = 1 << width
    # The halves share one block of memory, which the next call gets back as it is. Two smaller
    # blocks are often returned to the system, and fetching them again makes a count 15% slower.
    boards = np.empty(2 * MOST_PARTIAL_BOARDS, uint64)
    upper = Half(upper_cells, boards[:MOST_PARTIAL_BOARDS], np.empty(sets_of_columns + 1, int32))
    lower = Half(lower_cells, boards[MOST_PARTIAL_BOARDS:], np.empty(sets_of_columns + 1, int32))
    if not _list_partial_boards(upper) or not _list_partial_boards(lower):
        return TOO_MUCH

    # Whole boards are by far the most, so they are made for one set at a time, and stay in the
    # processor's cache. Only their low 32 bits are kept.
    uppers = np.empty(MOST_BOARDS_IN_A_SET, uint32)
    lowers = np.empty(MOST_BOARDS_IN_A_SET, uint32)
    all_columns = sets_of_columns - 1
    solutions = 0
    for columns in range(all_columns):
        if bit_count(uint64(columns)) != upper_rows:
            continue
        upper_count = _write_boards(upper, columns, uppers, 0)
        if upper_count == 0:
            continue
        lower_count = _write_boards(lower, all_columns ^ columns, lowers, 0)
        if upper_count == TOO_MUCH or lower_count == TOO_MUCH:
            return TOO_MUCH
        solutions += _count_pairs(uppers, upper_count, lowers, lower_count)
    return solutions


def _diagonals_through(row: int, column: int) -> tuple[Diagonal, Diagonal]:
    return ("rising", row + column), ("falling", row - column)


def _diagonals_in(masks: dict[int, int]) -> set[Diagonal]:
    """Return the diagonals through the open cells of some rows, given as a mask for each row."""
    diagonals: set[Diagonal] = set()
    for row, mask in masks.items():
        for column in columns_in(mask):
            diagonals.update(_diagonals_through(row, column))
    return diagonals


def _cells_of(
    masks: dict[int, int], columns: tuple[int, ...], shared: list[Diagonal], own: list[Diagonal]
) -> Words:
    """Return the cells of a half, each as the bits of its two diagonals."""
    bit_of = {diagonal: 1 << place for place, diagonal in enumerate(shared)}
    bit_of |= {diagonal: 1 << place for place, diagonal in enumerate(own, SHARED_BITS)}
    cells = np.zeros((len(masks), len(columns)), uint64)
    for level, (row, mask) in enumerate(masks.items()):
        for column in columns_in(mask):
            rising, falling = _diagonals_through(row, column)
            cells[level, columns.index(column)] = bit_of[rising] | bit_of[falling]
    return cells


def solutions_in(subtree: Subtree, budget: int) -> int | None:
    """Return the number of solutions in a subtree, or None if it is too large.

    The subtree needs two rows or more, going downward, and as many open columns as rows. If it has
    too many diagonals for a word, the census counts it instead, within its `budget` of nodes.
    """
    rows = list(zip(subtree.rows, subtree.masks, strict=True))
    middle = len(rows) // 2
    # Each half is filled from the middle outward, because fewer boards then come to nothing.
    upper = dict(reversed(rows[:middle]))
    lower = dict(rows[middle:])

    upper_diagonals = _diagonals_in(upper)
    lower_diagonals = _diagonals_in(lower)
    shared = list(upper_diagonals & lower_diagonals)
    only_upper = list(upper_diagonals - lower_diagonals)
    only_lower = list(lower_diagonals - upper_diagonals)
    if len(shared) > SHARED_BITS or max(len(only_upper), len(only_lower)) > OWN_BITS:
        return census.solutions_in(subtree, budget)

    columns = columns_in(union(subtree.masks))
    upper_cells = _cells_of(upper, columns, shared, only_upper)
    lower_cells = _cells_of(lower, columns, shared, only_lower)
    solutions = _count(upper_cells, lower_cells)
    return None if solutions == TOO_MUCH else solutions


def warm_up() -> None:
    """Make Numba compile the kernel, by counting the smallest puzzle."""
    solutions_in(Subtree(masks=[0b11, 0b11], rows=[0, 1], missing=2, first_column=0), budget=1)
