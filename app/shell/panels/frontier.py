"""The stack or the queue in order, as small boards, with the next one marked."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from app.shell.panels.panel import Panel
from app.shell.panels.tiles import NOTE, Tile, draw_heading, draw_tiles, tile_boxes
from app.shell.session import Session
from app.shell.widgets.parts import worded
from solver.text.translation import N_, _, ngettext
from solver.timeline.strategy import Waiting

TILE, SMALL_TILE = 78, 58  # the side of a small board


class FrontierPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.waiting: Waiting | None = None
        worded(self, "frontier", accessibleName=N_("Frontier"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        at = self.bench.player.frame.main
        if at.strategy.has_tree and at.strategy.has_frontier:
            self.waiting = at.strategy.waiting(at, len(self._boxes()), self.bench.settings.base)
            following = self.waiting.first[self.waiting.next :][:1]
            texts = [self._session.game.thumbnail(cells).text() for cells, _note in following]
            self.setAccessibleDescription(" ".join([self._heading(self.waiting), *texts]))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        waiting, theme = self.waiting, self.bench.theme
        if not waiting or not self.bench.player.frame.main.strategy.has_tree:
            return
        thumbnail, turn = self._session.game.thumbnail, waiting.next
        tiles = [
            Tile(thumbnail(cells), "▸ " * (at == turn) + note, at == turn, at < turn)
            for at, (cells, note) in enumerate(waiting.first)
        ]
        with QPainter(self) as painter:
            draw_heading(painter, QRectF(self.rect()), self._heading(waiting), theme)
            draw_tiles(painter, self._boxes(), tiles, waiting.length, theme)

    def _heading(self, waiting: Waiting) -> str:
        heading = f"{waiting.title}: " + ngettext("{n} node", "{n} nodes", waiting.length)
        shown = len(waiting.first) - (waiting.length > len(waiting.first))
        is_told = waiting.next < shown and self.width() > 420
        return f"{heading}. " + _("The framed one is next.") if is_told else heading

    def _boxes(self) -> list[QRectF]:
        area = QRectF(self.rect()).adjusted(0, NOTE + 8, 0, 0)
        return tile_boxes(area, TILE if self.width() > 300 else SMALL_TILE)
