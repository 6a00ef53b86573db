"""Depth-first search: go down while a cell is safe, and back up when none is."""

from solver.queens.strategies.frontiers.skipper import SkippingStack
from solver.queens.strategies.frontiers.stack import folded_tree
from solver.queens.strategies.frontiers.strategy import TreeStrategy
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import REMOVE, Move, Position, Reasons
from solver.queens.words.narration import lifted, placement, with_dead_end
from solver.queens.words.trace import Tracer
from solver.text.cells import Cell
from solver.text.translation import N_, _
from solver.timeline.strategy import Landmark
from solver.timeline.transcript import Transcript
from solver.timeline.tree import Tree


class Backtracking(TreeStrategy):
    """What every search on a stack shares."""

    landmark_title = N_("Run to the next dead end")

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        kind, row, column = last
        if kind != REMOVE:
            return with_dead_end(at, placement(at, 0 if at.step == 1 else 1, base), base)
        board = [*at.path, (row, column)]
        if len(board) == self.levels.missing:
            sentence = _("The queen on {cell} is lifted, to look for another solution.")
            return lifted(at, sentence, (row, column), None, base)
        return self.lifted_for(
            at, (row, column), self.levels.rows[self.levels.level_of[row] + 1], base
        )

    def lifted_for(self, at: Position, cell: Cell, row: int, base: int) -> Reasons:
        sentence = _("Row {row} has no safe cell, so the queen on {cell} is lifted.")
        if self.levels.free(row, self.levels.lines_of([*at.path, cell])):
            sentence = _(
                "Row {row} has no safe cell left to try, so the queen on {cell} is lifted."
            )
        return lifted(at, sentence, cell, row, base)

    def landmark(self, start: Position) -> Landmark:
        return Landmark(lambda at: at.is_dead_end, lasts=False)

    def folded_tree(self, at: Position) -> Tree:
        return folded_tree(at, saved_frontier(at))


class DepthFirst(Backtracking):
    name = "dfs"
    title = N_("Depth-first (DFS)")
    summary = N_("Dives down one path, and backs up at a dead end.")
    rules = (
        N_("Place the first queen."),
        N_("In the next row, place a queen on the first safe cell."),
        N_("If there is none, go back, lift the last queen and try her next cell."),
    )
    frontier = SkippingStack
    shows_tries = is_compiled = True

    def transcripts(self, base: int) -> dict[str, Transcript]:
        return super().transcripts(base) | {"text": Tracer(self, base)}
