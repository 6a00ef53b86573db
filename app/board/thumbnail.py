"""A drawing, small and without its margins."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.board.drawing import Drawing, Projection
from app.look.theme import Theme

FRAME_ROOM = 6  # pixels


def draw_thumbnail(painter: QPainter, box: QRectF, drawing: Drawing, theme: Theme) -> None:
    """Draw the whole drawing in the middle of a box."""
    width, height = drawing.extent.width(), drawing.extent.height()
    unit = min((box.width() - FRAME_ROOM) / width, (box.height() - FRAME_ROOM) / height)
    unit = math.floor(unit) if unit >= 4 else max(unit, 0.001)  # Whole pixels keep cells even.
    origin = box.center() - QPointF(width, height) * (unit / 2)
    projection = Projection(QPointF(origin.toPoint()), unit, box)
    painter.save()
    drawing.draw_ground(painter, projection, theme)
    drawing.draw_marks(painter, projection, theme)
    painter.restore()
