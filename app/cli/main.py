"""Pick the command, and turn every way of ending into an exit code."""

import atexit
import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TextIO

from app.cli.output import PipeClosed
from app.process.exit_code import ENDING_SIGNALS, Exit
from app.process.messages import say
from solver.queens.compiled import loader
from solver.text.errors import InputError
from solver.text.translation import _


class _Terminated(BaseException):
    """A signal has asked for an exit. It unwinds as Ctrl+C does, so no half-written file stays."""

    def __init__(self, signal_number: int) -> None:
        super().__init__(signal_number)
        self.signal_number = signal_number


def main(arguments: Sequence[str], report: Callable[[object], None] = say) -> int:
    """Run the command that the arguments name, and return its exit code."""
    try:
        from app.cli.parser import parse

        name, options = parse(arguments)
        return _command(name)(options)
    except InputError as error:
        if isinstance(error.__cause__, BrokenPipeError):  # This happens with -o /dev/stdout.
            return Exit.OK
        report(error)
        return Exit.BAD_INPUT
    except PipeClosed:
        return Exit.OK
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except _Terminated as terminated:
        return 128 + terminated.signal_number
    except Exception as error:  # Python would exit with 1, which here means "no solution".
        sys.__excepthook__(type(error), error, error.__traceback__)
        message = _("Something went wrong inside Reinas, so there is no result: {error}")
        report(message.format(error=repr(error)))
        return Exit.INTERNAL


def _command(name: str) -> Callable[[Namespace], int]:
    """Import one command alone, so that it does not wait for what the others need."""
    match name:
        case "solve":
            from app.cli.solve import solve

            return solve
        case "count":
            from app.cli.count import count

            return count
        case "trace":
            from app.cli.trace import trace

            return trace
        case "verify":
            from app.cli.verify import verify

            return verify
        case "compare":
            from app.cli.compare import compare

            return compare
        case "watch":
            from app.cli.watch import watch

            return watch
        case "exercises":
            from app.cli.exercises import exercises

            return exercises
        case _:
            from app.cli.window import window

            return window


def run(windowed: bool = False) -> None:
    """Set the process up, run its command, and exit. With `windowed`, errors get a dialog."""
    if getattr(sys, "frozen", False):
        _prepare_the_bundle()
    gc.set_threshold(50_000)  # By default, imports alone would set off a hundred collections.
    if sys.stderr is None:
        windowed = True
    _prepare_streams()
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has its own wish.
            signal.signal(number, _terminate)
    loader.when_missing(say)
    code = int(main(sys.argv[1:], _show if windowed else say))
    if loader.was_started():
        # Tearing Numba down takes a tenth of a second, and is unsafe in the middle of a compile.
        atexit.register(_leave, code)
    gc.freeze()  # Python then skips its last collections, which take a tenth of a short command.
    sys.exit(code)


def run_windowed() -> None:
    """Run as the program that opens no console on Windows."""
    run(windowed=True)


def _prepare_the_bundle() -> None:
    """Do what only the build that needs no Python must do."""
    import multiprocessing

    # Compiled code goes to the user's cache: a file added to the app breaks its seal on macOS.
    places = "UserProvidedCacheLocator,UserWideCacheLocator"
    os.environ.setdefault("NUMBA_CACHE_LOCATOR_CLASSES", places)
    multiprocessing.freeze_support()  # This program is also its own worker process.


def _prepare_streams() -> None:
    """Stand in for the streams that pythonw lacks, and write UTF-8 on every system."""

    def nowhere() -> TextIO:
        return Path(os.devnull).open("r+")

    sys.stdin = sys.stdin or nowhere()
    sys.stdout = sys.stdout or nowhere()
    sys.stderr = sys.stderr or nowhere()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _show(message: object) -> None:
    say(message)
    from app.application import show_failure

    show_failure(str(message))


def _terminate(number: int, _frame: object) -> None:
    for each in ENDING_SIGNALS:  # A second one must not cut the clearing up short.
        signal.signal(each, signal.SIG_IGN)
    raise _Terminated(number)


def _leave(code: int) -> None:
    try:
        sys.stdout.flush()
    finally:
        os._exit(code)
