"""Answers as they were written, before their base and their board are decided."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Final, NamedTuple

from solver.text.cells import Cell
from solver.text.translation import N_

MOST_ANSWERS: Final = 100_000  # every solution of 13×13 fits
FEWEST_QUEENS: Final = 4  # on the boards that exercises ask for, since 2×2 and 3×3 have no solution


class Form(Enum):
    """An answer is written in one of these notations. The value is its name for the user."""

    VECTOR = N_("a vector")
    PAIRS = N_("row,column pairs")
    SQUARES = N_("chess squares")
    GRID = N_("a grid")
    FEN = N_("FEN")
    BOARD = N_("a board file")
    SIZE = N_("a size")

    @property
    def has_base(self) -> bool:
        """Tell whether its numbers may count from 0 or from 1."""
        return self in (Form.VECTOR, Form.PAIRS)


class Strength(IntEnum):
    """This says how surely something is meant as an answer. A text's strongest ones count."""

    MENTION = 1  # such as a lone chess square, which may be the name of a group
    DIGITS = 2  # digits without separators, which may be an ID number
    FULL = 3


class KnownSize(NamedTuple):
    """This is the board's size, as far as it is known before the text is read."""

    rows: int | None = None
    columns: int | None = None


@dataclass(frozen=True, slots=True)
class Givens:
    """The givens are what a text says about the board on which its answer stands."""

    rows: int | None = None
    columns: int | None = None
    queens: int | None = None
    start: Cell | None = None
    pins: tuple[Cell, ...] = ()
    blocked: tuple[Cell, ...] = ()
    base: int | None = 0  # of these cells; None if they count as the answer does
    is_complete: bool = False  # the board has no pins or blocked cells but these


@dataclass(slots=True)
class Answer:
    """An answer is one board of queens, with its numbers as the text gave them."""

    form: Form
    source: str  # the line to quote in a message
    values: tuple[int, ...] = ()  # the entries of a vector
    cells: tuple[Cell, ...] = ()  # pairs as written; squares as (rank, file); the rest from 0
    givens: Givens = Givens()
    base: int | None = None  # as a mark such as R[…] says
    is_base_firm: bool = True  # not so with a mark that students also put on the other base
    symbol: str = ""  # what stands for a queen in a grid
    drawn_size: tuple[int, int] | None = None  # of a board whose edges can be seen
    strength: Strength = Strength.FULL
    is_stopped: bool = False  # it is marked as unfinished
    is_doubtful: bool = False  # beside other answers, it may just as well be something else
    is_result: bool = False  # one of our searches wrote it, so its queens are not pins

    @property
    def count(self) -> int:
        """Return the number of entries or cells that were written."""
        return len(self.values or self.cells)

    @property
    def is_empty(self) -> bool:
        """Tell whether this is a board with no queen on it, such as `[-1, -1, -1, -1]`."""
        if self.form is Form.BOARD or self.cells:
            return False
        if self.base is None:
            return set(self.values) <= {0} or set(self.values) <= {-1}
        return set(self.values) <= {self.base - 1}

    @property
    def is_far_off(self) -> bool:
        """Tell whether a vector has an entry far too large for a square board, as counters have."""
        return max(self.values, default=0) > 3 * len(self.values)

    def queens(self, base: int, rows: int) -> list[Cell]:
        """Return the cells, counted from 0, if its numbers count from `base` on `rows` rows."""
        if self.form is Form.VECTOR:
            no_queen = base - 1
            entries = enumerate(self.values)
            return [(row, value - base) for row, value in entries if value != no_queen]
        if self.form is Form.PAIRS:
            return [(row - base, column - base) for row, column in self.cells]
        if self.form is Form.SQUARES:
            return [(rows - rank, file) for rank, file in self.cells]
        return list(self.cells)


@dataclass
class Contents:
    """The contents of a text are its answers, and all that was passed over beside them."""

    answers: list[Answer] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # lines of prose
    unknown_keys: list[str] = field(default_factory=list)  # keys of JSON that were passed over
    guessed_keys: list[str] = field(default_factory=list)  # keys of JSON taken to hold an answer
