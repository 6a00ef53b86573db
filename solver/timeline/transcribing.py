"""Every step of a run as text."""

from collections.abc import Iterator
from itertools import chain, islice
from statistics import median_high
from typing import Final

from solver.timeline.ending import ALL_FOUND, EXHAUSTED, SOLVED, STEP_LIMIT
from solver.timeline.run import Run
from solver.timeline.snapshot import S
from solver.timeline.transcript import Transcript
from solver.timeline.walk import finish

FEWEST_STEPS: Final = 20
MOST_STEPS: Final = 200
LONG_TEXT: Final = 200_000  # With this many characters in one piece, pieces get fewer steps.


def transcribe(
    run: Run[S], transcript: Transcript[S], last_step: int, halt: bool = True
) -> Iterator[str]:
    """Yield the text of a fresh run: to its end, to a step or, with `halt`, to a solution."""

    def goes_on() -> bool:
        has_halted = halt and run.snapshot.ending
        return run.step < last_step and run.snapshot.goes_on and not has_halted

    yield transcript.opening()
    steps = transcript.steps()
    stretch = FEWEST_STEPS
    while goes_on():  # The run, which knows when to end, goes a little ahead of the text.
        before = run.step
        finish(run.advance(min(before + stretch, last_step)))
        text = "".join(islice(steps, run.step - before))
        stretch = FEWEST_STEPS if len(text) > LONG_TEXT else min(2 * stretch, MOST_STEPS)
        yield text
        if run.snapshot.ending is SOLVED and goes_on():
            yield transcript.closing(run.snapshot)
    if run.snapshot.ending in (EXHAUSTED, ALL_FOUND):
        yield from steps
    yield transcript.closing(run.snapshot.cut_short(STEP_LIMIT))


def expected_size(run: Run[S], transcript: Transcript[S], last_step: int) -> Iterator[int]:
    """Take a fresh run to a step or, for 0, to its end. Yield the size of its text so far."""
    sizes = [0.0]
    next_sample = 1
    work = run.seek(last_step) if last_step else run.advance()
    for _slice in chain(work, [None]):
        if (
            run.step >= next_sample
        ):  # Steps may grow with the depth, so they are sampled on the way.
            next_sample = 2 * run.step
            if size := transcript.bytes_per_step(run.snapshot):
                sizes = [*sizes[-2:], size]
        yield int(run.step * median_high(sizes))
