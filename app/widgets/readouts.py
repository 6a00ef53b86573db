"""The live vector, and the status line with the counters."""

from PySide6.QtGui import QAction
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
from solver.forecast import pace_text, queue_text
from solver.formats.writers import vector_of, vector_text
from solver.i18n import N_, _, number
from solver.puzzle import cell_name
from solver.strategies.bfs import BreadthFirst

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
        row.addWidget(self._vector, 1)
        for action in actions:
            row.addWidget(action_button(action))
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, base = self._session, self._session.settings.base
        queens = session.verdict.queens if session.by_hand else session.player.frame.main.queens
        if len(dict(queens)) == len(queens):
            text = vector_text(vector_of(queens, session.editor.puzzle.rows, base), base)
        else:  # two in a row, which a vector cannot hold
            text = " ".join(f"({cell_name(queen, base)})" for queen in queens)
        set_tone(self._vector, "long", session.editor.puzzle.rows > 16)
        if text != self._vector.text():
            self._vector.setText(text)
            self._vector.setCursorPosition(0)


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
        counters = snapshot.position.counters
        state = _("Running") if player.playing else _("Paused") if snapshot.step else _("Ready")
        parts = [
            _("Finished") if snapshot.ending and not player.playing else state,
            _("nodes {nodes}").format(nodes=number(counters.nodes)),
            _("removed {removed}").format(
                removed=number((counters.steps - len(snapshot.position.path)) // 2)
            ),
            _("tried {tried}").format(
                tried="–" if counters.tried is None else number(counters.tried)
            ),
        ]
        queued = [each for each in player.frame.snapshots if each.strategy is BreadthFirst]
        parts += [queue_text(each.position) for each in queued[:1]]
        if player.playing and player.rate:
            parts.append(
                pace_text(
                    (*queued, snapshot)[0], self._session.forecast, player.rate, player.elapsed
                )
            )
        set_tone(self._text, "role", "muted")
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
