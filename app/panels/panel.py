"""What every side panel shares: it works only while visible, and not on every fast frame."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.state.session import Session
from app.state.speed import steps_per_second
from app.state.timers import one_shot

READABLE_RATE = 30  # steps a second
REST_MS = 80


class Panel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._later = one_shot(self, REST_MS, self._refresh_if_visible)
        session.changed.connect(self._changed)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _changed(self) -> None:
        player = self.session.player
        slow = max(player.rate, steps_per_second(self.session.settings.speed)) <= READABLE_RATE
        if slow or not player.playing:
            self._later.stop()
            self._refresh_if_visible()
        elif self.isVisible() and not self._later.isActive():
            self._later.start()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()
