"""Counts, hints, solutions and exports: cancellable work on one pool of threads."""

import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from threading import RLock
from time import perf_counter
from typing import Any, Final, TypeVar

from PySide6.QtCore import QObject, Signal, Slot

from solver.text.errors import InputError

T = TypeVar("T")

PROGRESS_INTERVAL: Final = 0.1


@dataclass(eq=False)
class Job:
    """A handle on some work in the background."""

    cancelled: bool = False
    is_idle: bool = False  # Nobody waits for it.

    def cancel(self) -> None:
        """Stop the work soon, and make no more of its callbacks."""
        self.cancelled = True


class Jobs(QObject):
    """It runs iterators on other threads, and makes their callbacks on the window's."""

    refused = Signal(object)  # It gives the error of a job that has no `failed` of its own.
    _reported = Signal(object, object)  # It gives the job, and what to call for it.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(4, "job")
        self._queue = ThreadPoolExecutor(1, "job in turn")
        self._running: set[Job] = set()
        # The window holds this while it paints or acts, or each call would wait for a job.
        self.right_of_way = RLock()
        self._reported.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return any(not job.is_idle for job in self._running)

    def start(
        self,
        work: Iterator[T],
        done: Callable[[T], None],
        progress: Callable[[T], None] | None = None,
        failed: Callable[[Exception], None] | None = None,
        in_turn: bool = False,
        is_idle: bool = False,
    ) -> Job:
        """Start some work, which must yield often. `done` gets the last thing that it yields.

        Jobs `in_turn` run one after another, so that an older save never lands on a newer one.
        """
        job = Job(is_idle=is_idle)
        self._running.add(job)
        (self._queue if in_turn else self._pool).submit(
            self._run, job, work, done, progress, failed
        )
        return job

    def shut_down(self) -> None:
        for job in self._running:
            job.cancel()
        self._pool.shutdown()
        self._queue.shutdown()

    def _run(
        self,
        job: Job,
        work: Iterator[Any],
        done: Callable[[Any], None],
        progress: Callable[[Any], None] | None,
        failed: Callable[[Exception], None] | None,
    ) -> None:
        item, due = None, 0.0
        try:
            for item in work:
                if self.right_of_way.acquire(timeout=0.1):  # Quit holds it, and waits.
                    self.right_of_way.release()
                if job.cancelled:
                    if isinstance(work, Generator):
                        work.close()  # This lets an export remove its draft.
                    break
                if progress and perf_counter() >= due:
                    due = perf_counter() + PROGRESS_INTERVAL
                    self._reported.emit(job, partial(progress, item))
            self._reported.emit(job, partial(done, item))
        except Exception as error:
            self._reported.emit(job, partial(failed or self.refused.emit, error))
            if not isinstance(error, InputError):
                self._reported.emit(
                    job, partial(sys.excepthook, type(error), error, error.__traceback__)
                )
        self._reported.emit(job, None)

    @Slot(object, object)
    def _deliver(self, job: Job, call: Callable[[], None] | None) -> None:
        if call is None:
            self._running.discard(job)
        elif not job.cancelled:
            call()
