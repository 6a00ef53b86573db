"""Read a file within the size limit, and write a file either whole or not at all."""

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
from typing import TYPE_CHECKING, BinaryIO, Final

from solver.text.errors import InputError
from solver.text.translation import N_, _

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

MOST_BYTES: Final = 16 * 2**20
MOST_LINKS: Final = 40  # a longer chain of symbolic links is taken for a circle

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
    """Return why an operation on a file failed, translated if it is a common cause."""
    windows_code = getattr(error, "winerror", None)
    if windows_code in _WINDOWS_CAUSES:
        return _(_WINDOWS_CAUSES[windows_code])
    if error.errno in _CAUSES:
        return _(_CAUSES[error.errno])
    return error.strerror or str(error)


def read_stream(stream: BinaryIO) -> str:
    """Return the text of a stream, which may be in UTF-8, UTF-16 or UTF-32."""
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    # Bytes that are not text can only be in a title, or in a file that is refused anyway.
    return data.decode(json.detect_encoding(data), errors="replace")


def read_file(path: Path) -> str:
    """Return the text of a file, or of standard input if the path is "-"."""
    if str(path) == "-":
        return read_stream(sys.stdin.buffer)
    with _as_input_error(_("Cannot read {path}: {cause}."), path), path.open("rb") as stream:
        return read_stream(stream)


def write_errors(path: Path) -> AbstractContextManager[None]:
    """Return a context in which an OSError becomes the InputError "Cannot write {path}"."""
    return _as_input_error(_("Cannot write {path}: {cause}."), path)


@contextmanager
def _as_input_error(message: str, path: Path) -> Iterator[None]:
    """Turn an OSError into an InputError, filling in the message's path and cause."""
    try:
        yield
    except OSError as error:
        raise InputError(message.format(path=path, cause=cause_of(error))) from error


class Sink(io.RawIOBase):
    """A sink writes to a stream, and turns a failed write into a message for the user.

    Only the writes run inside `errors`, so an error elsewhere is never blamed on the file.
    """

    def __init__(
        self, stream: BinaryIO, errors: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._stream = stream
        self._errors = errors
        self.written = 0  # bytes

    def write(self, data: "ReadableBuffer") -> int:
        """Write and flush the bytes, and return how many they were."""
        with self._errors():
            self._stream.write(data)
            self._stream.flush()
        size = memoryview(data).nbytes
        self.written += size
        return size

    def write_text(self, text: str) -> None:
        """Write a text in UTF-8."""
        self.write(text.encode(errors="replace"))


@contextmanager
def atomic_write(path: Path) -> Iterator[Sink]:
    """Give a sink whose bytes replace the file only if the `with` block ends without an error.

    They go to a draft beside the file, which is then renamed or removed. A device or a pipe cannot
    be replaced, so it is written to directly.
    """
    errors = partial(write_errors, path)
    with errors():
        target = _file_to_replace(path)
    if target is None:
        with _open_to_append(path, shown_as=path) as stream:
            yield Sink(stream, errors)
        return

    draft = _draft_beside(target)
    try:
        with _open_to_append(draft, shown_as=path) as stream:
            yield Sink(stream, errors)
            with errors():
                os.fsync(stream.fileno())
                stream.close()
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
    finally:
        with suppress(OSError):  # if all went well, the draft is gone already
            draft.unlink()


def _file_to_replace(path: Path) -> Path | None:
    """Return the file that a path leads to, or None for a device, a pipe or an open stream."""
    target = _follow_links(path)
    if target is None or not target.exists():
        return target
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return target if target.is_file() else None


@contextmanager
def _open_to_append(path: Path, shown_as: Path) -> Iterator[BinaryIO]:
    with write_errors(shown_as):
        stream = path.open("ab")
    try:
        yield stream
    finally:
        with suppress(OSError):  # closing fails only after a write has, whose error matters more
            stream.close()


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Give a draft folder, whose files move to `path` only if the block ends without an error."""
    with write_errors(path):
        target = _follow_links(path) or path
        is_empty_folder = target.is_dir() and not any(target.iterdir())
        if target.exists() and not is_empty_folder:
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
    """Write a text to a file in UTF-8, either whole or not at all."""
    with atomic_write(path) as sink:
        sink.write_text(text)


def _follow_links(path: Path) -> Path | None:
    """Return where a path's links lead, or None if to an open stream, as /dev/stdout does."""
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
    """Return a new hidden name in the same folder, since a rename is atomic only on one disk."""
    return target.parent / f".reinas-{os.urandom(4).hex()}.part"


def require_text(text: str) -> None:
    """Raise an InputError if the input is too large, or is binary data."""
    if len(text) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    if "\0" in text:
        raise InputError(_("This is not a text file. Save it as plain text or CSV first."))


def without_colours(text: str) -> str:
    """Return a text without the colour codes that come with a copy from a terminal."""
    return re.sub(r"\x1b\[[\d;]{0,20}[A-Za-z]", "", text)
