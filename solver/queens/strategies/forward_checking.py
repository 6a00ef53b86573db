"""Forward checking: `dfs`, backing up as soon as too few rows below have a free cell."""

from typing import Final

from solver.queens.compiled.subtree import Subtree
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import Move
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domain_stack import DomainStack
from solver.queens.strategies.frontiers.domains import Domains
from solver.queens.strategies.frontiers.look_ahead import LookAhead, LookAheadNarrator
from solver.queens.strategies.frontiers.narration import FIRST_QUEEN
from solver.queens.strategies.frontiers.policy import Policy, forward_check, left_to_right, next_row
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.words.narration import QueensExplanation
from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE
from solver.text.translation import N_, _
from solver.timeline.parameter import Values
from solver.timeline.strategy import Rule

_IF_A_ROW_HAS_NONE: Final = N_("If a row has no free cell, go back and lift the last queen.")
_IF_TOO_FEW_HAVE_ONE: Final = N_(
    "If too few rows below have a free cell, go back and lift the last queen."
)


class ForwardChecking(LookAhead):
    """It finds the solutions of `dfs` in the same order, with fewer nodes."""

    name = "forward-checking"
    title = N_("Forward checking")
    summary = N_("Backtracks, but keeps an eye on the free cells of every row below.")
    policy = Policy(forward_check, next_row, left_to_right)
    uses_threads = True

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = ForwardCheckingNarrator(self.levels, self.policy, self.uses_start)
        go_back = _IF_TOO_FEW_HAVE_ONE if self.levels.spare > 0 else _IF_A_ROW_HAS_NONE
        self.rules = (
            Rule(N_("Place the first queen."), (FIRST_QUEEN,)),
            Rule(N_("In the next row, place a queen on the first free cell."), (ADD, GOAL)),
            Rule(go_back, (PRUNE, DROP, LOOK)),
        )

    def new_frontier(self) -> DomainStack:
        return ForwardCheckingStack(self.levels, self.policy, self.uses_start)


class ForwardCheckingStack(DomainStack):
    """Its tree is that of `dfs` with the dead ends cut short, so the census can count it."""

    node_cost = 3

    def can_spare(self, row: int, domains: Domains) -> bool:
        """Tell it as `dfs` does, by the rows that are left, whether or not they have a cell."""
        return len(domains) > domains.missing

    def subtree_under(self, board: Board) -> Subtree | None:
        subtree = super().subtree_under(board)
        return subtree._replace(looks_ahead=True) if subtree else None


class ForwardCheckingNarrator(LookAheadNarrator):
    """It explains a new queen as the narrator of `dfs` does, since both go from the left."""

    def explain_placement(
        self, snapshot: StackSnapshot, move: Move, base: int
    ) -> QueensExplanation:
        return self.explain_first_safe_cell(snapshot, move, base)

    def is_first_queen(self, snapshot: StackSnapshot, move: Move) -> bool:
        return snapshot.step == 1

    def order_of_cells(self) -> list[str]:
        return [_("Other rows also go from left to right.")]
