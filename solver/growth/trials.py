"""Run many searches on all cores. Each process runs one at a time, on one thread."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from threading import Thread
from time import perf_counter
from typing import Final, NamedTuple

from solver.document import Document
from solver.queens.compiled import loader
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline import ending
from solver.timeline.ending import TIME_LIMIT, Status
from solver.timeline.run import Run
from solver.timeline.walk import Acceleration, CompiledCode

USUAL_RUNS: Final = 10
USUAL_SECONDS: Final = 10.0
MOST_PROCESSES: Final = 61  # Windows can wait for no more.
BATCHES_PER_CORE: Final = 8  # With several, no core stands idle for long at the end.
ON_ONE_THREAD: Final = Acceleration(threads=1, waits=True)


class Figures(NamedTuple):
    """What a run has cost, or the means of that over several runs."""

    nodes: float
    steps: float
    most_held: float
    seconds: float


class Trial(NamedTuple):
    """One run of one case, with one seed."""

    status: Status
    is_cut_short: bool  # The limit of time or memory has ended it.
    figures: Figures
    is_compiled: bool  # Compiled code has done some of the work, and Python the rest.


class Batch(NamedTuple):
    """Some runs of one case, which a process is given all at once."""

    case: int  # This is its place in the list of cases.
    document: Document
    seeds: range
    seconds: float  # Each run may take this long.


class FinishedBatch(NamedTuple):
    """What a process hands back for a batch."""

    case: int
    trials: list[Trial]


def is_random(document: Document) -> bool:
    """Tell whether another seed gives another run: by the strategy, or by the problem."""
    return document.uses_chance or document.problem.is_from_a_seed


def run_trials(
    cases: Sequence[Document], seeds: range, seconds: float
) -> Iterator[FinishedBatch | None]:
    """Yield each batch as it finishes, and None now and then, so that the caller can stop."""
    cores = min(os.cpu_count() or 1, MOST_PROCESSES)
    batches = _batches(cases, seeds, seconds, size=len(seeds) // (BATCHES_PER_CORE * cores) + 1)
    processes = min(cores, len(batches))
    context = multiprocessing.get_context("spawn")  # A fork would copy Qt's threads mid-stride.
    lifeline, own_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(processes, context, _prepare, (processes, lifeline))
    try:
        waiting = {pool.submit(_run_batch, batch) for batch in batches}
        while waiting:
            done, waiting = wait(waiting, timeout=0.05, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
            yield None
    except BrokenProcessPool as error:
        message = _(
            "A process of the comparison was ended from outside, perhaps for lack of memory. "
            "Try smaller sizes."
        )
        raise InputError(message) from error
    finally:
        own_end.close()  # This ends the workers, even in the middle of a run.
        pool.shutdown()
        lifeline.close()


def _batches(cases: Sequence[Document], seeds: range, seconds: float, size: int) -> list[Batch]:
    """Split each case's seeds into batches. A case with no chance in it needs only one seed."""
    batches = []
    for case, document in enumerate(cases):
        own_seeds = seeds if is_random(document) else seeds[:1]
        for first in range(0, len(own_seeds), size):
            batches.append(Batch(case, document, own_seeds[first : first + size], seconds))
    return batches


def _prepare(processes: int, lifeline: Connection) -> None:
    """Set a worker up. It ends as soon as its parent lets go of the lifeline, or dies."""

    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    ending.share_memory(processes)
    Thread(target=end_with_the_parent, daemon=True).start()


def _run_batch(batch: Batch) -> FinishedBatch:
    trials = []
    batch.document.search()  # The first search of a process imports its code, which is not timed.
    for seed in batch.seeds:
        document = batch.document.with_values(seed=seed)
        if document.problem.is_from_a_seed:
            document = replace(document, problem=document.problem.variant(seed))
        loaded = loader.libraries_loaded()
        trial = _run(document, batch.seconds)
        if loader.libraries_loaded() != loaded:
            trial = _run(document, batch.seconds)  # Loading is no part of the search's time.
        trials.append(trial)
    return FinishedBatch(batch.case, trials)


def _run(document: Document, seconds: float) -> Trial:
    """Run a search to its first solution, to its end, or until the time is up."""
    began = perf_counter()
    run = Run(document.search(), ON_ONE_THREAD)
    if not run.snapshot.ending:
        for _slice in run.advance():
            if run.compiled_code is CompiledCode.LOADING:  # That wait must not cut the run short.
                began = perf_counter()
            if perf_counter() - began > seconds:
                break
    end = run.snapshot.cut_short(TIME_LIMIT)
    figures = Figures(end.nodes, end.step, end.most_held, perf_counter() - began)
    is_compiled = run.compiled_code is CompiledCode.IN_USE
    return Trial(end.status, end.outcome.is_limit, figures, is_compiled)
