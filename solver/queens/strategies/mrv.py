"""Minimum remaining values: depth-first search that looks ahead and picks its next row."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from solver.queens.frontiers.boards import ROOT, Board, Tally
from solver.queens.frontiers.stack import Stack
from solver.queens.frontiers.walk import saved_frontier
from solver.queens.levels import EMPTY
from solver.queens.narration import dead_end, lifted
from solver.queens.puzzle import columns_in
from solver.queens.strategies.dfs import Backtracking
from solver.queens.strategy import REMOVE, Move, Position, Reasons, plain_sentence
from solver.text.cells import Cell
from solver.text.translation import N_, _, number
from solver.timeline.ending import TIME_LIMIT

STALLED: Final = 3.0  # seconds


def from_the_middle(index: int, size: int) -> tuple[int, int]:
    return abs(2 * index - (size - 1)), index


class FewestFirst(Stack):
    def branches(self, board: Board) -> tuple[int, tuple[int, ...]]:
        levels, puzzle = self.levels, self.levels.puzzle
        decided = {entry[1] for entry in self.entries}
        free = {row: levels.free(row, board.lines) for row in levels.rows if row not in decided}
        counts = {row: mask.bit_count() for row, mask in free.items() if mask}
        missing = levels.missing - board.placed
        if len(counts) < missing or reduce(or_, free.values()).bit_count() < missing:
            return min(free, key=lambda row: counts.get(row, 0)), ()  # forward checking

        if board is ROOT and levels.rows[0] in counts:
            row = levels.rows[0]
            columns = levels.from_start(columns_in(free[row]))
        else:
            fewest = min(counts.values())
            tied = [row for row, count in counts.items() if count == fewest]
            row = min(tied, key=lambda row: from_the_middle(row, puzzle.rows))
            columns = tuple(
                sorted(columns_in(free[row]), key=lambda c: from_the_middle(c, puzzle.columns))
            )
        return row, (*columns, EMPTY) if len(counts) > missing else columns

    def scan(self) -> None:
        """It takes free cells from masks, and tries none."""


class FewestCells(Backtracking):
    name = "mrv"
    title = N_("Fewest cells (MRV)")
    summary = N_("Backtracks, but always fills the row with the fewest free cells.")
    rules = (
        N_("Place the first queen."),
        N_("Pick the row with the fewest free cells; try them from the middle outward."),
        N_("If too few rows or columns have a free cell, go back and lift the last queen."),
    )
    group = N_("With look-ahead")
    frontier = FewestFirst
    rows_vary = True

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        return replace(super().explain(snapshot, base), counts_free=True)

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        levels, path, (kind, row, _column) = self.levels, at.path, last
        if kind == REMOVE:
            return self._lifted(at, last[1:], base)

        sentence, rule = plain_sentence(last, base), 0
        if len(path) > 1 or row != levels.rows[0]:
            free = levels.free(row, levels.lines_of(path[:-1])).bit_count()
            choice = _("Row {row} has the fewest free cells: {count}.")
            sentence, rule = f"{choice.format(row=row + base, count=number(free))} {sentence}", 1
        if not at.is_dead_end:
            return Reasons(sentence, rule, row)
        starved = saved_frontier(at).entries[-1][1]
        if levels.free(starved, levels.lines_of(path)):
            return Reasons(
                sentence + " " + _("Dead end: too few columns have a free cell."), rule, row
            )
        return dead_end(at, Reasons(sentence, rule, row), starved, base)

    def _lifted(self, at: Position, cell: Cell, base: int) -> Reasons:
        if len(at.path) + 1 == self.levels.missing:
            sentence = _("The queen on {cell} is lifted, to look for another solution.")
            return lifted(at, sentence, cell, None, base)
        stack = FewestFirst(self.levels)
        stack.restore(saved_frontier(at), Tally(self.levels))
        row, columns = stack.branches(stack.child(stack.peek() if stack else ROOT, *cell))
        if columns:
            sentence = _(
                "Row {row} has no safe cell left to try, so the queen on {cell} is lifted."
            )
        elif self.levels.free(row, self.levels.lines_of([*at.path, cell])):
            sentence = _("Too few columns have a free cell, so the queen on {cell} is lifted.")
            return replace(lifted(at, sentence, cell, None, base), cause=cell)
        else:
            sentence = _("Row {row} has no safe cell, so the queen on {cell} is lifted.")
        return lifted(at, sentence, cell, row, base)

    def reason(self, snapshot: Position) -> str:
        text = super().reason(snapshot)
        return f"{text} {_advice()}." if snapshot.ending is TIME_LIMIT else text

    def pace(self, snapshot: Position, rate: float, seconds: float) -> list[str]:
        return super().pace(snapshot, rate, seconds) + [_advice()] * (
            seconds > STALLED and rate > 1000
        )


def _advice() -> str:
    return _("mrv stalls on a few sizes: try min-conflicts")
