"""What a search is about."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Final, TypeAlias

from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError
from solver.text.translation import _, number

MAX_SIDE: Final = 1000

# A place is what a user can point at: a cell of a grid, or a node of a graph. Only the code of
# its own problem looks inside one.
Place: TypeAlias = Any


class Problem(ABC):
    """A task to be solved by searching. It never changes, so an edit makes a new one."""

    kind: ClassVar[str]

    @abstractmethod
    def description(self) -> str:
        """Return a title, such as "8 queens on 8×8"."""

    @abstractmethod
    def question(self) -> str:
        """Return the task as a teacher would set it."""

    def conditions(self, base: int) -> list[str]:
        """Return what else someone must be told, to search it by hand."""
        return []

    def describe_numbering(self, base: int) -> str:
        """Return how its places are numbered, or nothing if they have names."""
        return ""

    @property
    def size(self) -> str:
        """Return its size as a short label, such as "8×8"."""
        return ""

    @property
    def marks(self) -> int:
        """Return how many things have been drawn on it, such as walls or pins."""
        return 0

    def is_searched_like(self, other: "Problem") -> bool:
        """Tell whether two problems differ at most in how they are drawn."""
        return self == other

    @property
    def is_from_a_seed(self) -> bool:
        return False

    def variant(self, seed: int) -> "Problem":
        """Return the problem that another seed makes, if a seed made this one."""
        return self


class GridProblem(Problem):
    """A problem on a grid. Rows and columns count from 0; the base only changes what users see."""

    most_side: ClassVar[int] = MAX_SIDE
    rows: int
    columns: int
    start: Cell

    @classmethod
    def require_size(cls, rows: int, columns: int) -> None:
        require_size(rows, columns, cls.most_side)

    @property
    def size(self) -> str:
        return f"{self.rows}×{self.columns}"

    def describe_numbering(self, base: int) -> str:
        return _("Rows and columns count from {base}.").format(base=base)

    def contains(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < self.rows and 0 <= column < self.columns

    def require_inside(self, cell: Cell, message: str, base: int) -> None:
        """Refuse a cell outside the grid. The message may hold {cell} and {size}."""
        if not self.contains(cell):
            text = _("{problem}: cells go from {first} to {last}.").format(
                problem=message.format(cell=cell_name(cell, base), size=self.size),
                first=cell_name((0, 0), base),
                last=cell_name((self.rows - 1, self.columns - 1), base),
            )
            raise InputError(text)


def require_size(rows: int, columns: int, most: int = MAX_SIDE) -> None:
    for value, message in (
        (rows, _("The number of rows must be from 1 to {most}, not {value}.")),
        (columns, _("The number of columns must be from 1 to {most}, not {value}.")),
    ):
        if not 1 <= value <= most:
            raise InputError(message.format(most=number(most), value=value))
