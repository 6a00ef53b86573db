"""The playback buttons, the timeline and the speed."""

import math
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSlider

from app.state.session import Session
from app.state.speed import UNLIMITED, steps_per_second
from app.widgets.parts import (
    NAVIGATION,
    action_button,
    by_tab_only,
    label,
    worded,
)
from solver.text.amounts import rounded
from solver.text.translation import N_, _, number

HANDLE: Final = 16  # pixels, as in the style sheet
TIMELINE_POSITIONS: Final = 100_000  # a slider cannot count past 2³¹, and runs do


class _Slider(QSlider):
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
            share = (event.position().x() - HANDLE / 2) / (self.width() - HANDLE)
            self.setValue(round(min(max(share, 0), 1) * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class Transport(QFrame):
    def __init__(self, session: Session, actions: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._session = session
        self._timeline = _Slider("timeline", N_("Timeline"))
        self._speed = _Slider("speed", N_("Speed"))
        self._speed.setRange(0, UNLIMITED)
        self._speed.setFixedWidth(130)
        self._step = label("stepNumber", "figure")
        self._step.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._rate = label("speedText")

        self.buttons = [action_button(action) for action in actions]
        row = QHBoxLayout()
        row.setSpacing(8)
        for button in self.buttons:
            button.setIconSize(QSize(18, 18))
            row.addWidget(button)
        row.addSpacing(10)
        row.addWidget(label(role="muted", text=N_("Speed")))
        row.addWidget(self._speed)
        row.addWidget(self._rate)
        row.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 4, 14, 6)
        grid.setVerticalSpacing(2)
        grid.addWidget(self._timeline, 0, 0)
        grid.addWidget(self._step, 0, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(1, 150)  # so that the timeline holds still up to millions
        grid.addLayout(row, 1, 0, 1, 2)

        self._timeline.valueChanged.connect(self._scrub)
        self._timeline.sliderPressed.connect(session.player.pause)
        self._speed.valueChanged.connect(lambda speed: session.preferences.set(speed=speed))
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, frame = self._session, self._session.player.frame
        self._speed.setValue(session.settings.speed)
        rate = steps_per_second(session.settings.speed)
        text = _("{rate} nodes/s") if session.rival else _("{rate} steps/s")
        if rate == 1:
            text = _("1 node/s") if session.rival else _("1 step/s")
        self._rate.setText(_("No limit") if rate == math.inf else text.format(rate=rounded(rate)))

        text, index = _("Step {step}"), frame.index
        if len(frame.snapshots) > 1:
            text, index = (
                _("Node {step}"),
                max(each.nodes for each in frame.snapshots),
            )
        text = text.format(step=number(index))
        if session.player.playing and session.player.target:
            text += f" / {number(session.player.target)}"
        self._step.setText(text)
        # While a jump is on its way, the handle stays where the user put it.
        if not self._timeline.isSliderDown() and (
            session.player.playing or not session.player.busy
        ):
            positions = min(frame.furthest, TIMELINE_POSITIONS)
            self._timeline.blockSignals(True)
            self._timeline.setMaximum(positions)
            self._timeline.setSingleStep(max(positions // 1000, 1))
            self._timeline.setPageStep(max(positions // 10, 1))
            self._timeline.setValue(frame.index * positions // max(frame.furthest, 1))
            self._timeline.blockSignals(False)

    def _scrub(self, position: int) -> None:
        player = self._session.player
        player.seek(player.frame.furthest * position // max(self._timeline.maximum(), 1))
        self._session.hand.watch()
