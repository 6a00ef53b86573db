"""The program's standard streams."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

from .journal import Journal

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def screen(journal: Journal) -> io.TextIOWrapper:
    """Return a stream whose text goes into the record."""
    return io.TextIOWrapper(_Screen(journal), "utf-8", "replace", "\n", write_through=True)


class _Screen(io.RawIOBase):
    """These are the bytes below a `screen`, which a program may also write to."""

    name = "<stdout>"

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: ReadableBuffer) -> int:
        written = bytes(data)
        self._journal.add_printed(written.decode("utf-8", "replace"))
        return len(written)


class Keyboard(io.TextIOWrapper):
    """This is the real standard input. It also echoes each line, as a terminal would."""

    def __init__(self, journal: Journal, at_the_end: Callable[[], None]) -> None:
        super().__init__(open(0, "rb", closefd=False), "utf-8")  # noqa: SIM115
        self._journal = journal
        self._at_the_end = at_the_end

    def readline(self, size: int = -1) -> str:  # type: ignore[override]  # as in TextIOWrapper
        line = super().readline(size)
        if line:
            self._journal.add("echo", line)
        else:
            self._at_the_end()
        return line
