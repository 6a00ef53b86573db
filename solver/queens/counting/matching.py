"""Prove without a search that some queens cannot fit among the open cells.

A queen takes one line of each direction. So for any two directions, the queens are a matching
between their lines, and there cannot be more queens than the largest matching has pairs.
"""

from collections.abc import Generator, Iterator, Sequence

from solver.queens.masks import by_columns, falling, rising
from solver.queens.puzzle import columns_in


def has_room(masks: Sequence[int], width: int, queens: int) -> Generator[None, None, bool]:
    """By every two directions. False is a proof; True is not."""
    for crossings in _crossings(masks, width):
        if not (yield from can_match(crossings, queens)):
            return False
        yield
    return True


def _crossings(masks: Sequence[int], width: int) -> Iterator[Sequence[int]]:
    """For each line of one direction, the lines of another that cross it on an open cell."""
    yield masks
    for lines in (masks, by_columns(masks, width)):
        yield rising(lines)
        yield falling(lines)
    # Diagonals cross only those of their own colour, and along one each row is the next of those.
    count = len(masks) + width
    yield [
        rows << (count - diagonal // 2) + diagonal % 2 * 2 * count
        for diagonal, rows in enumerate(by_columns(rising(masks), count))
    ]


def can_match(masks: Sequence[int], pairs: int) -> Generator[None, None, bool]:
    """Can so many rows each have a column of their own? By augmenting paths (Kuhn, 1955)."""
    row_of: dict[int, int] = {}
    column_of: dict[int, int] = {}
    taken = seen = 0
    for start in range(len(masks)):
        if len(row_of) >= pairs:
            break
        reached_from: dict[int, int] = {}
        rows = [start]
        for row in rows:
            if vacant := masks[row] & ~taken:
                column = (vacant & -vacant).bit_length() - 1
                taken |= 1 << column
                seen = 0  # a failed search keeps it, for those columns still lead nowhere
                while row != start:
                    row_of[column], column_of[row], column = row, column, column_of[row]
                    row = reached_from[column]
                row_of[column], column_of[row] = row, column
                break
            for column in columns_in(masks[row] & ~seen):
                reached_from[column] = row
                rows.append(row_of[column])
            seen |= masks[row]
        if len(rows) > 100:
            yield
    return len(row_of) >= pairs
