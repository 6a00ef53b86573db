"""The drawing of any problem on a grid. Its unit is a cell, and its places are cells."""

import math
from abc import abstractmethod
from typing import Final

from PySide6.QtCore import QMargins, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from app.board.drawing import PADDING, Direction, Drawing, Projection
from app.grid import margins
from app.grid.layout import Layout
from app.grid.outlines import draw_outline
from app.look.theme import Theme
from solver.text.cells import Cell
from solver.timeline.problem import GridProblem

FAR: Final = 10  # With Shift, an arrow key goes so many cells.


class GridDrawing(Drawing):
    """It knows the geometry and the numbers round the edge. A subclass draws what is inside."""

    @property
    @abstractmethod
    def problem(self) -> GridProblem: ...

    @property
    def marked_row(self) -> int | None:
        """Return the row whose number stands out."""
        return None

    def layout(self, projection: Projection) -> Layout:
        return Layout(self.problem, *projection)

    @property
    def extent(self) -> QSizeF:
        return QSizeF(self.problem.columns, self.problem.rows)

    def margins(self, unit: float) -> QMargins:
        numbers = margins.number_margin(unit)
        return QMargins(numbers, numbers, PADDING, PADDING)

    def draw_margins(
        self, painter: QPainter, projection: Projection, theme: Theme, backing: str
    ) -> None:
        layout = self.layout(projection)
        margins.draw_numbers(painter, layout, self.base, self.marked_row, theme, backing)

    def draw_cursor(
        self, painter: QPainter, projection: Projection, theme: Theme, place: Cell
    ) -> None:
        draw_outline(painter, self.layout(projection), place, theme, theme.queen)

    def place_at(self, point: QPointF) -> Cell | None:
        cell = math.floor(point.y()), math.floor(point.x())
        return cell if self.problem.contains(cell) else None

    def area_of(self, place: Cell) -> QRectF:
        row, column = place
        return QRectF(column, row, 1, 1)

    def has_place(self, place: Cell) -> bool:
        return self.problem.contains(place)

    def first_place(self) -> Cell:
        return self.problem.start

    def place_beside(self, place: Cell, direction: Direction, is_far: bool) -> Cell:
        row, column = place
        stride = FAR if is_far else 1
        row = min(max(row + direction.down * stride, 0), self.problem.rows - 1)
        column = min(max(column + direction.across * stride, 0), self.problem.columns - 1)
        return row, column
