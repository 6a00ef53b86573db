"""Say why a search that looks ahead does not take a cell that no queen attacks."""

from solver.queens.snapshot import REMOVE
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domains import Domains
from solver.queens.strategies.frontiers.policy import (
    Policy,
    domains_of,
    least_constraining,
    smallest_domain,
)
from solver.queens.strategies.frontiers.pruning import Pruning
from solver.queens.strategies.frontiers.quizzes import judge_safe_cell, was_taken
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, number
from solver.timeline.quiz import Reply, wrong


def judge_by_domains(
    policy: Policy, now: StackSnapshot, cell: Cell, right: Cell, base: int
) -> Reply:
    """Judge a safe cell by the domains, and by the policy's order of rows and cells."""
    why = _why_pruned(policy, now, cell, base)
    is_placing = now.upcoming is not None and now.upcoming.kind != REMOVE
    if not why and is_placing and not was_taken(now, cell):
        why = _why_later(policy, _domains_to_choose_from(policy, now), cell, right, base)
    return wrong(why) if why else judge_safe_cell(now, cell, right, base)


def _why_pruned(policy: Policy, now: StackSnapshot, cell: Cell, base: int) -> str:
    """Return why a safe cell has left its domain, or nothing if it is still there."""
    domains = Pruning(now.board, now.levels, policy).after
    row, column = cell
    if row not in domains or column in domains.columns(row):
        return ""
    for board in reversed(now.board.lineage()):
        if removal := Pruning(board, now.levels, policy).removal_of(cell):
            text = _("No queen attacks it, but it has left its domain: {reason}.")
            return text.format(reason=removal.reason(board.cell, base))
    return ""


def _domains_to_choose_from(policy: Policy, now: StackSnapshot) -> Domains:
    """Return the domains of the next queen's parent, which may first leave some rows empty."""
    following: Board = next(now.strategy.steps_after(now)).board
    assert following.parent
    return domains_of(following.parent, now.levels, policy)


def _why_later(policy: Policy, domains: Domains, cell: Cell, right: Cell, base: int) -> str:
    """Return why a heuristic puts the search's own cell first, or nothing if none does."""
    (row, column), (right_row, right_column) = cell, right
    if row not in domains:
        return _("Row {row} is left empty.").format(row=row + base)
    if row != right_row and policy.select_row is smallest_domain:
        if domains.size(row) == domains.size(right_row):
            return _("A higher row has as small a domain, and the topmost goes first.")
        text = _("Row {row} has {count} cells in its domain, and another row has fewer.")
        return text.format(row=row + base, count=number(domains.size(row)))
    if row == right_row and policy.order_cells is least_constraining:
        attacks = domains.count_attacks(row)
        if attacks[column] == attacks[right_column]:
            return _("Another cell removes as few, and the leftmost goes first.")
        text = _("{cell} attacks {count} of the other domains' cells, and another attacks fewer.")
        return text.format(cell=cell_name(cell, base), count=number(attacks[column]))
    return ""
