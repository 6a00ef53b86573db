"""The live vector, and the status line with the counters."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QStatusBar, QWidget

from app.state.session import Session
from app.state.timers import one_shot
from app.widgets.parts import (
    NAVIGATION,
    action_button,
    by_tab_only,
    label,
    set_tone,
    take_leftover_width,
    worded,
)
from solver.queens.writers import vector_of, vector_text
from solver.text.cells import cell_name
from solver.text.translation import N_, _

NOTICE_MS = 6000


class VectorBar(QWidget):
    def __init__(self, session: Session, actions: list[QAction]) -> None:
        super().__init__()
        self._session = session
        self._vector = by_tab_only(
            worded(QLineEdit(), "vector", accessibleName=N_("Vector")), NAVIGATION
        )
        self._vector.setReadOnly(True)
        self._vector.setAcceptDrops(False)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 0, 0)
        self._owner = label("vectorOwner", "muted")
        row.addWidget(self._owner)
        row.addWidget(self._vector, 1)
        self._more = label("vectorGoesOn", "muted")  # a line edit does not show that it is cut
        self._more.setFixedWidth(self.fontMetrics().horizontalAdvance("…"))
        row.addWidget(self._more)
        row.setSpacing(4)
        for action in actions:
            row.addWidget(action_button(action))
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, base = self._session, self._session.settings.base
        queens = (
            session.hand.verdict.queens
            if session.hand.is_shown
            else session.player.frame.main.queens
        )
        if len(dict(queens)) == len(queens):
            text = vector_text(vector_of(queens, session.editor.puzzle.rows, base), base)
        else:  # two in a row, which a vector cannot hold
            text = " ".join(f"({cell_name(queen, base)})" for queen in queens)
        # Judged by the finished vector, so that the size holds during a run.
        puzzle = session.editor.puzzle
        longest = 8 + puzzle.rows * (len(str(puzzle.columns)) + 1)
        set_tone(
            self._vector, "long", longest * 0.7 * self.fontInfo().pixelSize() > self._vector.width()
        )
        racing = bool(session.rival) and not session.hand.is_shown
        self._owner.setVisible(racing)
        self._owner.setText(_(session.player.frame.main.strategy.title))
        if text != self._vector.text():
            self._vector.setText(text)
            self._vector.setCursorPosition(0)
        width = len(text) * self._vector.fontMetrics().horizontalAdvance("0")
        self._more.setText("…" if width > self._vector.width() - 16 else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()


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
            and self.fontMetrics().horizontalAdvance(" · ".join(parts)) > room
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
