"""What the recorder and the rest of Reinas must agree on."""

from enum import Enum
from typing import Final, NamedTuple

LONGEST: Final = 130  # entries, in a container that may be a board
MOST_PRINTED: Final = 200_000  # characters


class Job(NamedTuple):
    """The recorder is given these orders, as a JSON file."""

    program: str
    arguments: list[str]
    call: str  # an expression to evaluate once the file has run, or ""
    seconds: float
    most_events: int
    record_file: str
    finished_file: str  # the recorder makes it at the end, and waits for Reinas to remove it


class SiteKind(str, Enum):
    """What has just happened to a variable, where the recorder looks at it."""

    PARAMETER = "parameter"  # solve(queens)
    BITS = "bits"  # the same, in a function that may keep its columns in an integer's bits
    ASSIGNED = "assigned"  # queens = other
    MUTATED = "mutated"  # queens.append(column)
    WRITTEN = "written"  # queens[row] = column
    RESET = "reset"  # queens[row] = -1, or any other constant
    LOG = "log"  # it was printed

    @property
    def is_parameter(self) -> bool:
        return self in (SiteKind.PARAMETER, SiteKind.BITS)


class Site(NamedTuple):
    """A site is a place in the source where the recorder looks at a variable."""

    name: str
    file: str
    line: int
    kind: SiteKind


class End(str, Enum):
    """These are the ways in which a program's run can end."""

    DONE = "done"
    CRASH = "crash"  # with an exception of its own making
    SYNTAX = "syntax"
    NO_INPUT = "no-input"
    NO_LIBRARY = "no-library"
    SURROUNDINGS = "surroundings"  # it lacks a file, a screen or a terminal
    BAD_CALL = "bad-call"
    DIED = "died"  # Python itself did
    FULL = "full"
    TIME = "time"
    MEMORY = "memory"
    LOG = "log"  # which may or may not be the whole run
    UNSUPPORTED = "unsupported"  # so it was never run

    @property
    def is_limit(self) -> bool:
        return self in (End.FULL, End.TIME, End.MEMORY)
