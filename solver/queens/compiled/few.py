"""Count the solutions for a few queens on a roomy board, without placing the last three.

The last three are counted by inclusion and exclusion. Take all the choices of three open cells.
Subtract one for each attacking pair in a choice, add one back for each two such pairs, and subtract
one again if all three pairs attack. A choice with any attack then counts for nothing. Each of those
sums follows from how many open cells each line has, except for the triangles.

A board is a flat array with a byte for each cell, row after row: 1 if the cell is open, else 0. It
has an empty margin to the right and below, so a step off the board never lands on an open cell.

The inner loops multiply by cells and have no `if`. They also index slices from 0, in place of
adding an offset. Both let the compiler work on many cells with one instruction.
"""

from math import comb
from typing import Final, NamedTuple

import numpy as np
from numpy import int32, uint8, uint32, uint64
from numpy.typing import NDArray

from solver.queens.compiled.jit import compiled, inlined, signed
from solver.queens.compiled.subtree import Subtree
from solver.queens.masks import union

Board = NDArray[uint8]
Lengths = NDArray[int32]  # how many open cells each line has, by its direction and its number

UNPLACED: Final = 3
DIRECTIONS: Final = 4
ROWS, COLUMNS, RISING, FALLING = range(DIRECTIONS)


class Shape(NamedTuple):
    """A shape says where a board's cells are: at `row * stride + column` of its array."""

    height: int
    width: int
    stride: int  # the width with the margin


@inlined
def _choose_two(count: int) -> int:
    return count * (count - 1) // 2


@inlined
def _choose_three(count: int) -> int:
    return count * (count - 1) * (count - 2) // 6


@inlined
def _measure_lines(board: Board, shape: Shape, lengths: Lengths) -> int:
    """Fill in how many open cells each line has, and return how many the board has."""
    lengths[:] = 0
    columns = lengths[COLUMNS]
    open_cells = 0
    for row in range(shape.height):
        cells = board[row * shape.stride :]
        rising = lengths[RISING, row:]
        falling = lengths[FALLING, shape.height - row :]
        in_row = 0
        for column in range(shape.width):
            in_row += cells[column]
            columns[column] += cells[column]
            rising[column] += cells[column]
            falling[column] += cells[column]
        lengths[ROWS, row] = in_row
        open_cells += in_row
    return open_cells


@inlined
def _count_forks(board: Board, shape: Shape, lengths: Lengths) -> int:
    """Return the ways to choose an open cell and two other open cells that it attacks."""
    columns = lengths[COLUMNS]
    forks = 0
    for row in range(shape.height):
        cells = board[row * shape.stride :]
        in_row = lengths[ROWS, row]
        rising = lengths[RISING, row:]
        falling = lengths[FALLING, shape.height - row :]
        ordered_pairs = uint64(0)
        for column in range(shape.width):
            # The cell itself is on each of its four lines.
            attacked = in_row + columns[column] + rising[column] + falling[column] - DIRECTIONS
            # The product fits in 32 bits, and saying so lets one instruction do more of them.
            ordered_pairs += uint64(uint32(cells[column] * attacked * (attacked - 1)))
        forks += signed(ordered_pairs) // 2
    return forks


@inlined
def _count_triangles(board: Board, shape: Shape) -> int:
    """Return the ways to choose three open cells that attack each other along three lines.

    Such a triangle is half of a square, upright or tilted. Seen from its first cell X, there are
    eight of each size, whose other corners are among these:

        .           X           east        far_east
        south_west  south       south_east
        .           far_south
    """
    triangles = 0
    for size in range(1, min(shape.height, shape.width)):
        down = size * shape.stride
        east = board[size:]
        far_east = board[2 * size :]
        south_west = board[down - size :]
        south = board[down:]
        south_east = board[down + size :]
        far_south = board[2 * down :]
        found = uint32(0)
        for at in range((shape.height - size) * shape.stride):
            from_here = (
                south_east[at]
                * (east[at] + far_east[at] + south[at] + south_west[at] + far_south[at])
                + south[at] * (east[at] + south_west[at])
                + south_west[at] * far_south[at]
            )
            # The narrow types let one instruction do 16 cells. Numba would use 64 bits for each.
            found = uint32(found + uint8(board[at] * from_here))
        triangles += signed(found)
    return triangles


@compiled
def _count_unplaced(board: Board, shape: Shape, queens: int, lengths: Lengths) -> int:
    """Return the ways to place one, two or three queens. `lengths` is only room to work in."""
    open_cells = _measure_lines(board, shape, lengths)
    if queens == 1:
        return open_cells

    attacking_pairs = 0  # two cells share one line at most, so no pair is counted twice
    triples_in_line = 0
    for length in lengths.ravel():
        attacking_pairs += _choose_two(signed(length))
        triples_in_line += _choose_three(signed(length))
    if queens == 2:
        return _choose_two(open_cells) - attacking_pairs

    one_attack = attacking_pairs * (open_cells - 2)
    two_attacks = _count_forks(board, shape, lengths)
    three_attacks = triples_in_line + _count_triangles(board, shape)
    return _choose_three(open_cells) - one_attack + two_attacks - three_attacks


@inlined
def _place_queen(board: Board, shape: Shape, cell: int, child: Board) -> None:
    """Copy the rows below a queen into `child`, without the cells that she attacks."""
    next_row = cell // shape.stride + 1
    column = cell % shape.stride
    rows_below = shape.height - next_row
    source = board[next_row * shape.stride :]
    target = child[next_row * shape.stride :]
    for at in range(rows_below * shape.stride):  # quicker in Numba than assigning a slice
        target[at] = source[at]
    for row in range(rows_below):
        distance = row + 1
        for attacked in (column - distance, column, column + distance):
            if 0 <= attacked < shape.width:
                target[row * shape.stride + attacked] = 0


@compiled
def _count(first_board: Board, shape: Shape, queens: int, share: int, shares: int) -> int:
    """Place all but the last three queens by backtracking, each in a row below the one before."""
    lengths = np.empty((DIRECTIONS, shape.height + shape.width), int32)
    if queens <= UNPLACED:  # with no queen to place, the first share is the whole count
        return _count_unplaced(first_board, shape, queens, lengths) if share == 0 else 0

    to_place = queens - UNPLACED
    boards = np.zeros((to_place + 1, len(first_board)), uint8)  # by the number of queens placed
    for cell in range(len(first_board)):
        boards[0, cell] = first_board[cell]
    next_cell = np.zeros(to_place, np.int64)  # the first cell that each queen has yet to try
    first_queen_tries = 0
    solutions = 0
    placed = 0
    while placed >= 0:
        board = boards[placed]
        later_queens = queens - placed - 1
        end = (shape.height - later_queens) * shape.stride  # each of them needs a row
        cell = next_cell[placed]
        while cell < end and not board[cell]:
            cell += 1
        if cell >= end:
            placed -= 1
            continue
        next_cell[placed] = cell + 1
        if placed == 0:
            first_queen_tries += 1
            if first_queen_tries % shares != share:
                continue

        child = boards[placed + 1]
        _place_queen(board, shape, cell, child)
        next_row = cell // shape.stride + 1
        if placed + 1 == to_place:
            below = Shape(shape.height - next_row, shape.width, shape.stride)
            solutions += _count_unplaced(child[next_row * shape.stride :], below, UNPLACED, lengths)
        else:
            placed += 1
            next_cell[placed] = next_row * shape.stride
    return solutions


def _shape_of(subtree: Subtree) -> Shape:
    height = subtree.rows[-1] - subtree.rows[0] + 1
    width = union(subtree.masks).bit_length()
    margin = min(height, width)
    return Shape(height, width, stride=width + margin)


def _board_of(subtree: Subtree, shape: Shape) -> Board:
    """Return the subtree's open cells as a board, by way of bytes, which NumPy unpacks quickly."""
    bytes_per_row = shape.width // 8 + 1
    packed = b"".join([mask.to_bytes(bytes_per_row, "little") for mask in subtree.masks])
    packed_rows = np.frombuffer(packed, uint8).reshape(-1, bytes_per_row)
    cells = np.unpackbits(packed_rows, axis=1, count=shape.width, bitorder="little")
    margin = shape.stride - shape.width
    board = np.zeros((shape.height + margin + 1, shape.stride), uint8)
    rows = np.array(subtree.rows) - subtree.rows[0]
    board[rows, : shape.width] = cells
    return board.ravel()


def work(subtree: Subtree) -> int:
    """Return about the longest that a count can take, in the time of one node of the census."""
    to_place = subtree.missing - UNPLACED
    boards = 1
    if to_place > 0:
        rows = len(subtree.rows) - UNPLACED
        cells = sum(mask.bit_count() for mask in subtree.masks[:rows])
        # There are the most boards when the cells are spread evenly over the rows.
        boards = comb(rows, to_place) * cells**to_place // rows**to_place

    # These costs were measured. A board has a fixed cost, and so has each of its cells. Each size
    # of triangle takes one more pass over the cells.
    shape = _shape_of(subtree)
    triangle_sizes = min(shape.height, shape.width)
    work_per_board = 200 + shape.height * shape.width * (60 + triangle_sizes) // 45
    return boards * work_per_board


def solutions_in(subtree: Subtree, share: int, shares: int) -> int:
    """Return the solutions in one share of a subtree, whose rows must go downward.

    The first queen's cells are dealt out to the shares like cards, so that threads can divide them.
    """
    shape = _shape_of(subtree)
    return _count(_board_of(subtree, shape), shape, subtree.missing, share, shares)


def warm_up() -> None:
    """Make Numba compile the kernel, by counting the smallest puzzle."""
    solutions_in(Subtree(masks=[1], rows=[0], missing=1, first_column=0), share=0, shares=1)
