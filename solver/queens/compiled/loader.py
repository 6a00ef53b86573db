"""Load a compiled kernel once, off the caller's thread, and only when asked."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from importlib import import_module
from threading import Lock, Thread
from typing import Any, NamedTuple

from solver.text.translation import _


class Engine(NamedTuple):
    kernel: Any  # the module
    cores: int
    pool: ThreadPoolExecutor


_engines: dict[str, Future[Engine | None]] = {}
_listeners: list[Callable[[str], None]] = []
_asking, _loading = Lock(), Lock()


def load(kernel: str) -> Future[Engine | None]:
    """Its result is None where Numba cannot run. The generators then do all the work."""
    with _asking:
        if kernel not in _engines:
            _engines[kernel] = Future()
            # A daemon, so that leaving the program never waits for a compile.
            Thread(target=_load, args=(kernel,), name="kernel loader", daemon=True).start()
    return _engines[kernel]


def waiting(kernel: str) -> Iterator[None]:
    """Load it, giving way now and then so that the caller can be stopped."""
    while wait([load(kernel)], timeout=0.02).not_done:
        yield


def was_started() -> bool:
    return bool(_engines)


def libraries_loaded() -> int:
    return len(_engines) + ("numpy" in sys.modules)


def when_missing(tell: Callable[[str], None]) -> None:
    """It is told once, on the loader's thread."""
    _listeners.append(tell)


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    """Shared by every run, so that threads never pile up."""
    return ThreadPoolExecutor(threads, "kernel")


def _load(name: str) -> None:
    # NumPy would start a spinning thread per core for linear algebra that is never used here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    engine = None
    try:
        with _loading:
            kernel = import_module(f"{__package__}.{name}")
            kernel.warm_up()  # the first call compiles
            gc.freeze()  # Numba's many objects would make each later collection a visible pause
            cores = import_module(f"{__package__}.jit").CORES
            engine = Engine(kernel, cores, _pool(cores))
    except Exception as error:
        message = _(
            "Numba cannot be used ({cause}). Results are the same, but large searches are slow."
        )
        while _listeners:
            _listeners.pop()(
                message.format(cause=f"{type(error).__name__}: {error}".splitlines()[0][:200])
            )
    finally:
        _engines[name].set_result(engine)
