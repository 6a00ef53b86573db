"""What stands beside the board: row and column numbers, and the bars of nodes per level."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.drawing import art
from app.drawing.layout import Layout
from app.drawing.picture import Picture
from app.drawing.theme import Theme
from solver.text.translation import number

BARS_WIDTH = 104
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
    painter: QPainter, layout: Layout, picture: Picture, theme: Theme, backing: str | None = None
) -> None:
    """They stay in view, on a `backing`, when the board's edge is scrolled out of it."""
    size, base, view = _text_size(layout.cell), picture.base, layout.view
    margin = number_margin(layout.cell)
    left = max(layout.origin.x() - margin, view.left())
    top = max(layout.origin.y() - margin, view.top())
    if backing and left > layout.origin.x() - margin:
        painter.fillRect(QRectF(left, view.top(), margin - 6, view.height()), QColor(backing))
    if backing and top > layout.origin.y() - margin:
        painter.fillRect(QRectF(view.left(), top, view.width(), margin - 6), QColor(backing))

    painter.setPen(QColor(theme.muted))
    painter.setFont(art.font(size))
    digits = len(str(picture.puzzle.columns))
    for column in _labelled(layout.columns, base, layout.cell, size * (0.65 * digits + 0.3)):
        x = layout.origin.x() + (column + 0.5) * layout.cell
        if x > left + margin - 6:
            painter.drawText(QRectF(x - 30, top + 2, 60, margin - 6), CENTRE, str(column + base))
    for row in _labelled(layout.rows, base, layout.cell, size * 1.2):
        y = layout.origin.y() + (row + 0.5) * layout.cell
        box = QRectF(left, y - size * 0.7, margin - 6, size * 1.4)
        if y <= top + margin - 6:
            continue
        if row == picture.row and layout.cell >= size * 1.2:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(box.adjusted(2, 0, -2, 0), 5, 5)
        marked = row == picture.row and layout.cell >= size * 1.2
        painter.setPen(QColor(theme.on_accent if marked else theme.muted))
        painter.drawText(box, CENTRE | Qt.TextFlag.TextDontClip, str(row + base))


def draw_bars(painter: QPainter, layout: Layout, nodes_by_row: Sequence[int], theme: Theme) -> None:
    most, left = max(nodes_by_row), layout.board.right() + 12
    size = min(layout.cell * 0.8, 12)
    painter.setFont(art.font(size))
    painter.setPen(QColor(theme.text))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    ink = art.colour(theme.accent, 0.3 if size >= 9 else 0.8)
    for row in layout.rows[:: math.ceil(1 / layout.cell)]:
        if nodes := nodes_by_row[row]:
            height = max(min(layout.cell * 0.8, 26), 1)
            y = layout.origin.y() + (row + 0.5) * layout.cell - height / 2
            painter.fillRect(QRectF(left, y, max((BARS_WIDTH - 16) * nodes / most, 1), height), ink)
            if size >= 9:
                box = QRectF(left + 3, y, BARS_WIDTH, height)
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, number(nodes)
                )
