"""The sentences of the searches that try a row's cells from the left."""

from typing import Any, Final

from solver.queens.levels import EMPTY, Levels
from solver.queens.snapshot import COMPLETE, REMOVE, Move
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.frontier import Saved, TreeSnapshot
from solver.queens.strategies.frontiers.stack import Branches, SavedStack, StackSnapshot
from solver.queens.words.narration import (
    Marks,
    QueensExplanation,
    QueensNarrator,
    plain_sentence,
)
from solver.queens.words.remarks import describe_cell
from solver.search.events import ADD
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, listed, ngettext, number

# Only the narrator knows these events.
FIRST_QUEEN: Final = 10  # It is an ADD that has a rule of its own.
ATTACKED: Final = 11  # A cell leaves its domain, since the newest queen attacks it.
REVISED: Final = 12  # A cell leaves its domain, since no cell of some other row agrees with it.


class TreeNarrator(QueensNarrator[TreeSnapshot[Saved]]):
    """It explains a new queen by the cells that were passed over on the way to her."""

    def explain(
        self, snapshot: TreeSnapshot[Saved], base: int, tries: int = 0
    ) -> QueensExplanation:
        if not tries or not snapshot.scans_ahead:
            return super().explain(snapshot, base)
        cells = tuple(map(self.levels.scanned_cell, snapshot.scans_ahead[:tries]))
        row, _column = cells[-1]
        sentence = describe_cell(self.puzzle, snapshot.queens, cells[-1], base)
        return QueensExplanation(sentence, ADD, Marks(row, cells, examined=cells[-1]))

    def tries_ahead(self, snapshot: TreeSnapshot[Saved]) -> int:
        return len(snapshot.scans_ahead)

    def figures(self, snapshot: TreeSnapshot[Saved], tries: int = 0) -> list[str]:
        removed = (snapshot.step - len(snapshot.path)) // 2
        figures = [
            *super().figures(snapshot),
            ngettext("{n} queen lifted", "{n} queens lifted", removed),
        ]
        if snapshot.tried is not None:
            figures.append(ngettext("{n} cell tried", "{n} cells tried", snapshot.tried + tries))
        return figures

    def compare_solutions(self, own: TreeSnapshot[Saved], rival: TreeSnapshot[Saved]) -> str:
        if set(own.queens) == set(rival.queens) or own.tried is None or rival.tried is None:
            return super().compare_solutions(own, rival)
        return _("{one} needs {one_rows} rows; {other} needs {other_rows}.").format(
            one=_(own.strategy.title),
            one_rows=own.board.depth,
            other=_(rival.strategy.title),
            other_rows=rival.board.depth,
        )

    def conditions(self, base: int) -> list[str]:
        sentences = super().conditions(base)
        if self.uses_start and self.levels.rows:
            first_cell = self.levels.scanned_cell(0)  # It is the start, unless that row has a pin.
            start = _("Begin at {cell}, and go right along that row.")
            sentences.append(start.format(cell=cell_name(first_cell, base)))
            if self.levels.first_column:
                sentences.append(_("At the end of that row, go on from its first cell."))
        sentences += [*self.order_of_rows(), *self.order_of_cells()]
        return [*sentences, *self.empty_rows()] if self.levels.spare else sentences

    def order_of_rows(self) -> list[str]:
        """Return what the rules leave unsaid, when the search starts below the top row."""
        if self.levels.rows == sorted(self.levels.rows):
            return []
        return [_("After the bottom row, go on from the top row.")]

    def empty_rows(self) -> list[str]:
        """Return what the rules leave unsaid, when there are more rows than queens."""
        text = _(
            "When a row has no cell left to try, leave it empty and go on, if enough rows remain "
            "for the other queens. That is no new board."
        )
        return [text]

    def order_of_cells(self) -> list[str]:
        """Return what the rules leave unsaid about the order in which cells are tried."""
        return [_("Other rows also go from left to right.")]

    def explain_first_safe_cell(
        self, snapshot: TreeSnapshot[Saved], move: Move, base: int
    ) -> QueensExplanation:
        """Explain a new queen, with the cells passed over since her row's last safe one."""
        levels, above = self.levels, snapshot.path[:-1]
        rejected = _cells_passed_over(levels, above, move)
        sentences = self.row_left_empty(snapshot.board, base)
        if rejected:
            sentences.append(self._why_rejected(above, rejected, base))
        sentences.append(plain_sentence(move, base))
        return QueensExplanation(" ".join(sentences), snapshot.event, Marks(move.row, rejected))

    def row_left_empty(self, board: Board, base: int) -> list[str]:
        """Return a sentence if the row before a board's newest queen has been left empty."""
        parent = board.parent
        if parent and parent.depth > 0 and parent.column == EMPTY:
            return [_("Row {row} is left empty.").format(row=parent.row + base)]
        return []

    def _why_rejected(self, queens: tuple[Cell, ...], cells: tuple[Cell, ...], base: int) -> str:
        taken = {column for _row, column in (*self.puzzle.pins, *queens)}
        in_a_column, on_a_diagonal, blocked = [], [], []
        for row, column in cells:
            if self.puzzle.is_blocked((row, column)):
                blocked.append(column)
            elif column in taken:
                in_a_column.append(column)
            else:
                on_a_diagonal.append(column)
        causes = []
        if count := len(in_a_column):
            text = ngettext(
                "{cells} is attacked by column", "{cells} are attacked by column", count
            )
            causes.append(text.format(cells=_name_columns(in_a_column, base)))
        if count := len(on_a_diagonal):
            text = ngettext(
                "{cells} is attacked by diagonal", "{cells} are attacked by diagonal", count
            )
            causes.append(text.format(cells=_name_columns(sorted(on_a_diagonal), base)))
        if count := len(blocked):
            text = ngettext("{cells} is blocked", "{cells} are blocked", count)
            causes.append(text.format(cells=_name_columns(blocked, base)))
        return _("Row {row}: {causes}.").format(row=row + base, causes="; ".join(causes))

    def with_dead_end(
        self, snapshot: TreeSnapshot[Any], explanation: QueensExplanation, base: int
    ) -> QueensExplanation:
        """Add that the next row has no safe cell, if the queen is about to be lifted for that."""
        if not snapshot.is_dead_end or not snapshot.scans_ahead:
            return explanation
        row, _column = self.levels.scanned_cell(snapshot.scans_ahead[0])
        sentence = _("Dead end: row {row} has no safe cell.").format(row=row + base)
        marks = self.with_dead_row(explanation.marks, row)
        return explanation.followed_by(sentence).with_marks(marks)

    def with_dead_row(self, marks: Marks, row: int | None) -> Marks:
        """Add the marks for a row that has no cell left, if there is such a row."""
        if row is None:
            return marks
        cells = [(row, column) for column in range(self.puzzle.columns)]
        return marks._replace(rejected=(*marks.rejected, *cells), dead_row=row)


class StackNarrator(TreeNarrator[SavedStack]):
    """It explains a search on a stack. If the stack says why a board is dead, it repeats that."""

    def explain_move(self, snapshot: StackSnapshot, move: Move, base: int) -> QueensExplanation:
        if move.kind == REMOVE:
            return self.explain_lift(snapshot, move, base)
        explanation = self.explain_placement(snapshot, move, base)
        if snapshot.event == ADD and self.is_first_queen(snapshot, move):
            explanation = QueensExplanation(explanation.sentence, FIRST_QUEEN, explanation.marks)
        dead_end = None if move.kind == COMPLETE else snapshot.frontier.branches[-1].dead_end
        if dead_end is None:
            return self.with_dead_end(snapshot, explanation, base)
        sentence = _("Dead end: {reason}.").format(reason=dead_end.clause(base))
        marks = self.with_dead_row(explanation.marks, dead_end.row)
        return explanation.followed_by(sentence).with_marks(marks)

    def explain_placement(
        self, snapshot: StackSnapshot, move: Move, base: int
    ) -> QueensExplanation:
        """Explain why a new queen stands where she does."""
        return self.explain_first_safe_cell(snapshot, move, base)

    def is_first_queen(self, snapshot: StackSnapshot, move: Move) -> bool:
        """Tell whether a new queen comes under the rule "Place the first queen"."""
        return snapshot.step == 1

    def explain_lift(self, snapshot: StackSnapshot, move: Move, base: int) -> QueensExplanation:
        """Explain a lift by the board that has just been closed, which is the one that she made."""
        cell = cell_name(move.cell, base)
        if len(snapshot.path) + 1 == self.levels.missing:
            text = _("The queen on {cell} is lifted, to look for another solution.")
            return QueensExplanation(text.format(cell=cell), snapshot.event, Marks(move.row))
        closed = snapshot.frontier.last_closed
        assert closed
        if closed.dead_end:
            text = _("{reason}, so the queen on {cell} is lifted.")
            text = text.format(reason=closed.dead_end.clause(base), cell=cell)
            marks = self.with_dead_row(Marks(move.row, cause=move.cell), closed.dead_end.row)
            return QueensExplanation(text[0].upper() + text[1:], snapshot.event, marks)
        free = self.levels.free(closed.row, closed.board.lines)
        columns = range(self.puzzle.columns)
        marks = Marks(
            row=move.row,
            rejected=tuple((closed.row, each) for each in columns if not free >> each & 1),
            spent=tuple((closed.row, each) for each in columns if free >> each & 1),
            dead_row=closed.row,
            cause=move.cell,
        )
        text = self.why_exhausted(closed).format(cell=cell, row=closed.row + base)
        return QueensExplanation(text, snapshot.event, marks)

    def why_exhausted(self, closed: Branches) -> str:
        """Return the sentence for a board that has no branch left, with {row} and {cell} in it."""
        if self.levels.free(closed.row, closed.board.lines):
            return _("Row {row} has no safe cell left to try, so the queen on {cell} is lifted.")
        return _("Row {row} has no safe cell, so the queen on {cell} is lifted.")


def _cells_passed_over(levels: Levels, above: tuple[Cell, ...], move: Move) -> tuple[Cell, ...]:
    """Return the unsafe cells that come just before a new queen's, in the order tried."""
    level = levels.level_of[move.row]
    free = levels.free(move.row, levels.lines_of(above))
    first = level * levels.puzzle.columns
    cells = []
    for scan in reversed(range(first, first + levels.tried_up_to(level, move.column) - 1)):
        row, column = levels.scanned_cell(scan)
        if free >> column & 1:
            break
        cells.append((row, column))
    return tuple(reversed(cells))


def _name_columns(columns: list[int], base: int) -> str:
    if len(columns) > 4:
        return _("{count} cells").format(count=number(len(columns)))
    names = listed([str(column + base) for column in columns])
    return ngettext("cell {columns}", "cells {columns}", len(columns)).format(columns=names)
