"""Sentences for the searches that try a row's cells from the left."""

from dataclasses import replace

from solver.queens.strategy import Position, Reasons
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, listed, ngettext, number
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
        sentences.append(_why_rejected(at, above, rejected, base))
    sentences.append(_("Queen on {cell}.").format(cell=cell_name((row, column), base)))
    if at.ending is SOLVED:
        sentences.append(_("That completes a solution."))
    return Reasons(" ".join(sentences), rule, row, tuple(rejected))


def _why_rejected(at: Position, queens: list[Cell], cells: list[Cell], base: int) -> str:
    taken = {column for _row, column in (*at.puzzle.pins, *queens)}
    blocked = [cell for cell in cells if at.puzzle.is_blocked(cell)]
    in_column = [cell for cell in cells if cell[1] in taken and not at.puzzle.is_blocked(cell)]
    on_diagonal = sorted({*cells} - {*blocked, *in_column})
    causes = [
        message.format(cells=_columns(some, base))
        for some, message in (
            (
                in_column,
                ngettext(
                    "{cells} is attacked by column",
                    "{cells} are attacked by column",
                    len(in_column),
                ),
            ),
            (
                on_diagonal,
                ngettext(
                    "{cells} is attacked by diagonal",
                    "{cells} are attacked by diagonal",
                    len(on_diagonal),
                ),
            ),
            (blocked, ngettext("{cells} is blocked", "{cells} are blocked", len(blocked))),
        )
        if some
    ]
    return _("Row {row}: {causes}.").format(row=cells[0][0] + base, causes="; ".join(causes))


def _columns(cells: list[Cell], base: int) -> str:
    if len(cells) > 4:
        return _("{count} cells").format(count=number(len(cells)))
    names = listed([str(column + base) for _row, column in cells])
    return ngettext("cell {columns}", "cells {columns}", len(cells)).format(columns=names)


def lifted(at: Position, sentence: str, cell: Cell, row: int | None, base: int) -> Reasons:
    """She is lifted because of `row`, which is shown as it was while she stood."""
    levels, name = at.levels, cell_name(cell, base)
    if row is None:
        return Reasons(sentence.format(cell=name), 2, cell[0])
    free = levels.free(row, levels.lines_of([*at.path, cell]))
    cells = [(row, column) for column in range(at.puzzle.columns)]
    return Reasons(
        sentence.format(cell=name, row=row + base),
        rule=2,
        row=cell[0],
        rejected=tuple(each for each in cells if not free >> each[1] & 1),
        spent=tuple(each for each in cells if free >> each[1] & 1),
        dead_row=row,
        cause=cell,
    )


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
