"""Every solution in turn, and hints towards one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategies.min_conflicts import MinConflicts
from solver.queens.strategies.mrv import FewestCells
from solver.queens.strategy import Position
from solver.queens.symmetry import symmetries
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Status
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER

HINT_SECONDS: Final = 5.0


def solutions(run: Run[Position], last_step: int = FOREVER) -> Iterator[Position | None]:
    """Each solution up to a step, and None now and then while there is none to give."""
    if run.snapshot.ending is SOLVED:
        yield run.snapshot
    while run.snapshot.goes_on and run.step < last_step:
        yield from run.advance(last_step)
        if run.snapshot.ending is SOLVED:
            yield run.snapshot


def one_per_class(found: Iterator[Position | None], puzzle: Puzzle) -> Iterator[Position | None]:
    """Keep the first of each symmetry class."""
    group = symmetries(puzzle)
    expected: set[frozenset[Cell]] = set()
    for snapshot in found:
        if snapshot is not None and (queens := frozenset(snapshot.queens)) not in expected:
            expected.update(symmetry.of(queens, puzzle) for symmetry in group)
            yield snapshot
        else:
            yield None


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
