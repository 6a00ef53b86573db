"""What a statement can turn out to be, apart from a whole answer."""

from dataclasses import dataclass

from solver.queens.answers.answer import Answer, Form
from solver.text.cells import Cell


@dataclass(slots=True)
class Part:
    """Only its neighbours can tell which answer it belongs to."""

    source: str
    gap: int = 0  # how far it is from the one before: 0 on the same line, 1 on the next, …
    after: str = ""  # a line of prose between the two


@dataclass(slots=True, kw_only=True)
class Row(Part):
    """Numbers or symbols side by side: a vector, or one row of a grid."""

    cells: list[str]
    enclosed: bool = False  # in brackets
    label: str = ""  # the shape of the words before it
    faint: bool = False  # only dashes or the like, which may as well be a ruled line


@dataclass(slots=True, kw_only=True)
class Queen(Part):
    """One cell. As part of a vector, it is an index and its entry."""

    form: Form
    cell: Cell
    base: int | None = None
    named: bool = False  # its row and column are called so
    is_there: bool = True  # not so in "x[2,4] = 0"


@dataclass(slots=True, kw_only=True)
class Number(Part):
    """An entry of a vector, the digits of a whole one, a size or a counter."""

    digits: str
    label: str = ""


@dataclass(slots=True)
class Prose:
    source: str


@dataclass(slots=True)
class Size:
    source: str
    rows: int | None = None
    columns: int | None = None
    in_passing: bool = False  # "8 queens", which may be only the puzzle's name


class Break:
    """No answer goes across this."""


class Stopped:
    """The answer before this was left unfinished."""


Piece = Row | Queen | Number | Prose | Size | Break | Stopped | Answer
