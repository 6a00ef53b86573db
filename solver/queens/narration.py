"""Sentences for the searches that try a row's cells from the left."""

from dataclasses import replace
from itertools import groupby

from solver.queens.levels import Levels
from solver.queens.strategy import Position, Reasons
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, listed, ngettext
from solver.timeline.ending import SOLVED


def placement(at: Position, rule: int, base: int) -> Reasons:
    """The sentence for a new queen, and the cells passed over since her row's last safe one."""
    levels, (*above, (row, column)) = at.levels, at.path
    level, free = levels.level_of[row], levels.free(row, levels.lines_of(above))
    first = level * levels.puzzle.columns
    rejected: list[Cell] = []
    for scan in reversed(range(first, first + levels.tried_up_to(level, column) - 1)):
        cell = levels.scanned_cell(scan)
        if free >> cell[1] & 1:
            break
        rejected.append(cell)
    rejected.reverse()

    sentences = []
    if level and (not above or above[-1][0] != levels.rows[level - 1]):
        sentences.append(_("Row {row} is left empty.").format(row=levels.rows[level - 1] + base))
    if rejected:
        sentences.append(_why_rejected(levels, rejected, base))
    sentences.append(_("Queen on {cell}.").format(cell=cell_name((row, column), base)))
    if at.ending is SOLVED:
        sentences.append(_("That completes a solution."))
    return Reasons(" ".join(sentences), rule, row, tuple(rejected))


def _why_rejected(levels: Levels, cells: list[Cell], base: int) -> str:
    count, blocked = len(cells), sum(map(levels.puzzle.is_blocked, cells))
    if blocked == 0:
        one = ngettext(
            "Row {row}: column {columns} is attacked.",
            "Row {row}: columns {columns} are attacked.",
            count,
        )
    elif blocked == count:
        one = ngettext(
            "Row {row}: column {columns} is blocked.",
            "Row {row}: columns {columns} are blocked.",
            count,
        )
    else:
        one = _("Row {row}: columns {columns} are attacked or blocked.")
    spans = []
    for _offset, group in groupby(enumerate(cells), lambda item: item[1][1] - item[0]):
        columns = [str(cell[1] + base) for _index, cell in group]
        if len(columns) > 2:
            columns = [_("{first} to {last}").format(first=columns[0], last=columns[-1])]
        spans += columns
    return one.format(row=cells[0][0] + base, columns=listed(spans))


def with_dead_end(at: Position, reasons: Reasons, base: int) -> Reasons:
    if not at.is_dead_end or not at.ahead:
        return reasons
    return dead_end(at, reasons, at.levels.scanned_cell(at.ahead[0])[0], base)


def dead_end(at: Position, reasons: Reasons, row: int, base: int) -> Reasons:
    sentence = _("Dead end: row {row} has no safe cell.").format(row=row + base)
    rejected = (*reasons.rejected, *((row, column) for column in range(at.puzzle.columns)))
    return replace(
        reasons, sentence=f"{reasons.sentence} {sentence}", rejected=rejected, dead_row=row
    )
