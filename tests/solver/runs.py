"""Short ways to a run, for tests."""

from solver.queens.strategies.registry import STRATEGIES
from solver.timeline.run import Run
from solver.timeline.transcribing import transcribe
from solver.timeline.walk import FOREVER, Acceleration, finish


def run_of(puzzle, strategy="dfs", seed=0, values=(), **acceleration):
    search = STRATEGIES[strategy](puzzle, (("seed", seed), *values))
    return Run(search, Acceleration(**{"waits": True} | acceleration))


def at(puzzle, step, strategy="dfs"):
    run = run_of(puzzle, strategy)
    finish(run.seek(step))
    return run.snapshot


def end_of(puzzle, strategy="dfs", seed=0, **values):
    run = run_of(puzzle, strategy, seed, values.items())
    finish(run.advance())
    return run.snapshot


def snapshots(run, most=200):
    yield run.snapshot
    while run.snapshot.goes_on and run.step < most:
        finish(run.advance(run.step + 1))
        yield run.snapshot


def transcript(run, name, base, last=FOREVER):
    return "".join(transcribe(run, run.strategy.transcripts(base)[name], last))


def state(snapshot):
    """All that a user can see of it."""
    hidden = ("strategy", "levels", "frontier", "board", "tape")
    return {key: value for key, value in vars(snapshot).items() if key not in hidden}
