"""Run a student's program in a child process. This is the only place where Reinas runs one."""

import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Generator
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Final

import psutil

from solver.text.errors import InputError, excerpt
from solver.text.files import cause_of, read_file
from solver.text.translation import _
from solver.timeline.ending import memory_budget
from solver.watch.record import Error, Record
from solver.watch.recorder.terms import End, Job
from solver.watch.request import Request

MOST_EVENTS: Final = 400_000
DYING_SECONDS: Final = 2.0  # that a killed process is given to let go of its files
CENSUS_SECONDS: Final = 0.05  # between two looks at the child's own children

# The child's Python need not have Reinas, so it is told where the recorder's package lies.
_START_RECORDER: Final = (
    "import sys; sys.path[0] = sys.argv[1]; from recorder.start import main; main(sys.argv[2])"
)


def record_program(request: Request) -> Generator[None, None, Record]:
    """Run the program, and return its record. Closing the generator ends the program."""
    read_file(request.path)  # a file that cannot be read is no fault of the program's
    record = Record(request.path.name)
    with TemporaryDirectory(prefix="reinas-", ignore_cleanup_errors=True) as folder:
        child = _Child(request, Path(folder))
        try:
            limit = yield from child.wait()
        finally:
            child.end()
        if child.record_file.exists():
            with child.record_file.open(encoding="utf-8") as lines:
                yield from record.read(lines)
        elif not limit:
            raise child.failure_to_start()
    if limit and record.end in (End.DIED, End.DONE):  # an earlier crash still counts
        record.end = limit
    elif record.end is End.DIED:
        record.error = Error(_("Python ended with code {code}.").format(code=child.exit_code))
    for file in record.texts:
        with suppress(OSError, SyntaxError, ValueError):
            record.texts[file] = decode_source(Path(file).read_bytes())
    return record


class _Child:
    """The child is the recorder's process, together with every process that descends from it."""

    def __init__(self, request: Request, folder: Path) -> None:
        self.record_file = folder / "record"
        self._finished_file = folder / "finished"
        self._errors_file = folder / "errors"
        self._python = request.python or _usual_python()
        self._seconds = request.seconds
        self._family: set[psutil.Process] = set()
        job = Job(
            program=str(request.path.absolute()),
            arguments=list(request.arguments),
            call=request.call,
            seconds=request.seconds,
            most_events=MOST_EVENTS,
            record_file=str(self.record_file),
            finished_file=str(self._finished_file),
        )
        job_file = folder / "job"
        job_file.write_text(json.dumps(job._asdict()), encoding="utf-8")
        input_file = folder / "input"
        input_file.write_bytes("".join(f"{line}\n" for line in request.inputs).encode())
        self._process = self._start(job_file, input_file, request.folder)

    @property
    def exit_code(self) -> int:
        return self._process.returncode

    def wait(self) -> Generator[None, None, End | None]:
        """Wait for the program to end, and return the limit that it met first, if any."""
        deadline = perf_counter() + self._seconds
        next_census = 0.0
        while perf_counter() < deadline:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.005)
                return None
            is_finished = self._finished_file.exists()
            if is_finished or perf_counter() > next_census:
                next_census = perf_counter() + CENSUS_SECONDS
                self._take_census()
                if self._memory() > memory_budget():
                    return End.MEMORY
            if is_finished:  # no process that it has left behind can get away now
                with suppress(OSError):
                    self._finished_file.unlink()
            yield
        return End.TIME

    def end(self) -> None:
        """Kill whatever is still running."""
        self._take_census()
        if sys.platform != "win32":  # the group also holds orphans that no census has seen
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()
        self._process.kill()
        self._process.wait()
        deadline = perf_counter() + DYING_SECONDS
        while any(map(_is_alive, self._family)) and perf_counter() < deadline:
            sleep(0.002)

    def failure_to_start(self) -> InputError:
        """Return the error for a Python that could not run the recorder."""
        last_words = self._errors_file.read_text(errors="replace").strip().rpartition("\n")[2]
        message = _("{python} could not start the recorder: {error}")
        return InputError(message.format(python=self._python, error=excerpt(last_words)))

    def _start(
        self, job_file: Path, input_file: Path, folder: Path | None
    ) -> subprocess.Popen[bytes]:
        # A relative path would be looked for in the program's folder.
        found = shutil.which(self._python)
        python = str(Path(found).absolute()) if found else self._python
        try:
            with input_file.open("rb") as keyboard, self._errors_file.open("wb") as errors:
                return subprocess.Popen(
                    [python, "-c", _START_RECORDER, str(Path(__file__).parent), str(job_file)],
                    stdin=keyboard,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    cwd=folder,
                    env=_environment(),
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except OSError as error:
            message = _("Cannot run {python}: {cause}.")
            raise InputError(message.format(python=self._python, cause=cause_of(error))) from error

    def _take_census(self) -> None:
        """Remember each descendant now, since it cannot be traced once its parent has ended."""
        if self._process.poll() is None:
            with suppress(psutil.Error):
                recorder = psutil.Process(self._process.pid)
                self._family = {each for each in self._family if each.is_running()}
                self._family.update([recorder, *recorder.children(recursive=True)])

    def _memory(self) -> int:
        total = 0
        for process in self._family:
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _usual_python() -> str:
    """Return Reinas's own Python or, since the bundle has none to lend, one from the path."""
    if not getattr(sys, "frozen", False):
        return sys.executable
    for name in ("py", "python3", "python"):
        if found := shutil.which(name):
            return found
    message = _("The program needs Python 3.9 or later. Install it, or name one with --python.")
    raise InputError(message)


def _environment() -> dict[str, str]:
    environment = os.environ | {"MPLBACKEND": "Agg", "PYTHONDONTWRITEBYTECODE": "1"}
    if getattr(sys, "frozen", False):  # the bundle's libraries are not that Python's
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment
