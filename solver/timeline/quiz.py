"""A question about the next step."""

from collections.abc import Callable
from typing import NamedTuple

from solver.text.cells import Cell
from solver.timeline.problem import Problem


class Reply(NamedTuple):
    is_right: bool
    why: str = ""
    goes_on_from: Problem | None = None  # after a right move that is not the run's own


class Choice(NamedTuple):
    text: str
    reply: Reply


class Quiz(NamedTuple):
    """With no prompt, there is nothing to ask before `step`."""

    step: int  # that the right answer leads to
    prompt: str = ""
    judge: Callable[[Cell], Reply] | None = None  # a click
    choices: tuple[Choice, ...] = ()  # where the answer is no cell
    judge_node: Callable[[tuple[Cell, ...]], Reply] | None = None  # by the cells that lead to it


RIGHT = Reply(True)


def wrong(why: str) -> Reply:
    return Reply(False, why)
