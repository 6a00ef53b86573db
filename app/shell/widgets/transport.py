"""The playback buttons, the timeline and the speed."""

import math
import re
from collections.abc import Mapping
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from app.shell.session import Session
from app.shell.state.speed import UNLIMITED, steps_per_second
from app.shell.widgets.parts import action_button, column_in, label
from app.shell.widgets.timeline import Slider, Timeline
from solver.text.amounts import rounded
from solver.text.translation import N_, _, number

BUTTONS: Final = ("reset", "stepBack", "play", "step", "finish")
WORDED_BUTTONS: Final = ("play", "step", "finish")  # In two rows, only Play keeps its word.
ONE_ROW_FROM: Final = 1100  # This width and the next are in pixels.
RATE_FROM: Final = 760


class Transport(QFrame):
    """It is one row. In a narrow window, the timeline gets a row of its own."""

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("transport")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._session = session
        self._buttons = {name: action_button(actions[name]) for name in BUTTONS}
        self._timeline = Timeline(session)
        self._position = label("stepNumber", "figure")
        self._speed = Slider("speed", N_("Speed"))
        self._speed.setRange(0, UNLIMITED)
        self._speed.setFixedWidth(96)
        self._rate = label("speedText", "muted")
        self._cell_by_cell_action = actions["cellByCell"]
        self._cell_by_cell = action_button(self._cell_by_cell_action)
        self._lay_out()
        self._speed.valueChanged.connect(lambda speed: session.preferences.set(speed=speed))
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, player = self._session, self._session.player
        self._cell_by_cell.setVisible(self._cell_by_cell_action.isVisible())
        self._speed.setValue(session.settings.speed)
        self._rate.setText(self._rate_text(steps_per_second(session.settings.speed)))
        self._rate.setMinimumWidth(self._width_of(self._rate_text(10_000), self._rate))
        self._speed.setToolTip(_("Speed") + ": " + self._rate.text())
        self._timeline.refresh()

        index = player.frame.index
        total = player.target if player.playing and player.target else player.length
        self._position.setText(self._position_text(index, total))
        # It has room for the widest that it will be, so that the timeline holds still in a run.
        thousands = len(str(index)) // 3
        widest = max(total or 1000 ** (thousands + 2) - 1, 999)
        texts = self._position_text(widest, total and widest), self._position_text(999, 999)
        self._position.setFixedWidth(max(self._width_of(text, self._position) for text in texts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_one_row = self.width() >= ONE_ROW_FROM
        if is_one_row and self._row.indexOf(self._track) < 0:
            self._column.removeWidget(self._track)
            self._row.insertWidget(len(BUTTONS), self._track, 1)
        elif not is_one_row and self._column.indexOf(self._track) < 0:
            self._row.removeWidget(self._track)
            self._column.insertWidget(0, self._track)
        self._rate.setVisible(self.width() >= RATE_FROM)
        styles = Qt.ToolButtonStyle
        for name, button in self._buttons.items():
            has_words = name == "play" or (is_one_row and name in WORDED_BUTTONS)
            style = styles.ToolButtonTextBesideIcon if has_words else styles.ToolButtonIconOnly
            button.setToolButtonStyle(style)

    def _lay_out(self) -> None:
        self._track = QWidget()
        track = QHBoxLayout(self._track)
        track.setContentsMargins(4, 0, 0, 0)
        track.addWidget(self._timeline, 1)
        track.addWidget(self._position)
        self._row = QHBoxLayout()
        self._row.setSpacing(4)
        for button in self._buttons.values():
            button.setIconSize(QSize(18, 18))
            self._row.addWidget(button)
        self._row.addWidget(self._track, 1)
        self._row.addStretch()
        for widget in (self._speed, self._rate, self._cell_by_cell):
            self._row.addWidget(widget)
        self._column = column_in(self, spacing=2)
        self._column.setContentsMargins(10, 5, 10, 1)
        self._column.addLayout(self._row)

    def _rate_text(self, rate: float) -> str:
        if rate == math.inf:
            return _("No limit")
        if rate == 1:
            return _("1 node/s") if self._session.rival else _("1 step/s")
        text = _("{rate} nodes/s") if self._session.rival else _("{rate} steps/s")
        return text.format(rate=rounded(rate))

    def _position_text(self, index: int, total: int | None) -> str:
        text = _("Node {step}") if self._session.rival else _("Step {step}")
        text = text.format(step=number(index))
        return _("{step} of {total}").format(step=text, total=number(total)) if total else text

    @staticmethod
    def _width_of(text: str, widget: QWidget) -> int:
        """Return the room that a text needs, whichever digits it has."""
        return widget.fontMetrics().horizontalAdvance(re.sub(r"\d", "0", text)) + 8
