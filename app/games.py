"""The problems that the window offers. Each is loaded when it is first chosen."""

from pkgutil import resolve_name
from typing import Final

from app.queens.examples import QUEENS_EXAMPLES
from app.shell.example import Entry

GAMES: Final = {
    "queens": Entry(lambda: resolve_name("app.queens.game:QueensGame"), QUEENS_EXAMPLES),
}
