"""Answers as they were written, before their base and their board are decided."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Final

from solver.text.cells import Cell
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, number

MOST_ANSWERS: Final = 100_000  # every solution of 13×13 fits
FEWEST_QUEENS: Final = 4  # of the boards that programs solve; a shorter list is never cut off


class Form(Enum):
    VECTOR = N_("a vector")
    PAIRS = N_("row,column pairs")
    SQUARES = N_("chess squares")
    GRID = N_("a grid")
    FEN = N_("FEN")
    BOARD = N_("a board file")
    SIZE = N_("a size")

    @property
    def has_base(self) -> bool:
        return self in (Form.VECTOR, Form.PAIRS)


@dataclass(frozen=True, slots=True)
class Givens:
    """What a text says of the board."""

    rows: int | None = None
    columns: int | None = None
    queens: int | None = None
    start: Cell | None = None
    pins: tuple[Cell, ...] = ()
    blocked: tuple[Cell, ...] = ()
    base: int | None = 0  # of these cells; None if they count as the answer does
    complete: bool = False  # what it does not mention is not there


@dataclass(slots=True)
class Answer:
    form: Form
    source: str  # to quote
    values: tuple[int, ...] = ()  # a vector's
    cells: tuple[Cell, ...] = ()  # pairs as written; squares as (rank, file); the rest from 0
    givens: Givens = Givens()
    base: int | None = None  # what its mark says
    firm: bool = True  # else that is a mark that students also put on the other base
    symbol: str = ""  # that stands for a queen in a grid
    stopped: bool = False
    doubtful: bool = False  # beside other answers, it may as well be something else
    is_result: bool = False  # of one of our searches, which holds its puzzle apart from its queens

    @property
    def count(self) -> int:
        return len(self.values or self.cells)

    def queens(self, base: int, rows: int) -> list[Cell]:
        match self.form:
            case Form.VECTOR:
                return [(row, v - base) for row, v in enumerate(self.values) if v != base - 1]
            case Form.PAIRS:
                return [(row - base, column - base) for row, column in self.cells]
            case Form.SQUARES:
                return [(rows - rank, file) for rank, file in self.cells]
        return list(self.cells)


@dataclass
class Contents:
    """Everything in a text."""

    answers: list[Answer] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # lines of prose
    unknown_keys: list[str] = field(default_factory=list)  # of JSON, passed over
    odd_keys: list[str] = field(default_factory=list)  # of JSON, taken to hold an answer


def unreadable(line: str) -> InputError:
    message = _(
        "Cannot read “{line}”: expected a vector, cell pairs, chess squares, a grid or FEN."
    )
    return InputError(message.format(line=excerpt(line)))


def has_a_gap(line: str) -> InputError:
    message = _("There is a gap at “{line}”: give every row a number, with 0 or -1 if it is empty.")
    return InputError(message.format(line=excerpt(line)))


def not_queens(name: str) -> InputError:
    message = _("“{name}” is not a list of queens, and Reinas cannot apply it.")
    return InputError(message.format(name=excerpt(name)))


def too_large() -> InputError:
    return InputError(_("The board is larger than 1000×1000."))


def too_many() -> InputError:
    message = _("There are more than {most} answers or items: check them in parts.")
    return InputError(message.format(most=number(MOST_ANSWERS)))
