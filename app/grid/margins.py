"""What stands beside the board: the numbers of its rows and columns, and a column of figures."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.grid.drawing import Drawing, SideColumn
from app.grid.layout import Layout
from app.look import art
from app.look.theme import Theme
from solver.text.translation import number

CENTRE = Qt.AlignmentFlag.AlignCenter


def _text_size(cell: float) -> float:
    return min(max(cell * 0.3, 11), 22)


def number_margin(cell: float) -> int:
    return 38 if cell < 12 else round(_text_size(cell) + 19)


def _labelled(indices: range, base: int, cell: float, room: float) -> list[int]:
    """Every number if they fit, else round ones."""
    stride = next((n for n in (1, 2, 5, 10, 20, 50, 100, 200) if n * cell >= room), 500)
    return [i for i in indices if (i + base) % stride == 0 or (i == 0 and stride > 2)]


def draw_numbers(
    painter: QPainter, layout: Layout, drawing: Drawing, theme: Theme, backing: str | None = None
) -> None:
    """They stay in view, on a `backing`, when the board's edge is scrolled out of it."""
    size, base, view = _text_size(layout.cell), drawing.base, layout.view
    margin = number_margin(layout.cell)
    left = max(layout.origin.x() - margin, view.left())
    top = max(layout.origin.y() - margin, view.top())
    if backing and left > layout.origin.x() - margin:
        painter.fillRect(QRectF(left, view.top(), margin - 6, view.height()), QColor(backing))
    if backing and top > layout.origin.y() - margin:
        painter.fillRect(QRectF(view.left(), top, view.width(), margin - 6), QColor(backing))

    painter.setPen(QColor(theme.muted))
    painter.setFont(art.font(size))
    digits = len(str(drawing.problem.columns))
    for column in _labelled(layout.columns, base, layout.cell, size * (0.65 * digits + 0.3)):
        x = layout.origin.x() + (column + 0.5) * layout.cell
        if x > left + margin - 6:
            painter.drawText(QRectF(x - 30, top + 2, 60, margin - 6), CENTRE, str(column + base))
    for row in _labelled(layout.rows, base, layout.cell, size * 1.2):
        y = layout.origin.y() + (row + 0.5) * layout.cell
        box = QRectF(left, y - size * 0.7, margin - 6, size * 1.4)
        if y <= top + margin - 6:
            continue
        if row == drawing.row and layout.cell >= size * 1.2:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(box.adjusted(2, 0, -2, 0), 5, 5)
        marked = row == drawing.row and layout.cell >= size * 1.2
        painter.setPen(QColor(theme.on_accent if marked else theme.muted))
        painter.drawText(box, CENTRE | Qt.TextFlag.TextDontClip, str(row + base))


def side_width(side: SideColumn) -> int:
    return 96 if side.as_bars else 46


def draw_side(painter: QPainter, layout: Layout, side: SideColumn, theme: Theme) -> None:
    left, width = layout.board.right() + 10, side_width(side) - 12
    size = min(layout.cell * 0.8, 12 if side.as_bars else _text_size(layout.cell))
    flags = Qt.TextFlag.TextDontClip | (Qt.AlignmentFlag.AlignVCenter if side.as_bars else CENTRE)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setFont(art.font(12))
    painter.setPen(QColor(theme.muted))
    painter.drawText(QRectF(left, layout.origin.y() - 26, width, 20), flags, side.heading)
    painter.setFont(art.font(size, bold=not side.as_bars))
    most = max(filter(None, side.values), default=1)
    for row in layout.rows[:: math.ceil(1 / layout.cell)]:
        value, height = side.values[row], max(min(layout.cell * 0.8, 26), 1)
        box = QRectF(
            left, layout.origin.y() + (row + 0.5) * layout.cell - height / 2, width, height
        )
        if value and (side.as_bars or size < 9):
            ink = art.colour(theme.accent, 0.3 if size >= 9 else 0.8)
            painter.fillRect(QRectF(left, box.top(), max(width * value / most, 1), height), ink)
        if value is not None and size >= 9 and (value or not side.as_bars):
            painter.setPen(QColor(theme.text if value else theme.bad))
            painter.drawText(box.adjusted(3 * side.as_bars, 0, 0, 0), flags, number(value))
