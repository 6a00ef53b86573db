"""The slider that is the whole run, or as much of it as is known."""

from typing import Final

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from app.look import art
from app.shell.session import Session
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import worded
from solver.text.translation import N_

HANDLE: Final = 16  # It has so many pixels in the style sheet.
POSITIONS: Final = 100_000  # A slider cannot count past 2³¹, and runs do.
OPEN_END: Final = 44  # So many pixels are dots, where the length is unknown.


class Slider(QSlider):
    """A click on the groove goes there, as in a video player."""

    def __init__(self, name: str, accessible_name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        by_tab_only(worded(self, name, accessibleName=accessible_name), NAVIGATION)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - HANDLE / 2) / max(self.travel(), 1)
            self.setValue(round(min(max(share, 0), 1) * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def travel(self) -> float:
        """Return how many pixels the handle can go."""
        return self.width() - HANDLE


class Timeline(Slider):
    """It marks each solution with a diamond, and trails off in dots if the end is unknown."""

    def __init__(self, session: Session) -> None:
        super().__init__("timeline", N_("Timeline"))
        self._session = session
        self._span = 0
        self.is_open = False
        self.valueChanged.connect(self._scrub)
        self.sliderPressed.connect(session.player.pause)

    def refresh(self) -> None:
        player = self._session.player
        # While a jump is on its way, the handle stays where the user put it.
        if self.isSliderDown() or (player.busy and not player.playing):
            return
        self.is_open = player.length is None
        self._span = player.frame.furthest if player.length is None else player.length
        positions = min(self._span, POSITIONS)
        self.blockSignals(True)
        self.setMaximum(positions)
        self.setSingleStep(max(positions // 1000, 1))
        self.setPageStep(max(positions // 10, 1))
        self.setValue(player.frame.index * positions // max(self._span, 1))
        self.blockSignals(False)
        self.update()

    def travel(self) -> float:
        """Return how far the handle can go. If the length is unknown, it stops short."""
        whole = self.width() - HANDLE
        if not self.is_open:
            return whole
        return (whole - OPEN_END) * self._span / (self._span + 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y = self._session.theme, self.height() / 2

        def at(share: float) -> QPointF:
            return QPointF(HANDLE / 2 + share * self.travel(), y)

        handle = at(self.value() / max(self.maximum(), 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.is_open:
                painter.setPen(art.pen(theme.border, 4, Qt.PenStyle.DotLine))
                painter.drawLine(QPointF(self.width() - 4, y), at(1))
            for ink, end in ((theme.border, at(1)), (theme.accent, handle)):
                painter.setPen(art.pen(ink, 4))
                painter.drawLine(at(0), end)
            painter.setPen(art.pen(theme.surface, 1))
            painter.setBrush(QColor(theme.good))
            for index in self._session.player.probe.solutions:
                corners = ((0, -8), (7, 0), (0, 8), (-7, 0))
                painter.drawPolygon([at(index / max(self._span, 1)) + QPointF(*c) for c in corners])
            painter.setPen(art.pen(theme.text if self.hasFocus() else theme.accent, 2))
            painter.setBrush(QColor(theme.surface if self.hasFocus() else theme.accent))
            painter.drawEllipse(handle, 6.5, 6.5)

    def _scrub(self, position: int) -> None:
        self._session.player.seek(self._span * position // max(self.maximum(), 1))
        self._session.display.show_run()
