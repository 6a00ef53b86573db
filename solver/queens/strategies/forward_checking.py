"""Forward checking: each queen prunes the other rows' domains, and an empty one is a dead end."""

from functools import partial
from typing import Final

from solver.queens.compiled.subtree import Subtree
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import Move
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.domain_narration import LookAheadNarrator
from solver.queens.strategies.frontiers.domain_quiz import judge_by_domains
from solver.queens.strategies.frontiers.domain_stack import DomainStack
from solver.queens.strategies.frontiers.domains import Domains
from solver.queens.strategies.frontiers.look_ahead import LookAhead
from solver.queens.strategies.frontiers.narration import ATTACKED
from solver.queens.strategies.frontiers.policy import (
    Inference,
    Policy,
    forward_check,
    least_constraining,
    left_to_right,
    next_row,
    smallest_domain,
)
from solver.queens.strategies.frontiers.quizzes import next_move
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE
from solver.text.cells import cell_name
from solver.text.translation import N_, _, number
from solver.timeline.parameter import ChoiceParameter, Values
from solver.timeline.strategy import Rule

NEXT_ROW: Final = ChoiceParameter(
    "next-row",
    N_("Next row"),
    {"top": N_("Topmost"), "fewest": N_("Smallest domain")},
    N_("which row is filled next"),
)
NEXT_CELL: Final = ChoiceParameter(
    "next-cell",
    N_("Next cell"),
    {"left": N_("Leftmost"), "least-constraining": N_("Least constraining")},
    N_("which cell of a row's domain is tried first"),
)

_ROW_ORDERS: Final = {"top": next_row, "fewest": smallest_domain}
_CELL_ORDERS: Final = {"left": left_to_right, "least-constraining": least_constraining}
_PLACING_RULES: Final = {
    ("top", "left"): N_("In the next row, place a queen on the domain's first untried cell."),
    ("top", "least-constraining"): N_(
        "In the next row, place a queen on the least constraining untried cell."
    ),
    ("fewest", "left"): N_(
        "In the row with the smallest domain, place a queen on the first untried cell."
    ),
    ("fewest", "least-constraining"): N_(
        "In the row with the smallest domain, place a queen on the least constraining untried cell."
    ),
}
_IF_A_ROW_HAS_NONE: Final = N_("If a row has no free cell left to try, lift the last queen.")
_IF_TOO_FEW_HAVE_ONE: Final = N_(
    "If too few rows have a free cell left to try, lift the last queen."
)


class ForwardChecking(LookAhead):
    """In its default order, it finds the solutions of `dfs` in the same order, with fewer nodes."""

    name = "forward-checking"
    title = N_("Forward checking")
    summary = N_("Backtracks, and removes what each queen attacks from the other rows' domains.")
    parameters = (NEXT_ROW, NEXT_CELL)

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        rows, cells = NEXT_ROW.value(puzzle, values), NEXT_CELL.value(puzzle, values)
        self.policy = Policy(self.inference_for(puzzle), _ROW_ORDERS[rows], _CELL_ORDERS[cells])
        self.uses_start = (rows, cells) == ("top", "left")
        self.uses_threads = self.uses_start and self.policy.infer is forward_check
        super().__init__(puzzle, values)
        self.narrator = ForwardCheckingNarrator(self.levels, self.policy, self.uses_start)
        self.quizzer = partial(next_move, judge_safe=partial(judge_by_domains, self.policy))
        go_back = _IF_TOO_FEW_HAVE_ONE if self.levels.spare > 0 else _IF_A_ROW_HAS_NONE
        self.rules = (
            Rule(_PLACING_RULES[rows, cells], (ADD, GOAL)),
            *self.pruning_rules(),
            Rule(go_back, (PRUNE, DROP, LOOK)),
        )

    def inference_for(self, puzzle: Puzzle) -> Inference:
        """Return the function that prunes the domains after each placement."""
        return forward_check

    def pruning_rules(self) -> list[Rule]:
        """Return what that function does, in words."""
        return [Rule(N_("Remove what she attacks from the other rows' domains."), (ATTACKED,))]

    def new_frontier(self) -> DomainStack:
        if self.uses_threads:
            return CountedStack(self.levels, self.policy, self.uses_start)
        return super().new_frontier()


class CountedStack(DomainStack):
    """Its tree is that of `dfs` with the dead ends cut short, so the census can count it."""

    node_cost = 3

    def can_spare(self, row: int, domains: Domains) -> bool:
        """Tell it as `dfs` does, by the rows that are left, whether or not they have a cell."""
        return len(domains) > domains.missing

    def subtree_under(self, board: Board) -> Subtree | None:
        subtree = super().subtree_under(board)
        return subtree._replace(looks_ahead=True) if subtree else None


class ForwardCheckingNarrator(LookAheadNarrator):
    """It says why a heuristic has chosen each row and cell."""

    def why_chosen(self, snapshot: StackSnapshot, move: Move, base: int) -> list[str]:
        assert snapshot.board.parent
        sentences = []
        if self.policy.select_row is smallest_domain:
            size = self.pruning_of(snapshot.board.parent).after.size(move.row)
            text = _("Row {row} has the smallest domain: {count}.")
            sentences.append(text.format(row=move.row + base, count=number(size)))
        if self.policy.order_cells is least_constraining:
            text = _("Of the untried cells, {cell} constrains least.")
            sentences.append(text.format(cell=cell_name(move.cell, base)))
        return sentences

    def is_first_queen(self, snapshot: StackSnapshot, move: Move) -> bool:
        """Return False, since the first queen has no rule of her own here."""
        return False

    def empty_rows(self) -> list[str]:
        text = _("Lift a queen at once if fewer rows have a cell left than queens are missing.")
        return [*super().empty_rows(), text]

    def order_of_cells(self) -> list[str]:
        sentences = [_("A row's domain is the cells that are still possible for its queen.")]
        if self.uses_start:
            return [_("Other rows also go from left to right."), *sentences]
        if self.policy.select_row is smallest_domain:
            sentences.append(_("Of equal domains, take the topmost row."))
        else:
            sentences.append(_("The rows go from the top down."))
        if self.policy.order_cells is least_constraining:
            text = _(
                "The least constraining cell attacks the fewest cells in the other rows' domains; "
                "of equals, take the leftmost."
            )
            return [*sentences, text]
        return [*sentences, _("Each row goes from left to right.")]

    def notes(self, base: int) -> list[str]:
        notes = super().notes(base)
        if notes or not self.uses_start:
            return notes
        root = self.pruning_of(ROOT)
        if root.dead_end is None and root.removal_of(self.puzzle.start):
            text = _("The start cell {cell} leaves its domain at once, so it is passed over.")
            return [text.format(cell=cell_name(self.puzzle.start, base))]
        return []
