"""The run's curves, drawn as it goes. A click goes to that step."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QVBoxLayout

from app.shell.curves import Curves, load_charts
from app.shell.panels.panel import REST_MS, Panel
from app.shell.session import Session
from app.shell.widgets.parts import Key, by_tab_only, worded
from solver.text.translation import N_, _, language, number

AT_ONCE = 0.004  # seconds of measuring in one refresh

_STRIDES = {Key.Key_Left: -1, Key.Key_Right: 1}


class ChartPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._curves: Curves | None = None
        self._look: object = None
        self._is_loaded = False
        self.view: Any = None
        self.lines: list[Any] = []
        worded(by_tab_only(self, _STRIDES), "chart", accessibleName=N_("Chart"))
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(4, 4, 4, 4)
        session.jobs.start(load_charts(), self._loaded)

    def refresh(self) -> None:
        if not self._is_loaded:
            return
        player, theme = self.bench.player, self.bench.theme
        frame = player.frame
        if not self._curves or self._curves.strategies != [at.strategy for at in frame.snapshots]:
            self._curves = Curves(frame)
        look = (
            self._curves.names,
            [each.name for each in self._curves.strategies],
            theme,
            language(),
        )
        if look != self._look:
            self._look = look
            self._replace_view(self._curves.names)
        self.lines, is_whole = self._curves.lines(frame, AT_ONCE * (1 if player.playing else 8))
        self.view.show_lines(self.lines, frame.index, self._end())
        highest = (f"{_(line.curve)} {number(max(line.y, default=0))}" for line in self.lines)
        self.setAccessibleDescription(
            _("The highest so far: {values}.").format(values=", ".join(highest))
        )
        if not is_whole:
            self.refresh_soon(REST_MS if player.playing else 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.view:
            self._go_to(self.view.index_at(self.view.mapFromParent(event.position())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stride = _STRIDES.get(Key(event.key()), 0) * max(self._end() // 50, 1)
        if stride:
            self._go_to(max(self.bench.player.frame.index + stride, 0))
        event.setAccepted(bool(stride))

    def _go_to(self, index: int) -> None:
        self.bench.player.seek(min(index, self._end()))
        self._session.game.watch()

    def _end(self) -> int:
        """It doubles as the run goes, so that the curve fills the chart and mostly holds still."""
        player = self.bench.player
        room = 1 << max(player.frame.furthest.bit_length(), 4)
        return min(room, player.length or room)

    def _loaded(self, _module: object) -> None:
        self._is_loaded = True
        self.refresh_soon(0)

    def _replace_view(self, names: list[str]) -> None:
        from app.look.chart import RunChart

        if self.view:
            self.view.hide()
            self.view.deleteLater()
        is_race = bool(self.bench.rival)
        across = _("nodes") if is_race else _("step")
        self.view = RunChart(self.bench.theme, names, across, is_flat=is_race)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.setMinimumSize(1, 1)
        snapshots = self.bench.player.frame.snapshots
        self.view.name_sides([_(at.strategy.title) for at in snapshots] * (len(snapshots) > 1))
        self._column.addWidget(self.view)
