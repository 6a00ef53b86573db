"""The run's curves, drawn as it goes. A click goes to that step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from app.look.line import Line
from app.shell.panels.curves import RunCurves, load_charts
from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.state.timers import REST_MS
from app.shell.widgets.keys import Key, by_tab_only
from app.shell.widgets.parts import column_in, worded
from solver.text.translation import N_, _, language, number

if TYPE_CHECKING:
    from app.look.chart import RunChart

WHILE_PLAYING: Final = 0.004  # One refresh may measure for so many seconds.
WHILE_PAUSED: Final = 0.032

_DIRECTIONS: Final = {Key.Key_Left: -1, Key.Key_Right: 1}


class ChartPanel(Panel):
    """It stays empty until the charts' library has loaded."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        worded(by_tab_only(self, _DIRECTIONS), "chart", accessibleName=N_("Chart"))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.view: RunChart | None = None
        self.lines: list[Line] = []
        self._session = session
        self._curves: RunCurves | None = None
        self._look: object = None
        self._is_loaded = False
        self._column = column_in(self, margin=4)
        session.jobs.start(load_charts(), self._loaded)

    def refresh(self) -> None:
        if not self._is_loaded:
            return
        player = self.bench.player
        strategies = [snapshot.strategy for snapshot in player.frame.snapshots]
        if not self._curves or self._curves.strategies != strategies:
            self._curves = RunCurves(player.frame)
        seconds = WHILE_PLAYING if player.playing else WHILE_PAUSED
        self.lines, are_whole = self._curves.measure(player.frame, seconds)
        self._view_for(self._curves).show_lines(self.lines, player.frame.index, self._end())
        highest = (f"{_(line.curve)} {number(max(line.y, default=0))}" for line in self.lines)
        description = _("The highest so far: {values}.").format(values=", ".join(highest))
        self.setAccessibleDescription(description)
        if not are_whole:
            self.refresh_soon(REST_MS if player.playing else 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.view:
            self._go_to(self.view.index_at(self.view.mapFromParent(event.position())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = _DIRECTIONS.get(Key(event.key()))
        if direction is None:
            event.ignore()
            return
        stride = max(self._end() // 50, 1)
        self._go_to(max(self.bench.player.frame.index + direction * stride, 0))

    def _go_to(self, index: int) -> None:
        self.bench.player.seek(min(index, self._end()))
        self._session.display.show_run()

    def _end(self) -> int:
        """Return the end of the axis. It doubles now and then, so the curve holds still."""
        player = self.bench.player
        room = 2 ** max(player.frame.furthest.bit_length(), 4)
        return min(room, player.length or room)

    def _loaded(self, _nothing: None) -> None:
        self._is_loaded = True
        self.refresh_soon(0)

    def _view_for(self, curves: RunCurves) -> RunChart:
        """Return the chart, or a new one if its axes, colours or words must change."""
        from app.look.chart import RunChart

        look = curves.names, curves.titles, self.bench.theme, language()
        if self.view and look == self._look:
            return self.view
        if self.view:
            self.view.hide()
            self.view.deleteLater()
        self._look = look
        self.view = RunChart(self.bench.theme, curves.names, curves.across, curves.titles)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.setMinimumSize(1, 1)
        self._column.addWidget(self.view)
        return self.view
