"""Pick the command, and turn every way of ending into an exit code."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from app.cli.output import PipeClosed
from app.process.exit_code import ENDING_SIGNALS, Exit
from app.process.messages import say
from solver.queens.compiled import loader
from solver.text.errors import InputError
from solver.text.translation import _


class _Terminated(BaseException):
    """Unwinds as Ctrl+C does, so that a half-written file is removed."""


def main(arguments: Sequence[str], report: Callable[[object], None] = say) -> int:
    try:
        from app.cli.parser import parse

        command, options = parse(arguments)
        # Each command has its own file, so that none waits for the imports of another.
        return int(getattr(import_module(f"{__package__}.{command}"), command)(options))
    except InputError as error:
        if isinstance(error.__cause__, BrokenPipeError):  # as with -o /dev/stdout
            return Exit.OK
        report(error)
        return Exit.BAD_INPUT
    except PipeClosed:
        return Exit.OK
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except _Terminated as signal_number:
        return 128 + int(signal_number.args[0])
    except Exception as error:  # Python would exit with 1, which here means "no solution"
        sys.__excepthook__(type(error), error, error.__traceback__)
        message = _("Something went wrong inside Reinas, so there is no result: {error}")
        report(message.format(error=repr(error)))
        return Exit.INTERNAL


def run(windowed: bool = False) -> None:
    if getattr(sys, "frozen", False):  # in the bundle, this program is its own worker process
        import_module("multiprocessing").freeze_support()
    gc.set_threshold(50_000)  # by default, imports alone would set off a hundred collections
    windowed |= sys.stderr is None
    for name in ("stdin", "stdout", "stderr"):  # under pythonw there are none
        stream = getattr(sys, name) or Path(os.devnull).open("r+")  # noqa: SIM115
        setattr(sys, name, stream)
        if name != "stdin" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has its own wish
            signal.signal(number, _terminate)
    loader.when_missing(say)
    code = int(main(sys.argv[1:], _show if windowed else say))
    if loader.was_started():
        # Tearing Numba down takes a tenth of a second, and is unsafe in the middle of a compile.
        atexit.register(_leave, code)
    sys.exit(code)


def run_windowed() -> None:
    """The entry that opens no console on Windows."""
    run(windowed=True)


def _show(message: object) -> None:
    say(message)
    from app.application import show_failure

    show_failure(str(message))


def _terminate(number: int, _frame: object) -> None:
    for each in ENDING_SIGNALS:  # a second one must not cut the clearing up short
        signal.signal(each, signal.SIG_IGN)
    raise _Terminated(number)


def _leave(code: int) -> None:
    try:
        sys.stdout.flush()
    finally:
        os._exit(code)
