"""Where a program's board begins, and how large it is. A list need not say either.

A level is a row, or a column in a program that goes by column. Here each cell is a level and a
place along it, and the comments call them a row and a column.
"""

from typing import NamedTuple

from solver.queens.puzzle import is_at_peace
from solver.text.cells import Cell
from solver.watch.readings import Form, Reading, Shape

Queens = tuple[Cell, ...]


class Clues(NamedTuple):
    """These are the clues to a board's size, beside its queens."""

    container: Shape | None  # its own size, if that is fixed
    at_hand: set[int]  # numbers that the program held when the search began
    in_source: set[int]
    loop_length: int | None  # of the search's own loop, where the source gives it


class Frame(NamedTuple):
    """A frame is a board's size, with the numbers that the program gives its first cell."""

    top: int
    left: int
    shape: Shape


def measure(reading: Reading, series: list[Queens], clues: Clues) -> Frame:
    """Return the frame that best fits a series of boards, at least one of which has a queen."""
    boards = [board for board in dict.fromkeys(series) if board]
    top = _first_row(reading, boards, clues)
    boards = [_from_row(top, board) for board in boards]
    last = _from_row(top, series[-1])

    # A value written and then rejected may lie off the board, so trust those that were built on.
    trusted = [cell for board in boards for cell in board[:-1]]
    trusted += last if trusted else [cell for board in boards for cell in board]
    columns = [column for _row, column in trusted] or [0]
    left = _first_column(reading, columns, top, clues)
    if reading.form is Form.GRID:  # which has a spare line on both sides, or on neither
        top = left = 1 if top and min(columns) > 0 else 0

    length = None
    if clues.container:
        height, width = clues.container
        if height != width:
            return Frame(top, left, (height - top, width - left))
        length = height - top

    wide = max(columns) + 1 - left
    deep = max((row for board in boards for row, _column in board[-1:]), default=0) + 1 - top
    is_never_popped = wide > 3 and deep > wide + 1 and deep not in clues.at_hand
    used = wide if is_never_popped else max(wide, deep)
    solutions = [board for board in boards if len(board) == used and is_at_peace(board)]
    ends_full = used > 3 and len(last) == used and solutions in ([], [last])
    side = _side(used, ends_full, length, clues)
    return Frame(top, left, (side, side))


def _from_row(top: int, board: Queens) -> Queens:
    return tuple(sorted((row, column) for row, column in board if row >= top))


def _first_row(reading: Reading, boards: list[Queens], clues: Clues) -> int:
    if clues.container:
        length, _width = clues.container
        if length in clues.at_hand and length - 1 not in clues.at_hand:
            return 0  # it has no entry to spare
    lowest = min(row for board in boards for row, _column in board)
    return 1 if lowest == 1 or _is_padded(reading, boards) else 0


def _is_padded(reading: Reading, boards: list[Queens]) -> bool:
    """Say whether it is a vector from 1, whose entry 0 only ever holds a 0."""
    if reading.form not in (Form.VECTOR, Form.PREFIX):
        return False
    others = [cell for board in boards for cell in board[1:]]
    if others[:1] != [(1, 1)] or any(board[0] != (0, 0) for board in boards):
        return False
    rows, columns = zip(*others, strict=True)
    return 0 not in columns and max(columns) >= max(rows)


def _first_column(reading: Reading, columns: list[int], top: int, clues: Clues) -> int:
    if min(columns) == 0:
        return 0
    sizes = set(clues.at_hand or clues.in_source)
    if clues.container:
        length, _width = clues.container
        sizes.add(length - top)
    fits_only_from_0 = max(columns) + 1 in sizes and max(columns) not in sizes
    return 0 if fits_only_from_0 and top == 0 and reading.empty != 0 else 1


def _side(used: int, ends_full: bool, length: int | None, clues: Clues) -> int:
    """Return the side. A search with a mistake may never reach the edge of its board."""
    at_hand = clues.at_hand
    if length:
        is_snug = length <= used or (length == used + 1 and used not in at_hand)
        if is_snug or length in at_hand:
            return length
    if not length and clues.loop_length and used <= clues.loop_length <= 3 * used:
        return clues.loop_length
    larger = sorted(size for size in at_hand if used <= size <= max(3 * used, 12))
    could_be_meant = used > 3 and used in clues.in_source
    if larger and not could_be_meant and used - 1 not in at_hand:
        return larger[0]
    if ends_full:
        return used
    if larger and larger[0] <= (length or used + 2):
        return larger[0]
    return length or used
