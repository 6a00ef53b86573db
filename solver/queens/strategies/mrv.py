"""Minimum remaining values: depth-first search that looks ahead and picks its next row."""

from typing import Final

from solver.queens.levels import EMPTY
from solver.queens.masks import union
from solver.queens.puzzle import columns_in
from solver.queens.strategies.forward_checking import CheckingStack, ForwardChecking
from solver.queens.strategies.frontiers.boards import ROOT, Board
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import Move, Position, Reasons, plain_sentence
from solver.text.cells import Cell
from solver.text.translation import N_, _, number
from solver.timeline.ending import TIME_LIMIT
from solver.timeline.quiz import Reply, wrong

STALLED: Final = 3.0  # seconds


def from_the_middle(index: int, size: int) -> tuple[int, int]:
    return abs(2 * index - (size - 1)), index


class FewestFirst(CheckingStack):
    def branches(self, board: Board) -> tuple[int, tuple[int, ...]]:
        levels, puzzle = self.levels, self.levels.puzzle
        decided = {entry[1] for entry in self.entries}
        free = {row: levels.free(row, board.lines) for row in levels.rows if row not in decided}
        counts = {row: mask.bit_count() for row, mask in free.items() if mask}
        missing = levels.missing - board.placed
        if len(counts) < missing or union(free.values()).bit_count() < missing:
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


class FewestCells(ForwardChecking):
    name = "mrv"
    title = N_("Fewest cells (MRV)")
    summary = N_("Backtracks, but always fills the row with the fewest free cells.")
    rules = (
        N_("Place the first queen."),
        N_("Pick the row with the fewest free cells; try them from the middle outward."),
        N_("If too few rows or columns have a free cell, go back and lift the last queen."),
    )
    frontier = FewestFirst
    rows_vary = True

    def placed(self, at: Position, last: Move, base: int) -> Reasons:
        levels, row, sentence = self.levels, last[1], plain_sentence(last, base)
        if len(at.path) == 1 and row == levels.rows[0]:
            return Reasons(sentence, 0, row)
        free = levels.free(row, levels.lines_of(at.path[:-1])).bit_count()
        choice = _("Row {row} has the fewest free cells: {count}.")
        return Reasons(f"{choice.format(row=row + base, count=number(free))} {sentence}", 1, row)

    def judge_safe(self, at: Position, cell: Cell, right: Cell, base: int) -> Reply:
        levels, lines = self.levels, self.levels.lines_of(at.path)
        own, fewest = (levels.free(each[0], lines).bit_count() for each in (cell, right))
        is_open = at.path and not saved_frontier(at).entries[-1][3]  # no row is chosen yet
        if cell[0] == right[0] or not is_open:
            return super().judge_safe(at, cell, right, base)
        if own > fewest:
            text = _("Row {row} has {count} free cells, and another row has fewer.")
            return wrong(text.format(row=cell[0] + base, count=own))
        columns = columns_in(levels.free(cell[0], lines))
        first = min(columns, key=lambda column: from_the_middle(column, self.puzzle.columns))
        if cell[1] != first:
            return super().judge_safe(at, cell, (cell[0], first), base)
        return Reply(
            True, _("That row ties with the one that the search takes, nearer the middle.")
        )

    def reason(self, snapshot: Position) -> str:
        text = super().reason(snapshot)
        return f"{text} {_advice()}." if snapshot.ending is TIME_LIMIT else text

    def pace(self, snapshot: Position, rate: float, seconds: float) -> list[str]:
        return super().pace(snapshot, rate, seconds) + [_advice()] * (
            seconds > STALLED and rate > 1000
        )


def _advice() -> str:
    return _("mrv stalls on a few sizes: try min-conflicts")
