"""The problems that the window offers. Each is loaded when it is first chosen."""

from pkgutil import resolve_name
from typing import Final

from app.maze.examples import MAZE_EXAMPLES
from app.queens.examples import QUEENS_EXAMPLES
from app.shell.example import Entry

GAMES: Final = {
    "queens": Entry(lambda: resolve_name("app.queens.game:QueensGame"), QUEENS_EXAMPLES),
    "maze": Entry(lambda: resolve_name("app.maze.game:MazeGame"), MAZE_EXAMPLES),
}
