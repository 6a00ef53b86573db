"""The live vector, and the status line with the counters."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QStatusBar, QWidget

from app.shell.session import Session
from app.shell.state.timers import one_shot
from app.shell.widgets.parts import (
    NAVIGATION,
    action_button,
    announce,
    by_tab_only,
    label,
    set_tone,
    take_leftover_width,
    worded,
)
from solver.text.translation import N_, _

NOTICE_MS = 6000


class VectorBar(QWidget):
    def __init__(self, session: Session, index: int, actions: list[QAction]) -> None:
        super().__init__()
        self._session, self._index = session, index
        name = "rivalVector" if index else "vector"
        self._vector = by_tab_only(
            worded(QLineEdit(), name, accessibleName=N_("Vector")), NAVIGATION
        )
        self._vector.setReadOnly(True)
        self._vector.setAcceptDrops(False)
        self._vector.setProperty("role", "vector")
        self._more = label(f"{name}GoesOn", "muted")  # a line edit does not show that it is cut
        self._more.setFixedWidth(self.fontMetrics().horizontalAdvance("…"))
        self._buttons = [action_button(action) for action in actions]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        row.addWidget(self._vector, 1)
        for widget in (self._more, *self._buttons):
            row.addWidget(widget)
        self._presenting = False
        self.setMinimumHeight(34)  # with its buttons or without

    def refresh(self, presenting: bool) -> None:
        game, vector, self._presenting = self._session.game, self._vector, presenting
        for button in self._buttons:
            button.setVisible(not presenting)
        needed = game.longest_vector() * 0.7 * self.fontInfo().pixelSize()
        set_tone(vector, "long", needed * (1.3 if presenting else 1) > vector.width())
        text = game.vector(self._index)
        if text != vector.text():
            vector.setText(text)
            vector.setCursorPosition(0)
        width = len(text) * vector.fontMetrics().horizontalAdvance("0")
        self._more.setText("…" if width > vector.width() - 16 else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._index < len(self._session.player.frame.snapshots):
            self.refresh(self._presenting)


class KeepingWarning(QLabel):
    """A strip that stays for as long as the board cannot be kept on disk."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._keeper = session.keeper
        self.setObjectName("keepingWarning")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._keeper.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        warning = self._keeper.warning
        self.setText(f"⚠ {warning}")
        self.setVisible(bool(warning))
        if warning:
            announce(self, warning)


class StatusLine(QStatusBar):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._text = label("counters")
        self._text.setContentsMargins(12, 0, 0, 2)
        take_leftover_width(self._text)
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
        snapshot = player.frame.main
        state = _("Running") if player.playing else _("Paused") if snapshot.step else _("Ready")
        over = all(each.ending for each in player.frame.snapshots) and not player.playing
        parts = [_("Finished") if over else state]
        if not self._session.rival:  # in a race, each board has its own figures
            parts += snapshot.strategy.figures(snapshot, player.frame.tries)
        if player.playing and player.rate:
            slowest = next((each for each in player.frame.snapshots if not each.ending), snapshot)
            parts += slowest.strategy.pace(slowest, player.rate, player.elapsed)
        set_tone(self._text, "role", "muted")
        # In a narrow window the first parts give way, since the last say how the run is going.
        room = self._text.contentsRect().width()
        while (
            len(parts) > 2
            and self.isVisible()
            and self._text.fontMetrics().horizontalAdvance(" · ".join(parts)) > room
        ):
            del parts[0]
        self._text.setText(" · ".join(parts))

    def _end_notice(self) -> None:
        self._notice.stop()
        self.refresh()

    def _notify(self, message: str) -> None:
        player = self._session.player
        self._noticed_at = player.frame.index
        self._notice.start(NOTICE_MS // 3 if player.playing else NOTICE_MS)
        set_tone(self._text, "role", "notice")
        self._text.setText(message)
        announce(self, message)
