"""Deal with what a spreadsheet adds round a board: blank margins, and sums."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from solver.queens.answers.answer import FEWEST_QUEENS, KnownSize
from solver.queens.answers.drawn import BLANKS
from solver.text.errors import InputError
from solver.text.translation import _

Table = list[list[str]]  # rows of cells, in which a blank cell is an empty string


def is_from_a_sheet(line: str) -> bool:
    """Tell whether a line lacks the bars or brackets that would show where the board ends."""
    return not re.search(r"[|\[({']", line)


def without_margins(table: Table, source: str, size: KnownSize) -> Table:
    """Return the table without the blank rows and columns round its board.

    `source` is one of its lines. Refuse it if the board's edge cannot be told.
    """
    has_blanks = not all(map(all, table))
    if not has_blanks or not any(map(any, table)):
        return table
    if not set(BLANKS).isdisjoint(chain.from_iterable(table)):
        return _board_with_drawn_cells(table, source, size.rows)
    if not is_from_a_sheet(source):
        return table
    return _board_with_blank_cells(table, size)


def _board_with_drawn_cells(table: Table, source: str, rows: int | None) -> Table:
    """Trim a board whose empty cells have a symbol. A blank row may be one left undone."""
    narrow = _without_blank_sides(table)
    if rows == len(table) or not is_from_a_sheet(source):
        return narrow
    used = _used_rows(table)
    width = len(narrow[0])
    if rows is None and len(used) < width <= len(table):
        raise _margin_or_not()
    if _come_in_runs(used, rows or width):
        return [narrow[row] for row in used]
    return narrow[used[0] : used[-1] + 1]


def _board_with_blank_cells(table: Table, size: KnownSize) -> Table:
    """Trim a board whose empty cells are blank too. Only a queen in each row shows its edge."""
    narrow = _without_blank_sides(table)
    used = _used_rows(table)
    filled = [narrow[row] for row in used]
    width = len(narrow[0])
    has_a_queen_a_row = all(row.count("") == width - 1 for row in filled)
    if width < FEWEST_QUEENS or not has_a_queen_a_row or not _come_in_runs(used, width):
        return table
    if size.rows == len(table):
        return narrow if size.columns == width else table
    is_full_either_way = len(filled) == width == min(len(table), len(table[0]))
    if size.rows is None and table != filled and not is_full_either_way:
        raise _margin_or_not()
    return filled if size.rows == width else table


def _used_rows(table: Table) -> list[int]:
    return [index for index, row in enumerate(table) if any(row)]


def _without_blank_sides(table: Table) -> Table:
    used = [index for index, column in enumerate(zip(*table, strict=True)) if any(column)]
    return [row[used[0] : used[-1] + 1] for row in table]


def _come_in_runs(used_rows: list[int], height: int) -> bool:
    """Tell whether the used rows come in unbroken runs of that height, as whole boards do."""
    if len(used_rows) % height:
        return False
    firsts = used_rows[::height]
    lasts = used_rows[height - 1 :: height]
    return all(last - first < height for first, last in zip(firsts, lasts, strict=True))


def _margin_or_not() -> InputError:
    message = _(
        "The blank rows and columns round the queens may be a margin or part of the board: "
        "put a dot in each empty cell, or give --rows."
    )
    return InputError(message)


def refuse_sums(table: Table) -> None:
    """Refuse a board with a row or a column of sums, since a sum of 1 looks like a queen."""
    columns = zip(*table, strict=False)
    if len(table) >= FEWEST_QUEENS and (_end_in_sums(table) or _end_in_sums(columns)):
        raise InputError(_("The grid's last row or column seems to hold sums: remove it."))


def _end_in_sums(lines: Iterable[Sequence[str]]) -> bool:
    """Tell whether each line has one queen and then a 1, which is always in the same place."""
    used_lines = (line for line in lines if any(cell not in BLANKS for cell in line))
    places_of_sums = []
    for line, _next_line in pairwise(used_lines):  # the last line may be sums itself
        places = [index for index, cell in enumerate(line) if cell not in BLANKS]
        if len(places) != 2 or line[places[-1]] != "1":
            return False
        places_of_sums.append(places[-1])
    return len(set(places_of_sums)) == 1 and len(places_of_sums) + 1 >= FEWEST_QUEENS
