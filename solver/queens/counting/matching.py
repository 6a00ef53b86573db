"""Prove, without a search, that the queens cannot fit on the open cells.

A queen takes one row and one column, so the queens pair rows with columns, and no row or column is
in two pairs. Such a set of pairs is called a matching. There cannot be more queens than the largest
matching has pairs. The same holds for any two of the four directions in which a queen moves.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import Final

from solver.queens.masks import by_columns, falling, lowest_column, rising
from solver.queens.puzzle import columns_in

LONG_SEARCH: Final = 100  # rows; after a search through more, the caller gets a turn


def has_room(masks: Sequence[int], width: int, queens: int) -> Generator[None, None, bool]:
    """Return False if some two directions have too small a matching. True proves nothing."""
    for crossings in _crossings(masks, width):
        is_large_enough = yield from can_match(crossings, queens)
        if not is_large_enough:
            return False
        yield
    return True


def _crossings(rows: Sequence[int], width: int) -> Iterator[Sequence[int]]:
    """Yield the open cells six times, with each two directions in the role of rows and columns."""
    yield rows
    yield rising(rows)
    yield falling(rows)
    columns = by_columns(rows, width)
    yield rising(columns)
    yield falling(columns)
    yield _diagonal_crossings(rows, width)


def _diagonal_crossings(rows: Sequence[int], width: int) -> list[int]:
    """Return, for each rising diagonal, the falling diagonals that cross it on an open cell."""
    diagonals = len(rows) + width
    crossings = []
    for diagonal, open_rows in enumerate(by_columns(rising(rows), diagonals)):
        # A diagonal crosses only those of its own colour, and meets the next of them in each row.
        # So a shift turns its rows into falling diagonals, numbered within that colour.
        crossed = open_rows << (diagonals - diagonal // 2)
        if diagonal % 2 == 1:
            crossed <<= 2 * diagonals  # the other colour has bits of its own
        crossings.append(crossed)
    return crossings


def can_match(masks: Sequence[int], pairs: int) -> Generator[None, None, bool]:
    """Return whether so many rows can each have a column of their own, out of their masks."""
    matching = _Matching(masks)
    for row in range(len(masks)):
        if matching.pairs >= pairs:
            break
        rows_searched = matching.try_to_add(row)
        if rows_searched > LONG_SEARCH:
            yield
    return matching.pairs >= pairs


class _Matching:
    """A matching of rows with columns grows by one augmenting path at a time (Kuhn, 1955).

    On such a path, a new row takes the column of a second row, which takes that of a third, and so
    on, until some row takes a column that was vacant.
    """

    def __init__(self, masks: Sequence[int]) -> None:
        self.pairs = 0
        self._masks = masks
        self._row_of: dict[int, int] = {}
        self._column_of: dict[int, int] = {}
        self._taken = 0  # a mask of the columns that have a row
        # A mask of the columns that were searched. They lead nowhere until the matching changes.
        self._searched = 0

    def try_to_add(self, new_row: int) -> int:
        """Search breadth first for an augmenting path, and return how many rows were reached."""
        wanted_by: dict[int, int] = {}  # for each column reached, the row that would take it
        queue = [new_row]
        for row in queue:  # the queue grows while the loop goes through it
            vacant = self._masks[row] & ~self._taken
            if vacant:
                self._augment(row, lowest_column(vacant), wanted_by)
                break
            for column in columns_in(self._masks[row] & ~self._searched):
                wanted_by[column] = row
                queue.append(self._row_of[column])
            self._searched |= self._masks[row]
        return len(queue)

    def _augment(self, row: int, column: int, wanted_by: dict[int, int]) -> None:
        """Give a vacant column to the path's last row, and pass each old column back along it."""
        self.pairs += 1
        self._taken |= 1 << column
        self._searched = 0
        while True:
            old_column = self._column_of.get(row)
            self._column_of[row] = column
            self._row_of[column] = row
            if old_column is None:  # this is the new row, where the path began
                return
            row = wanted_by[old_column]
            column = old_column
