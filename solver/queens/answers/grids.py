"""Make boards of drawn rows: find their edges, and which symbol is the queen."""

from collections import Counter
from itertools import chain
from math import isqrt
from typing import Final

from solver.queens.answers.answer import FEWEST_QUEENS, Answer, Form, Givens, KnownSize
from solver.queens.answers.drawn import BLANKS, QUEENS, SHADES, SYMBOLS, require_even
from solver.queens.answers.numbers import counts_by_one
from solver.queens.answers.pieces import Row
from solver.queens.answers.refusals import too_large, unreadable
from solver.queens.answers.sheets import Table, is_from_a_sheet, refuse_sums, without_margins
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

QUEEN_OR_BLOCKED: Final = "xX*#"  # a queen in an answer, but often a blocked cell in a board


def is_drawn(row: Row) -> bool:
    """Tell whether a row has symbols, or too many zeros for a vector."""
    label, *cells = row.cells  # the first may be the number of the row
    used = set(cells) - {"0", ""}
    if not all(_is_number(cell) for cell in used | {label} if cell):
        return True
    return used <= {"1"} or cells.count("0") >= len(cells) - 1


def without_edges(block: list[Row]) -> list[Row]:
    """Drop ruled lines, and the numbers along a grid. Each leaves a gap in its place."""
    if all(row.may_be_ruling for row in block) and len(block) == len(block[0].cells) > 1:
        return block  # an empty board
    sure = [row for row in block if not row.may_be_ruling and is_drawn(row)]
    width = len(sure[0].cells) if sure else 0
    symbols = set(chain.from_iterable(row.cells for row in sure[: 2 * width]))
    kept = []
    sure_so_far = 0
    gap = 0
    for index, row in enumerate(block):
        if row.may_be_ruling:  # it is a row without a queen only if a grid needs it
            are_grids_whole = not sure or len(sure) % width == sure_so_far % width == 0
            is_edge = are_grids_whole or not _could_be_empty_row(row, width, symbols)
        else:
            is_edge = _is_axis(row, neighbours=block[max(index - 2, 0) : index + 3])
            if not is_edge:
                sure_so_far += 1
        gap += row.gap
        if not is_edge:
            row.gap = gap
            gap = 0
            kept.append(row)
    return kept


def read_grids(block: list[Row], size: KnownSize) -> list[Answer]:
    """Return the boards that these rows draw, or none if they are numbers that make no grid."""
    source = block[0].source
    table = _without_labels([row.cells for row in block])
    refuse_sums(table)
    used = set(chain.from_iterable(table)) - {""}
    if all(map(_is_number, used)):
        table = _as_zeros_and_ones(table, used)
        if not table:
            return []
    elif not used <= SYMBOLS:
        raise unreadable(source)
    if len(table[0]) == 1 and len({len(row.source.rstrip()) for row in block}) > 1:
        raise InputError(_("The grid has no symbol for its empty cells: put a dot in each."))
    require_even([len(row) for row in table])
    if len(table[0]) < len(block[0].cells):  # its rows are numbered, so each is the board's
        size = KnownSize(len(table), size.columns)
    table = without_margins(table, source, size)
    return [_answer_of(board, source) for board in _cut_into_boards(table, size.rows)]


def has_a_board_a_line(table: Table) -> bool:
    """Tell whether each line holds all the cells of a square board, one row after another."""
    width = len(table[0])
    side = isqrt(width)
    is_square = side >= FEWEST_QUEENS and side * side == width
    return is_square and width != len(table) and all(_count_queens(row) > 1 for row in table)


def _is_number(cell: str) -> bool:
    return cell[-1].isdecimal()  # it may have a sign


def _could_be_empty_row(row: Row, width: int, symbols: set[str]) -> bool:
    symbol = row.cells[0]
    is_known = symbol in symbols or (symbol == "" and is_from_a_sheet(row.source))
    return is_known and len(row.cells) == width


def _is_axis(row: Row, neighbours: list[Row]) -> bool:
    """Tell whether a row numbers the columns of a drawn row near it."""
    numbers = [cell for cell in row.cells if cell]
    if row.is_enclosed or len(numbers) < 3 or not counts_by_one(numbers):
        return False
    return any(
        not other.may_be_ruling and 0 <= len(other.cells) - len(numbers) <= 2 and is_drawn(other)
        for other in neighbours
    )


def _without_labels(table: Table) -> Table:
    """Drop the numbers of the rows from either side."""
    if _are_labels([row[0] for row in table]):
        table = [row[1:] for row in table]
    if all(table) and _are_labels([row[-1] for row in table]):
        table = [row[:-1] for row in table]
    return table


def _are_labels(column: list[str]) -> bool:
    if column[0] in column[1:]:  # they begin again at the next board
        column = column[: column.index(column[0], 1)]
    return counts_by_one(column) and (len(column) > 2 or not SYMBOLS.issuperset(column))


def _as_zeros_and_ones(table: Table, used: set[str]) -> Table:
    """Return a table of numbers as a grid, or an empty table if they are vectors."""
    has_a_number_a_row = all(len(row) - row.count("0") == 1 for row in table)
    if has_a_number_a_row and "-1" not in used and len(table) == len(table[0]):
        return [["0" if cell == "0" else "1" for cell in row] for row in table]
    is_one_vector = len(table) == 1 and not has_a_board_a_line(table) and "" not in table[0]
    return table if used <= {"0", "1"} and not is_one_vector else []


def _count_queens(cells: list[str]) -> int:
    return sum(map(cells.count, QUEENS + "1")) or sum(map(cells.count, "X*"))


def _cut_into_boards(table: Table, rows: int | None) -> list[Table]:
    """Find boards under or beside each other, by their having more queens than one would hold."""
    height = len(table)
    width = len(table[0])
    if has_a_board_a_line(table):
        side = isqrt(width)
        return [[line[at : at + side] for at in range(0, width, side)] for line in table]
    if height == width or min(height, width) < FEWEST_QUEENS:
        return [table]
    queens = sum(map(_count_queens, table))
    if height % width == 0 and rows != height and queens > width:
        return [table[top : top + width] for top in range(0, height, width)]
    if width % height == 0 and queens == width:
        return [[row[left : left + height] for row in table] for left in range(0, width, height)]
    return [table]


def _answer_of(table: Table, source: str) -> Answer:
    size = len(table), len(table[0])
    if max(size) > MAX_SIDE:
        raise too_large()
    counts = Counter(chain.from_iterable(table))
    marks = _marks_among(counts)
    queens = counts.keys() & set(QUEENS) or _marks_for_queens(marks, table)
    dark_squares = counts.total() // 2 - len(table)  # of a chequered board, less those with queens
    blocked = {mark for mark in marks - queens if mark not in SHADES or counts[mark] < dark_squares}
    if not blocked <= set(QUEEN_OR_BLOCKED + SHADES):
        raise unreadable(source)
    has_visible_edges = "" not in counts or not is_from_a_sheet(source)
    return Answer(
        Form.GRID,
        source,
        cells=_cells_with(queens, table),
        givens=Givens(*size, blocked=_cells_with(blocked, table)),
        symbol=min(queens, default=""),
        drawn_size=size if has_visible_edges else None,
        is_doubtful=len(table) == 1,
    )


def _marks_among(counts: Counter[str]) -> set[str]:
    """Return the symbols that are not surely a queen, and not the empty cell."""
    blanks = {*BLANKS, ""}
    marks = counts.keys() - set(QUEENS) - blanks
    if marks and len(counts) > 1 and blanks.isdisjoint(counts):
        marks.remove(max(sorted(marks), key=lambda mark: counts[mark]))  # the commonest is empty
    return marks


def _marks_for_queens(marks: set[str], table: Table) -> set[str]:
    """Choose what stands for the queens in a grid that has no Q."""
    if usual := marks & set("1Oo@"):
        return usual
    for mark in sorted(marks):
        if all(row.count(mark) == 1 for row in table):
            return {mark}
    return marks & set("X*")


def _cells_with(symbols: set[str], table: Table) -> tuple[Cell, ...]:
    cells = []
    for row, line in enumerate(table):
        if not symbols.isdisjoint(line):  # which is far quicker than looking at each cell
            cells += [(row, column) for column, cell in enumerate(line) if cell in symbols]
    return tuple(cells)
