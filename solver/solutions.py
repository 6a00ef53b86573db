"""Every solution in turn, and hints towards one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final

from solver.puzzle import Cell, Puzzle
from solver.run import Run
from solver.snapshot import Ending, Snapshot
from solver.symmetry import symmetries

HINT_SECONDS: Final = 5.0


def solutions(run: Run, last_step: int) -> Iterator[Snapshot | None]:
    """Each solution up to a step, and None now and then while there is none to give."""
    if run.snapshot.ending is Ending.SOLVED:
        yield run.snapshot
    while run.snapshot.upcoming is not None and run.step < last_step:
        yield from run.advance(last_step)
        if run.snapshot.ending is Ending.SOLVED:
            yield run.snapshot


def one_per_class(found: Iterator[Snapshot | None], puzzle: Puzzle) -> Iterator[Snapshot | None]:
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
    runs = [Run(board, "mrv"), Run(board, "min-conflicts")]
    deadline = perf_counter() + seconds
    while perf_counter() < deadline:
        for run in runs:
            if run.snapshot.ending is Ending.SOLVED:
                yield Hint(True, min(run.snapshot.position.path, default=None))
                return
            if run.snapshot.outcome.status == "no-solution":
                yield Hint(False)
                return
            next(run.advance(), None)
        yield Hint(None)
    yield Hint(None)
