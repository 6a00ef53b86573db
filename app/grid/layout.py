"""Where a grid's cells are, in pixels."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from solver.text.cells import Cell
from solver.timeline.problem import GridProblem


@dataclass(frozen=True)
class Layout:
    """A problem's grid, at one size and place."""

    problem: GridProblem
    origin: QPointF  # This is the top left corner of the first cell.
    cell: float
    view: QRectF  # Nothing outside it needs drawing.

    @property
    def board(self) -> QRectF:
        return self.area(0, 0, self.problem.rows, self.problem.columns)

    @property
    def rows(self) -> range:
        """Return the rows that are in view."""
        top = self.view.top() - self.origin.y()
        return self._in_view(top, self.view.height(), self.problem.rows)

    @property
    def columns(self) -> range:
        """Return the columns that are in view."""
        left = self.view.left() - self.origin.x()
        return self._in_view(left, self.view.width(), self.problem.columns)

    def area(self, row: float, column: float, rows: float = 1, columns: float = 1) -> QRectF:
        """Return the rectangle of so many rows and columns, from a cell's top left corner."""
        side, origin = self.cell, self.origin
        left, top = origin.x() + column * side, origin.y() + row * side
        return QRectF(left, top, columns * side, rows * side)

    def square(self, cell: Cell, scale: float = 1.0) -> QRectF:
        """Return a cell's square, scaled about its centre."""
        row, column = cell
        inset = (1 - scale) / 2
        return self.area(row + inset, column + inset, scale, scale)

    def centres(self, cells: Iterable[Cell]) -> list[QPointF]:
        side = self.cell
        x, y = self.origin.x() + side / 2, self.origin.y() + side / 2
        return [QPointF(x + column * side, y + row * side) for row, column in cells]

    def visible(self, cells: Iterable[Cell]) -> list[Cell]:
        rows, columns = self.rows, self.columns
        return [(row, column) for row, column in cells if row in rows and column in columns]

    def _in_view(self, offset: float, length: float, count: int) -> range:
        first, end = math.floor(offset / self.cell), math.ceil((offset + length) / self.cell)
        return range(max(first, 0), min(end, count))
