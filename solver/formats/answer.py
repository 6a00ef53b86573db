"""An answer as it was written, before its base and its board are decided."""

from dataclasses import dataclass, field
from enum import Enum

from solver.errors import InputError
from solver.i18n import N_, _
from solver.puzzle import Puzzle


class Form(Enum):
    VECTOR = N_("a vector")
    PAIRS = N_("row,column pairs")
    SQUARES = N_("chess squares")
    GRID = N_("a grid")
    FEN = N_("FEN")
    BOARD = N_("a board file")


@dataclass
class Answer:
    form: Form
    # As written. A vector has (index, entry), a square (rank, file from 0); the rest count from 0.
    entries: list[tuple[int, int]]
    base: int | None = None  # what its prefix or header says
    size: tuple[int, int] | None = None
    blocked: list[tuple[int, int]] = field(default_factory=list)
    puzzle: Puzzle | None = None  # where the file holds a whole one
    stopped: bool = False
    ignored: list[str] = field(default_factory=list)  # lines that were taken for titles


def excerpt(text: str) -> str:
    """Enough of a user's text to recognise it, with nothing that could steer a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:41])
    return shown if len(shown) <= 40 else shown[:40] + "…"


def several_answers() -> InputError:
    return InputError(_("This seems to hold several answers; give one at a time."))


def too_large() -> InputError:
    return InputError(_("The board is larger than 1000×1000."))
