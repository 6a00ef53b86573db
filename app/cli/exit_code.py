"""The exit codes."""

from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    NO = 1  # no solution, or a wrong answer
    BAD_INPUT = 2
    STOPPED = 3
    INTERRUPTED = 130


BY_STATUS = {"solved": Exit.OK, "no-solution": Exit.NO, "stopped": Exit.STOPPED}
