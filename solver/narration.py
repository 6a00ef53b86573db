"""Say what the last move did and why. All of it is derived from one snapshot."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from solver.i18n import _, listed, ngettext, number
from solver.levels import Levels
from solver.moves import COMPLETE, PLACE, PUT_BACK, REMOVE
from solver.puzzle import Cell, Puzzle, attackers, attacking_pairs, cell_name
from solver.snapshot import Snapshot


@dataclass(frozen=True)
class Explanation:
    sentence: str
    rule: int | None = None  # which of the strategy's rules is at work
    row: int | None = None  # the row being worked on
    rejected: tuple[Cell, ...] = ()
    dead_row: int | None = None  # a row that has just turned out to have no cell left
    conflicts: tuple[tuple[Cell, Cell], ...] = ()


def is_dead_end(snapshot: Snapshot) -> bool:
    """A queen has just come down, and is the next to be lifted."""
    last, upcoming = snapshot.position.last, snapshot.upcoming
    return bool(last and upcoming and last[0] in (PLACE, PUT_BACK) and upcoming[0] == REMOVE)


def plain_explanation(snapshot: Snapshot, base: int) -> Explanation:
    last = snapshot.position.last
    if last is None:
        if snapshot.ending:
            return Explanation(_("The search is over before its first step."))
        return Explanation(_("Ready. Press Play, or Step for one move at a time."))
    cell = cell_name(last[1:], base)
    if last[0] == REMOVE:
        return Explanation(_("The queen on {cell} is lifted.").format(cell=cell), 1, last[1])
    sentences = [_("Queen on {cell}.").format(cell=cell)]
    if last[0] == COMPLETE:
        sentences.append(_("That completes a solution."))
    return Explanation(" ".join(sentences), 0, last[1])


def tried_cell(puzzle: Puzzle, queens: Iterable[Cell], cell: Cell, base: int) -> str:
    """Why a cell is no place for a queen, or that it is."""
    name = cell_name(cell, base)
    if puzzle.is_blocked(cell):
        return _("Cell {cell} is blocked.").format(cell=name)
    others = [cell_name(queen, base) for queen in sorted(attackers(cell, queens))]
    if not others:
        return _("No queen attacks cell {cell}.").format(cell=name)
    return ngettext(
        "Cell {cell} is attacked by the queen on {queens}.",
        "Cell {cell} is attacked by the queens on {queens}.",
        len(others),
    ).format(cell=name, queens=listed(others))


def depth_first(snapshot: Snapshot, base: int) -> Explanation:
    last, levels = snapshot.position.last, snapshot.levels
    if last is None:
        return plain_explanation(snapshot, base)
    kind, row, column = last
    if kind != REMOVE:
        sentence, rejected = _placement(snapshot, base)
        rule = 0 if snapshot.step == 1 else 1
        return _with_dead_end(snapshot, Explanation(sentence, rule, row, rejected), base)

    cell, board = cell_name((row, column), base), [*snapshot.position.path, (row, column)]
    if len(board) == levels.missing:
        sentence = _("The queen on {cell} is lifted, to look for another solution.")
        return Explanation(sentence.format(cell=cell), 2, row)
    below = levels.rows[levels.level_of[row] + 1]
    if levels.free(below, levels.lines_of(board)):
        sentence = _("Row {row} has no more safe cells, so the queen on {cell} is lifted.")
    else:
        sentence = _("Row {row} has no safe cell, so the queen on {cell} is lifted.")
    return Explanation(sentence.format(row=below + base, cell=cell), 2, row)


def breadth_first(snapshot: Snapshot, base: int) -> Explanation:
    last, queue = snapshot.position.last, snapshot.position.cursor
    if last is None:
        return plain_explanation(snapshot, base)
    kind, row, _column = last
    cell = cell_name(last[1:], base)
    if kind in (PLACE, COMPLETE):
        sentence, rejected = _placement(snapshot, base)
        return Explanation(sentence, 1, row, rejected)
    if kind == PUT_BACK:
        sentence = _("The queen on {cell} is put back, to show the oldest board of the queue.")
        explanation = Explanation(sentence.format(cell=cell), 0, row)
        may_stay_empty = queue.level - len(snapshot.position.path) < snapshot.levels.spare
        return explanation if may_stay_empty else _with_dead_end(snapshot, explanation, base)
    if queue.head == queue.tail:
        sentence, rule = _("The queue is empty, so the queen on {cell} is lifted."), 0
    elif not queue.branches_taken:
        sentence, rule = _("The queen on {cell} is lifted, on the way to the oldest board."), 0
    elif len(snapshot.position.path) + 1 == snapshot.levels.missing:
        sentence, rule = _("The queen on {cell} is lifted, to look for another solution."), 2
    else:
        sentence, rule = _("That board joins the queue, and the queen on {cell} is lifted."), 2
    return Explanation(sentence.format(cell=cell), rule, row)


def fewest_cells(snapshot: Snapshot, base: int) -> Explanation:
    last, levels, path = snapshot.position.last, snapshot.levels, snapshot.position.path
    if last is None:
        return plain_explanation(snapshot, base)
    kind, row, _column = last
    cell = cell_name(last[1:], base)
    if kind == REMOVE:
        if len(path) + 1 == levels.missing:
            sentence = _("The queen on {cell} is lifted, to look for another solution.")
        else:
            sentence = _("The queen on {cell} leads no further, so she is lifted.")
        return Explanation(sentence.format(cell=cell), 2, row)

    sentence, rule = plain_explanation(snapshot, base).sentence, 0
    if len(path) > 1 or row != levels.rows[0]:
        free = levels.free(row, levels.lines_of(path[:-1])).bit_count()
        choice = _("Row {row} has the fewest free cells: {count}.")
        sentence, rule = f"{choice.format(row=row + base, count=number(free))} {sentence}", 1
    if not is_dead_end(snapshot):
        return Explanation(sentence, rule, row)
    starved = snapshot.position.cursor.open[-1][0]
    if levels.free(starved, levels.lines_of(path)):
        dead_end = _("Dead end: too few columns have a free cell.")
        return Explanation(f"{sentence} {dead_end}", rule, row)
    return _dead_end(levels, Explanation(sentence, rule, row), starved, base)


def min_conflicts(snapshot: Snapshot, base: int) -> Explanation:
    last, progress, path = snapshot.position.last, snapshot.position.cursor, snapshot.position.path
    if last is None:
        return plain_explanation(snapshot, base)
    kind, row, _column = last
    cell, conflicts = cell_name(last[1:], base), tuple(attacking_pairs(path))
    if kind != REMOVE:
        rule = 2 if progress.repairs else 0
        sentence = _("Queen on {cell}, where the fewest queens attack her.")
        if snapshot.step == 1:
            sentence = _("Queen on {cell}.")
    elif progress.clearing or not path:
        rule, sentence = 3, _("This attempt is stuck, so the queen on {cell} is cleared away.")
    else:
        rule, sentence = 1, _("The queen on {cell} is attacked, so she is lifted.")
    remain = ngettext("{n} attack remains.", "{n} attacks remain.", len(conflicts))
    sentence = sentence.format(cell=cell) + " " + (remain if conflicts else _("No attacks."))
    return Explanation(sentence, rule, row, conflicts=conflicts)


def _placement(snapshot: Snapshot, base: int) -> tuple[str, tuple[Cell, ...]]:
    """The sentence for a new queen, and the cells passed over since her row's last safe one."""
    levels, (*above, (row, column)) = snapshot.levels, snapshot.position.path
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
    sentences.append(plain_explanation(snapshot, base).sentence)
    return " ".join(sentences), tuple(rejected)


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


def _with_dead_end(snapshot: Snapshot, explanation: Explanation, base: int) -> Explanation:
    if not is_dead_end(snapshot) or snapshot.position.scan is None:
        return explanation
    row = snapshot.levels.scanned_cell(snapshot.position.scan)[0]
    return _dead_end(snapshot.levels, explanation, row, base)


def _dead_end(levels: Levels, explanation: Explanation, row: int, base: int) -> Explanation:
    sentence = _("Dead end: row {row} has no safe cell.").format(row=row + base)
    whole_row = tuple((row, column) for column in range(levels.puzzle.columns))
    return Explanation(
        f"{explanation.sentence} {sentence}",
        explanation.rule,
        explanation.row,
        explanation.rejected + whole_row,
        dead_row=row,
    )
