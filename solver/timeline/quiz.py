"""A question about the next step of a search."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

from solver.timeline.problem import Place, Problem
from solver.timeline.snapshot import S


class Reply(NamedTuple):
    """What the student is told about an answer."""

    is_right: bool
    why: str = ""
    is_tie: bool = False  # The move is as good as the search's own, but it is another.
    goes_on_from: Problem | None = None  # After such a move, a new run may begin from this.


class Choice(NamedTuple):
    """An answer that is given with a button."""

    text: str
    reply: Reply


class Quiz(NamedTuple):
    """One question. With no prompt, there is nothing to ask before its step."""

    step: int  # The right answer leads to this step.
    prompt: str = ""
    judge_place: Callable[[Place], Reply] | None = None  # It judges a click on the board.
    choices: tuple[Choice, ...] = ()
    judge_path: Callable[[tuple[Place, ...]], Reply] | None = None  # It judges a node of the tree.


# It is given a snapshot and the base. It returns None once there is nothing more to ask.
Quizzer: TypeAlias = Callable[[S, int], Quiz | None]

RIGHT: Final = Reply(True)


def wrong(why: str) -> Reply:
    return Reply(False, why)


def tie(why: str) -> Reply:
    return Reply(True, why, is_tie=True)
