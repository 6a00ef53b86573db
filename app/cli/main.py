"""Pick the command, and turn every way of ending into an exit code."""

import atexit
import io
import os
import sys
from collections.abc import Sequence

from app.cli import commands, parser
from app.cli.exit_code import Exit
from app.cli.progress import say
from solver.census import loader
from solver.errors import InputError
from solver.formats.files import cause_of
from solver.i18n import _


def main(arguments: Sequence[str]) -> int:
    try:
        command, options = parser.parse(arguments)
        code = commands.COMMANDS[command](options)
        sys.stdout.flush()
    except InputError as error:
        say(error)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as error:  # files have their own messages, so this is standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit flushes again
        if isinstance(error, BrokenPipeError):
            return Exit.OK
        message = _("Cannot write the output: {cause}.").format(cause=cause_of(error))
        say(message)
        return Exit.BAD_INPUT
    return code


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    code = int(main(sys.argv[1:]))
    if loader.was_started():
        # Tearing Numba down takes a tenth of a second, and is unsafe in the middle of a compile.
        atexit.register(_leave, code)
    sys.exit(code)


def _leave(code: int) -> None:
    try:
        sys.stdout.flush()
    finally:
        os._exit(code)
