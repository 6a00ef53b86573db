"""Estimate the size of a search tree from random paths down it (Knuth, 1975).

Such a path is called a probe. If a probe had 3 branches to choose from and then 4, the board that
it has reached stands for 12 boards of that level: 12 is its weight. The mean weight of many probes
comes close to the true number of boards.
"""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final

from solver.queens.levels import Levels

WORK: Final = 6000  # the levels that all the probes of one estimate visit together
WIDE: Final = 50  # each so many columns make a level cost as much again
# A weight can have a fraction, and can outgrow any float. So it is a whole number of these parts.
UNIT: Final = 2**16


@dataclass(frozen=True)
class TreeSize:
    """This is the estimated size of a search tree, level by level."""

    boards_by_level: list[int]  # the boards to be expanded; level 0 has the empty board
    nodes_by_level: list[int]  # the queens placed on those boards

    @property
    def nodes(self) -> int:
        """Return the nodes of the whole tree."""
        return sum(self.nodes_by_level)


def estimate_tree(
    levels: Levels, work: int = WORK, enough: float = inf, spread: bool = False
) -> TreeSize:
    """Return the estimated size of a puzzle's tree. The same puzzle always gives the same size.

    More `work` buys more probes. A probe ends early once its weight is more than `enough`.

    With `spread`, probes leave rows empty as often as solutions do. A few queens on a large board
    have most of their nodes in its last rows, which a probe would otherwise never reach.
    """
    depth = len(levels.rows)
    totals = TreeSize([0] * depth, [0] * depth)
    if not 0 < levels.missing <= depth:
        return totals

    work_per_probe = depth * (1 + levels.puzzle.columns // WIDE)
    probes = max(work // work_per_probe, 1)
    random = Random(0)
    for _probe in range(probes):
        _add_probe(totals, levels, random, enough * UNIT, spread)
    return TreeSize(
        boards_by_level=[total // (probes * UNIT) for total in totals.boards_by_level],
        nodes_by_level=[total // (probes * UNIT) for total in totals.nodes_by_level],
    )


def _add_probe(
    totals: TreeSize, levels: Levels, random: Random, most_weight: float, spread: bool
) -> None:
    """Follow one random path from the root, and add its weights to the totals."""
    weight = UNIT
    placed = 0
    lines = 0
    for level, row in enumerate(levels.rows):
        free_cells = levels.free(row, lines).bit_count()
        totals.boards_by_level[level] += weight
        totals.nodes_by_level[level] += weight * free_cells

        # The next branch is drawn by lot: a free cell has one ticket, and the empty row has some.
        missing = levels.missing - placed
        spare_rows = levels.spare - (level - placed)
        cell_tickets = free_cells if missing > 1 else 0  # nothing lies below the last queen
        if spare_rows == 0:
            empty_tickets = 0
        elif spread:
            empty_tickets = max(cell_tickets * spare_rows // missing, 1)
        else:
            empty_tickets = 1
        tickets = cell_tickets + empty_tickets
        if tickets == 0 or weight > most_weight:
            return

        ticket = int(random.random() * tickets)
        if ticket < cell_tickets:
            column = levels.branches(level, placed, lines)[ticket]
            lines |= levels.through[row] << column
            placed += 1
            weight *= tickets
        else:
            weight = weight * tickets // empty_tickets
