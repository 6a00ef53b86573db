"""A hint towards a solution."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.min_conflicts import MinConflicts
from solver.queens.strategies.mrv import FewestCells
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Status
from solver.timeline.run import Run

HINT_SECONDS: Final = 5.0


@dataclass(frozen=True)
class Hint:
    possible: bool | None  # None: not known within the time limit
    queen: Cell | None = None


def hint(puzzle: Puzzle, queens: frozenset[Cell], seconds: float = HINT_SECONDS) -> Iterator[Hint]:
    """Can these queens, of which no two attack, be completed? The last hint is the answer.

    `mrv` can prove that they cannot; `min-conflicts` finishes the boards on which `mrv` stalls.
    """
    board = replace(puzzle, pins=puzzle.pins | queens)
    runs = [Run(FewestCells(board)), Run(MinConflicts(board))]
    deadline = perf_counter() + seconds
    while perf_counter() < deadline:
        for run in runs:
            if run.snapshot.ending is SOLVED:
                yield Hint(True, min(run.snapshot.path, default=None))
                return
            if run.snapshot.status is Status.NO_SOLUTION:
                yield Hint(False)
                return
            next(run.advance(), None)
        yield Hint(None)
    yield Hint(None)
