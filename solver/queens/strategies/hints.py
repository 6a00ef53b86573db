"""A hint towards a solution."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any, Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.min_conflicts import MinConflicts
from solver.queens.strategies.mrv import FewestCells
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Status
from solver.timeline.run import Run

HINT_SECONDS: Final = 5.0


@dataclass(frozen=True)
class Hint:
    """Whether some queens can be completed to a solution, and a next queen if so."""

    possible: bool | None  # It is None while that is not known.
    queen: Cell | None = None


def hint(puzzle: Puzzle, queens: frozenset[Cell], seconds: float = HINT_SECONDS) -> Iterator[Hint]:
    """Find out whether some queens that do not attack can be completed. The last hint answers.

    `mrv` can prove that they cannot; `min-conflicts` finishes the boards on which `mrv` stalls.
    """
    board = replace(puzzle, pins=puzzle.pins | queens)
    runs: list[Run[Any]] = [Run(FewestCells(board)), Run(MinConflicts(board))]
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
