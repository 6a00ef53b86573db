"""The frames that every painter of a grid draws: round the board, and round one cell."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from app.grid.layout import Layout
from app.look import art
from app.look.theme import Theme
from solver.text.cells import Cell

NO_PEN: Final = Qt.PenStyle.NoPen
NO_BRUSH: Final = Qt.BrushStyle.NoBrush


def edge_width(layout: Layout) -> int:
    """Return how many pixels wide the frame round the board is."""
    return round(min(max(layout.board.height() / 130, 2), 5))


def draw_frame(painter: QPainter, layout: Layout, ink: str) -> None:
    edge = edge_width(layout)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ink))
    painter.drawRoundedRect(layout.board.adjusted(-edge, -edge, edge, edge), edge, edge)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def draw_outline(painter: QPainter, layout: Layout, cell: Cell, theme: Theme, ink: str) -> None:
    """Draw a frame round a cell, which shows on any ground."""
    box = layout.square(cell, max(0.94, 7 / layout.cell))
    width = min(max(layout.cell / 18, 1.5), 4)
    painter.setBrush(NO_BRUSH)
    for colour, extra in ((theme.ivory, 2), (ink, 0)):
        painter.setPen(art.pen(colour, width + extra))
        painter.drawRoundedRect(box, width, width)
