"""A drawing, small and without its margins."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.grid.drawing import Drawing
from app.grid.layout import Layout
from app.look.theme import Theme


def draw_thumbnail(painter: QPainter, box: QRectF, drawing: Drawing, theme: Theme) -> None:
    problem = drawing.problem
    cell = min((box.width() - 6) / problem.columns, (box.height() - 6) / problem.rows)
    cell = math.floor(cell) if cell >= 4 else max(cell, 0.001)
    origin = box.center() - QPointF(problem.columns, problem.rows) * (cell / 2)
    layout = Layout(problem, QPointF(origin.toPoint()), cell, box)
    painter.save()
    drawing.draw_ground(painter, layout, theme)
    drawing.draw_marks(painter, layout, theme)
    painter.restore()
