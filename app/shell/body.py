"""The middle of the window: the board, and beside it the words, the panels and the vector."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle, QWidget

from app.shell.actions.table import Actions
from app.shell.panels.area import PanelArea
from app.shell.panels.rules import Rules
from app.shell.session import Session
from app.shell.stage import Stage
from app.shell.widgets.card import Card
from app.shell.widgets.keys import Key, by_tab_only
from app.shell.widgets.parts import column_in, label, worded
from app.shell.widgets.scrolling import scrolled
from app.shell.widgets.vector import VectorBar
from solver.text.translation import N_, _

# These widths of the side column are in pixels.
LEAST_SIDE: Final = 220
ROOMY_SIDE: Final = 520  # A wide board leaves this much, which holds a line of code.
LEAST_STAGE: Final = 200
HALF_SCREEN_STAGE: Final = 424
KEY_STRIDE: Final = 24


class _Divider(QSplitterHandle):
    """The arrow keys move it too. Home or a double click gives the choice back to the window."""

    def __init__(self, body: "Body") -> None:
        super().__init__(Qt.Orientation.Horizontal, body)
        self._body = body
        worded(self, accessibleName=N_("Divider"))
        by_tab_only(self, (Key.Key_Left, Key.Key_Right, Key.Key_Home))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Left:
            self.moveSplitter(self.x() - KEY_STRIDE)
        elif event.key() == Key.Key_Right:
            self.moveSplitter(self.x() + KEY_STRIDE)
        elif event.key() == Key.Key_Home:
            self._body.forget_divider()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._body.forget_divider()


class Body(QSplitter):
    """The board comes first, and takes the full height. A race takes the side column's room too."""

    def __init__(self, session: Session, actions: Actions, panels: PanelArea) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("body")
        self._session = session
        self._is_presenting = False
        self._is_arranged_as_race = False
        self._aspect = 0.0
        self.stage = Stage(session)
        self.card = Card(session)
        self.rules = Rules(session)
        self._title = label("strategyTitle", "heading", wrap=True)
        self._vector = VectorBar(session, 0, [actions["copyVector"], actions["export"]])

        side = worded(QWidget(), "content")
        self._column = column_in(side, spacing=6)
        for widget in (self._title, self.card, self.rules):
            self._column.addWidget(widget)
        self._column.addWidget(panels, 1)
        self._column.addWidget(self._vector)
        self._side = worded(scrolled(side, N_("Beside the board")), "side")
        self._side.setMinimumWidth(LEAST_SIDE)
        stage_area = worded(scrolled(worded(self.stage, "content"), N_("Boards")), "stage")
        stage_area.setMinimumWidth(LEAST_STAGE)
        self.addWidget(stage_area)
        self.addWidget(self._side)
        self.handle(1).setObjectName("divider")  # Qt has just given it a name of its own.
        self.setChildrenCollapsible(False)
        self.setHandleWidth(10)
        self.splitterMoved.connect(lambda: self._remember_divider())
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        if session.shows_race != self._is_arranged_as_race:
            self._arrange(session.shows_race)
        self._title.setVisible(self._is_presenting)  # Otherwise the toolbar names the strategy.
        self._title.setText(_(session.player.frame.main.strategy.title))
        self.stage.refresh()
        self._vector.refresh()
        extent = self.stage.lanes[0].board.drawing.extent
        if extent.width() / extent.height() != self._aspect:
            self._aspect = extent.width() / extent.height()
            self._share_width()

    def present(self, is_presenting: bool) -> None:
        self._is_presenting = is_presenting
        self._vector.show_buttons(not is_presenting)

    def forget_divider(self) -> None:
        self._session.preferences.set(divider=0.0)
        self._share_width()

    def createHandle(self) -> QSplitterHandle:
        return _Divider(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _arrange(self, as_race: bool) -> None:
        """In a race the card goes above both boards, and each vector under its own."""
        self._is_arranged_as_race = as_race
        if as_race:
            self.stage.column.insertWidget(0, self.card)
            self.stage.lanes[0].column.addWidget(self._vector)
        else:
            self._column.insertWidget(self._column.indexOf(self.rules), self.card)
            self._column.addWidget(self._vector)
        self._side.setVisible(not as_race)
        self._share_width()

    def _share_width(self) -> None:
        width = self.width() - self.handleWidth()
        if share := self._session.settings.divider:
            board = round(share * width)
        else:
            square = self.height()
            board = max(square, min(round(square * self._aspect), width - ROOMY_SIDE))
            board = min(board, max(HALF_SCREEN_STAGE, width * 3 // 5))
        board = min(board, width - LEAST_SIDE)
        self.setSizes([board, width - board])

    def _remember_divider(self) -> None:
        board, side = self.sizes()
        self._session.preferences.set(divider=board / (board + side))
