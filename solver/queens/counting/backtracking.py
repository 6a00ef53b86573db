"""Count solutions by plain backtracking in Python, for small parts and where Numba is missing."""

from collections.abc import Iterator
from typing import Final

from solver.queens.levels import Levels, cached_columns_in

WORK_BETWEEN_YIELDS: Final = 1000  # boards made and rows looked at


def count_by_backtracking(levels: Levels) -> Iterator[int]:
    """Yield numbers that add up to the number of solutions."""
    if levels.missing == 0:
        yield 1
        return

    # A board is its next level, the queens that it lacks, and the lines that its queens take.
    stack = [(0, levels.missing, 0)]
    found = 0
    work = 0
    while stack:
        level, missing, lines = stack.pop()
        rows_left = len(levels.rows) - level
        if missing == 1:  # each free cell makes a solution, so the last queen is never placed
            for row in levels.rows[level:]:
                found += levels.free(row, lines).bit_count()
            work += rows_left
        elif missing <= rows_left:
            row = levels.rows[level]
            stack.append((level + 1, missing, lines))  # the row stays empty
            columns = cached_columns_in(levels.free(row, lines))
            for column in columns:
                stack.append((level + 1, missing - 1, lines | (levels.through[row] << column)))
            work += 1 + len(columns)
        if work > WORK_BETWEEN_YIELDS:
            yield found
            found = 0
            work = 0
    yield found
