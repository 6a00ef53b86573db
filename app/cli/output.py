"""Where a command's result goes: standard output, or the file of `-o`."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from solver.text.errors import InputError
from solver.text.files import Sink, atomic_write, cause_of
from solver.text.translation import _


class PipeClosed(Exception):
    """The reader has had enough, as `head` does. That is no failure."""


def output(path: Path | None) -> AbstractContextManager[Sink]:
    """Open it first, so that a path that cannot be written is refused before a long search."""
    return atomic_write(path) if path else nullcontext(Sink(sys.stdout.buffer, _errors))


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
            raise PipeClosed from error
        raise InputError(
            _("Cannot write the output: {cause}.").format(cause=cause_of(error))
        ) from error
