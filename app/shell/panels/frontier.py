"""The stack or the queue in order, as small boards, with the next one marked."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent

from app.grid.thumbnail import draw_thumbnail
from app.look import art
from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.widgets.parts import worded
from solver.text.translation import N_, _, number
from solver.timeline.strategy import Waiting

TILE, SMALL_TILE = 78, 58  # the side of a small board
NOTE = 18


class FrontierPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.waiting: Waiting | None = None
        worded(self, "frontier", accessibleName=N_("Frontier"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        at = self.bench.player.frame.main
        if at.strategy.has_tree:
            self.waiting = at.strategy.waiting(at, len(self._boxes()), self.bench.settings.base)
            self.setAccessibleDescription(self._heading(self.waiting))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        waiting, theme = self.waiting, self.bench.theme
        if not waiting or not self.bench.player.frame.main.strategy.has_tree:
            return
        boxes = self._boxes()
        fits = len(boxes) - (waiting.length > len(boxes))
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(8, 4, self.width() - 12, NOTE), self._heading(waiting))
            painter.setFont(art.font(12))
            for index, (box, (cells, note)) in enumerate(
                zip(boxes[:fits], waiting.first, strict=False)
            ):
                is_next = index == waiting.next
                if is_next:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(art.pen(theme.accent, 2))
                    painter.setBrush(QColor(theme.accent_tint))
                    painter.drawRoundedRect(box.adjusted(-2, -1, 2, 1), 5, 5)
                painter.setOpacity(0.45 if index < waiting.next else 1)
                draw_thumbnail(
                    painter,
                    box.adjusted(0, 0, 0, -NOTE),
                    self._session.game.thumbnail(cells),
                    theme,
                )
                painter.setOpacity(1)
                painter.setPen(QColor(theme.text if is_next else theme.muted))
                note = painter.fontMetrics().elidedText(
                    "▸ " * is_next + note, Qt.TextElideMode.ElideRight, int(box.width()) + 8
                )
                painter.drawText(
                    box.adjusted(-4, box.height() - NOTE, 4, 0), Qt.AlignmentFlag.AlignCenter, note
                )
            if waiting.length > fits:
                painter.setPen(QColor(theme.text))
                more = _("{count} more").format(count=number(waiting.length - fits))
                painter.drawText(
                    boxes[-1], Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, more
                )

    def _heading(self, waiting: Waiting) -> str:
        heading = f"{waiting.title}: {number(waiting.length)}"
        has_room = waiting.next < waiting.length and self.width() > 380
        return f"{heading}. " + _("The framed one is next.") if has_room else heading

    def _boxes(self) -> list[QRectF]:
        tile = TILE if self.width() > 300 else SMALL_TILE
        across, down = tile + 10, tile + NOTE + 6
        columns = max((self.width() - 6) // across, 2)
        return [
            QRectF(8 + column * across, NOTE + 8 + row * down, tile, tile + NOTE)
            for row in range(max((self.height() - NOTE - 4) // down, 1))
            for column in range(columns)
        ]
