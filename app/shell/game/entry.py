"""What the shell knows of a problem before it has loaded its game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from app.board.drawing import Drawing
from app.shell.game.game import Game
from app.shell.state.workbench import Workbench
from solver.timeline.snapshot import Snapshot


class Example(NamedTuple):
    """A board to start a lesson from. Its name is that of a file in `resources/examples`."""

    name: str
    title: str
    story: str
    rival: str | None = None
    base: int | None = None
    panel: str | None = None


class Topic(NamedTuple):
    """The examples of one lesson, which share a submenu."""

    title: str
    examples: tuple[Example, ...]


class Entry(NamedTuple):
    """One problem in the window's list. Its game is made when it is first chosen."""

    new_game: Callable[[Workbench], Game]
    draw: Callable[[Snapshot, int, int, bool], Drawing]  # It is as `Display.drawing_of`.
    topics: tuple[Topic, ...]
    suffixes: tuple[str, ...]  # It opens files that end in these.
    credit: str = ""
    claims: Callable[[Sequence[Path]], bool] | None = None  # It takes these files, unread.
