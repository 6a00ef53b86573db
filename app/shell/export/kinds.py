"""Which formats there are, and what they can hold. It needs no Qt, so `--help` can list them."""

from pathlib import Path
from typing import Final, NamedTuple

from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.problem import GridProblem, Problem

STILLS: Final = ("svg", "png", "pdf")
ANIMATIONS: Final = ("gif", "frames")
MOST_FRAMES: Final = 240  # That is enough for every step of 8×8.
MOST_ANIMATED_SIDE: Final = 250

TITLES: Final = {"vector": N_("Vector"), "chess": N_("Chess squares")}

BY_SUFFIX: Final = {
    "txt": "vector",
    "json": "json",
    "csv": "csv",
    "chess": "chess",
    "fen": "fen",
} | {name: name for name in (*STILLS, "gif")}


class Progress(NamedTuple):
    """How an export is getting on."""

    text: str
    fraction: float | None = None
    note: str | None = None  # The user is told this once it is done.


def format_of(path: Path) -> str:
    """Return the format that a file's suffix names, or refuse the suffix."""
    name = BY_SUFFIX.get(path.suffix[1:].lower())
    if name is None:
        message = _("Cannot tell the format of {path}: use --format, or one of .{extensions}.")
        raise InputError(message.format(path=path, extensions=", .".join(BY_SUFFIX)))
    return name


def require_room(format_name: str, problem: Problem) -> None:
    """Refuse early, before a search whose result could not be written."""
    if format_name not in ANIMATIONS or not isinstance(problem, GridProblem):
        return
    if max(problem.rows, problem.columns) > MOST_ANIMATED_SIDE:
        message = _("An animation cannot hold a {size} board: the limit is {most} a side.")
        raise InputError(message.format(size=problem.size, most=MOST_ANIMATED_SIDE))
