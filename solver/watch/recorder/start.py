"""Run the program as `python PROGRAM.py` would, and record how it ends."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import _exit
from pathlib import Path
from time import monotonic, sleep
from types import FrameType, GeneratorType, ModuleType
from typing import Final, NoReturn

from .importing import OwnFiles
from .instrumenting import BUILTIN_NAME
from .journal import Journal
from .streams import Keyboard, screen
from .terms import End, Job
from .variables import Variables

CALL_FILE: Final = "<call>"
PATIENCE: Final = 2.0  # seconds to wait for Reinas, before taking it to be gone
MOST_READS_PAST_THE_END: Final = 100  # a loop that asks until it is answered would never stop
SPARE_FRAMES: Final = 20  # for the recorder's own calls, on top of the program's deepest
SCREEN_MODULES: Final = ("_tkinter", "_curses", "termios", "pygame")


def main(job_file: str) -> None:
    """Run the job. The interpreter then shuts down as usual, and calls `Recording.finish`."""
    del sys.path[0]  # where this package was found
    for name in [name for name in sys.modules if name.partition(".")[0] == __package__]:
        del sys.modules[name]  # the student may have a recorder.py too
    Recording(Job(**json.loads(Path(job_file).read_text(encoding="utf-8")))).run()


class Recording:
    """A recording is one run of one program, from its first line until Python exits."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._folder = Path(job.program).resolve().parent
        self._journal = Journal(job.record_file)
        self._variables = Variables(self._journal, job.most_events, lambda: self.abort(End.FULL))
        self._own_files = OwnFiles(self._folder, self._journal, self._variables)
        self._end = End.DONE
        self._is_finished = threading.Event()
        self._reads_past_the_end = 0
        self._events_at_end_of_input: int | None = None

    def run(self) -> None:
        self._prepare_process()
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = self._job.program
        vars(module)["__builtins__"] = builtins
        try:
            with _exit_message_printed():
                exec(self._own_files.compiled("__main__", self._job.program), vars(module))
            if self._job.call:
                with _exit_message_printed():
                    result = eval(compile(self._job.call, CALL_FILE, "eval"), vars(module))
                    print(list(result) if isinstance(result, GeneratorType) else result)
        except BaseException as error:
            self._note_error(error)

    def finish(self) -> None:
        """Write the end of the record, and wait until Reinas has seen the program's children."""
        if self._journal.is_in_a_fork or self._is_finished.is_set():
            return
        self._is_finished.set()
        _flush_open_files()
        self._variables.stop()
        self._note_position()
        self._journal.add_overflow()
        sizes = self._variables.sizes_in(vars(sys.modules["__main__"]))
        self._journal.add("end", self._end, sizes)
        self._journal.flush()
        finished = Path(self._job.finished_file)
        finished.touch()
        deadline = monotonic() + PATIENCE
        while finished.exists() and monotonic() < deadline:
            sleep(0.002)

    def abort(self, end: End, code: int = 0) -> NoReturn:
        """End the process at once, whatever the program would catch or wait for."""
        sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
        if self._end is End.DONE:
            self._end = end
        self.finish()
        _exit(code)

    def _prepare_process(self) -> None:
        setattr(builtins, BUILTIN_NAME, self._variables)
        sys.argv = [self._job.program, *self._job.arguments]
        sys.path.insert(0, str(self._folder))
        sys.meta_path.insert(0, self._own_files)
        sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
        sys.stdin = Keyboard(self._journal, self._note_end_of_input)
        sys.stdout = screen(self._journal)
        sys.stderr = screen(self._journal)
        # A program that redirects a stream puts it back from these.
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        threading.excepthook = self._note_error_in_thread
        os._exit = lambda status: self.abort(End.DONE, status)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._variables.stop)
        atexit.register(self.finish)  # the first to be registered is the last to run
        threading.Thread(target=self._keep_flushing, daemon=True).start()

    def _keep_flushing(self) -> None:
        """Flush often, so that a killed run leaves its record. End a run that outlives Reinas."""
        deadline = monotonic() + self._job.seconds + PATIENCE
        while not self._is_finished.wait(0.1):
            self._note_position()
            self._journal.flush()
            if monotonic() > deadline:
                if sys.platform != "win32":
                    os.killpg(0, signal.SIGKILL)
                _exit(0)

    def _note_position(self) -> None:
        """Note the line of its own that the program is on, if it is still running."""
        frame: FrameType | None = sys._current_frames().get(threading.main_thread().ident or 0)
        while frame and frame.f_code.co_filename not in self._own_files.files:
            frame = frame.f_back
        if frame:
            self._journal.add("at", frame.f_lineno, self._variables.sizes_in(frame.f_globals))

    def _note_end_of_input(self) -> None:
        if self._events_at_end_of_input is None:
            self._events_at_end_of_input = self._variables.events
            self._journal.add("end-of-input")
        self._reads_past_the_end += 1
        if self._reads_past_the_end > MOST_READS_PAST_THE_END:
            self.abort(End.NO_INPUT)

    def _note_error_in_thread(self, failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
            self._note_error(failure.exc_value)

    def _note_error(self, error: BaseException) -> None:
        """Note the first exception that nothing catches, with the program's line that raised it."""
        if self._end is not End.DONE:
            return
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename in self._own_files.files]
        if isinstance(error, RecursionError) and len(own) > 1:
            own.pop()  # the deepest call only happened to be the one too many
        file, line = (own[-1].filename, own[-1].lineno) if own else (None, None)
        if isinstance(error, SyntaxError) and error.filename in self._own_files.files:
            file, line = error.filename, error.lineno
        self._end = self._end_for(error, is_in_the_program=file is not None)
        text = traceback.format_exception_only(type(error), error)[-1].strip()[:300]
        self._journal.add("error", self._end, text, file, line)

    def _end_for(self, error: BaseException, is_in_the_program: bool) -> End:
        """Tell the program's own mistakes from what it lacks here."""
        has_just_met_the_end = self._events_at_end_of_input == self._variables.events
        if isinstance(error, EOFError) or (has_just_met_the_end and isinstance(error, ValueError)):
            return End.NO_INPUT
        if isinstance(error, ImportError) and error.name not in self._variables.own_modules:
            return End.NO_LIBRARY
        if isinstance(error, MemoryError):
            return End.MEMORY
        if isinstance(error, (OSError, KeyboardInterrupt)):
            return End.SURROUNDINGS
        if type(error).__module__ in SCREEN_MODULES:
            return End.SURROUNDINGS
        if isinstance(error, SyntaxError) and error.filename != CALL_FILE:
            return End.SYNTAX
        return End.CRASH if is_in_the_program else End.BAD_CALL


@contextmanager
def _exit_message_printed() -> Iterator[None]:
    """Let the program call `sys.exit`, which prints whatever is not an exit code."""
    try:
        yield
    except SystemExit as ending:
        if ending.code is not None and not isinstance(ending.code, int):
            print(ending.code, file=sys.stderr)


def _flush_open_files() -> None:
    buffered = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    for each in gc.get_objects():
        if issubclass(type(each), buffered):
            with suppress(OSError, ValueError):  # it is closed, or cannot be written
                each.flush()
