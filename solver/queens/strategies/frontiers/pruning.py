"""What inference has done to the domains of one board, worked out again so that it can be told."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from solver.queens.levels import Levels
from solver.queens.puzzle import columns_in
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domains import Domains
from solver.queens.strategies.frontiers.policy import Policy, domains_of
from solver.text.cells import Cell, cell_name
from solver.text.translation import _


class Removal(NamedTuple):
    """One cell that has left its domain. With no other row, the newest queen attacks it."""

    cell: Cell
    other_row: int | None = None
    other_cells: tuple[Cell, ...] = ()  # These were left in that row, and each attacks the cell.

    def reason(self, queen: Cell, base: int) -> str:
        """Return why the cell has gone, as a clause."""
        if self.other_row is None:
            return _("the queen on {queen} attacks it").format(queen=cell_name(queen, base))
        return _("no cell left in row {row} agrees with it").format(row=self.other_row + base)


class Pruning:
    """A board's domains before and after inference.

    It starts from the parent's domains, as the search did, and so meets the same dead end.
    """

    def __init__(self, board: Board, levels: Levels, policy: Policy) -> None:
        self.board = board
        if board.parent:
            self.after = domains_of(board.parent, levels, policy).copy_for(board)
        else:
            self.after = Domains.before_inference(levels, board)
        self.before = dict(self.after)
        self.dead_end = policy.infer(self.after, board)

    def lost_by(self, domains: Mapping[int, int]) -> dict[int, int]:
        """Return the cells that each row has lost, by the time that it has these domains."""
        return {row: self.before[row] & ~domain for row, domain in domains.items()}

    def count_removed(self) -> int:
        return sum(cells.bit_count() for cells in self.lost_by(self.after).values())

    def count_revised(self) -> int:
        """Return how many of the removed cells the queen does not attack."""
        return sum(revision.cells.bit_count() for revision in self.after.revisions)

    @cached_property
    def removals(self) -> list[Removal]:
        """Return every removal in its order: first what the queen attacks, from the top."""
        attacked = self.lost_by(self.after)
        revised = []
        for revision in self.after.revisions:
            attacked[revision.row] &= ~revision.cells
            others = tuple(_cells_in(revision.other_row, revision.other_domain))
            for cell in _cells_in(revision.row, revision.cells):
                revised.append(Removal(cell, revision.other_row, others))
        cells = [cell for row, mask in attacked.items() for cell in _cells_in(row, mask)]
        return [*map(Removal, cells), *revised]

    def domains_after(self, count: int) -> dict[int, int]:
        """Return the domains once so many of the removals have been made."""
        domains = dict(self.before)
        for removal in self.removals[:count]:
            row, column = removal.cell
            domains[row] &= ~(1 << column)
        return domains

    def removal_of(self, cell: Cell) -> Removal | None:
        return next((removal for removal in self.removals if removal.cell == cell), None)


def _cells_in(row: int, mask: int) -> list[Cell]:
    return [(row, column) for column in columns_in(mask)]
