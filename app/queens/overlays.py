"""What a local search writes over the board: its numbers, and its move."""

import math
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from app.grid.layout import Layout
from app.grid.strokes import NO_PEN
from app.look import art
from app.look.theme import Theme
from solver.queens.strategy import Reasons

READABLE: Final = 17  # pixels for a cell
CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def draw_numbers(painter: QPainter, layout: Layout, reasons: Reasons, theme: Theme) -> None:
    if not reasons.numbers or layout.cell < READABLE:
        return
    cells, best = reasons.numbers(layout.rows, layout.columns)
    size = layout.cell * min(0.42, 1.3 / len(str(max(cells.values(), default=0))))
    painter.setBrush(QColor(theme.newest))
    for is_best, ink in ((False, theme.queen), (True, theme.ivory)):
        boxes = [(layout.square(at, 0.8), n) for at, n in cells.items() if (n == best) == is_best]
        painter.setPen(NO_PEN)
        for box, _value in boxes if is_best else ():
            painter.drawRoundedRect(box, size / 3, size / 3)
        painter.setPen(QColor(ink))
        painter.setFont(art.font(size, bold=is_best))
        for box, value in boxes if size >= 7 else ():
            painter.drawText(box, CENTRE, str(value))


def draw_arrow(painter: QPainter, layout: Layout, reasons: Reasons, theme: Theme) -> None:
    if not reasons.arrow or reasons.arrow[0] == reasons.arrow[1]:
        return
    line, ink = (
        QLineF(*layout.centres([*reasons.arrow])),
        theme.attack if reasons.rejected else theme.newest,
    )
    along = (line.p2() - line.p1()) * (1 / math.hypot(line.dx(), line.dy()))
    head, aside = min(max(layout.cell / 5, 5), 14), QPointF(along.y(), -along.x())
    shift = aside * (layout.cell * 0.34 * (1 if along.x() < 0 else -1))  # clear of the numbers
    start, tip = line.p1() + shift, line.p2() + shift - along * (layout.cell * 0.3)
    style = Qt.PenStyle.DashLine if reasons.rejected else Qt.PenStyle.SolidLine
    painter.setPen(art.pen(ink, head / 3.5, style))
    painter.drawLine(start, tip - along * head)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(ink))
    painter.drawPolygon(
        QPolygonF([tip, *(tip - along * head + aside * (head * s) for s in (0.6, -0.6))])
    )
    if reasons.arrow_label and layout.cell >= READABLE:
        painter.setFont(art.font(min(max(layout.cell * 0.28, 11), 20), bold=True))
        box = QRectF(painter.fontMetrics().boundingRect(reasons.arrow_label)).adjusted(-5, -1, 5, 1)
        box.moveCenter((line.p1() + line.p2()) * 0.5 - QPointF(0, layout.cell * 0.05))
        painter.drawRoundedRect(box, 5, 5)
        painter.setPen(QColor(theme.ivory))
        painter.drawText(box, CENTRE, reasons.arrow_label)
