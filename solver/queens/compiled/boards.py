"""A board as the census keeps it, and the board that one more queen makes of it.

A board is four words: its columns, its left and right diagonals, and the cells left to try in its
next row. Indices are unsigned, since Numba would test a signed one for counting from the end.
"""

from typing import Final

from numpy import int64, uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import inlined

Words = NDArray[uint64]
Table = NDArray[int64]  # It has a column for each level, and these rows:
MASKS, ROWS, NODES, ENTERED = range(4)
Jump = tuple[uint64, uint64, uint64]

BATCH: Final = 512  # The census works on up to so many boards in one pass.
FIELDS: Final = uint64(4)
COLUMNS, LEFT, RIGHT, FREE = uint64(0), uint64(1), uint64(2), uint64(3)
ZERO, ONE, TWO, LAST_BIT = uint64(0), uint64(1), uint64(2), uint64(63)


@inlined
def _rotate(word: uint64, left: uint64) -> uint64:
    return word << (left & LAST_BIT) | word >> ((ZERO - left) & LAST_BIT)


@inlined
def store(
    boards: Words, at: uint64, columns: uint64, left: uint64, right: uint64, free: uint64
) -> uint64:
    """Write a board in any case, but return the next place only if it has a cell to try."""
    boards[at * FIELDS + COLUMNS] = columns
    boards[at * FIELDS + LEFT] = left
    boards[at * FIELDS + RIGHT] = right
    boards[at * FIELDS + FREE] = free
    return at + uint64(free != ZERO)


@inlined
def jump_over(gap: int, rows_after: int, width: int) -> Jump:
    """Return the turn that carries diagonals across a gap, and which left and right ones to carry.

    Wrapping to the top drops those that miss the rows there, or they would come round the word.
    """
    lost = max(-gap - 1 - rows_after, 0)
    left = ~ZERO << uint64(lost) if lost < 64 else ZERO
    right = ~ZERO >> uint64(lost) if lost < 64 else ZERO
    return uint64(gap), left, _rotate(right, uint64(width))


@inlined
def child_of(
    columns: uint64,
    left: uint64,
    right: uint64,
    queen: uint64,
    mask: uint64,
    gap: int,
    jump: Jump | None,
) -> tuple[uint64, uint64, uint64, uint64]:
    """Return the board with one more queen. Its next row is a `gap` of rows further down.

    Diagonals are kept as they cross the row above, which saves two instructions a node on Arm.
    `jump` is None where the rows only go downward, and plain shifts will do.
    """
    columns |= queen
    if jump is None:
        shift = uint64(min(gap, 63))
        left = (left << ONE | queen) << shift
        right = (right >> ONE | queen) >> shift
        free = mask & ~(columns | (left << TWO | right) >> ONE)
    else:
        turn, carried_left, carried_right = jump
        left = _rotate((_rotate(left, ONE) | queen) & carried_left, turn)
        right = _rotate((_rotate(right, LAST_BIT) | queen) & carried_right, ZERO - turn)
        free = mask & ~_rotate(left, ONE) & ~_rotate(right, LAST_BIT) & ~columns
    return columns, left, right, free
