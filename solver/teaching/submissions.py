"""Collect a class's files as texts, from folders and zips. Nothing is run or unpacked to disk."""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import takewhile
from pathlib import Path, PurePosixPath
from stat import S_ISREG
from typing import BinaryIO, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from solver.teaching.marks import Submission
from solver.text.errors import InputError
from solver.text.files import MOST_BYTES, cause_of, read_file, read_stream, require_text
from solver.text.translation import _, number

MOST_FILES: Final = 20_000
MOST_DEPTH: Final = 50  # Deeper in a zip than this, a folder may be taken for an empty one.
MOST_TEXT: Final = 256 * 2**20  # So many characters may be held in memory at once.
MOST_UNPACKED: Final = 2 * 2**30  # So many bytes leave room for a photo from each student.

# What systems and editors leave in a folder, and nobody hands in.
_CLUTTER: Final = re.compile(r"\.(?!\.$).*|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini")
_ENCRYPTED: Final = 0x1  # a flag of a zip's member
# zipfile lets through the errors of whatever part of it a damaged zip upsets.
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


def is_zip(path: Path | str) -> bool:
    """Tell a zip by its name, since a word processor's documents are zips inside as well."""
    return str(path).lower().endswith(".zip")


def collect(paths: Sequence[Path], leave_out: Sequence[Path] = ()) -> Iterator[Submission]:
    """Yield a submission for each file in these files, folders and zips, and each empty folder.

    A bad file does not end the rest. `leave_out` is for the teacher's own, such as the report.
    """
    found = _paths_in(paths)
    if leave_out:
        left_out = set(map(os.path.realpath, leave_out))
        found = [path for path in found if os.path.realpath(path) not in left_out]
    is_one_empty_folder = len(found) == 1 and found == list(paths) and found[0].is_dir()
    if not found or is_one_empty_folder:
        raise InputError(_("There is no file in that folder."))
    collector = _Collector()
    for path in found:
        yield from collector.read_path(path)


def _paths_in(paths: Iterable[Path]) -> list[Path]:
    """Return the files in and among the paths, and the folders that have none, in order."""
    found: set[Path] = set()
    waiting = list(paths)
    named = set(waiting)
    while waiting:
        path = waiting.pop()
        inside = _paths_inside(path, follows_link=path in named)
        waiting += inside
        if not inside:
            found.add(path)
        _require_few_enough(len(found))
    return sorted(found, key=lambda path: _natural_order(str(path)))


def _paths_inside(path: Path, follows_link: bool) -> list[Path]:
    try:
        if path.is_symlink() and not follows_link:  # it may lead round in a circle
            return []
        return [each for each in path.iterdir() if not _CLUTTER.fullmatch(each.name)]
    except OSError:  # it is no folder, or one whose fault is named when it is read
        return []


def _natural_order(name: str) -> tuple[str, str]:
    """Return a key that sorts student 2 before student 10."""
    return re.sub(r"\d+", lambda digits: digits.group().zfill(12), name.casefold()), name


def _require_few_enough(files: int) -> None:
    if files > MOST_FILES:
        raise InputError(
            _("There are more than {most} files here.").format(most=number(MOST_FILES))
        )


class _Collector:
    """A collector reads files and zips, and holds them all together to the limits."""

    def __init__(self) -> None:
        self._files = 0
        self._text = 0
        self._unpacked = 0

    def read_path(self, path: Path) -> Iterator[Submission]:
        """Yield the submission that a file is, or those that a zip holds."""
        try:
            refusal = _why_it_is_no_file(path)
        except OSError as error:
            refusal = _("Cannot read {path}: {cause}.").format(path=path, cause=cause_of(error))
        if refusal:
            yield self._refused(str(path), refusal)
        elif is_zip(path):
            yield from self._read_zip(str(path), path, may_hold_zips=True)
        else:
            yield self._submission(str(path), partial(read_file, path))

    def _read_zip(
        self, name: str, source: Path | BinaryIO, may_hold_zips: bool
    ) -> Iterator[Submission]:
        try:
            archive = ZipFile(source)
        except _DAMAGE:
            yield self._refused(name, _("The zip is damaged, or is no zip."))
            return
        with archive:
            members = _members_of(archive)
            _require_few_enough(self._files + len(members))
            self._count_unpacked(members)
            if not members:
                yield self._refused(name, _("There is no file in that zip."))
            for member in members:
                full_name = f"{name}{os.sep}{member.filename.rstrip('/')}"
                # A student's own zip may lie inside the platform's.
                if is_zip(member.filename) and may_hold_zips:
                    yield from self._read_inner_zip(full_name, archive, member)
                else:
                    yield self._submission(full_name, partial(_text_of_member, archive, member))

    def _read_inner_zip(self, name: str, archive: ZipFile, member: ZipInfo) -> Iterator[Submission]:
        try:
            data = _bytes_of_member(archive, member)
        except InputError as error:
            yield self._refused(name, str(error))
        else:
            yield from self._read_zip(name, BytesIO(data), may_hold_zips=False)

    def _submission(self, name: str, read: Callable[[], str]) -> Submission:
        try:
            text = read()
            require_text(text)
        except InputError as error:
            return self._refused(name, str(error))
        self._count_file(text)
        return Submission(name, text)

    def _refused(self, name: str, refusal: str) -> Submission:
        self._count_file("")
        return Submission(name, refusal=refusal)

    def _count_file(self, text: str) -> None:
        self._files += 1
        _require_few_enough(self._files)
        self._text += len(text)
        if self._text > MOST_TEXT:
            raise InputError(_("These files hold more than 256 MiB of text: mark them in parts."))

    def _count_unpacked(self, members: list[ZipInfo]) -> None:
        """Refuse a small zip that would take hours to unpack, before any of that is done."""
        self._unpacked += sum(each.file_size for each in members if each.file_size <= MOST_BYTES)
        if self._unpacked > MOST_UNPACKED:
            raise InputError(_("The zips hold more than 2 GiB: mark them in parts."))


def _why_it_is_no_file(path: Path) -> str:
    """Return an empty string for a plain file, or for `-`, which is standard input."""
    if str(path) == "-" or S_ISREG(path.stat().st_mode):
        return ""
    if not path.is_dir():  # a pipe would never end
        return _("It is not a plain file.")
    if all(_CLUTTER.fullmatch(each.name) for each in path.iterdir()):
        return _("The folder is empty.")
    return _("It is a link to another folder.")


def _members_of(archive: ZipFile) -> list[ZipInfo]:
    """Return a zip's files, and its folders that have none, in order."""
    files = []
    folders: set[tuple[str, ...]] = set()  # each as the parts of its path
    for member in archive.infolist():
        parts = PurePosixPath(member.filename).parts
        wanted = tuple(takewhile(lambda part: not _CLUTTER.fullmatch(part), parts))
        if wanted == parts and not member.filename.endswith("/"):
            files.append(member)
        else:
            folders.add(wanted)
    # A folder is in use if its path begins that of a file, or of another folder.
    paths = [*folders, *(PurePosixPath(member.filename).parts for member in files)]
    used = {parts[:depth] for parts in paths for depth in range(min(len(parts), MOST_DEPTH))}
    empty = [ZipInfo("/".join(parts) + "/") for parts in folders - used if parts]
    return sorted(files + empty, key=lambda member: _natural_order(member.filename))


def _text_of_member(archive: ZipFile, member: ZipInfo) -> str:
    if member.filename.endswith("/"):
        raise InputError(_("The folder is empty."))
    return read_stream(BytesIO(_bytes_of_member(archive, member)))


def _bytes_of_member(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.file_size > MOST_BYTES:
        raise InputError(_("The input is larger than 16 MiB, which no board needs."))
    if member.flag_bits & _ENCRYPTED:
        raise InputError(_("It has a password: unpack the zip first."))
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # only these unpack a bit at a time
        raise InputError(_("It is compressed in an unusual way: unpack the zip first."))
    try:
        with archive.open(member) as stream:
            return stream.read(MOST_BYTES)
    except _DAMAGE as error:
        raise InputError(_("The zip is damaged, or is no zip.")) from error
