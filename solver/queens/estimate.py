"""The size of a search tree, guessed from math import inf
from random paths down it (Knuth, 1975)."""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final

from solver.queens.levels import EMPTY, Levels

WORK: Final = 6000  # levels visited by all the probes of one estimate together


@dataclass(frozen=True)
class TreeSize:
    """Whole numbers, because a large board's tree is beyond any float."""

    boards_by_level: list[int]  # those to be expanded; level 0 has the empty board
    nodes_by_level: list[int]

    @property
    def nodes(self) -> int:
        return sum(self.nodes_by_level)


def estimate_tree(levels: Levels, work: int = WORK, enough: float = inf) -> TreeSize:
    """A probe stands for as many paths as the product of its choices. It ends at `enough`."""
    random = Random(0)
    depth = len(levels.rows)
    boards, nodes = [0] * depth, [0] * depth
    probes = max(work // max(depth * (1 + levels.puzzle.columns // 50), 1), 1)
    for _probe in range(probes if 0 < levels.missing <= depth else 0):
        weight, placed, lines = 1, 0, 0
        for level, row in enumerate(levels.rows):
            branches = levels.branches(level, placed, lines)
            boards[level] += weight
            nodes[level] += weight * (len(branches) - branches.count(EMPTY))
            if placed + 1 == levels.missing:  # a queen here ends the path, so only EMPTY goes on
                branches = branches[-1:] if EMPTY in branches else ()
            if not branches or weight > enough:
                break
            weight *= len(branches)
            column = branches[int(random.random() * len(branches))]
            if column != EMPTY:
                placed, lines = placed + 1, lines | levels.through[row] << column
    return TreeSize([total // probes for total in boards], [total // probes for total in nodes])
