"""Count a whole subtree, so that a depth-first search can skip it.

A recursive search spends most of its time on mispredicted branches. Here each level keeps a stack
of boards, and one pass with no branch in it takes one child from each of a batch of them.

A board is four words: its columns, its left and right diagonals, and the cells left to try in its
next row. Indices are unsigned, since Numba would test a signed one for counting from the end.
"""

from typing import Final

import numpy as np
from numpy import int64, uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import bit_count, compiled, inlined
from solver.queens.compiled.subtree import NO_LIMIT, Census, Subtree

Words = NDArray[uint64]
Table = NDArray[int64]  # It has a column for each level, and these rows:
MASKS, ROWS, NODES, ENTERED = range(4)
Jump = tuple[uint64, uint64, uint64]

BATCH: Final = 256
UNROLL: Final = 4
STACK: Final = 2 * BATCH + UNROLL  # A stack with less than a batch can receive one more.
FIELDS: Final = uint64(4)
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


@inlined
def _take_children(
    boards: Words, span: tuple[int, int, int, int], mask: uint64, gap: int, jump: Jump | None
) -> tuple[int64, int64]:
    """Take one child from each board, and return where the parents and the children now end."""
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
    return int64(kept), int64(made)


@inlined
def _look_ahead(
    boards: Words,
    first: int,
    end: int64,
    table: Table,
    level: int,
    missing: int,
    width: int,
    work: Words,
) -> int64:
    """Keep the boards on which enough rows still have a free cell, and return where they end.

    The boards go down the rows together, so that the processor does several at a time.
    """
    masks, rows = table[MASKS], table[ROWS]
    downward = rows[0] <= rows[-1]
    columns, left, right, open_rows = work[0], work[1], work[2], work[3]
    count = end - first
    for index in range(count):
        at = uint64(first + index) * FIELDS
        columns[index], left[index] = boards[at + COLUMNS], boards[at + LEFT]
        right[index], open_rows[index] = boards[at + RIGHT], ONE
    for below in range(level + 1, len(rows)):
        mask = uint64(masks[below])
        if downward:
            shift = uint64(min(rows[below] - rows[level] + 1, 63))
            for index in range(count):
                attacked = columns[index] | left[index] << shift | right[index] >> shift
                open_rows[index] += uint64(mask & ~attacked != ZERO)
        else:
            gap = rows[below] - rows[below - 1] - 1
            jump = jump_over(gap, max(rows[-1] - rows[below], 0), width)
            for index in range(count):
                _columns, left[index], right[index], free = child_of(
                    columns[index], left[index], right[index], ZERO, mask, gap, jump
                )
                open_rows[index] += uint64(free != ZERO)
    kept = uint64(first)
    for index in range(count):
        at = uint64(first + index) * FIELDS
        free = boards[at + FREE] if open_rows[index] >= uint64(missing) else ZERO
        kept = _store(boards, kept, columns[index], boards[at + LEFT], boards[at + RIGHT], free)
    return int64(kept)


@inlined
def _cells_left(boards: Words, first: int, end: int) -> int:
    cells = 0
    for at in range(first, end):
        cells += bit_count(boards[uint64(at) * FIELDS + FREE])
    return cells


@compiled
def _count(
    table: Table, width: int, missing: int, limit: int, looks_ahead: bool, budget: int, halt: bool
) -> int:
    """Fill in the table's nodes and entries, and return the solutions or TOO_MUCH."""
    masks, rows, nodes, entered = table[MASKS], table[ROWS], table[NODES], table[ENTERED]
    # There is a stack for each number of queens placed and of rows left empty, the shallow first.
    choices = len(masks) - missing + 1
    stacks = missing * choices
    scratch = stacks * STACK
    boards = np.empty((scratch + STACK) * 4, uint64)
    sizes = np.zeros(stacks, int64)
    work = np.empty((4, BATCH + UNROLL), uint64)
    downward = rows[0] <= rows[-1]  # Then a diagonal that has left the board never comes back.

    for empty in range(min(choices, limit + 1)):
        entered[empty] += 1
        first = empty * STACK
        end = int64(_store(boards, uint64(first), ZERO, ZERO, ZERO, uint64(masks[empty])))
        if looks_ahead:
            end = _look_ahead(boards, first, end, table, empty, missing, width, work)
        sizes[empty] = end - first if empty < limit else 0

    solutions, top, stack = 0, 0, choices - 1
    while top < stacks:
        while stack > top and sizes[stack] < BATCH:  # Take the deepest full batch, or else the top.
            stack -= 1
        if sizes[stack] == 0:
            top = stack = top + 1
            continue
        placed, empty = stack // choices, stack % choices
        level, batch = placed + empty, min(sizes[stack], BATCH)
        end = stack * STACK + sizes[stack]
        first = end - batch

        # Children that have no children of their own are all taken at once.
        is_last_queen, is_last_level = placed + 1 == missing, level + 1 == limit
        if is_last_queen or is_last_level:
            was_found_before = limit != NO_LIMIT and not is_last_level  # An earlier pass did that.
            children = 0 if was_found_before else _cells_left(boards, first, end)
            nodes[level] += children
            budget -= children
            if budget < 0 or (is_last_queen and children and halt):
                return TOO_MUCH
            if is_last_queen:
                solutions += children
            else:
                entered[limit] += children
            sizes[stack] -= batch
            continue

        nodes[level] += batch
        budget -= batch
        if budget < 0:
            return TOO_MUCH
        for padding in range(end, end + -batch % UNROLL):
            _store(boards, uint64(padding), ~ZERO, ZERO, ZERO, ZERO)
        # The same children enter the next level and, past rows left empty, the ones below it.
        for skipped in range(min(choices - 1 - empty, limit - level - 1), -1, -1):
            below, target = level + 1 + skipped, stack + choices + skipped
            entered[below] += batch
            if below == limit:
                continue
            children, mask = target * STACK + sizes[target], uint64(masks[below])
            span = first, end, scratch if skipped else first, children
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
            if looks_ahead:
                still_missing = missing - placed - 1
                made = _look_ahead(boards, children, made, table, below, still_missing, width, work)
            sizes[target] += made - children
            if skipped == 0:
                sizes[stack] += kept - end
        stack = min((placed + 2) * choices, stacks) - 1
    return solutions


def take_census(subtree: Subtree, budget: int, halt: bool) -> Census | None:
    """Count a subtree. Return None if it exceeds the budget or, with `halt`, has a solution."""
    table, width = table_of(subtree)
    solutions = _count(
        table, width, subtree.missing, subtree.limit, subtree.looks_ahead, budget, halt
    )
    census = census_of(table, solutions, subtree.limit)
    if census and subtree.looks_ahead:
        # The kernel enters rows that a dead end would never reach by leaving others empty. In
        # truth the search ends one level below its deepest queen.
        queens = [level for level, nodes in enumerate(census.nodes_by_level) if nodes]
        return census._replace(depth=min(max(queens, default=-1) + 2, len(subtree.rows)))
    return census


def solutions_in(subtree: Subtree, budget: int) -> int | None:
    census = take_census(subtree, budget, False)
    return census.solutions if census else None


def table_of(subtree: Subtree) -> tuple[Table, int]:
    """Return a subtree as the kernels take it, and how many columns it spans."""
    table = np.zeros((4, len(subtree.rows)), uint64)
    table[MASKS], table[ROWS] = subtree.masks, subtree.rows
    return table.view(int64), max(subtree.masks).bit_length()


def census_of(table: Table, solutions: int, limit: int = NO_LIMIT) -> Census | None:
    """Return what a kernel has counted. A board at the limit is reached, but tries no cell."""
    if solutions == TOO_MUCH:
        return None
    nodes, entered = table[NODES].tolist(), table[ENTERED].tolist()
    depth = len(entered) - entered.count(0)
    return Census(nodes, sum(nodes), sum(entered[:limit]), depth, solutions, any(entered[limit:]))


def warm_up() -> None:
    take_census(Subtree([1], [0], 1, 0), 1, False)
