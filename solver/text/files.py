"""Read a file within the size limit, and write one all or nothing."""

import errno
import io
import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Final

from solver.text.errors import InputError
from solver.text.translation import N_, _

MOST_BYTES: Final = 16 * 2**20
MOST_LINKS: Final = 40

# The system's own texts are in English whatever the language.
_CAUSES: Final[dict[int | None, str]] = {
    errno.ENOENT: N_("there is no such file or folder"),
    errno.ENOTDIR: N_("there is no such file or folder"),
    errno.EACCES: N_("permission is denied"),
    errno.EPERM: N_("permission is denied"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENAMETOOLONG: N_("the name is too long"),
    errno.ELOOP: N_("its links go round in a circle"),
}
_WINDOWS_CAUSES: Final[dict[int | None, str]] = {
    5: N_("it is open in another program, or permission is denied"),
    32: N_("it is open in another program"),
    33: N_("it is open in another program"),
    123: N_("the name has a character that Windows does not allow"),
}


def cause_of(error: OSError) -> str:
    known = _WINDOWS_CAUSES.get(getattr(error, "winerror", None)) or _CAUSES.get(error.errno)
    return _(known) if known else error.strerror or str(error)


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    # Bytes that are not text can only be in a title, or in a file that is refused anyway.
    return data.decode(json.detect_encoding(data), errors="replace")


def read_file(path: Path) -> str:
    if str(path) == "-":
        return read_stream(sys.stdin.buffer)
    with _blamed_on(_("Cannot read {path}: {cause}."), path), path.open("rb") as stream:
        return read_stream(stream)


def write_errors(path: Path) -> AbstractContextManager[None]:
    return _blamed_on(_("Cannot write {path}: {cause}."), path)


@contextmanager
def _blamed_on(message: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(message.format(path=path, cause=cause_of(error))) from error


class Sink(io.RawIOBase):
    """A stream that explains its own errors, so that no other error is ever blamed on it."""

    def __init__(
        self, stream: BinaryIO, errors: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._stream, self._errors = stream, errors
        self.written = 0

    def write(self, data: Any) -> int:
        with self._errors():
            self._stream.write(data)
            self._stream.flush()
        self.written += len(data)
        return len(data)

    def write_text(self, text: str) -> None:
        self.write(text.encode(errors="replace"))


@contextmanager
def atomic_write(path: Path) -> Iterator[Sink]:
    """The file changes only if the block ends well; otherwise nothing is left behind."""
    errors = partial(write_errors, path)
    with errors():
        target = _behind_links(path)
        if target and target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if target and target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        # A device, a pipe or a stream that is already open is added to, never replaced.
        is_stream = not target or (target.exists() and not target.is_file())
    draft = path if is_stream or not target else _draft_beside(target)
    stream = None
    try:
        with errors():
            stream = draft.open("ab")
        yield Sink(stream, errors)
        if target and not is_stream:
            with errors():
                os.fsync(stream.fileno())
                stream.close()
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
    finally:
        with suppress(OSError):  # the error that matters has been raised
            if stream:
                stream.close()
        with suppress(OSError):
            if not is_stream:
                draft.unlink()


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A new folder that appears, whole, only if the block ends well."""
    with write_errors(path):
        target = _behind_links(path) or path
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            message = _("{path} already exists and is not an empty folder: choose another name.")
            raise InputError(message.format(path=path))
    draft = _draft_beside(target)
    try:
        with write_errors(path):
            draft.mkdir()
        yield draft
        with write_errors(path):
            target.mkdir(exist_ok=True)
            for file in sorted(draft.iterdir()):
                file.replace(target / file.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with atomic_write(path) as sink:
        sink.write_text(text)


def _behind_links(path: Path) -> Path | None:
    """None if it leads to one of this process's open files, as /dev/stdout does."""
    descriptors = os.path.realpath("/dev/fd")
    for _link in range(MOST_LINKS):
        folder = os.path.realpath(path.parent)
        path = Path(folder, path.name)
        if folder == descriptors:
            return None
        if not path.is_symlink():
            return path
        path = path.parent / path.readlink()
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))


def _draft_beside(target: Path) -> Path:
    return target.parent / f".reinas-{os.urandom(4).hex()}.part"


def require_text(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    if "\0" in text:
        raise InputError(_("This is not a text file. Save it as plain text or CSV first."))


def without_colours(text: str) -> str:
    """What was copied from a terminal."""
    return re.sub(r"\x1b\[[\d;]{0,20}[A-Za-z]", "", text)
