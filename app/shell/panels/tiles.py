"""Small boards in rows, each with a note."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.grid.drawing import Drawing
from app.grid.thumbnail import draw_thumbnail
from app.look import art
from app.look.theme import Theme
from solver.text.translation import _, number

NOTE = 18  # pixels


class Tile(NamedTuple):
    drawing: Drawing
    note: str
    is_framed: bool = False
    is_faint: bool = False


def tile_boxes(area: QRectF, side: int) -> list[QRectF]:
    across, down = side + 10, side + NOTE + 6
    return [
        QRectF(area.left() + 8 + column * across, area.top() + row * down, side, side + NOTE)
        for row in range(max(int(area.height() + 4) // down, 1))
        for column in range(max(int(area.width() - 6) // across, 2))
    ]


def draw_heading(painter: QPainter, area: QRectF, text: str, theme: Theme) -> None:
    painter.setFont(art.font(13))
    painter.setPen(QColor(theme.muted))
    text = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, int(area.width()) - 10
    )
    painter.drawText(QRectF(area.left() + 8, area.top() + 4, area.width(), NOTE), text)


def draw_tiles(
    painter: QPainter, boxes: Sequence[QRectF], tiles: Sequence[Tile], total: int, theme: Theme
) -> None:
    """The last box says how many of the `total` did not fit."""
    fits, centre = len(boxes) - (total > len(boxes)), Qt.AlignmentFlag.AlignCenter
    for box, tile in zip(boxes[:fits], tiles, strict=False):
        if tile.is_framed:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(art.pen(theme.accent, 2))
            painter.setBrush(QColor(theme.accent_tint))
            painter.drawRoundedRect(box.adjusted(-2, -1, 2, 1), 5, 5)
        painter.setOpacity(0.45 if tile.is_faint else 1)
        draw_thumbnail(painter, box.adjusted(0, 0, 0, -NOTE), tile.drawing, theme)
        painter.setOpacity(1)
        painter.setFont(art.font(12))
        painter.setPen(QColor(theme.text if tile.is_framed else theme.muted))
        strip = box.adjusted(-4, box.height() - NOTE, 4, 0)
        note = painter.fontMetrics().elidedText(
            tile.note, Qt.TextElideMode.ElideRight, int(strip.width())
        )
        painter.drawText(strip, centre, note)
    if total > fits:
        painter.setPen(QColor(theme.text))
        more = _("{count} more").format(count=number(total - fits))
        painter.drawText(boxes[-1], centre | Qt.TextFlag.TextWordWrap, more)
