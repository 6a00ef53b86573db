"""Every step of a run as text: the classroom trace, or a line of CSV for each."""

from collections.abc import Iterator
from itertools import chain, islice
from statistics import median_high
from typing import Final

from solver.queens.puzzle import Puzzle
from solver.queens.strategy import COMPLETE, PLACE, PUT_BACK, REMOVE, Position
from solver.queens.trace import Tracer
from solver.queens.writers import stopped_line, vector_of, vector_text
from solver.timeline.ending import ALL_FOUND, EXHAUSTED, SOLVED, STEP_LIMIT, Status
from solver.timeline.run import Run, finish

ACTIONS: Final = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put-back"}


def trace_text(run: Run[Position], last_step: int, base: int, halt: bool = True) -> Iterator[str]:
    """The trace of a fresh `dfs` run: to its end, to a step or, with `halt`, to a solution."""
    tracer = Tracer(run.snapshot.strategy, base)
    yield tracer.opening()
    steps = tracer.steps()
    for count in _stretches(run, last_step, halt):
        yield "".join(islice(steps, count))
        if run.snapshot.ending is SOLVED and run.step < last_step and not halt:
            yield tracer.closing(run.snapshot)
    if run.snapshot.ending in (EXHAUSTED, ALL_FOUND):
        yield from steps
    yield tracer.closing(run.snapshot.cut_short(STEP_LIMIT))


def answer_key(run: Run[Position], last_step: int, base: int, halt: bool = True) -> Iterator[str]:
    """A CSV line for each step of a fresh run of any strategy."""
    yield "step,action,row,column,vector\n"
    start = run.snapshot
    vector = vector_of(start.puzzle.pins, start.puzzle.rows, base)
    moves = enumerate(start.strategy.moves(), 1)
    for count in _stretches(run, last_step, halt):
        lines = []
        for step, made in islice(moves, count):
            for kind, row, column in made:
                vector[row] = base - 1 if kind == REMOVE else column + base
            board = vector_text(vector, base)
            lines.append(f'{step},{ACTIONS[kind]},{row + base},{column + base},"{board}"\n')
        yield "".join(lines)
    end = run.snapshot.cut_short(STEP_LIMIT)
    if end.status is Status.STOPPED:
        yield stopped_line(run.strategy.reason(end))


def expected_size(run: Run[Position], last_step: int, base: int, as_key: bool) -> Iterator[int]:
    """Take a fresh run to a step or, for 0, to its end. Yield the size of its steps so far."""
    puzzle, tracer = run.snapshot.levels.puzzle, Tracer(run.snapshot.strategy, base)
    sizes, due = [0.0], 1
    for _slice in chain(run.seek(last_step) if last_step else run.advance(), [None]):
        if run.step >= due:  # a trace's steps grow with the depth, so sample them on the way
            due, position = 2 * run.step, run.snapshot
            if as_key:
                vector = vector_text(vector_of(run.snapshot.queens, puzzle.rows, base), base)
                sizes = [
                    len(f"{run.step},remove,{puzzle.rows},{puzzle.columns},") + len(vector) + 3
                ]
            elif sample := list(islice(tracer.steps(position), _stretch(puzzle))):
                sizes = [*sizes[-2:], sum(map(len, sample)) / len(sample)]
        yield int(run.step * median_high(sizes))


def _stretch(puzzle: Puzzle) -> int:
    return max(20_000 // (puzzle.rows * puzzle.columns), 1)


def _stretches(run: Run[Position], last_step: int, halt: bool) -> Iterator[int]:
    """Let the run, which knows when to end, go a little ahead; yield how many steps it made."""
    while run.step < last_step and run.snapshot.goes_on and not (halt and run.snapshot.ending):
        before = run.step
        finish(run.advance(min(before + _stretch(run.snapshot.levels.puzzle), last_step)))
        yield run.step - before
