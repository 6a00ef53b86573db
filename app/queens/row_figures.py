"""The figures to the right of a board: the size of each row's domain, or its number of nodes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.grid.layout import Layout
from app.grid.margins import CENTRE, text_size
from app.look import art
from app.look.theme import Theme
from solver.text.translation import _, number

# All of these are in pixels.
DOMAINS_WIDTH: Final = 58
BARS_WIDTH: Final = 96
GAP: Final = 8
SMALLEST_TEXT: Final = 9
LEFT: Final = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def draw_domain_sizes(
    painter: QPainter, layout: Layout, domains: Mapping[int, int], theme: Theme
) -> None:
    """Write each open row's size, with 0 in red. Where that cannot be read, draw bars."""
    width = DOMAINS_WIDTH - GAP
    _draw_heading(painter, layout, _("domain"), width, CENTRE, theme)
    size = min(layout.cell * 0.8, text_size(layout.cell))
    painter.setFont(art.font(size, bold=True))
    for row, box in _boxes(layout, width):
        if row not in domains:
            continue
        cells = domains[row].bit_count()
        if size >= SMALLEST_TEXT:
            painter.setPen(QColor(theme.text if cells else theme.bad))
            painter.drawText(box, CENTRE, number(cells))
        elif cells:
            box.setWidth(max(width * cells / layout.problem.columns, 1))
            painter.fillRect(box, art.colour(theme.accent, 0.8))


def draw_bars(painter: QPainter, layout: Layout, nodes: Sequence[int], theme: Theme) -> None:
    """Draw a bar for the nodes that have been made in each row."""
    width = BARS_WIDTH - GAP - 4
    _draw_heading(painter, layout, _("nodes"), width, LEFT, theme)
    size = min(layout.cell * 0.8, 12)
    painter.setFont(art.font(size))
    painter.setPen(QColor(theme.text))
    most = max(nodes)
    for row, box in _boxes(layout, width):
        if nodes[row] == 0:
            continue
        bar = QRectF(box.left(), box.top(), max(width * nodes[row] / most, 1), box.height())
        painter.fillRect(bar, art.colour(theme.accent, 0.3 if size >= SMALLEST_TEXT else 0.8))
        if size >= SMALLEST_TEXT:
            painter.drawText(box.adjusted(3, 0, 0, 0), LEFT, number(nodes[row]))


def _draw_heading(
    painter: QPainter, layout: Layout, heading: str, width: int, flags: int, theme: Theme
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setFont(art.font(12))
    painter.setPen(QColor(theme.muted))
    box = QRectF(layout.board.right() + GAP, layout.origin.y() - 24, width, 20)
    painter.drawText(box, flags, heading)


def _boxes(layout: Layout, width: int) -> Iterator[tuple[int, QRectF]]:
    """Yield the rows in view with their boxes, but no more than one for each line of pixels."""
    height = max(min(layout.cell * 0.8, 26), 1)
    for row in layout.rows[:: math.ceil(1 / layout.cell)]:
        top = layout.origin.y() + (row + 0.5) * layout.cell - height / 2
        yield row, QRectF(layout.board.right() + GAP, top, width, height)
