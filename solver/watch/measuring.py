"""Where a program's board begins, and how large it is. A list need not say either."""

from solver.queens.puzzle import is_at_peace
from solver.text.cells import Cell
from solver.watch.readings import Reading, Shape

Board = tuple[Cell, ...]


def measure(
    reading: Reading, series: list[Board], fixed: Shape, hints: set[int], written: set[int]
) -> tuple[Cell, tuple[int, int]]:
    """The numbers of the first level and of the first cell, and the size.

    `fixed` is the container's own size, and `hints` are numbers that the program had at hand.
    `written` are all those in its source.
    """
    boards = [board for board in dict.fromkeys(series) if board]
    has_no_spare = fixed and fixed[0] in hints and fixed[0] - 1 not in hints
    is_padded = not has_no_spare and _is_padded(reading, boards)
    top = int(min(min(board)[0] for board in boards) == 1 or is_padded)
    boards = [tuple(sorted(cell for cell in board if cell[0] >= top)) for board in boards]
    last = tuple(cell for cell in series[-1] if cell[0] >= top)
    # A value written and then rejected may lie off the board, so trust those that were built on.
    built_on = [cell for board in boards for cell in board[:-1]]
    columns = (
        [b for _a, b in (*built_on, *last)] if built_on else [b for x in boards for _a, b in x]
    )
    least, most = min(columns, default=0), max(columns, default=0)
    sizes = hints | ({fixed[0] - top} if fixed else set())
    counts_from_1 = top or reading.empty == 0 or most in sizes or most + 1 not in sizes
    left = int(least > 0 and bool(counts_from_1))
    if reading.form == "grid":
        top = left = int(bool(top) and least > 0)
    if fixed and fixed[0] != fixed[1]:
        return (top, left), (fixed[0] - top, fixed[1] - left)

    wide = most + 1 - left
    deep = max((board[-1][0] for board in boards if board), default=0) + 1 - top
    is_never_popped = deep > wide + 1 > 4 and deep not in hints
    used = wide if is_never_popped else max(wide, deep)
    solutions = [board for board in boards if len(board) == used > 3 and is_at_peace(board)]
    is_full = len(last) == used > 3 and solutions in ([], [tuple(sorted(last))])
    side = _side(used, is_full, fixed[0] - top if fixed else None, hints, written)
    return (top, left), (side, side)


def _side(used: int, is_full: bool, length: int | None, hints: set[int], written: set[int]) -> int:
    """A search with a mistake may never reach the edge, so the side can be more than is `used`."""
    larger = sorted(n for n in hints if used <= n <= max(3 * used, 12))
    if length and (length in hints or length <= used + (used not in hints)):
        return length
    if larger and (used < 4 or used not in written) and used - 1 not in hints:
        return larger[0]
    if is_full:
        return used
    return next((n for n in larger if n <= (length or used + 2)), length or used)


def _is_padded(reading: Reading, boards: list[Board]) -> bool:
    """A vector from 1, whose entry 0 only ever holds a 0."""
    others = [cell for board in boards for cell in board[1:]]
    return (
        reading.form in ("vector", "prefix")
        and all(board[0] == (0, 0) for board in boards)
        and all(column for _row, column in others)
        and others[:1] == [(1, 1)]
        and max(column for _row, column in others) >= max(others)[0]
    )
