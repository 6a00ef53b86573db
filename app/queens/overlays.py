"""What a local search writes over the board: its numbers, and its move."""

import math
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from app.grid.layout import Layout
from app.grid.margins import CENTRE
from app.grid.outlines import NO_PEN
from app.look import art
from app.look.theme import Theme
from solver.queens.words.narration import Marks

READABLE: Final = 17  # A cell of so many pixels can hold a number.
SMALLEST_TEXT: Final = 7


def draw_attack_counts(painter: QPainter, layout: Layout, marks: Marks, theme: Theme) -> None:
    """Write in each cell the attacks that a move there would leave, and fill the best in."""
    if not marks.attack_counts or layout.cell < READABLE:
        return
    counts, best = marks.attack_counts(layout.rows, layout.columns)
    digits = len(str(max(counts.values(), default=0)))
    size = layout.cell * min(0.42, 1.3 / digits)
    the_best = {cell: count for cell, count in counts.items() if count == best}
    the_rest = {cell: count for cell, count in counts.items() if count != best}
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.newest))
    for cell in the_best:
        painter.drawRoundedRect(layout.square(cell, 0.8), size / 3, size / 3)
    if size < SMALLEST_TEXT:
        return
    for cells, ink, is_bold in ((the_rest, theme.queen, False), (the_best, theme.ivory, True)):
        painter.setPen(QColor(ink))
        painter.setFont(art.font(size, is_bold))
        for cell, count in cells.items():
            painter.drawText(layout.square(cell), CENTRE, str(count))


def draw_arrow(painter: QPainter, layout: Layout, marks: Marks, theme: Theme) -> None:
    """Draw the move that has been made; or, dashed and in red, one that has been refused."""
    if not marks.arrow or len(set(marks.arrow)) == 1:
        return
    line = QLineF(*layout.centres(marks.arrow))
    ink = theme.attack if marks.rejected else theme.newest
    along = (line.p2() - line.p1()) * (1 / math.hypot(line.dx(), line.dy()))
    aside = QPointF(along.y(), -along.x())
    head = min(max(layout.cell / 5, 5), 14)
    clear_of_the_numbers = aside * (layout.cell * (0.34 if along.x() < 0 else -0.34))
    start = line.p1() + clear_of_the_numbers
    tip = line.p2() + clear_of_the_numbers - along * (layout.cell * 0.3)
    neck = tip - along * head
    style = Qt.PenStyle.DashLine if marks.rejected else Qt.PenStyle.SolidLine
    painter.setPen(art.pen(ink, head / 3.5, style))
    painter.drawLine(start, neck)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ink))
    painter.drawPolygon(QPolygonF([tip, neck + aside * (0.6 * head), neck - aside * (0.6 * head)]))
    if marks.arrow_label and layout.cell >= READABLE:
        painter.setFont(art.font(min(max(layout.cell * 0.28, 11), 20), bold=True))
        box = QRectF(painter.fontMetrics().boundingRect(marks.arrow_label)).adjusted(-5, -1, 5, 1)
        box.moveCenter(line.center() - QPointF(0, layout.cell * 0.05))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(QColor(theme.ivory))
        painter.drawText(box, CENTRE, marks.arrow_label)
