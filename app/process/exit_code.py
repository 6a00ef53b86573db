"""The exit codes, and the signals that ask for an exit."""

import signal
from enum import IntEnum

from solver.timeline.ending import Status


class Exit(IntEnum):
    OK = 0
    NO = 1  # no solution, or a wrong answer
    BAD_INPUT = 2
    STOPPED = 3
    INTERNAL = 70  # EX_SOFTWARE
    INTERRUPTED = 130


BY_STATUS = {Status.SOLVED: Exit.OK, Status.NO_SOLUTION: Exit.NO, Status.STOPPED: Exit.STOPPED}

ENDING_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
]
