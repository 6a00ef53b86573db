"""What a view, a thumbnail or a file needs of whatever stands on the grid."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

from app.grid.layout import Layout
from app.look.theme import Theme
from solver.text.cells import Cell
from solver.timeline.problem import Problem


class SideColumn(NamedTuple):
    """A number beside each row."""

    heading: str
    values: Sequence[int | None]
    as_bars: bool = False  # then it is shown only where it takes no room from the grid


class Drawing(ABC):
    base: int
    row: int | None = None  # whose number is marked

    @property
    @abstractmethod
    def problem(self) -> Problem: ...

    @property
    @abstractmethod
    def ground(self) -> object:
        """While this stays the same, so does what `draw_ground` draws."""

    @property
    def side(self) -> SideColumn | None:
        return None

    @abstractmethod
    def draw_ground(self, painter: QPainter, layout: Layout, theme: Theme) -> None: ...

    @abstractmethod
    def draw_marks(
        self,
        painter: QPainter,
        layout: Layout,
        theme: Theme,
        motion: float = 1.0,
        pointed: Cell | None = None,
    ) -> None:
        """`motion` is how far the last step's animation has got, from 0 to 1."""

    @abstractmethod
    def without_hints(self) -> "Drawing":
        """With nothing that tells the next step."""

    @abstractmethod
    def text(self) -> str:
        """For a screen reader."""

    @abstractmethod
    def cell_text(self, cell: Cell) -> str: ...
