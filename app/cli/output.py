"""Where a command's result goes: to standard output, the file of `-o`, or a window."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from solver.kinds import result_pieces
from solver.text.errors import InputError
from solver.text.files import Sink, atomic_write, cause_of
from solver.text.translation import _
from solver.timeline.snapshot import Snapshot


class PipeClosed(Exception):
    """The reader has had enough, as `head` does. That is no failure."""


def output(path: Path | None) -> AbstractContextManager[Sink]:
    """Return the place to write to. Open it early, so that a bad path wastes no long search."""
    return atomic_write(path) if path else nullcontext(Sink(sys.stdout.buffer, _errors))


def has_display() -> bool:
    """Tell whether a window can be opened."""
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))


def require_no_terminal(path: Path | None, format_name: str) -> None:
    """Refuse to send a picture's bytes to a terminal."""
    if not path and sys.stdout.isatty():
        message = _("A terminal cannot show {format}: name a file with -o.")
        raise InputError(message.format(format=format_name))


def result_of(end: Snapshot, format_name: str, base: int) -> str:
    """Return the result of a run, in one of its kind's formats."""
    return "".join(result_pieces(end, format_name, base))


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Python flushes once more as it exits, and that would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        is_closed_on_windows = os.name == "nt" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or is_closed_on_windows:
            raise PipeClosed from error
        message = _("Cannot write the output: {cause}.")
        raise InputError(message.format(cause=cause_of(error))) from error
