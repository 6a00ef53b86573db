"""The exit codes, and the signals that ask for an exit."""

import signal
from enum import IntEnum
from typing import Final

from solver.timeline.ending import Status


class Exit(IntEnum):
    """These are the exit codes that the manual promises."""

    OK = 0
    NO = 1  # There is no solution, or the answer is wrong.
    BAD_INPUT = 2
    STOPPED = 3
    INTERNAL = 70  # This is EX_SOFTWARE, for a fault inside Reinas.
    INTERRUPTED = 130


BY_STATUS: Final = {
    Status.SOLVED: Exit.OK,
    Status.NO_SOLUTION: Exit.NO,
    Status.STOPPED: Exit.STOPPED,
}

ENDING_SIGNALS: Final = [
    each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
]
