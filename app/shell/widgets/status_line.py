"""The line at the foot of the window, and the strip that warns of a board that is not kept."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStatusBar

from app.shell.session import Session
from app.shell.state.timers import one_shot
from app.shell.widgets.parts import SteadyLabel, announce, set_tone
from solver.text.translation import _

NOTICE_MS: Final = 6000
SEPARATOR: Final = " · "


class KeepingWarning(QLabel):
    """A strip that stays for as long as the board cannot be kept on disk."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._autosave = session.autosave
        self.setObjectName("keepingWarning")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._autosave.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        warning = self._autosave.warning
        self.setText(f"⚠ {warning}")
        self.setVisible(bool(warning))
        if warning:
            announce(self, warning)


class StatusLine(QStatusBar):
    """It shows the run's counters, or for a few seconds a passing message."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._text = SteadyLabel("counters", "muted")
        self._text.setContentsMargins(10, 0, 0, 0)
        self.addWidget(self._text, 1)
        self.setSizeGripEnabled(False)
        self._notice = one_shot(self, NOTICE_MS, self._end_notice)
        self._noticed_at = 0
        session.changed.connect(self.refresh)
        session.player.started_over.connect(self._notice.stop)
        session.notified.connect(self._notify)

    def refresh(self) -> None:
        player = self._session.player
        if self._notice.isActive() and (player.playing or player.frame.index == self._noticed_at):
            return
        self._notice.stop()
        parts = [self._state(), *self._figures()]
        # In a narrow window the first parts give way, since the last say how the run is going.
        while len(parts) > 2 and not self._fits(SEPARATOR.join(parts)):
            del parts[0]
        was_a_notice = self._text.property("role") == "notice"
        set_tone(self._text, "role", "muted")
        self._text.show_text(SEPARATOR.join(parts))
        if was_a_notice:
            self._text.settle()

    def _state(self) -> str:
        player = self._session.player
        if player.playing:
            return _("Running")
        if player.frame.is_over:
            return _("Finished")
        return _("Paused") if player.frame.main.step else _("Ready")

    def _figures(self) -> list[str]:
        player = self._session.player
        frame, speedometer = player.frame, player.speedometer
        figures = []
        if len(frame.snapshots) == 1:  # In a race, each board has its own.
            figures += frame.main.strategy.narrator.figures(frame.main, frame.tries)
        if player.playing and speedometer.rate:
            slowest = next((each for each in frame.snapshots if not each.ending), frame.main)
            narrator = slowest.strategy.narrator
            figures += narrator.progress(slowest, speedometer.rate, speedometer.elapsed)
        return figures

    def _fits(self, text: str) -> bool:
        width = self._text.fontMetrics().horizontalAdvance(text)
        return not self.isVisible() or width < self._text.contentsRect().width()

    def _end_notice(self) -> None:
        self._notice.stop()
        self.refresh()

    def _notify(self, message: str) -> None:
        player = self._session.player
        self._noticed_at = player.frame.index
        self._notice.start(NOTICE_MS // 3 if player.playing else NOTICE_MS)
        set_tone(self._text, "role", "notice")
        self._text.show_text(message)
        announce(self, message)
