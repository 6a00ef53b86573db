"""Walk a subtree in `dfs`'s own order, noting each solution with its counters; and spell them."""

from typing import Any, Final

import numpy as np
from numpy import int64, uint64
from numpy.typing import NDArray

from solver.queens.compiled import census
from solver.queens.compiled.census import ONE, TOO_MUCH, ZERO
from solver.queens.compiled.jit import compiled, lowest_bit, signed
from solver.queens.compiled.subtree import Census, Subtree

Array = NDArray[Any]

MOST_SOLUTIONS: Final = 2**17  # of one call, so that memory stays flat


@compiled
def _walk(
    table: Array, width: int, missing: int, budget: int, shift: int, out: tuple[Array, Array]
) -> int:
    """As the census, but it also fills in each solution's columns and counters: nodes, levels
    closed, and cells tried in the open ones."""
    columns, counts = out
    masks, rows, nodes, entered = table[0], table[1], table[2], table[3]
    depth, downward, is_plain = len(masks), True, True
    jumps = np.zeros((depth, 3), uint64)
    for at in range(depth - 1):
        gap = rows[at + 1] - rows[at] - 1
        jumps[at] = census.jump_over(gap, max(rows[-1] - rows[at + 1], 0), width)
        downward &= gap >= 0
        is_plain &= gap == 0
    boards = np.zeros((64, 5), uint64)  # as the census has them, and the queen put on each
    level, solutions, made = ZERO, 0, 0
    used, left, right, free = ZERO, ZERO, ZERO, uint64(masks[0])
    spare, last = depth - missing, uint64(missing - 1)  # `last` is the level of the last queen
    while made <= budget:
        if free:
            queen = free & (ZERO - free)
            free ^= queen
            nodes[level] += 1
            made += 1
            if level == last:
                if solutions == len(columns):
                    break
                boards[level, 4] = queen
                tried = 0
                for at in range(depth):
                    has_queen = at <= level and boards[at, 4] != ZERO
                    column = signed(lowest_bit(boards[at, 4])) + shift if has_queen else -1
                    columns[solutions, at], tried = column, tried + column + 1
                # A row left empty has been tried to its end, like a closed level.
                counts[0, solutions], counts[1, solutions] = made, entered.sum() + 1 - missing
                counts[2, solutions] = tried
                solutions += 1
                continue
        elif spare:
            queen, spare, last = ZERO, spare - 1, last + ONE
        else:
            while level and not boards[level - ONE, 4]:  # an empty row was its level's last branch
                level, spare, last = level - ONE, spare + 1, last - ONE
            if not level:
                entered[0] += 1
                return solutions
            level -= ONE
            used, left, right, free = (
                boards[level, 0],
                boards[level, 1],
                boards[level, 2],
                boards[level, 3],
            )
            continue
        mask = uint64(masks[level + ONE])
        if is_plain:
            child = census.child_of(used, left, right, queen, mask, 0, None)
        elif downward:
            gap = rows[level + ONE] - rows[level] - 1
            child = census.child_of(used, left, right, queen, mask, gap, None)
        else:
            jump = jumps[level, 0], jumps[level, 1], jumps[level, 2]
            child = census.child_of(used, left, right, queen, mask, 0, jump)
        entered[level + ONE] += 1
        if child[3] or spare or not queen:  # else it is a dead end, and not worth going into
            boards[level, 0], boards[level, 1], boards[level, 2] = used, left, right
            boards[level, 3], boards[level, 4] = free, queen
            (used, left, right, free), level = child, level + ONE
    return TOO_MUCH


def call(subtree: Subtree, budget: int, halt: bool) -> Census | None:
    """As `census.call`. The census is quicker, so it goes first, until it meets a solution."""
    if (without := census.call(subtree, budget, True)) or halt:
        return without
    table, width = census.table_of(subtree)
    columns = np.empty((MOST_SOLUTIONS, len(subtree.rows)), np.int16)
    counts = np.empty((3, MOST_SOLUTIONS), int64)
    solutions = _walk(
        table, width, subtree.missing, budget, subtree.first_column, (columns, counts)
    )
    result = census.result_of(table, solutions)
    return result and result._replace(found=(columns[:solutions], *counts[:, :solutions]))


@compiled
def _spell(vectors: Array, letters: Array, lengths: Array, longest: Array, text: Array) -> int:
    end = ZERO
    for at in range(len(vectors)):
        for row in range(len(longest)):
            entry = uint64(vectors[at, row] + 1)
            for letter in range(longest[row]):  # the same for every board, so never mispredicted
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
    call(Subtree([1], [0], 1, 0), 1, False)
    spell(np.zeros((1, 1), np.int16), np.array([[b"", b"1"]]))
