"""Make boards of drawn rows: find their edges, and which symbol is the queen."""

from collections import Counter
from itertools import chain
from math import isqrt
from typing import Final

from solver.queens.answers.answer import Answer, Form, Givens, too_large, unreadable
from solver.queens.answers.drawn import BLANKS, QUEENS, SHADES, SYMBOLS, require_even
from solver.queens.answers.numbers import counts_by_one
from solver.queens.answers.piece import Row
from solver.queens.answers.sheets import Table, is_from_a_sheet, refuse_sums, without_margins
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE

TWO_MEANINGS: Final = "xX*#"  # a queen in an answer, but often a blocked cell in a board


def is_drawn(row: Row) -> bool:
    """Symbols, or numbers that are too many noughts for a vector. The first may be a label."""
    later = set(row.cells[1:]) - {"0", ""}
    if not all(cell[-1].isdecimal() for cell in {*row.cells[:1], *later} - {""}):
        return True
    return later <= {"1"} or row.cells[1:].count("0") >= len(row.cells) - 2


def without_edges(block: list[Row]) -> list[Row]:
    """Drop ruled lines and the numbers along a grid. They leave a gap."""
    sure = [row for row in block if not row.faint and is_drawn(row)]
    if not sure and len(block) == len(block[0].cells) > 1 and all(row.faint for row in block):
        return block
    width = len(sure[0].cells) if sure else 0
    symbols = set(chain.from_iterable(row.cells for row in sure[: 2 * width]))
    kept, rows_so_far, gap = [], 0, 0
    for at, row in enumerate(block):
        if row.faint:  # a row without a queen, unless the grids are whole without it
            between_grids = not sure or len(sure) % width == rows_so_far % width == 0
            is_known = row.cells[0] in symbols or (not row.cells[0] and is_from_a_sheet(row.source))
            is_edge = between_grids or len(row.cells) != width or not is_known
        else:
            beside = [each for each in block[max(at - 2, 0) : at + 3] if not each.faint]
            is_edge = _is_axis(row, beside)
            rows_so_far += not is_edge
        if is_edge:
            gap += row.gap
        else:
            row.gap, gap = row.gap + gap, 0
            kept.append(row)
    return kept


def answers(block: list[Row], rows: int | None) -> list[Answer]:
    """None of them, if the rows are numbers that make no grid."""
    source, drawn = block[0].source, [row.cells for row in block]
    table = _without_labels(drawn)
    refuse_sums(table)
    used = set(chain.from_iterable(table)) - {""}
    if all(symbol[-1].isdecimal() for symbol in used):
        numbered = all(len(row) - row.count("0") == 1 for row in table) and "-1" not in used
        if numbered and len(table) == len(table[0]):  # each queen has her own number
            table, used = [["0" if cell == "0" else "1" for cell in row] for row in table], {"1"}
        if not used <= {"0", "1"} or (
            len(table) == 1 and not is_flat(table) and "" not in table[0]
        ):
            return []
    elif not used <= SYMBOLS:
        raise unreadable(source)
    if len(table[0]) == 1 and len({len(row.source.rstrip()) for row in block}) > 1:
        raise InputError(_("The grid has no symbol for its empty cells: put a dot in each."))
    require_even([len(row) for row in table])
    is_numbered = len(table[0]) < len(drawn[0])  # then each of its rows is the board's
    table = without_margins(table, source, len(table) if is_numbered else rows)
    return [_board(each, source) for each in _boards(table, rows)]


def _is_axis(row: Row, beside: list[Row]) -> bool:
    numbers = [cell for cell in row.cells if cell]
    if row.enclosed or len(numbers) < 3 or not counts_by_one(numbers):
        return False
    return any(0 <= len(each.cells) - len(numbers) <= 2 and is_drawn(each) for each in beside)


def _without_labels(table: Table) -> Table:
    for edge in (0, -1):
        labels = [row[edge] for row in table]
        once = labels[: labels.index(labels[0], 1)] if labels[0] in labels[1:] else labels
        if counts_by_one(once) and (len(once) > 2 or not {*once} <= SYMBOLS):
            table = [row[1:] if edge == 0 else row[:-1] for row in table]
    return table


def _queens_in(cells: list[str]) -> int:
    return sum(map(cells.count, QUEENS + "1")) or sum(map(cells.count, "X*"))


def is_flat(table: Table) -> bool:
    side = isqrt(len(table[0]))
    is_square = side > 3 and side * side == len(table[0]) != len(table)
    return is_square and all(_queens_in(row) > 1 for row in table)


def _boards(table: Table, rows: int | None) -> list[Table]:
    """A board a line; or several, one under or beside another, with more queens than one holds."""
    height, width = len(table), len(table[0])
    if is_flat(table):
        side = isqrt(width)
        return [[row[at : at + side] for at in range(0, width, side)] for row in table]
    if height > width > 3 and height % width == 0 and rows != height:
        if sum(map(_queens_in, table)) > width:
            return [table[at : at + width] for at in range(0, height, width)]
    elif width > height > 3 and width % height == 0 and sum(map(_queens_in, table)) == width:
        return [[row[at : at + height] for row in table] for at in range(0, width, height)]
    return [table]


def _board(table: Table, source: str) -> Answer:
    if max(len(table), len(table[0])) > MAX_SIDE:
        raise too_large()

    def cells_with(symbols: set[str]) -> tuple[Cell, ...]:
        rows = ((at, row) for at, row in enumerate(table) if not symbols.isdisjoint(row))
        return tuple((at, c) for at, row in rows for c, cell in enumerate(row) if cell in symbols)

    counts = Counter(chain.from_iterable(table))
    queens = counts.keys() & set(QUEENS)
    marks = counts.keys() - queens - {*BLANKS, ""}
    if len(marks | queens) == len(counts) > 1 and marks:  # then the commonest is the empty cell
        marks.remove(max(sorted(marks), key=counts.__getitem__))
    if not queens:
        once_a_row = [mark for mark in sorted(marks) if all(row.count(mark) == 1 for row in table)]
        queens = marks & set("1Oo@") or set(once_a_row[:1]) or marks & set("X*")
    half = len(table) * len(table[0]) // 2 - len(table)
    blocked = {mark for mark in marks - queens if mark not in SHADES or counts[mark] < half}
    if not blocked <= set(TWO_MEANINGS + SHADES):
        raise unreadable(source)
    cells = cells_with(queens)
    givens = Givens(len(table), len(table[0]), blocked=cells_with(blocked))
    symbol = min(queens, default="")
    return Answer(
        Form.GRID, source, cells=cells, givens=givens, symbol=symbol, doubtful=len(table) == 1
    )
