"""Minimum remaining values: depth-first search that looks ahead and picks its next row."""

from functools import reduce
from operator import or_

from solver import narration
from solver.i18n import N_
from solver.levels import EMPTY
from solver.puzzle import columns_in
from solver.snapshot import Snapshot
from solver.strategies.dfs import DepthFirst


def from_the_middle(index: int, size: int) -> tuple[int, int]:
    return abs(2 * index - (size - 1)), index


class FewestCells(DepthFirst):
    name = "mrv"
    title = N_("Fewest cells (MRV)")
    summary = N_("Backtracks, but always fills the row with the fewest free cells.")
    rules = (
        N_("Place the first queen."),
        N_("Pick the row with the fewest free cells; try them from the middle outward."),
        N_("If too few rows or columns have a free cell, go back and lift the last queen."),
    )
    scans_cells = False

    def next_level(self, level: int, lines: int) -> tuple[int, tuple[int, ...]]:
        levels, puzzle = self.levels, self.levels.puzzle
        decided = {row for row, _branches, _taken in self.stack}
        free = {row: levels.free(row, lines) for row in levels.rows if row not in decided}
        counts = {row: mask.bit_count() for row, mask in free.items() if mask}
        missing = levels.missing - len(self.path)
        if len(counts) < missing or reduce(or_, free.values()).bit_count() < missing:
            return min(free, key=lambda row: counts.get(row, 0)), ()  # forward checking

        if level == 0 and levels.rows[0] in counts:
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

    @classmethod
    def explain(cls, snapshot: Snapshot, base: int) -> narration.Explanation:
        return narration.fewest_cells(snapshot, base)
