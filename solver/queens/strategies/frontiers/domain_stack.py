"""The frontier of a search that looks ahead: a stack that knows the domains of its boards."""

from collections.abc import Sequence
from typing import Final

from solver.queens.levels import EMPTY, Levels
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.domains import DeadEnd, Domains
from solver.queens.strategies.frontiers.frontier import Scan
from solver.queens.strategies.frontiers.policy import Policy, domains_of
from solver.queens.strategies.frontiers.stack import Branches, Stack

MOST_KEPT: Final = 32  # The domains of every level of a large board would take too much memory.
NO_ROW: Final = -1  # A dead end has no row to fill next.


class DomainStack(Stack):
    """It keeps the domains of its newest boards beside it, and works out any others when needed.

    So domains are never saved, and a snapshot stays small.
    """

    can_be_listed = False

    def __init__(self, levels: Levels, policy: Policy, uses_start: bool) -> None:
        self._policy = policy
        self._uses_start = uses_start
        self._kept: dict[int, Domains] = {}  # They go by depth, modulo MOST_KEPT.
        super().__init__(levels)

    def copy_domains(self, child: Board) -> Domains:
        """Return the domains of a child, which are its parent's until inference prunes them."""
        parents = self._kept.get((child.depth - 1) % MOST_KEPT)
        if parents is None or parents.board is not child.parent:
            parents = domains_of(self.peek(), self.levels, self._policy)
            self._kept[parents.board.depth % MOST_KEPT] = parents
        domains = parents.copy_for(child)
        self._kept[child.depth % MOST_KEPT] = domains
        return domains

    def push_choice(self, board: Board, row: int, columns: Sequence[int]) -> None:
        """Push a board, with the row to fill next and its columns in the order to try them."""
        if self.levels.spare and self.can_spare(row, self._kept[board.depth % MOST_KEPT]):
            columns = (*columns, EMPTY)
        self.push_branches(Branches(board, row, tuple(columns)))

    def push_dead_end(self, board: Board, dead_end: DeadEnd) -> None:
        """Push a board that has no branches, with the reason."""
        self.push_branches(Branches(board, NO_ROW, (), dead_end))

    def can_spare(self, row: int, domains: Domains) -> bool:
        """Tell whether a row may stay empty, because enough of the others have a cell."""
        others = [other for other, domain in domains.items() if domain and other != row]
        return len(others) >= domains.missing

    def push_root(self) -> None:
        """Push the empty board. The first queen goes to the start, whatever the policy prefers."""
        levels, policy = self.levels, self._policy
        domains = Domains.before_inference(levels, ROOT)
        self._kept[0] = domains
        start_row = levels.rows[0]
        if dead_end := policy.infer(domains, ROOT):
            self.push_dead_end(ROOT, dead_end)
        elif self._uses_start and domains[start_row]:
            self.push_choice(ROOT, start_row, levels.from_start(domains.columns(start_row)))
        else:
            row = policy.select_row(domains)
            self.push_choice(ROOT, row, policy.order_cells(domains, row))

    def scan(self) -> Scan | None:
        """Return None, since it takes its cells from the domains and tries none in vain."""
        return None
