"""Run many searches on all cores. Each process runs one at a time, on one thread."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from time import perf_counter
from typing import Final, NamedTuple

from solver.document import Document
from solver.queens.compiled import loader
from solver.timeline import ending
from solver.timeline.ending import TIME_LIMIT, Status
from solver.timeline.run import Run

USUAL_RUNS: Final = 10
USUAL_SECONDS: Final = 10.0


class Trial(NamedTuple):
    status: Status
    is_cut_short: bool
    figures: tuple[int, int, int, float]  # nodes, steps, most held and seconds


class Batch(NamedTuple):
    case: int
    document: Document
    seeds: range
    seconds: float


def is_random(document: Document) -> bool:
    return document.uses_chance or document.problem.is_from_a_seed


def run_trials(
    cases: Sequence[Document], seeds: range, seconds: float
) -> Iterator[tuple[int, list[Trial]] | None]:
    """A case's number with some of its trials; or None, so that the caller can stop."""
    cores = os.cpu_count() or 1
    size = len(seeds) // (8 * cores) + 1
    batches = [
        Batch(index, document, seeds[at : at + size] if is_random(document) else seeds[:1], seconds)
        for index, document in enumerate(cases)
        for at in range(0, len(seeds) if is_random(document) else 1, size)
    ]
    cores = min(cores, len(batches))
    # Not a fork, which would copy Qt's threads in mid-stride. Leaving the block ends the processes.
    with multiprocessing.get_context("spawn").Pool(cores, _prepare, (cores,)) as pool:
        results = pool.imap_unordered(_run_batch, batches)
        while True:
            result = None
            try:
                with suppress(multiprocessing.TimeoutError):
                    result = results.next(0.05)
            except StopIteration:
                return
            yield result


def _prepare(processes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends them
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    ending.share_memory(processes)


def _run_batch(batch: Batch) -> tuple[int, list[Trial]]:
    trials = []
    for seed in batch.seeds:
        document = batch.document.with_values(seed=seed)
        if document.problem.is_from_a_seed:
            document = replace(document, problem=document.problem.variant(seed))
        loaded, trial = loader.libraries_loaded(), _run(document, batch.seconds)
        if loader.libraries_loaded() != loaded and not trial.is_cut_short:
            trial = _run(document, batch.seconds)  # loading is no part of the search's time
        trials.append(trial)
    return batch.case, trials


def _run(document: Document, seconds: float) -> Trial:
    began, parent = perf_counter(), multiprocessing.parent_process()
    run = Run(document.search(), threads=1, waits=True)
    for _slice in () if run.snapshot.ending else run.advance():
        if perf_counter() - began > seconds:
            break
        if parent and not parent.is_alive():
            os._exit(0)
    end = run.snapshot.cut_short(TIME_LIMIT)
    figures = end.nodes, end.step, end.most_held, perf_counter() - began
    return Trial(end.status, end.outcome.is_limit, figures)
