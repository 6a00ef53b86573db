"""Walk a subtree in `dfs`'s own order, noting each solution with its counters; and spell them."""

from typing import Any, Final

import numpy as np
from numpy import int64, uint64
from numpy.typing import NDArray

from solver.queens.compiled import census
from solver.queens.compiled.boards import (
    ENTERED,
    MASKS,
    NODES,
    ONE,
    ROWS,
    ZERO,
    child_of,
    jump_over,
)
from solver.queens.compiled.census import TOO_MUCH
from solver.queens.compiled.jit import compiled, lowest_bit, signed
from solver.queens.compiled.subtree import Census, Listed, Subtree

Array = NDArray[Any]

MOST_SOLUTIONS: Final = 2**17  # One call lists no more, so that memory stays flat.
USED, LEFT, RIGHT, FREE, QUEEN = range(5)  # These are the words of a board on the path.
NODES_SO_FAR, CLOSED, TRIED = range(3)  # These are the counters of a solution.


@compiled
def _walk(
    table: Array, width: int, missing: int, budget: int, shift: int, out: tuple[Array, Array]
) -> int:
    """Count as the census does, and also fill in each solution's columns and counters."""
    columns, counts = out
    masks, rows, nodes, entered = table[MASKS], table[ROWS], table[NODES], table[ENTERED]
    depth, downward, is_plain = len(masks), True, True
    jumps = np.zeros((depth, 3), uint64)
    for at in range(depth - 1):
        gap = rows[at + 1] - rows[at] - 1
        jumps[at] = jump_over(gap, max(rows[-1] - rows[at + 1], 0), width)
        downward &= gap >= 0
        is_plain &= gap == 0
    boards = np.zeros((64, 5), uint64)
    level, solutions, made = ZERO, 0, 0
    used, left, right, free = ZERO, ZERO, ZERO, uint64(masks[0])
    spare, last = depth - missing, uint64(missing - 1)  # The last queen stands on level `last`.
    while made <= budget:
        if free:
            queen = free & (ZERO - free)
            free ^= queen
            nodes[level] += 1
            made += 1
            if level == last:
                if solutions == len(columns):
                    break
                boards[level, QUEEN] = queen
                tried = 0
                for at in range(depth):
                    has_queen = at <= level and boards[at, QUEEN] != ZERO
                    column = signed(lowest_bit(boards[at, QUEEN])) + shift if has_queen else -1
                    columns[solutions, at], tried = column, tried + column + 1
                # A row left empty has been tried to its end, like a closed level.
                counts[NODES_SO_FAR, solutions] = made
                counts[CLOSED, solutions] = entered.sum() + 1 - missing
                counts[TRIED, solutions] = tried
                solutions += 1
                continue
        elif spare:
            queen, spare, last = ZERO, spare - 1, last + ONE
        else:
            while level and not boards[level - ONE, QUEEN]:  # An empty row has no other branch.
                level, spare, last = level - ONE, spare + 1, last - ONE
            if not level:
                entered[0] += 1
                return solutions
            level -= ONE
            used, left, right, free = (
                boards[level, USED],
                boards[level, LEFT],
                boards[level, RIGHT],
                boards[level, FREE],
            )
            continue
        mask = uint64(masks[level + ONE])
        if is_plain:
            child = child_of(used, left, right, queen, mask, 0, None)
        elif downward:
            gap = rows[level + ONE] - rows[level] - 1
            child = child_of(used, left, right, queen, mask, gap, None)
        else:
            jump = jumps[level, 0], jumps[level, 1], jumps[level, 2]
            child = child_of(used, left, right, queen, mask, 0, jump)
        entered[level + ONE] += 1
        _used, _left, _right, cells_below = child
        if cells_below or spare or not queen:  # Else it is a dead end, and not worth going into.
            boards[level, USED], boards[level, LEFT], boards[level, RIGHT] = used, left, right
            boards[level, FREE], boards[level, QUEEN] = free, queen
            (used, left, right, free), level = child, level + ONE
    return TOO_MUCH


def take_census(subtree: Subtree, budget: int, halt: bool) -> Census | None:
    """Count a subtree and list its solutions. The census is quicker, so it is tried first."""
    without_solutions = census.take_census(subtree, budget, True)
    if without_solutions or halt:
        return without_solutions
    table, width = census.table_of(subtree)
    columns = np.empty((MOST_SOLUTIONS, len(subtree.rows)), np.int16)
    counts = np.empty((3, MOST_SOLUTIONS), int64)
    solutions = _walk(
        table, width, subtree.missing, budget, subtree.first_column, (columns, counts)
    )
    result = census.census_of(table, solutions)
    if result is None:
        return None
    return result._replace(listed=Listed(columns[:solutions], *counts[:, :solutions]))


@compiled
def _spell(vectors: Array, letters: Array, lengths: Array, longest: Array, text: Array) -> int:
    end = ZERO
    for at in range(len(vectors)):
        for row in range(len(longest)):
            entry = uint64(vectors[at, row] + 1)
            for letter in range(longest[row]):  # Its length never varies, and so never surprises.
                text[end + uint64(letter)] = letters[row, entry, letter]
            end += uint64(lengths[row, entry])
    return signed(end)


def spell(vectors: Array, words: Array) -> bytes:
    """Join, for each vector and row, the byte string `words[row, column + 1]`."""
    letters, lengths = words.view(np.uint8).reshape(*words.shape, -1), np.char.str_len(words)
    longest = lengths.max(axis=1)
    text = np.empty(len(vectors) * longest.sum(), np.uint8)
    return text[: _spell(vectors, letters, lengths, longest, text)].tobytes()


def warm_up() -> None:
    take_census(Subtree([1], [0], 1, 0), 1, False)
    spell(np.zeros((1, 1), np.int16), np.array([[b"", b"1"]]))
