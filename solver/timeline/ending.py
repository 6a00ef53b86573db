"""The ways in which a run ends. A strategy may have more of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Final

from solver.text.errors import InputError
from solver.text.translation import N_

CAN_SAY_NO_SOLUTION: Final = ("text", "json")


class Status(Enum):
    """What an ending says about the problem. These are the words of JSON too."""

    SOLVED = "solved"
    NO_SOLUTION = "no-solution"
    STOPPED = "stopped"  # This proves nothing.


@dataclass(frozen=True)
class Ending:
    """One way for a run to halt."""

    status: Status
    reason: str  # It is marked for translation, and may hold {step} and {budget}.
    better_strategy: str = ""
    is_limit: bool = False  # A limit of time or memory has ended it, and not the search itself.


SOLVED: Final = Ending(Status.SOLVED, N_("Solved"))
ALL_FOUND: Final = Ending(
    Status.SOLVED, N_("The whole tree has been searched, and there are no more solutions.")
)
EXHAUSTED: Final = Ending(
    Status.NO_SOLUTION, N_("The whole tree was searched, and every path is a dead end.")
)
GAVE_UP: Final = Ending(
    Status.STOPPED, N_("The search gave up. That does not prove that there is no solution.")
)
TAPE_FULL: Final = Ending(
    Status.STOPPED,
    N_("The record of the run has filled its memory budget at step {step}."),
    is_limit=True,
)
STEP_LIMIT: Final = Ending(Status.STOPPED, N_("The step limit was reached at step {step}."))
TIME_LIMIT: Final = Ending(
    Status.STOPPED, N_("The time limit was reached at step {step}."), is_limit=True
)
UNFINISHED: Final = Ending(Status.STOPPED, N_("The run was left unfinished at step {step}."))


_processes = 1


def share_memory(processes: int) -> None:
    """Say how many searches run side by side, so that each takes only its share."""
    global _processes
    _processes = processes


@cache
def memory_budget() -> int:
    """Return how many bytes one search may take."""
    import psutil  # Only a search that grows pays for this import.

    return min(2**30, psutil.virtual_memory().total // max(4, 2 * _processes))


def stopped_line(reason: str) -> str:
    """Return the comment that marks a result as unfinished."""
    return f"# stopped: {reason}\n"


def result_text(
    write: Callable[[], str], format_name: str, status: Status, headline: str, reason: str
) -> str:
    """Return a written result, in which no failure or unfinished run looks like a solution."""
    if status is Status.NO_SOLUTION and format_name not in CAN_SAY_NO_SOLUTION:
        raise InputError(f"{headline}. {reason}")
    is_marked = status is Status.STOPPED and format_name != "json"
    return write() + "\n" + (stopped_line(reason) if is_marked else "")
