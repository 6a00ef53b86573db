"""The numbers of a grid's rows and columns."""

from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.grid.layout import Layout
from app.look import art
from app.look.theme import Theme

CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
CLEARANCE: Final = 6  # So many pixels of a margin are left for the board's frame.
STRIDES: Final = (1, 2, 5, 10, 20, 50, 100, 200)


def text_size(cell: float) -> float:
    """Return the size of the type that goes beside cells of this size."""
    return min(max(cell * 0.26, 11), 18)


def number_margin(cell: float) -> int:
    return 38 if cell < 12 else round(text_size(cell) + 15)


def draw_numbers(
    painter: QPainter, layout: Layout, base: int, marked_row: int | None, theme: Theme, backing: str
) -> None:
    """Draw the numbers. They stay in view, on a `backing`, when the board's edge is out of it."""
    size, view, margin = text_size(layout.cell), layout.view, number_margin(layout.cell)
    width = margin - CLEARANCE
    left = max(layout.origin.x() - margin, view.left())
    top = max(layout.origin.y() - margin, view.top())
    if left > layout.origin.x() - margin:
        painter.fillRect(QRectF(left, view.top(), width, view.height()), QColor(backing))
    if top > layout.origin.y() - margin:
        painter.fillRect(QRectF(view.left(), top, view.width(), width), QColor(backing))

    painter.setPen(QColor(theme.muted))
    painter.setFont(art.font(size))
    digits = len(str(layout.problem.columns))
    for column in _numbered(layout.columns, base, layout.cell, size * (0.65 * digits + 0.3)):
        x = layout.origin.x() + (column + 0.5) * layout.cell
        if x > left + width:
            painter.drawText(QRectF(x - 30, top + 1, 60, width), CENTRE, str(column + base))
    for row in _numbered(layout.rows, base, layout.cell, size * 1.2):
        y = layout.origin.y() + (row + 0.5) * layout.cell
        if y <= top + width:
            continue
        box = QRectF(left, y - size * 0.7, width, size * 1.4)
        is_marked = row == marked_row and layout.cell >= size * 1.2
        if is_marked:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(box.adjusted(1, 0, -1, 0), 5, 5)
        painter.setPen(QColor(theme.on_accent if is_marked else theme.muted))
        painter.drawText(box, CENTRE, str(row + base))


def _numbered(indices: range, base: int, cell: float, room: float) -> list[int]:
    """Return every index if each has so much room, and otherwise those with round numbers."""
    stride = next((each for each in STRIDES if each * cell >= room), 500)
    return [
        index for index in indices if (index + base) % stride == 0 or (index == 0 and stride > 2)
    ]
