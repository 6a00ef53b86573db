"""What a search is about: some grid of cells, with a start."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Final, NamedTuple

from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError
from solver.text.translation import _, number
from solver.timeline.chance import Chance

MAX_SIDE: Final = 1000


class Problem(ABC):
    """It never changes. Rows and columns count from 0; the base only changes what users see."""

    kind: ClassVar[str]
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

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def require_inside(self, cell: Cell, message: str, base: int) -> None:
        if not self.contains(cell):
            ranges = _("{problem}: cells go from {first} to {last}.").format(
                problem=message.format(cell=cell_name(cell, base), size=self.size),
                first=cell_name((0, 0), base),
                last=cell_name((self.rows - 1, self.columns - 1), base),
            )
            raise InputError(ranges)

    @property
    @abstractmethod
    def marks(self) -> int:
        """How many of its cells are not plain."""

    @abstractmethod
    def description(self) -> str: ...

    @abstractmethod
    def question(self) -> str:
        """The task, as it would be set."""

    @abstractmethod
    def conditions(self, base: int) -> str:
        """What else a search by hand must be told."""

    @abstractmethod
    def of_size(self, side: int) -> "Problem":
        """A square one of the same kind."""

    @abstractmethod
    def family(self) -> str:
        """What `of_size` makes, in a sentence."""

    @abstractmethod
    def exercise(self, chance: Chance, attempt: int) -> "Problem":
        """One like it. Later attempts stray further."""

    @property
    def is_from_a_seed(self) -> bool:
        return False

    def variant(self, seed: int) -> "Problem":
        """The one that another seed makes."""
        return self


class Kind(NamedTuple):
    """All that files and commands need to know of one kind of problem."""

    title: str
    strategies: Mapping[str, Any]
    first: Callable[[], Problem]
    keys: tuple[str, ...]  # its own, in a `.reinas` file
    dump: Callable[[Any], dict[str, Any]]
    load: Callable[[dict[str, Any]], Problem]
    is_surely: Callable[[str], bool]  # It tells whether a text can only be of this kind.


def require_size(rows: int, columns: int, most: int = MAX_SIDE) -> None:
    for value, message in (
        (rows, _("The number of rows must be from 1 to {most}, not {value}.")),
        (columns, _("The number of columns must be from 1 to {most}, not {value}.")),
    ):
        if not 1 <= value <= most:
            raise InputError(message.format(most=number(most), value=value))
