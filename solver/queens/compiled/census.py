"""Count a whole subtree, so that a depth-first search can skip it.

A recursive search spends most of its time on mispredicted branches. Here each level keeps a stack
of boards, and one pass with no branch in it takes one child from each of a batch of them.
"""

from typing import Final

import numpy as np
from numpy import int64, uint64

from solver.queens.compiled.boards import (
    BATCH,
    COLUMNS,
    ENTERED,
    FIELDS,
    FREE,
    LEFT,
    MASKS,
    NODES,
    ONE,
    RIGHT,
    ROWS,
    ZERO,
    Jump,
    Table,
    Words,
    child_of,
    jump_over,
    store,
)
from solver.queens.compiled.dead_ends import drop_dead_ends, new_workspace
from solver.queens.compiled.jit import bit_count, compiled, inlined
from solver.queens.compiled.subtree import NO_LIMIT, Census, Subtree

UNROLL: Final = 4
STACK: Final = 2 * BATCH + UNROLL  # A stack with less than a batch can receive one more.
TOO_MUCH: Final = -1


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
            kept = store(boards, kept, columns, left, right, rest)
            queen = free ^ rest
            columns, left, right, free = child_of(columns, left, right, queen, mask, gap, jump)
            made = store(boards, made, columns, left, right, free)
    return int64(kept), int64(made)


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
    workspace = new_workspace()
    downward = rows[0] <= rows[-1]  # Then a diagonal that has left the board never comes back.

    for empty in range(min(choices, limit + 1)):
        entered[empty] += 1
        first = empty * STACK
        end = int64(store(boards, uint64(first), ZERO, ZERO, ZERO, uint64(masks[empty])))
        if looks_ahead:
            end = drop_dead_ends(boards, first, end, table, empty, missing, width, workspace)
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
            store(boards, uint64(padding), ~ZERO, ZERO, ZERO, ZERO)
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
                made = drop_dead_ends(
                    boards, children, made, table, below, still_missing, width, workspace
                )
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
