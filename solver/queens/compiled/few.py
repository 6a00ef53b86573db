"""Count a few queens on a roomy board of any size, without placing the last three.

By inclusion and exclusion: from all the choices of three cells, take those with an attacking pair,
give back those with two, and take again those with three. Two cells share at most one line.

A board is a byte a cell, 1 if it is open, in reading order. It has an empty margin to the right and
below, so that a step off the board never lands on an open cell.
"""

from math import comb
from typing import Any, Final

import numpy as np
from numpy import uint8, uint32, uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import compiled, inlined, signed
from solver.queens.compiled.subtree import Subtree
from solver.queens.masks import union

Array = NDArray[Any]

UNPLACED: Final = 3


@inlined
def _pairs(count: int) -> int:
    return count * (count - 1) // 2


@inlined
def _triples(count: int) -> int:
    return count * (count - 1) * (count - 2) // 6


@inlined
def _triangles(board: Array, height: int, width: int, stride: int) -> int:
    """Three cells that attack each other along three lines: half a square, upright or tilted."""
    total = 0
    for size in range(1, min(height, width)):
        down, found = size * stride, uint32(0)
        east, far_east, far_south = board[size:], board[2 * size :], board[2 * down :]
        west_below, below, east_below = board[down - size :], board[down:], board[down + size :]
        for at in range((height - size) * stride):  # the first of the three, in reading order
            with_east_below = east[at] + far_east[at] + below[at] + west_below[at] + far_south[at]
            shapes = (
                east_below[at] * with_east_below
                + below[at] * (east[at] + west_below[at])
                + west_below[at] * far_south[at]
            )
            found = uint32(found + uint8(board[at] * shapes))
        total += signed(found)
    return total


@compiled
def _count_unplaced(board: Array, shape: tuple[int, int, int], queens: int, lengths: Array) -> int:
    """`lengths` is room for the number of open cells on each line."""
    height, width, stride = shape
    lengths[:] = 0
    in_rows, in_columns = lengths[0], lengths[1]
    for row in range(height):
        cells, in_row = board[row * stride :], 0
        rising, falling = lengths[2, row:], lengths[3, height - row :]
        for column in range(width):
            in_row += cells[column]
            in_columns[column] += cells[column]
            rising[column] += cells[column]
            falling[column] += cells[column]
        in_rows[row] = in_row
    count = pairs = in_line = forks = 0
    for row in range(height):
        count += in_rows[row]
    for length in lengths.ravel():
        pairs, in_line = pairs + _pairs(length), in_line + _triples(length)
    if queens < UNPLACED:
        return count if queens == 1 else _pairs(count) - pairs
    for row in range(height):  # a fork is a cell and two that it attacks
        cells, twice = board[row * stride :], uint64(0)
        rising, falling = lengths[2, row:], lengths[3, height - row :]
        for column in range(width):
            attacked = in_rows[row] + in_columns[column] + rising[column] + falling[column] - 4
            twice += uint64(uint32(cells[column] * attacked * (attacked - 1)))
        forks += signed(twice) // 2
    triangles = in_line + _triangles(board, height, width, stride)
    return _triples(count) - pairs * (count - 2) + forks - triangles


@compiled
def _count(cells: Array, queens: int, share: int, shares: int) -> int:
    """Place the first queens in reading order. Each leaves a board of the rows below her."""
    height, width = cells.shape
    margin = min(height, width)
    stride, placing = width + margin, max(queens - UNPLACED, 0)
    boards = np.zeros((placing + 1, (height + margin + 1) * stride), uint8)
    for row in range(height):
        for column in range(width):
            boards[0, row * stride + column] = cells[row, column]
    lengths = np.empty((4, height + width), np.int32)
    if not placing:
        return 0 if share else _count_unplaced(boards[0], (height, width, stride), queens, lengths)
    untried = np.zeros(placing, np.int64)  # the first cell that each queen has yet to try
    solutions = placed = firsts = 0
    while placed >= 0:
        board, at = boards[placed], untried[placed]
        end = (height - (queens - placed - 1)) * stride  # the others need a row each
        while at < end and not board[at]:
            at += 1
        if at >= end:
            placed -= 1
            continue
        untried[placed] = at + 1
        if not placed:
            firsts += 1
            if firsts % shares != share:
                continue
        row, column = at // stride + 1, at % stride
        child, source = boards[placed + 1, row * stride :], board[row * stride :]
        for cell in range((height - row) * stride):
            child[cell] = source[cell]
        for below in range(height - row):
            for attacked in (column - below - 1, column, column + below + 1):
                if 0 <= attacked < width:
                    child[below * stride + attacked] = 0
        if placed + 1 == placing:
            solutions += _count_unplaced(child, (height - row, width, stride), UNPLACED, lengths)
        else:
            placed += 1
            untried[placed] = row * stride
    return solutions


def work(subtree: Subtree) -> int:
    """About the most that it can take, in the time of the census's nodes."""
    placing = max(subtree.missing - UNPLACED, 0)
    rows = len(subtree.rows) - UNPLACED
    cells = sum(mask.bit_count() for mask in subtree.masks[:-UNPLACED])
    # There are the most boards when the cells are spread evenly over the rows.
    boards = comb(rows, placing) * cells**placing // rows**placing if placing else 1
    height, width = subtree.rows[-1] - subtree.rows[0] + 1, union(subtree.masks).bit_length()
    # As measured: a fixed cost a board, two passes over its cells, and one a size of triangle.
    return int(boards * (200 + height * width * (60 + min(height, width)) // 45))


def solutions_in(subtree: Subtree, share: int, shares: int) -> int:
    """The first queen's cells are dealt into `shares`: count one. The rows must go downward."""
    rows, width = np.array(subtree.rows) - subtree.rows[0], union(subtree.masks).bit_length()
    packed = b"".join([mask.to_bytes(width // 8 + 1, "little") for mask in subtree.masks])
    by_rows = np.frombuffer(packed, uint8).reshape(len(rows), -1)
    cells = np.zeros((rows[-1] + 1, width), uint8)
    cells[rows] = np.unpackbits(by_rows, axis=1, count=width, bitorder="little")
    return _count(cells, subtree.missing, share, shares)


def warm_up() -> None:
    solutions_in(Subtree([1], [0], 1, 0), 0, 1)
