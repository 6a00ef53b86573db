"""Give many boards of one level of the queue their turn, as the generator would.

The queue holds only parents and columns. For a block of boards, one pass upward finds their
distinct ancestors, and one pass downward finds what those attack in the row to be filled. Neither
has a branch. The ancestors are also the queens that `bfs` lifts and puts back: they give its steps.
"""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy import int64, uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import compiled, inlined, lowest_bit, signed

Array = NDArray[Any]

BLOCK: Final = 2048
UNROLL: Final = 3  # children written for every board, whether or not it has them
PLACED: Final = 0xFFFF  # a board's cost is kept above its number of queens
ONE: Final = uint64(1)


class Level(NamedTuple):
    attacks: Array  # by level above and column + 1: the cells of the row that a queen attacks
    open_cells: int
    missing: int
    spare: int


class Swept(NamedTuple):
    boards: int  # that have had their turn
    steps: int
    nodes: int
    solutions: int
    longest: int  # how far the queue outgrew its length at the start
    parents: Array  # of the boards to be queued
    columns: Array
    found: Array  # a row for each solution listed: its parent, column, step and node


@compiled
def _attacks_and_costs(
    parents: Array, columns: Array, first: int, size: int, attacks: Array, work: Any
) -> tuple[Array, Array]:
    """For `size` boards from `first`. Two costs differ by the steps from one board to the other."""
    boards, above, branch, sizes, masks, costs = work
    for at in range(size):
        boards[at] = first + at
    for level in range(len(attacks) - 1, -1, -1):
        sizes[level], up, taken = size, above[level], branch[level]
        distinct, previous = uint64(0), parents[boards[0]]
        for at in range(size):
            board = boards[at]
            parent, column = parents[board], columns[board]
            distinct += uint64(parent != previous)
            boards[distinct], up[at], taken[at], previous = parent, distinct, column + 1, parent
        size = signed(distinct) + 1
    masks[0, 0] = costs[0, 0] = 0
    for level in range(len(attacks)):
        up, taken, attacked, entered = above[level], branch[level], attacks[level], 0
        old_masks, new_masks = masks[level & 1], masks[~level & 1]
        old_costs, new_costs = costs[level & 1], costs[~level & 1]
        for at in range(sizes[level]):
            parent, column = up[at], taken[at]
            is_queen = signed(column != 0)
            entered += is_queen * 2 * (PLACED + 1)  # she is put back, and another was lifted
            mask, cost = old_masks[parent] | attacked[column], old_costs[parent] + entered
            new_masks[at], new_costs[at] = mask, cost - is_queen * PLACED
    return masks[len(attacks) & 1], costs[len(attacks) & 1]


@inlined
def _queue_children(
    parents: Array, columns: Array, end: uint64, board: int, free: uint64
) -> uint64:
    for _lane in range(UNROLL):
        parents[end], columns[end] = board, lowest_bit(free)
        end += uint64(free != 0)
        free &= free - ONE
    while free:
        parents[end], columns[end] = board, lowest_bit(free)
        end += ONE
        free &= free - ONE
    return end


@compiled
def _sweep(
    store: tuple[Array, Array],
    span: tuple[int, int],
    level: tuple[Array, Any, int, int],
    room: tuple[int, int, int],
    halt: bool,
    out: tuple[Array, Array, Array],
) -> tuple[int, int, int, int, int, int]:
    (first, end), (attacks, open_cells, missing, spare) = span, level
    (most_steps, most_nodes, most_queued), (new_parents, new_columns, found) = room, out
    depth, size = len(attacks), BLOCK + 1
    work = (
        np.empty(size, np.uint32),
        np.empty((depth, size), np.uint16),
        np.empty((depth, size), np.uint8),
        np.empty(depth, int64),
        np.empty((2, size), uint64),
        np.empty((2, size), int64),
    )
    queued = nodes = moves = solutions = longest = 0
    for start in range(first, end, BLOCK):
        count = min(BLOCK, end - start)  # with the board before them, which is on show
        masks, costs = _attacks_and_costs(store[0], store[1], start - 1, count + 1, attacks, work)
        before = moves - (costs[0] >> 16)
        most = count * attacks.shape[1]  # children that they could have
        near_a_limit = (
            before + (costs[count] >> 16) + 2 * (nodes + most) > most_steps
            or nodes + most > most_nodes
            or queued + most >= most_queued
        )
        if not (near_a_limit or spare or depth + 1 == missing):  # then no board needs a thought
            made = uint64(queued)
            for at in range(1, count + 1):
                head, free = start + at - 1, open_cells & ~masks[at]
                made = _queue_children(new_parents, new_columns, made, head, free)
                longest = max(longest, signed(made) - (head - first))
            moves, nodes, queued = (
                before + (costs[count] >> 16),
                nodes + signed(made) - queued,
                signed(made),
            )
            continue
        for at in range(1, count + 1):
            head, placed, free = start + at - 1, costs[at] & PLACED, open_cells & ~masks[at]
            made = _queue_children(new_parents, new_columns, uint64(queued), head, free)
            children, shown = signed(made) - queued, before + (costs[at] >> 16)
            solves = children if placed + 1 == missing else 0
            if (
                shown + 2 * (nodes + children) > most_steps
                or nodes + children > most_nodes
                or queued + children >= most_queued
                or (solves and (halt or 0 < len(found) < solutions + solves))
            ):
                return head - first, moves + 2 * nodes, nodes, solutions, longest, queued
            for child in range(solves if len(found) else 0):
                row = found[solutions + child]
                row[0], row[1] = head, new_columns[queued + child]
                row[2], row[3] = shown + 2 * (nodes + child) + 1, nodes + child + 1
            moves, nodes, solutions = shown, nodes + children, solutions + solves
            queued += children - solves
            if depth - placed < spare:
                new_parents[queued], new_columns[queued] = head, -1
                queued += 1
            longest = max(longest, queued - (head - first))
    return end - first, moves + 2 * nodes, nodes, solutions, longest, queued


def call(
    store: tuple[Any, Any],
    span: tuple[int, int],
    level: Level,
    room: tuple[int, int, int],
    halt: bool,
    out: tuple[Array, Array, Array],
) -> Swept:
    """Stop before the board that would exceed the `room`, in steps, nodes or boards queued, or
    would fill the arrays `out`; with `halt`, before one that leads to a solution."""
    arrays = np.asarray(store[0]), np.asarray(store[1])
    limits = min(room[0], 2**62), min(room[1], 2**62), min(room[2], len(out[0]) - 70)
    row = level.attacks, uint64(level.open_cells), level.missing, level.spare
    boards, steps, nodes, solutions, longest, queued = _sweep(arrays, span, row, limits, halt, out)
    made = out[0][:queued], out[1][:queued], out[2][:solutions]
    return Swept(boards, steps, nodes, solutions, longest, *made)


def scratch(boards: int, solutions: int) -> tuple[Array, Array, Array]:
    return (
        np.empty(boards + 70, np.uint32),
        np.empty(boards + 70, np.int16),
        np.empty((solutions, 4), int64),
    )


def warm_up() -> None:
    call(
        scratch(0, 0)[:2],
        (1, 1),
        Level(np.zeros((1, 1), uint64), 0, 1, 0),
        (0, 0, 0),
        False,
        scratch(0, 0),
    )
