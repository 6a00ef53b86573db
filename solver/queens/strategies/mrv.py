"""Minimum remaining values: backtracking that looks ahead, and picks its next row."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import Move
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domain_narration import LookAheadNarrator
from solver.queens.strategies.frontiers.domains import TOO_FEW_COLUMNS, DeadEnd, Domains
from solver.queens.strategies.frontiers.look_ahead import LookAhead
from solver.queens.strategies.frontiers.narration import ATTACKED, FIRST_QUEEN
from solver.queens.strategies.frontiers.policy import Policy, domains_of, forward_check
from solver.queens.strategies.frontiers.quizzes import judge_safe_cell, next_move
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE
from solver.text.cells import Cell
from solver.text.translation import N_, _, number
from solver.timeline.ending import TIME_LIMIT
from solver.timeline.parameter import Values
from solver.timeline.quiz import Reply, wrong
from solver.timeline.strategy import Rule

STALLED: Final = 3.0  # A run that has gone at full speed for so many seconds is unlikely to end.
FULL_SPEED: Final = 1000  # It is in steps a second.


def check_rows_and_columns(domains: Domains, queen: Board) -> DeadEnd | None:
    """Check forward, and then see whether enough columns are left."""
    dead_end = forward_check(domains, queen)
    if dead_end:
        return dead_end
    # Each missing queen needs a column too.
    if domains.count_columns() < domains.missing:
        return TOO_FEW_COLUMNS
    return None


def fewest_cells(domains: Domains) -> int:
    """Return the row with the smallest domain that is not empty."""
    # Minimum remaining values.
    sizes = domains.sizes()
    fewest = min(sizes.values())
    tied = [row for row in sizes if sizes[row] == fewest]
    # Of equals, take the one nearest the middle.
    return min(tied, key=domains.levels.row_from_middle)


def middle_outward(domains: Domains, row: int) -> Sequence[int]:
    """Return the columns of a row's domain, the nearest to the middle first."""
    distance = domains.levels.column_from_middle
    return sorted(domains.columns(row), key=distance)


class FewestCells(LookAhead):
    """It meets its dead ends early, and so solves boards far beyond the reach of `dfs`."""

    name = "mrv"
    title = N_("Minimum remaining values (MRV)")
    summary = N_("Backtracks, but always fills the row with the fewest free cells.")
    rules = (
        Rule(N_("Place the first queen."), (FIRST_QUEEN,)),
        Rule(
            N_("Pick the row with the fewest free cells; try them from the middle outward."),
            (ADD, GOAL, ATTACKED),
        ),
        Rule(
            N_("If too few rows or columns have a free cell, go back and lift the last queen."),
            (PRUNE, DROP, LOOK),
        ),
    )
    uses_start = True
    policy = Policy(check_rows_and_columns, fewest_cells, middle_outward)

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = FewestCellsNarrator(self.levels, self.policy, self.uses_start)
        self.quizzer = partial(next_move, judge_safe=self._judge_safe_cell)

    def _judge_safe_cell(self, now: StackSnapshot, cell: Cell, right: Cell, base: int) -> Reply:
        """Judge a safe cell that is not the search's own. A row that ties is as good as its row."""
        (row, column), (right_row, _right_column) = cell, right
        is_choosing_a_row = now.path and not now.frontier.taken[-1]
        if row == right_row or not is_choosing_a_row or right in now.queens:
            return judge_safe_cell(now, cell, right, base)
        domains = domains_of(now.board, self.levels, self.policy)
        sizes = domains.sizes()
        if row not in sizes:  # It has been left empty.
            return judge_safe_cell(now, cell, right, base)
        if sizes[row] > sizes[right_row]:
            text = _("Row {row} has {count} free cells, and another row has fewer.")
            return wrong(text.format(row=row + base, count=sizes[row]))
        first_column = middle_outward(domains, row)[0]
        if column != first_column:
            return judge_safe_cell(now, cell, (row, first_column), base)
        return Reply(
            True, _("That row ties with the one that the search takes, nearer the middle.")
        )


class FewestCellsNarrator(LookAheadNarrator):
    """It says why each row was picked, and what to do when the search stalls."""

    def why_chosen(self, snapshot: StackSnapshot, move: Move, base: int) -> list[str]:
        if self.is_first_queen(snapshot, move):
            return []
        free = self.levels.free(move.row, self.levels.lines_of(snapshot.path[:-1]))
        choice = _("Row {row} has the fewest free cells: {count}.")
        return [choice.format(row=move.row + base, count=number(free.bit_count()))]

    def order_of_rows(self) -> list[str]:
        return []  # Its second rule chooses each row.

    def order_of_cells(self) -> list[str]:
        return [_("Ties go to the row or column nearest the middle, then to the lower number.")]

    def explain_ending(self, end: StackSnapshot) -> str:
        text = super().explain_ending(end)
        return f"{text} {_advice()}." if end.ending is TIME_LIMIT else text

    def progress(
        self, snapshot: StackSnapshot, steps_per_second: float, seconds: float
    ) -> list[str]:
        figures = super().progress(snapshot, steps_per_second, seconds)
        if seconds > STALLED and steps_per_second > FULL_SPEED:
            figures.append(_advice())
        return figures


def _advice() -> str:
    return _("mrv stalls on a few sizes: try min-conflicts")
