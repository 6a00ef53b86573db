"""The three small functions that `backtracking` takes, and the plainest of each kind.

The Code panel shows these functions, so their lines are short and their comments are translated.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.queens.levels import Levels
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.domains import DeadEnd, Domains, too_few_rows

Inference = Callable[[Domains, Board], DeadEnd | None]


def forward_check(domains: Domains, queen: Board) -> DeadEnd | None:
    """Prune what a board's newest queen attacks. Return a dead end if too little is left."""
    safe = domains.levels.safe_from(queen.row, queen.column)
    empty_rows = []
    for row in domains:
        # Remove the cells that the new queen attacks.
        domains[row] &= safe[row]
        if not domains[row]:
            empty_rows.append(row)
    # Each missing queen needs a row with a cell.
    if len(domains) - len(empty_rows) < domains.missing:
        return too_few_rows(domains, empty_rows)
    return None


def next_row(domains: Domains) -> int:
    """Return the first row that is still to be decided."""
    # Take the rows in order.
    return next(iter(domains))


def smallest_domain(domains: Domains) -> int:
    """Return the row with the smallest domain. One with no cell at all can only stay empty."""
    # Minimum remaining values. Of equals, the topmost.
    sizes = domains.sizes()
    return min(sizes, key=lambda row: sizes[row])


def left_to_right(domains: Domains, row: int) -> Sequence[int]:
    """Return the columns of a row's domain, the leftmost first."""
    return domains.columns(row)


def least_constraining(domains: Domains, row: int) -> Sequence[int]:
    """Return the columns of a row's domain, first the one that leaves the other rows most cells."""
    # Count what each cell attacks in the other domains.
    attacks = domains.count_attacks(row)
    # The fewest go first. Of equals, the leftmost.
    return sorted(attacks, key=lambda cell: attacks[cell])


class Policy(NamedTuple):
    """The choices that make one variant of backtracking.

    `infer` prunes the domains, or says why the board is a dead end. It must call `forward_check`
    first. If it prunes more, it must go on until nothing changes: going back in time works a
    board's domains out again from its free cells, and has to get the same ones.

    `order_cells` returns the columns of the row's domain. Where a row can be spared, the stack
    itself adds leaving it empty, as the last choice.
    """

    infer: Inference = forward_check
    select_row: Callable[[Domains], int] = next_row
    order_cells: Callable[[Domains, int], Sequence[int]] = left_to_right


def domains_of(board: Board, levels: Levels, policy: Policy) -> Domains:
    """Return the domains that inference has left to a board."""
    domains = Domains.before_inference(levels, board)
    policy.infer(domains, board)
    return domains
