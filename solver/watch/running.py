"""Run a student's program in a child process. This is the only place where Reinas runs one."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Generator
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Final, NamedTuple

import psutil

from solver.text.errors import InputError, excerpt
from solver.text.files import cause_of, read_file
from solver.text.translation import _
from solver.timeline.ending import memory_budget
from solver.watch.record import End, Record

USUAL_SECONDS: Final = 10.0
MOST_EVENTS: Final = 400_000


class Request(NamedTuple):
    path: Path
    inputs: tuple[str, ...] = ()  # a line each
    call: str = ""
    arguments: tuple[str, ...] = ()
    python: str = ""
    seconds: float = USUAL_SECONDS
    variable: str = ""
    size: int | None = None
    text: str | None = None  # of a log that is in no file

    @property
    def is_program(self) -> bool:
        return is_program(self.path)


def is_program(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw")


def record_program(request: Request) -> Generator[None, None, Record]:
    """Dropping it ends the child."""
    read_file(request.path)  # a file that cannot be read is no fault of the program's
    program, record = request.path.absolute(), Record(request.path.name)
    with TemporaryDirectory(prefix="reinas-", ignore_cleanup_errors=True) as folder:
        job, written, errors = (Path(folder, name) for name in ("job", "record", "errors"))
        details = {
            "program": str(program),
            "folder": str(program.parent),
            "record": str(written),
            "input": "".join(line + "\n" for line in request.inputs),
            "events": MOST_EVENTS,
        }
        job.write_text(json.dumps(request._asdict() | details | {"path": None}), encoding="utf-8")
        child = _start(request.python or _usual_python(), job, errors)
        try:
            limit = yield from _waiting(child, request.seconds)
        finally:
            _end(child)
        if not written.exists() and not limit:
            message = _("{python} could not start the recorder: {error}")
            last_words = errors.read_text(errors="replace").strip().rpartition("\n")[2]
            raise InputError(message.format(python=child.args[0], error=excerpt(last_words)))  # type: ignore[index]
        record.end = limit or End.DONE
        if written.exists():
            with written.open(encoding="utf-8") as lines:
                yield from record.read(lines)
        if not limit and child.returncode:
            record.end = End.CRASH
            record.error = _("Python ended with code {code}.").format(code=child.returncode)
    for file in {str(program), *(site.file for site in record.sites)}:
        with suppress(OSError, SyntaxError, ValueError):
            record.sources[file] = decode_source(Path(file).read_bytes())
    return record


def _usual_python() -> str:
    """The bundle has none of its own to lend."""
    if not getattr(sys, "frozen", False):
        return sys.executable
    if found := next(filter(None, map(shutil.which, ("py", "python3", "python"))), None):
        return found
    raise InputError(_("No Python was found to run the program: name one with --python."))


def _start(python: str, job: Path, errors: Path) -> subprocess.Popen[bytes]:
    environment = os.environ | {"MPLBACKEND": "Agg", "PYTHONDONTWRITEBYTECODE": "1"}
    if getattr(sys, "frozen", False):  # the bundle's libraries are not that Python's
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        with errors.open("wb") as stream:
            return subprocess.Popen(
                [python, str(Path(__file__).with_name("recorder.py")), str(job)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=stream,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except OSError as error:
        message = _("Cannot run {python}: {cause}.")
        raise InputError(message.format(python=python, cause=cause_of(error))) from error


def _waiting(child: subprocess.Popen[bytes], seconds: float) -> Generator[None, None, End | None]:
    deadline = perf_counter() + seconds
    while perf_counter() < deadline:
        with suppress(subprocess.TimeoutExpired):
            child.wait(0.01)
            return None
        with suppress(psutil.Error):
            if psutil.Process(child.pid).memory_info().rss > memory_budget():
                return End.MEMORY
        yield
    return End.TIME


def _end(child: subprocess.Popen[bytes]) -> None:
    with suppress(psutil.Error):
        for each in (
            psutil.Process(child.pid).children(recursive=True) if child.poll() is None else ()
        ):
            each.kill()
    child.kill()
    child.wait()
