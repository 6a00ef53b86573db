"""What every panel shares: it works only while visible, and not on every fast frame."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.shell.state.timers import REST_MS, one_shot
from app.shell.state.workbench import Workbench


class Panel(QWidget):
    """A subclass only has to say how it shows the current frame."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self._later = one_shot(self, REST_MS, self._refresh_if_visible)
        bench.changed.connect(self._changed)

    def refresh(self) -> None:
        """Show the current frame."""
        raise NotImplementedError

    def refresh_soon(self, milliseconds: int) -> None:
        self._later.start(milliseconds)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _changed(self) -> None:
        if self.bench.player.is_settled:
            self._later.stop()
            self._refresh_if_visible()
        elif self.isVisible() and not self._later.isActive():
            self.refresh_soon(REST_MS)

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()
