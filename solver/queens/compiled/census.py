"""Count a whole subtree, so that `dfs` can skip it.

A recursive search spends most of its time on mispredicted branches. Here each level keeps a stack
of boards, and one pass with no branch in it takes one child from each of a batch of them.
"""

from typing import Any, Final

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import bit_count, compiled, inlined
from solver.queens.compiled.subtree import Census, Subtree

Words = NDArray[uint64]

BATCH: Final = 256
UNROLL: Final = 4
STACK: Final = 2 * BATCH + UNROLL  # a stack under BATCH can receive one more batch
FIELDS: Final = uint64(4)  # a board is: columns, left diagonals, right diagonals, cells to try
COLUMNS, LEFT, RIGHT, FREE = uint64(0), uint64(1), uint64(2), uint64(3)
ZERO, ONE, TWO, LAST_BIT = uint64(0), uint64(1), uint64(2), uint64(63)
TOO_MUCH: Final = -1


@inlined
def _rotate(word: uint64, left: uint64) -> uint64:
    return word << (left & LAST_BIT) | word >> ((ZERO - left) & LAST_BIT)


@inlined
def _store(
    boards: Words, at: uint64, columns: uint64, left: uint64, right: uint64, free: uint64
) -> uint64:
    """Write a board in any case, but move on only if it has a cell to try."""
    boards[at * FIELDS + COLUMNS] = columns
    boards[at * FIELDS + LEFT] = left
    boards[at * FIELDS + RIGHT] = right
    boards[at * FIELDS + FREE] = free
    return at + uint64(free != ZERO)


@inlined
def jump_over(gap: int, rows_after: int, width: int) -> tuple[uint64, uint64, uint64]:
    """The turn that carries diagonals across a gap, and which left and right ones to carry.

    Wrapping to the top drops those that miss the rows there, or they would come round the word.
    """
    lost = max(-gap - 1 - rows_after, 0)
    left = ~ZERO << uint64(lost) if lost < 64 else ZERO
    right = ~ZERO >> uint64(lost) if lost < 64 else ZERO
    return uint64(gap), left, _rotate(right, uint64(width))


@inlined
def child_of(
    columns: uint64, left: uint64, right: uint64, queen: uint64, mask: uint64, gap: int, jump: Any
) -> tuple[uint64, uint64, uint64, uint64]:
    """Diagonals are kept as they cross the row above, which saves two instructions a node on Arm.

    `jump` is None where the rows only go downward, and plain shifts will do across the `gap`.
    """
    columns |= queen
    if jump is None:
        shift = uint64(min(gap, 63))
        left, right = (left << ONE | queen) << shift, (right >> ONE | queen) >> shift
        free = mask & ~(columns | (left << TWO | right) >> ONE)
    else:
        turn, carried_left, carried_right = jump
        left = _rotate((_rotate(left, ONE) | queen) & carried_left, turn)
        right = _rotate((_rotate(right, LAST_BIT) | queen) & carried_right, ZERO - turn)
        free = mask & ~_rotate(left, ONE) & ~_rotate(right, LAST_BIT) & ~columns
    return columns, left, right, free


@inlined
def _take_children(
    boards: Words, span: tuple[int, int, int, int], mask: uint64, gap: int, jump: Any
) -> tuple[np.int64, np.int64]:
    """Take one child from each board; return where the parents and the children now end."""
    first, end, parents, children = span
    kept, made = uint64(parents), uint64(children)
    for group in range(first, end, UNROLL):
        for lane in range(UNROLL):
            at = uint64(group) * FIELDS + uint64(lane) * FIELDS
            columns, left, right = boards[at + COLUMNS], boards[at + LEFT], boards[at + RIGHT]
            free = boards[at + FREE]
            rest = free & (free - ONE)
            kept = _store(boards, kept, columns, left, right, rest)
            queen = free ^ rest
            columns, left, right, free = child_of(columns, left, right, queen, mask, gap, jump)
            made = _store(boards, made, columns, left, right, free)
    return np.int64(kept), np.int64(made)


@compiled
def _count(table: NDArray[np.int64], width: int, missing: int, budget: int, halt: bool) -> int:
    """Fill in nodes and entries per level; return the solutions, or TOO_MUCH."""
    masks, rows, nodes, entered = table[0], table[1], table[2], table[3]
    # One stack for each number of queens placed and of rows left empty, shallow ones first.
    choices = len(masks) - missing + 1
    stacks = missing * choices
    scratch = stacks * STACK
    boards = np.empty((scratch + STACK) * 4, uint64)
    sizes = np.zeros(stacks, np.int64)
    for empty in range(choices):
        entered[empty] += 1
        end = _store(boards, uint64(empty * STACK), ZERO, ZERO, ZERO, uint64(masks[empty]))
        sizes[empty] = np.int64(end) - empty * STACK
    downward = True  # then a diagonal that has left the board never comes back
    for level in range(1, len(rows)):
        downward &= rows[level] > rows[level - 1]

    solutions, top, stack = 0, 0, choices - 1
    while top < stacks:
        while stack > top and sizes[stack] < BATCH:  # the deepest full batch, or else the top
            stack -= 1
        if sizes[stack] == 0:
            top = stack = top + 1
            continue
        placed, empty = stack // choices, stack % choices
        level, batch = placed + empty, min(sizes[stack], BATCH)
        end = stack * STACK + sizes[stack]
        first = end - batch
        solved, taken = placed + 1 == missing, batch
        if solved:  # every cell to try is a solution, so all are taken at once
            taken = 0
            for at in range(first, end):
                taken += bit_count(boards[uint64(at) * FIELDS + FREE])
        nodes[level] += taken
        budget -= taken
        if budget < 0 or (solved and halt):
            return TOO_MUCH
        if solved:
            solutions += taken
            sizes[stack] -= batch
            continue
        for padding in range(end, end + -batch % UNROLL):
            _store(boards, uint64(padding), ~ZERO, ZERO, ZERO, ZERO)

        # The same children enter the next level and, past rows left empty, the ones below it.
        for skipped in range(choices - 1 - empty, -1, -1):
            below, target = level + 1 + skipped, stack + choices + skipped
            children, mask = target * STACK + sizes[target], uint64(masks[below])
            span = first, end, scratch if skipped else first, children
            entered[below] += batch
            gap = rows[below] - rows[level] - 1
            # A gap of 0 is spelled out, so that the compiler folds the shifts and the masks away.
            if gap == 0 and downward:
                kept, made = _take_children(boards, span, mask, 0, None)
            elif downward:
                kept, made = _take_children(boards, span, mask, gap, None)
            elif gap == 0:
                kept, made = _take_children(boards, span, mask, 0, (ZERO, ~ZERO, ~ZERO))
            else:
                jump = jump_over(gap, max(rows[-1] - rows[below], 0), width)
                kept, made = _take_children(boards, span, mask, gap, jump)
            sizes[target] += made - children
            sizes[stack] += kept - end if skipped == 0 else 0
        stack = min((placed + 2) * choices, stacks) - 1
    return solutions


def call(subtree: Subtree, budget: int, halt: bool) -> Census | None:
    """Count a subtree. None if it has more than `budget` nodes or, with `halt`, a solution."""
    table, width = table_of(subtree)
    return result_of(table, _count(table, width, subtree.missing, budget, halt))


def solutions_in(subtree: Subtree, budget: int) -> int | None:
    census = call(subtree, budget, False)
    return census.solutions if census else None


def table_of(subtree: Subtree) -> tuple[NDArray[np.int64], int]:
    table = np.zeros((4, len(subtree.rows)), uint64)
    table[0], table[1] = subtree.masks, subtree.rows
    return table.view(np.int64), max(subtree.masks).bit_length()


def result_of(table: NDArray[np.int64], solutions: int) -> Census | None:
    if solutions == TOO_MUCH:
        return None
    nodes, entered = table[2:].tolist()
    return Census(nodes, sum(nodes), sum(entered), len(entered) - entered.count(0), solutions)


def warm_up() -> None:
    call(Subtree([1], [0], 1, 0), 1, False)
