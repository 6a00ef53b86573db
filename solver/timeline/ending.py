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
    SOLVED = "solved"
    NO_SOLUTION = "no-solution"
    STOPPED = "stopped"  # which proves nothing


@dataclass(frozen=True)
class Ending:
    status: Status
    reason: str  # marked for translation; it may hold {step} and {budget}
    instead: str = ""  # a strategy that would do better
    is_limit: bool = False  # of time or memory, and not the search's own doing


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
    """So many searches run side by side."""
    global _processes
    _processes = processes


@cache
def memory_budget() -> int:
    import psutil  # only a search that grows pays for the import

    return min(2**30, psutil.virtual_memory().total // max(4, 2 * _processes))


def stopped_line(reason: str) -> str:
    """What marks a result as unfinished, in any format that can hold a comment."""
    return f"# stopped: {reason}\n"


def result_text(
    write: Callable[[], str], format_name: str, status: Status, headline: str, reason: str
) -> str:
    """No format may make a failure or an unfinished run look like a solution."""
    if status is Status.NO_SOLUTION and format_name not in CAN_SAY_NO_SOLUTION:
        raise InputError(f"{headline}. {reason}")
    is_marked = status is Status.STOPPED and format_name != "json"
    return write() + "\n" + (stopped_line(reason) if is_marked else "")
