"""Load the compiled census once, off the caller's thread, and only when asked."""

import gc
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock, Thread
from typing import NamedTuple

from solver.queens.census.subtree import Census, Subtree
from solver.text.translation import _


class Engine(NamedTuple):
    census: Callable[[Subtree, int, bool], Census | None]
    cores: int
    pool: ThreadPoolExecutor  # shared by every run, so that threads never pile up


_engine: Future[Engine | None] = Future()
_listeners: list[Callable[[str], None]] = []
_lock = Lock()
_started = False


def load() -> Future[Engine | None]:
    """Its result is None where Numba cannot run. The generators then do all the work."""
    global _started
    with _lock:
        if not _started:
            _started = True
            # A daemon, so that leaving the program never waits for a compile.
            Thread(target=_load, name="census loader", daemon=True).start()
    return _engine


def waiting() -> Iterator[None]:
    """Load it, giving way now and then so that the caller can be stopped."""
    while wait([load()], timeout=0.02).not_done:
        yield


def was_started() -> bool:
    return _started


def when_missing(tell: Callable[[str], None]) -> None:
    """It is told once, on the loader's thread."""
    _listeners.append(tell)


def _load() -> None:
    # NumPy would start a spinning thread per core for linear algebra that is never used here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    engine = None
    try:
        from solver.queens.census import kernel

        kernel.census(Subtree([1], [0], 1), 1, False)  # the first call compiles
        gc.freeze()  # Numba's many objects would make each later collection a visible pause
        engine = Engine(kernel.census, kernel.CORES, ThreadPoolExecutor(kernel.CORES, "census"))
    except Exception as error:
        message = _(
            "Numba cannot be used ({cause}). Results are the same, but large searches are slow."
        )
        for tell in _listeners:
            tell(message.format(cause=f"{type(error).__name__}: {error}".splitlines()[0][:200]))
    finally:
        _engine.set_result(engine)
