"""Small boards in rows, each with a note."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.board.drawing import Drawing
from app.board.thumbnail import draw_thumbnail
from app.look import art
from app.look.theme import Theme
from solver.text.translation import _, number

NOTE: Final = 18  # pixels
CENTRE: Final = Qt.AlignmentFlag.AlignCenter


class Tile(NamedTuple):
    """One small board, and the note under it."""

    drawing: Drawing
    note: str
    is_framed: bool = False
    is_faint: bool = False


def tile_boxes(area: QRectF, side: int) -> list[QRectF]:
    """Return a box for each tile that fits in an area, and at least two."""
    across, down = side + 10, side + NOTE + 6
    return [
        QRectF(area.left() + 8 + column * across, area.top() + row * down, side, side + NOTE)
        for row in range(max(int(area.height() + 4) // down, 1))
        for column in range(max(int(area.width() - 6) // across, 2))
    ]


def draw_tiles(
    painter: QPainter, boxes: Sequence[QRectF], tiles: Sequence[Tile], total: int, theme: Theme
) -> None:
    """Draw the tiles. If not all of the `total` fit, the last box says how many more there are."""
    drawn = len(boxes) - 1 if total > len(boxes) else len(boxes)
    for box, tile in zip(boxes[:drawn], tiles, strict=False):
        _draw_tile(painter, box, tile, theme)
    if total > drawn:
        painter.setPen(QColor(theme.text))
        more = _("{count} more").format(count=number(total - drawn))
        painter.drawText(boxes[-1], CENTRE | Qt.TextFlag.TextWordWrap, more)


def _draw_tile(painter: QPainter, box: QRectF, tile: Tile, theme: Theme) -> None:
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
    metrics = painter.fontMetrics()
    note = metrics.elidedText(tile.note, Qt.TextElideMode.ElideRight, int(strip.width()))
    painter.drawText(strip, CENTRE, note)
