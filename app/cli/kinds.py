"""The options of every kind of problem. A new kind adds its own to this list."""

from typing import Final

from app.cli.graph_options import GraphOptions
from app.cli.kind_options import KindOptions
from app.cli.maze_options import MazeOptions
from app.cli.queens_options import QueensOptions

# A command that names no kind is about the first. Its file option reads a file of any kind.
_IN_ORDER: Final[tuple[KindOptions, ...]] = (
    QueensOptions(),
    MazeOptions(),
    GraphOptions(),
)

KIND_OPTIONS: Final = {each.kind: each for each in _IN_ORDER}
USUAL_KIND: Final = _IN_ORDER[0]
