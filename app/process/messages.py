"""Standard error: messages, and a progress line."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Final

FIRST_DELAY: Final = 0.7  # A wait of fewer seconds than this is not felt.
INTERVAL: Final = 0.2  # seconds


def say(message: object) -> None:
    """Write a message to standard error, with the program's name before it."""
    with suppress(OSError):  # With nobody to tell, the exit code must still be right.
        print(f"reinas: {message}", file=sys.stderr, flush=True)


class ProgressLine:
    """This line rewrites itself, on a terminal only, and only once a wait is felt."""

    def __init__(self) -> None:
        self._began = perf_counter()
        self._due = self._began + FIRST_DELAY if sys.stderr.isatty() else float("inf")
        self._width = 0

    @property
    def elapsed(self) -> float:
        """Return the seconds since the work began."""
        return perf_counter() - self._began

    def show(self, text: Callable[[], str]) -> None:
        """Show a new text if one is due. Only then is the text worked out."""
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
