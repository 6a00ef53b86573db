"""The problems that the window offers. Each is loaded when it is first chosen."""

from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Final

from app.maze.examples import MAZE_EXAMPLES
from app.queens.examples import QUEENS_EXAMPLES
from app.shell.example import Entry
from solver.text.translation import N_

_PROGRAMS: Final = (".py", ".pyw", ".ipynb")


def _is_homework(paths: Sequence[Path]) -> bool:
    """A class's answers, or a program."""
    suffix = paths[0].suffix.lower()
    return len(paths) > 1 or paths[0].is_dir() or suffix == ".zip" or suffix in _PROGRAMS


GAMES: Final = {
    "queens": Entry(
        lambda: resolve_name("app.queens.game:QueensGame"),
        QUEENS_EXAMPLES,
        ("txt", "json", "csv", "param", "fen", "chess", "html", "htm", "zip", "py"),
        N_("Nauck's puzzle is by Franz Nauck (1850), as recorded in CSPLib, problem 79."),
        _is_homework,
    ),
    "maze": Entry(lambda: resolve_name("app.maze.game:MazeGame"), MAZE_EXAMPLES, ("lay", "map")),
}
