"""The playback buttons, the timeline and the speed."""

import math
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from app.shell.session import Session
from app.shell.state.speed import UNLIMITED, steps_per_second
from app.shell.widgets.parts import action_button, label, take_leftover_width
from app.shell.widgets.timeline import Slider, Timeline
from solver.text.amounts import rounded
from solver.text.translation import N_, _, number

NARROW = 1150  # pixels; below it, only Play keeps its words


class Transport(QFrame):
    def __init__(self, session: Session, actions: list[QAction], modes: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._session = session
        self._timeline = Timeline(session)
        self._speed = Slider("speed", N_("Speed"))
        self._speed.setRange(0, UNLIMITED)
        self._speed.setFixedWidth(110)
        self._step = label("stepNumber", "figure")
        self._step.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._rate, self._speed_title = label("speedText"), label(role="muted", text=N_("Speed"))
        take_leftover_width(self._rate)

        self._buttons = [action_button(action) for action in actions]
        row = QHBoxLayout()
        row.setSpacing(6)
        for button in self._buttons:
            button.setIconSize(QSize(18, 18))
            row.addWidget(button)
        for mode in modes:
            row.addWidget(action_button(mode))
        row.addSpacing(8)
        row.addWidget(self._speed_title)
        row.addWidget(self._speed)
        row.addWidget(self._rate, 1)
        row.addStretch()
        above = QHBoxLayout()
        above.addWidget(self._timeline, 1)
        above.addWidget(self._step)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 12, 4)
        column.setSpacing(2)
        column.addLayout(above)
        column.addLayout(row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        self._speed.valueChanged.connect(lambda speed: session.preferences.set(speed=speed))
        session.changed.connect(self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles, is_narrow = Qt.ToolButtonStyle, self.width() < NARROW
        self._speed_title.setVisible(not is_narrow)
        self._rate.setVisible(self.width() >= 800)
        self._speed.setFixedWidth(110 if self.width() >= 800 else 70)
        for button in self._buttons:
            has_words = not is_narrow or button.objectName() == "playButton"
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if has_words else styles.ToolButtonIconOnly
            )

    def refresh(self) -> None:
        session, player = self._session, self._session.player
        self._speed.setValue(session.settings.speed)
        rate = steps_per_second(session.settings.speed)
        text = _("{rate} nodes/s") if session.rival else _("{rate} steps/s")
        if rate == 1:
            text = _("1 node/s") if session.rival else _("1 step/s")
        self._rate.setText(_("No limit") if rate == math.inf else text.format(rate=rounded(rate)))
        self._speed.setToolTip(self._rate.text())
        self._timeline.refresh()

        index, total = (
            player.frame.index,
            player.target if player.playing and player.target else player.length,
        )
        self._step.setText(self._position(index, total))
        # Room for the widest that it will be, so that the timeline holds still during a run.
        widest = max(total or 10 ** (3 * (len(str(index)) // 3) + 6) - 1, 999)
        texts = self._position(widest, total and widest), self._position(999, 999)
        width = self._step.fontMetrics().horizontalAdvance
        self._step.setFixedWidth(max(width(re.sub(r"\d", "0", text)) for text in texts) + 8)

    def _position(self, index: int, total: int | None) -> str:
        text = (_("Node {step}") if self._session.rival else _("Step {step}")).format(
            step=number(index)
        )
        return _("{step} of {total}").format(step=text, total=number(total)) if total else text
