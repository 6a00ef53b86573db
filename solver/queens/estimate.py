"""The size of a search tree, guessed from random paths down it (Knuth, 1975)."""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final

from solver.queens.levels import Levels

WORK: Final = 6000  # levels visited by all the probes of one estimate together
UNIT: Final = 2**16  # of a probe's weight, which is not always a whole number


@dataclass(frozen=True)
class TreeSize:
    """Whole numbers, because a large board's tree is beyond any float."""

    boards_by_level: list[int]  # those to be expanded; level 0 has the empty board
    nodes_by_level: list[int]

    @property
    def nodes(self) -> int:
        return sum(self.nodes_by_level)


def estimate_tree(
    levels: Levels, work: int = WORK, enough: float = inf, spread: bool = False
) -> TreeSize:
    """A probe stands for as many paths as the odds against its own; at `enough`, it ends.

    With `spread` it leaves rows empty as often as solutions do. Few queens on a large board have
    most of their nodes in its last rows, which probes would otherwise never reach.
    """
    random = Random(0)
    depth = len(levels.rows)
    boards, nodes = [0] * depth, [0] * depth
    probes = max(work // max(depth * (1 + levels.puzzle.columns // 50), 1), 1)
    for _probe in range(probes if 0 < levels.missing <= depth else 0):
        weight, placed, lines = UNIT, 0, 0
        for level, row in enumerate(levels.rows):
            cells = levels.free(row, lines).bit_count()
            boards[level] += weight
            nodes[level] += weight * cells
            missing, spare = levels.missing - placed, levels.spare - level + placed
            cells *= missing > 1  # the last queen ends a path, so only an empty row goes on
            empty = max(cells * spare // missing * spread, 1) if spare else 0
            if not cells + empty or weight > enough * UNIT:
                break
            weight *= cells + empty
            choice = int(random.random() * (cells + empty))
            if choice < cells:
                column = levels.branches(level, placed, lines)[choice]
                placed, lines = placed + 1, lines | levels.through[row] << column
            else:
                weight //= empty
    whole = probes * UNIT
    return TreeSize([total // whole for total in boards], [total // whole for total in nodes])
