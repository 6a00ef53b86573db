"""What a spreadsheet adds round a board: blank margins, and sums."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from solver.queens.answers.answer import FEWEST_QUEENS
from solver.queens.answers.drawn import BLANKS
from solver.text.errors import InputError
from solver.text.translation import _

Table = list[list[str]]


def is_from_a_sheet(line: str) -> bool:
    """Bars and brackets would show where the board ends."""
    return not re.search(r"[|\[({']", line)


def without_margins(table: Table, source: str, rows: int | None) -> Table:
    """`source` is a line of the table, and `rows` the board's, if known."""
    if all(map(all, table)) or not any(map(any, table)):
        return table
    used_rows = [at for at, row in enumerate(table) if any(row)]
    used_columns = [at for at, column in enumerate(zip(*table, strict=True)) if any(column)]
    inner = [row[used_columns[0] : used_columns[-1] + 1] for row in table]
    filled, side = [inner[at] for at in used_rows], len(inner[0])
    if set(BLANKS).intersection(chain.from_iterable(table)):  # then a blank is no cell
        if rows == len(table) or not is_from_a_sheet(source):
            return inner
        if rows is None and len(filled) < side <= len(table):  # a square may be unfinished
            raise _margin_or_not()
        is_whole = _are_boards(used_rows, rows or side)
        return filled if is_whole else inner[used_rows[0] : used_rows[-1] + 1]

    is_full = _are_boards(used_rows, side) and all(sum(map(bool, row)) == 1 for row in filled)
    if not is_full or side < FEWEST_QUEENS or rows == len(table) or not is_from_a_sheet(source):
        return table
    is_full_either_way = len(filled) == side == min(len(table), len(table[0]))
    if rows is None and table != filled and not is_full_either_way:
        raise _margin_or_not()
    return filled if rows == side else table


def refuse_sums(table: Table) -> None:
    """A sum of 1 looks like a queen."""
    columns = zip(*table, strict=False)
    if len(table) >= FEWEST_QUEENS and (_ends_in_sums(table) or _ends_in_sums(columns)):
        raise InputError(_("The grid's last row or column seems to hold sums: remove it."))


def _margin_or_not() -> InputError:
    message = _(
        "The blank rows and columns round the queens may be a margin or part of the board: "
        "put a dot in each empty cell, or give --rows."
    )
    return InputError(message)


def _are_boards(used_rows: list[int], height: int) -> bool:
    """They come in unbroken runs of that many."""
    runs = zip(used_rows[::height], used_rows[height - 1 :: height], strict=False)
    return len(used_rows) % height == 0 and all(last - first < height for first, last in runs)


def _ends_in_sums(lines: Iterable[Sequence[str]]) -> bool:
    """Each has one queen, and after it a 1 in the same place. The last may be sums itself."""
    marked = ([(at, cell) for at, cell in enumerate(line) if cell not in BLANKS] for line in lines)
    ends = []
    for marks, _next in pairwise(filter(None, marked)):
        if len(marks) != 2 or marks[1][1] != "1":
            return False
        ends.append(marks[1])
    return len(set(ends)) == 1 and len(ends) + 1 >= FEWEST_QUEENS
