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
UNROLL: Final = 3  # So many children are written for every board, whether or not it has them.
PLACED: Final = 0xFFFF  # The low bits of a cost are the board's queens, and the rest its steps.
SLACK: Final = 70  # One board can write so many children beyond the end of the room.
ONE: Final = uint64(1)
PARENT, COLUMN, STEP, NODE = range(4)  # These are what is noted of a solution.


class Level(NamedTuple):
    """The row that the boards of one level are to fill."""

    attacks: Array  # By level above and column + 1, it has the cells that a queen attacks.
    open_cells: int
    missing: int
    spare: int


class Room(NamedTuple):
    """How far a sweep may go."""

    steps: int
    nodes: int
    boards: int  # So many more fit in the queue.


class Scratch(NamedTuple):
    """The arrays that one thread writes its results in."""

    parents: Array
    columns: Array
    found: Array


class Swept(NamedTuple):
    """What the generator would have done and counted, for some boards."""

    boards: int  # So many have had their turn.
    steps: int
    nodes: int
    solutions: int
    longest: int  # By so much did the queue outgrow its length at the start.
    parents: Array  # These are of the boards to be queued.
    columns: Array
    found: Array  # Each solution listed has a row: its parent, column, step and node.


@compiled
def _attacks_and_costs(
    parents: Array, columns: Array, first: int, size: int, attacks: Array, work: tuple[Array, ...]
) -> tuple[Array, Array]:
    """Return what some boards attack, and their costs, which differ by the steps between them."""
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
            entered += is_queen * 2 * (PLACED + 1)  # She is put back, and another was lifted.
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
    parents, columns = store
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
        count = min(BLOCK, end - start)  # The board before them is on show, and is added.
        masks, costs = _attacks_and_costs(parents, columns, start - 1, count + 1, attacks, work)
        before = moves - (costs[0] >> 16)
        most = count * attacks.shape[1]  # They could have so many children.
        near_a_limit = (
            before + (costs[count] >> 16) + 2 * (nodes + most) > most_steps
            or nodes + most > most_nodes
            or queued + most >= most_queued
        )
        if not (near_a_limit or spare or depth + 1 == missing):  # No board needs a thought.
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
                row[PARENT], row[COLUMN] = head, new_columns[queued + child]
                row[STEP], row[NODE] = shown + 2 * (nodes + child) + 1, nodes + child + 1
            moves, nodes, solutions = shown, nodes + children, solutions + solves
            queued += children - solves
            if depth - placed < spare:
                new_parents[queued], new_columns[queued] = head, -1
                queued += 1
            longest = max(longest, queued - (head - first))
    return end - first, moves + 2 * nodes, nodes, solutions, longest, queued


def sweep(
    store: tuple[Array, Array], boards: range, level: Level, room: Room, halt: bool, out: Scratch
) -> Swept:
    """Give some boards their turn, and stop before one that would exceed the room or the scratch.

    With `halt`, also stop before one that leads to a solution.
    """
    limits = (
        min(room.steps, 2**62),
        min(room.nodes, 2**62),
        min(room.boards, len(out.parents) - SLACK),
    )
    row = level.attacks, uint64(level.open_cells), level.missing, level.spare
    arrays = out.parents, out.columns, out.found
    done, steps, nodes, solutions, longest, queued = _sweep(
        store, (boards.start, boards.stop), row, limits, halt, arrays
    )
    made = out.parents[:queued], out.columns[:queued], out.found[:solutions]
    return Swept(done, steps, nodes, solutions, longest, *made)


def new_scratch(boards: int, solutions: int) -> Scratch:
    return Scratch(
        np.empty(boards + SLACK, np.uint32),
        np.empty(boards + SLACK, np.int16),
        np.empty((solutions, 4), int64),
    )


def warm_up() -> None:
    scratch = new_scratch(0, 0)
    level = Level(np.zeros((1, 1), uint64), 0, 1, 0)
    sweep((scratch.parents, scratch.columns), range(1, 1), level, Room(0, 0, 0), False, scratch)
