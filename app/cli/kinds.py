"""The options of every kind of problem. A new kind adds its own to `every_kind`."""

from functools import cache
from typing import Final

from app.cli.kind_options import KindOptions
from app.cli.queens_options import QueensOptions

# A command that names no kind is about this one. Its file option reads a file of any kind.
USUAL_KIND: Final = QueensOptions()


@cache
def every_kind() -> tuple[KindOptions, ...]:
    """Return the options of each kind. This loads them all, which most commands can do without."""
    from app.cli.graph_options import GraphOptions
    from app.cli.maze_options import MazeOptions

    return USUAL_KIND, MazeOptions(), GraphOptions()


def kind_named(name: str) -> KindOptions:
    return next(kind for kind in every_kind() if kind.kind == name)
