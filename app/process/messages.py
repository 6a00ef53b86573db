"""Standard error: messages, and a progress line."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

FIRST, INTERVAL = 0.7, 0.2  # seconds


def say(message: object) -> None:
    with suppress(OSError):  # with nobody to tell, the exit code must still be right
        print(f"reinas: {message}", file=sys.stderr, flush=True)


class ProgressLine:
    """Rewrites itself, on a terminal only, and only once a wait is felt."""

    def __init__(self) -> None:
        self._began = perf_counter()
        self._due = self._began + FIRST if sys.stderr.isatty() else float("inf")
        self._width = 0

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._began

    def show(self, text: Callable[[], str]) -> None:
        if perf_counter() >= self._due:
            self._due = perf_counter() + INTERVAL
            self._write(text()[: shutil.get_terminal_size().columns - 1])

    def clear(self) -> None:
        if self._width:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{text:<{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(text)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_exception: object) -> None:
        self.clear()
