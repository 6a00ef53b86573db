"""Count the ways to put up to three queens on a set of cells, without placing any.

By inclusion and exclusion: from all the choices of cells, take those with an attacking pair, give
back those with two, and take again those with three. Two cells share at most one line.
"""

from collections.abc import Generator, Sequence
from itertools import compress
from math import comb
from operator import add, mul
from typing import Final

from solver.queens.masks import by_columns, falling, rising, union

MOST_QUEENS: Final = 3
CELLS_BETWEEN_YIELDS: Final = 20_000

# Three cells that attack each other along three lines make half a square, upright or tilted.
# These are the smallest ones, as steps (down, across) from their first cell to the other two.
TRIANGLES: Final = (
    ((0, 1), (1, 0)),
    ((0, 1), (1, 1)),
    ((1, 0), (1, 1)),
    ((1, -1), (1, 0)),
    ((1, -1), (1, 1)),
    ((0, 2), (1, 1)),
    ((1, 1), (2, 0)),
    ((1, -1), (2, 0)),
)


def count_few(masks: Sequence[int], queens: int) -> Generator[None, None, int]:
    """`masks` has the open cells of each row of the board."""
    in_rows = [mask.bit_count() for mask in masks]
    cells = sum(in_rows)
    if queens < 2 or cells < queens:
        return comb(cells, queens)
    used = list(compress(range(len(masks)), masks))
    masks, in_rows = masks[used[0] : used[-1] + 1], in_rows[used[0] : used[-1] + 1]
    lengths = [in_rows]
    for shifted in (masks, rising(masks), falling(masks)):
        lines = by_columns(shifted, union(shifted).bit_length())
        lengths.append([line.bit_count() for line in lines])
        yield
    pairs = sum(comb(length, 2) for each in lengths for length in each)
    if queens == 2:
        return comb(cells, 2) - pairs
    in_line = sum(comb(length, 3) for each in lengths for length in each)
    forks = yield from _forks(masks, lengths)
    triangles = yield from _triangles(masks)
    return comb(cells, 3) - pairs * (cells - 2) + forks - in_line - triangles


def _forks(masks: Sequence[int], lengths: list[list[int]]) -> Generator[None, None, int]:
    """The ways to choose a cell and two that it attacks."""
    in_rows, in_columns, in_rising, in_falling = lengths
    twice = 0
    for row, mask in enumerate(masks):
        diagonals = map(add, in_rising[row:], in_falling[len(masks) - 1 - row :])
        is_open = map("1".__eq__, bin(mask)[:1:-1])
        across = list(compress(map(add, in_columns, diagonals), is_open))
        # A cell attacks `across + along` others, for it is itself on all four of its lines.
        along = in_rows[row] - 4
        twice += sum(map(mul, across, across)) + (2 * along - 1) * sum(across)
        twice += along * (along - 1) * len(across)
        if (row + 1) * len(in_columns) % CELLS_BETWEEN_YIELDS < len(in_columns):
            yield
    return twice // 2


def _triangles(masks: Sequence[int]) -> Generator[None, None, int]:
    """With the board as one number, two shifts find all those of one shape and size."""
    width = union(masks).bit_length()
    sizes = min(len(masks), width)
    row_bytes = (width + sizes + 7) // 8  # with a margin, so that no step reaches the next row
    cells = int.from_bytes(b"".join([m.to_bytes(row_bytes, "little") for m in masks]), "little")
    shapes = [[8 * row_bytes * down + across for down, across in each] for each in TRIANGLES]
    total = 0
    for size in range(1, sizes):
        for one, other in shapes:
            total += (cells >> size * other & cells >> size * one & cells).bit_count()
        if len(masks) * width > CELLS_BETWEEN_YIELDS:
            yield
    return total
