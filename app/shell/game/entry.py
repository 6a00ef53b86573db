"""What the shell knows of a problem before it has loaded its game."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple


class Example(NamedTuple):
    name: str
    title: str
    story: str
    rival: str | None = None
    base: int | None = None
    panel: str | None = None


class Entry(NamedTuple):
    game: Callable[[], Any]  # gives its class
    examples: tuple[Example, ...]
    suffixes: tuple[str, ...]  # of the files that it opens
    credit: str = ""
    claims: Callable[[Sequence[Path]], bool] = lambda _paths: False  # files that are no board
