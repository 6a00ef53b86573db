"""Where a board's cells are, in pixels."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from solver.text.cells import Cell
from solver.timeline.problem import Problem


@dataclass(frozen=True)
class Layout:
    problem: Problem
    origin: QPointF  # the top left corner of the first cell
    cell: float
    view: QRectF  # nothing outside it needs drawing

    @property
    def board(self) -> QRectF:
        return self.area(0, 0, self.problem.rows, self.problem.columns)

    @property
    def rows(self) -> range:
        return self._visible(
            self.view.top() - self.origin.y(), self.view.height(), self.problem.rows
        )

    @property
    def columns(self) -> range:
        left = self.view.left() - self.origin.x()
        return self._visible(left, self.view.width(), self.problem.columns)

    def area(self, row: float, column: float, rows: float = 1, columns: float = 1) -> QRectF:
        side, origin = self.cell, self.origin
        return QRectF(
            origin.x() + column * side, origin.y() + row * side, columns * side, rows * side
        )

    def square(self, cell: Cell, scale: float = 1.0) -> QRectF:
        inset = (1 - scale) / 2
        return self.area(cell[0] + inset, cell[1] + inset, scale, scale)

    def centres(self, cells: list[Cell]) -> list[QPointF]:
        side = self.cell
        x, y = self.origin.x() + side / 2, self.origin.y() + side / 2
        return [QPointF(x + column * side, y + row * side) for row, column in cells]

    def cell_at(self, point: QPointF) -> Cell | None:
        offset = point - self.origin
        cell = math.floor(offset.y() / self.cell), math.floor(offset.x() / self.cell)
        return cell if self.problem.contains(cell) else None

    def _visible(self, offset: float, length: float, count: int) -> range:
        first, end = math.floor(offset / self.cell), math.ceil((offset + length) / self.cell)
        return range(max(first, 0), min(end, count))
