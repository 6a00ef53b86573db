"""What a view, a thumbnail or a file needs of whatever is on the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Final, NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from app.look.theme import Theme
from solver.timeline.problem import Place, Problem

PADDING: Final = 7  # pixels


class Projection(NamedTuple):
    """Where a drawing's units fall, in pixels. A unit is a cell, or the width of a node."""

    origin: QPointF  # This is the drawing's top left corner.
    unit: float
    view: QRectF  # Nothing outside it needs drawing.

    def to_pixels(self, area: QRectF) -> QRectF:
        return QRectF(self.origin + area.topLeft() * self.unit, area.size() * self.unit)

    def to_units(self, point: QPointF) -> QPointF:
        return (point - self.origin) * (1 / self.unit)


class Direction(NamedTuple):
    """The way that an arrow key points. Each part is -1, 0 or 1."""

    across: int
    down: int


class Drawing(ABC):
    """One picture of a problem, with a search in it or not. It never changes."""

    largest_unit: ClassVar[int] = 150  # pixels
    base: int

    @property
    @abstractmethod
    def problem(self) -> Problem: ...

    # Its size.

    @property
    @abstractmethod
    def extent(self) -> QSizeF:
        """Return its width and height in units."""

    def margins(self, unit: float) -> QMargins:
        """Return the pixels that it needs all round, for such things as the numbers of rows."""
        return QMargins(PADDING, PADDING, PADDING, PADDING)

    @property
    def spare_margin(self) -> int:
        """Return the pixels on its right that it can use, if they cost it no room."""
        return 0

    # Its layers, from the bottom up.

    @property
    @abstractmethod
    def ground(self) -> object:
        """Return a value that changes whenever `draw_ground` would draw something else."""

    @abstractmethod
    def draw_ground(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        """Draw what stays the same during a run. The view keeps this as a bitmap."""

    @abstractmethod
    def draw_marks(
        self,
        painter: QPainter,
        projection: Projection,
        theme: Theme,
        motion: float = 1.0,
        pointed: Place | None = None,
    ) -> None:
        """Draw the search. `motion` is how far the last step's animation has got, from 0 to 1."""

    @abstractmethod
    def draw_cursor(
        self, painter: QPainter, projection: Projection, theme: Theme, place: Place
    ) -> None:
        """Mark the place that the keyboard is on."""

    def draw_margins(  # noqa: B027 - A drawing need not have margins.
        self, painter: QPainter, projection: Projection, theme: Theme, backing: str
    ) -> None:
        """Draw what stands round it. Where that covers the rest, it goes on a `backing` colour."""

    def draw_spare_margin(  # noqa: B027 - A drawing need not have margins.
        self, painter: QPainter, projection: Projection, theme: Theme
    ) -> None:
        """Draw what goes in the `spare_margin`."""

    @abstractmethod
    def without_hints(self) -> "Drawing":
        """Return the same drawing, with nothing that gives the next step away."""

    def for_an_exam(self) -> "Drawing":
        """Return the drawing as a student's sheet has it."""
        return self.without_hints()

    # Its places, for the mouse and the keyboard. Points and areas are in units.

    @abstractmethod
    def place_at(self, point: QPointF) -> Place | None: ...

    @abstractmethod
    def area_of(self, place: Place) -> QRectF: ...

    @abstractmethod
    def has_place(self, place: Place) -> bool: ...

    @abstractmethod
    def first_place(self) -> Place:
        """Return the place where the keyboard's cursor appears."""

    @abstractmethod
    def place_beside(self, place: Place, direction: Direction, is_far: bool) -> Place:
        """Return the place that an arrow key leads to. With Shift, it `is_far`."""

    # Its words, for a screen reader and the status line.

    @abstractmethod
    def text(self) -> str:
        """Return a description of the whole drawing."""

    @abstractmethod
    def place_text(self, place: Place) -> str:
        """Return a description of one place."""


# It is given a snapshot and the base.
DrawingMaker = Callable[[Any, int], Drawing]
