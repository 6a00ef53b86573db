"""Forward checking: `dfs`, backing up as soon as too few rows below have a free cell."""

from dataclasses import replace
from typing import ClassVar

from solver.queens.strategies.dfs import Backtracking
from solver.queens.strategies.frontiers.boards import ROOT, Board, Counters
from solver.queens.strategies.frontiers.stack import Stack
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import REMOVE, Move, Position, Reasons
from solver.queens.words.narration import dead_end, lifted, placement
from solver.text.cells import Cell
from solver.text.translation import N_, _


class CheckingStack(Stack):
    def branches(self, board: Board) -> tuple[int, tuple[int, ...]]:
        levels, free = self.levels, self.levels.free
        starved = [row for row in levels.rows[board.depth :] if not free(row, board.lines)]
        if len(starved) > levels.spare - (board.depth - board.placed):
            return starved[0], ()
        return super().branches(board)

    def scan(self) -> None:
        """It takes free cells from masks, and tries none."""


class ForwardChecking(Backtracking):
    name = "forward-checking"
    title = N_("Forward checking")
    summary = N_("Backtracks, but keeps an eye on the free cells of every row below.")
    rules: ClassVar[tuple[str, ...]] = (
        N_("Place the first queen."),
        N_("In the next row, place a queen on the first free cell."),
        N_("If too few rows below have a free cell, go back and lift the last queen."),
    )
    group = N_("With look-ahead")
    frontier: ClassVar[type[Stack]] = CheckingStack

    def explain(self, snapshot: Position, base: int, tries: int = 0) -> Reasons:
        return replace(super().explain(snapshot, base), counts_free=True)

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        if last[0] == REMOVE:
            return self._lifted(at, last[1:], base)
        reasons = self.placed(at, last, base)
        _board, starved, branches, _taken = saved_frontier(at).entries[-1]
        if not at.is_dead_end:
            return reasons
        if branches or not self.levels.free(starved, self.levels.lines_of(at.path)):
            return dead_end(at, reasons, starved, base)
        ending = _("Dead end: too few columns have a free cell.")
        return replace(reasons, sentence=f"{reasons.sentence} {ending}")

    def placed(self, at: Position, last: Move, base: int) -> Reasons:
        return placement(at, int(at.step > 1), base)

    def _lifted(self, at: Position, cell: Cell, base: int) -> Reasons:
        if len(at.path) + 1 == self.levels.missing:
            return super().narrate(at, (REMOVE, *cell), base)
        stack = self.frontier(self.levels)
        stack.restore(saved_frontier(at), Counters(self.levels))
        parent = stack.peek() if stack else ROOT
        row, columns = stack.branches(stack.child(parent, *cell))
        is_free = self.levels.free(row, self.levels.lines_of([*at.path, cell]))
        if is_free and not columns:
            sentence = _("Too few columns have a free cell, so the queen on {cell} is lifted.")
            return replace(lifted(at, sentence, cell, None, base), cause=cell)
        return self.lifted_for(at, cell, row, base)
