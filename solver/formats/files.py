"""Read a file within the size limit, and write one all or nothing."""

import errno
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final

from solver.errors import InputError
from solver.i18n import N_, _

MOST_BYTES: Final = 16 * 2**20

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
}


def cause_of(error: OSError) -> str:
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    # Bytes that are not text can only be in a title, or in a file that is refused anyway.
    return data.decode(json.detect_encoding(data), errors="replace")


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        message = _("Cannot read {path}: {cause}.")
        raise InputError(message.format(path=path, cause=cause_of(error))) from error


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("Cannot write {path}: {cause}.")
        raise InputError(message.format(path=path, cause=cause_of(error))) from error


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """The file changes only if the block ends well; otherwise nothing is left behind."""
    with write_errors(path):
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = _draft_beside(target)
        try:
            with draft.open("wb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except BaseException:
            if draft.exists():
                draft.unlink()
            raise


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A new folder that appears, whole, only if the block ends well."""
    with write_errors(path):
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            message = _("{path} already exists and is not an empty folder: choose another name.")
            raise InputError(message.format(path=path))
        draft = _draft_beside(path.resolve())
        draft.mkdir()
        try:
            yield draft
            path.mkdir(exist_ok=True)
            for file in sorted(draft.iterdir()):
                file.replace(path / file.name)
        finally:
            shutil.rmtree(draft)


def _draft_beside(target: Path) -> Path:
    return target.parent / f".reinas-{os.urandom(4).hex()}.part"


def write_text(path: Path, text: str) -> None:
    with atomic_write(path) as stream:
        stream.write(text.encode())
