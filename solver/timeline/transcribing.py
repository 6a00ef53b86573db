"""Every step of a run as text."""

from collections.abc import Iterator
from itertools import chain, islice
from statistics import median_high

from solver.timeline.ending import ALL_FOUND, EXHAUSTED, SOLVED, STEP_LIMIT
from solver.timeline.run import Run, finish
from solver.timeline.strategy import S
from solver.timeline.transcript import Transcript


def transcribe(
    run: Run[S], transcript: Transcript, last_step: int, halt: bool = True
) -> Iterator[str]:
    """A fresh run: to its end, to a step or, with `halt`, to a solution."""
    problem = run.strategy.problem
    stretch = min(max(20_000 // (problem.rows * problem.columns), 20), 200)
    yield transcript.opening()
    steps = transcript.steps()
    # The run, which knows when to end, goes a little ahead.
    while run.step < last_step and run.snapshot.goes_on and not (halt and run.snapshot.ending):
        before = run.step
        finish(run.advance(min(before + stretch, last_step)))
        yield "".join(islice(steps, run.step - before))
        if (
            run.snapshot.ending is SOLVED
            and run.step < last_step
            and run.snapshot.goes_on
            and not halt
        ):
            yield transcript.closing(run.snapshot)
    if run.snapshot.ending in (EXHAUSTED, ALL_FOUND):
        yield from steps
    yield transcript.closing(run.snapshot.cut_short(STEP_LIMIT))


def expected_size(run: Run[S], transcript: Transcript, last_step: int) -> Iterator[int]:
    """Take a fresh run to a step or, for 0, to its end. Yield the size of its steps so far."""
    sizes, due = [0.0], 1
    for _slice in chain(run.seek(last_step) if last_step else run.advance(), [None]):
        if run.step >= due:  # steps may grow with the depth, so sample them on the way
            due = 2 * run.step
            if size := transcript.bytes_a_step(run.snapshot):
                sizes = [*sizes[-2:], size]
        yield int(run.step * median_high(sizes))
