"""Load each compiled kernel once, off the caller's thread, and only when it is asked for.

A caller waits for a kernel's `load`, and only then imports that kernel's module.
"""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from threading import Lock, Thread
from typing import Final

from solver.text.translation import _

_started: list["Kernel"] = []
_listeners: list[Callable[[str], None]] = []
_starting = Lock()
_compiling = Lock()


class Kernel:
    """One module of compiled code. Its `warm_up` imports it and makes the call that compiles it."""

    def __init__(self, warm_up: Callable[[], None]) -> None:
        self._warm_up = warm_up
        self._is_usable: Future[bool] | None = None

    def load(self) -> Future[bool]:
        """Begin to load it. The result is False where Numba cannot run."""
        with _starting:
            if self._is_usable is None:
                self._is_usable = Future()
                _started.append(self)
                # It is a daemon, so that leaving the program never waits for a compile.
                Thread(target=self._load, name="kernel loader", daemon=True).start()
            return self._is_usable

    @property
    def is_loaded(self) -> bool:
        """Tell whether `load` would answer at once."""
        return self._is_usable is not None and self._is_usable.done()

    def waiting(self) -> Iterator[None]:
        """Load it, giving way now and then so that the caller can be stopped."""
        while wait([self.load()], timeout=0.02).not_done:
            yield

    def _load(self) -> None:
        # NumPy would start a spinning thread a core, for linear algebra that is never used here.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        is_usable = False
        try:
            with _compiling:
                self._warm_up()
                gc.freeze()  # Numba's many objects would make each collection a visible pause.
            is_usable = True
        except Exception as error:
            _report(error)
        finally:
            self.load().set_result(is_usable)


def _census() -> None:
    from solver.queens.compiled import census

    census.warm_up()


def _listing() -> None:
    from solver.queens.compiled import listing

    listing.warm_up()


def _sweep() -> None:
    from solver.queens.compiled import sweep

    sweep.warm_up()


def _halves() -> None:
    from solver.queens.compiled import halves

    halves.warm_up()


def _few() -> None:
    from solver.queens.compiled import few

    few.warm_up()


CENSUS: Final = Kernel(_census)
LISTING: Final = Kernel(_listing)
SWEEP: Final = Kernel(_sweep)
HALVES: Final = Kernel(_halves)
FEW: Final = Kernel(_few)


def cores() -> int:
    """Return how many threads compiled code may use. A kernel must have been loaded."""
    from solver.queens.compiled import jit

    return jit.CORES


@cache
def pool() -> ThreadPoolExecutor:
    """Return the threads for compiled code. Every run shares them, so that they never pile up."""
    return ThreadPoolExecutor(cores(), "kernel")


def was_started() -> bool:
    return bool(_started)


def libraries_loaded() -> int:
    """Return a number that grows whenever a kernel or NumPy is loaded."""
    return len(_started) + (1 if "numpy" in sys.modules else 0)


def when_missing(tell: Callable[[str], None]) -> None:
    """Ask to be told once, on the loader's thread, if Numba cannot be used."""
    _listeners.append(tell)


def _report(error: Exception) -> None:
    cause = f"{type(error).__name__}: {error}".splitlines()[0][:200]
    message = _(
        "Numba cannot be used ({cause}). Results are the same, but large searches are slow."
    )
    while _listeners:
        _listeners.pop()(message.format(cause=cause))
