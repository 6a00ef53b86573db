"""The main window: it only puts the parts together."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QVBoxLayout,
    QWidget,
)

from app.look import appearance, art
from app.shell.actions.files import FileCommands
from app.shell.actions.menus import build_menus
from app.shell.actions.table import TRANSPORT, Actions
from app.shell.example import Entry
from app.shell.panels.side import PANELS, WIDE_FROM, SidePanels
from app.shell.session import Session
from app.shell.stage import Stage
from app.shell.state.editor import Origin
from app.shell.state.preferences import Settings
from app.shell.state.start import Start
from app.shell.toolbar import Toolbar
from app.shell.widgets.card import Card
from app.shell.widgets.dialogs import ask, show_error
from app.shell.widgets.number_box import TypedBox
from app.shell.widgets.parts import focus_board, retranslate
from app.shell.widgets.readouts import KeepingWarning, StatusLine
from app.shell.widgets.transport import Transport
from solver.document import Document
from solver.text.translation import _


class MainWindow(QMainWindow):
    def __init__(self, store: QSettings, start: Start, games: Mapping[str, Entry]) -> None:
        super().__init__()
        self.setWindowIcon(art.icon("reinas"))
        self.setAcceptDrops(True)
        session = self.session = Session(store, self, games)
        self._language = appearance.Language(self)
        session.begin(start)
        self._language.switch(session.settings.language)
        self._presenting = False
        self._asks_before_closing = True
        self._files = FileCommands(self, session)
        self._panels = SidePanels(session)
        actions = self._actions = Actions(self, self, session, self._files)
        build_menus(self.menuBar(), actions, session, self._files)

        self._toolbar = Toolbar(session, actions)
        self._card = Card(session)
        self._stage = Stage(session, [actions["copyVector"], actions["export"]])
        self._transport = Transport(
            session,
            [actions[name] for name in TRANSPORT],
            [actions["cellByCell"], actions["practise"]],
        )
        self._lay_out()
        self.setStatusBar(StatusLine(session))

        session.preferences.changed.connect(self._settings_changed)
        session.jobs.refused.connect(lambda error: show_error(self, error))
        session.changed.connect(self._arrange)
        session.player.started_over.connect(self._share_width)
        session.changed.connect(self._entitle)
        session.practice.switched.connect(self.give_keys_to_the_run)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.setMinimumSize(640, 480)
        room = self.screen().availableSize()
        bars = 30 if room != self.screen().size() else 80  # Wayland does not tell of its panels
        self.resize(QSize(1340, 800).boundedTo(room - QSize(0, bars)))
        self._restyle()
        focus_board(self)
        self._stage.lanes[0].board.first_painted.connect(
            self._panels.fill, Qt.ConnectionType.QueuedConnection
        )
        if start.then:
            start.then(session)
        if start.file:
            path, text = start.file
            self._files.take(lambda: text, path, is_first=True, base=start.base)

    def show_panel(self, name: str) -> None:
        self.session.preferences.set(panel=PANELS.index(name))
        self._panels.bring_up(name)
        if self.session.rival:  # the panels are hidden, and only the chart has a place
            self._stage.lanes[0].chart_box.click()

    def has_panel(self, name: str) -> bool:
        return self._panels.has(name) and (name == "chart" or not self.session.rival)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with self.session.jobs.right_of_way:
            return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def zoom(self, factor: float) -> None:
        self._stage.zoom(factor)

    def give_keys_to_the_run(self) -> None:
        """The arrows step again, and Down brings the cursor back."""
        self._stage.lanes[0].board.move_cursor(None)
        focus_board(self)

    def switch_focus(self) -> None:
        if self._toolbar.isAncestorOf(self.focusWidget() or self):
            self.give_keys_to_the_run()
        else:
            self._toolbar.take_focus()

    def is_typing(self) -> bool:
        box = self.focusWidget()
        return isinstance(box, TypedBox) and box.typing

    def before_playback(self) -> None:
        """A number typed but not yet entered counts, when Play comes next."""
        if isinstance(box := self.focusWidget(), TypedBox):
            box.interpretText()
            focus_board(self)  # so that the arrow keys step from now on

    def present(self, wanted: bool) -> None:
        self._presenting = self._stage.presenting = wanted
        self._panels.may_be_wide = not wanted
        self._actions["present"].setChecked(wanted)
        self.menuBar().setVisible(not wanted)
        self._toolbar.setVisible(not wanted)
        state, full = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | full if wanted else state & ~full)
        self._restyle()
        focus_board(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._files.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        at_risk = self.session.keeper.boards_at_risk() if self._asks_before_closing else []
        if at_risk:
            event.ignore()
            self._ask_before_closing(*at_risk[-1])
        else:
            self._asks_before_closing = False
            self.hide()
            self.session.shut_down()

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    def _ask_before_closing(self, document: Document, origin: Origin) -> None:
        def save() -> None:
            if origin is not self.session.editor.origin:
                self.session.editor.bring_back(document, origin)
            self._actions["save"].trigger()

        question = _("If you close now, this board will be lost: {board}.")
        question = question.format(board=document.problem.description())
        choices = {
            "saveFirst": (_("Save it…"), save),
            "closeAnyway": (_("Close anyway"), self.close_without_asking),
        }
        ask(self, "askClose", f"{self.session.keeper.warning}\n\n{question}", choices)

    def _lay_out(self) -> None:
        self._side_holder = QWidget()
        self._middle, self._side = _column(self._stage), _column(self._panels)
        self._side_holder.setLayout(self._side)
        body = QHBoxLayout()
        body.setContentsMargins(8, 6, 8, 6)
        body.setSpacing(8)
        body.addLayout(self._middle, 1)
        body.addWidget(self._side_holder)
        central = QWidget()
        central.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on nothing ends the typing
        whole = QVBoxLayout(central)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._toolbar)
        whole.addWidget(KeepingWarning(self.session))
        whole.addLayout(body, 1)
        whole.addWidget(self._transport)
        self.setCentralWidget(central)

    def _share_width(self) -> None:
        """The board comes first: a square's width, or more where the panels have enough."""
        problem, width = self.session.editor.document.problem, self.width() - 24
        square = max(self.height() - (170 if self._presenting else 180), 430)
        wide = min(square * problem.columns // problem.rows, width - WIDE_FROM)
        left = min(max(square, wide), width - 226)
        self._side_holder.setFixedWidth(min(width - left, max(width * 3 // 5, WIDE_FROM)))

    def _entitle(self) -> None:
        editor = self.session.editor
        path = editor.origin.path
        name = path and path.name.replace("[*]", "[*][*]")  # Qt's place for the modified mark
        self.setWindowTitle(f"{name}[*] — Reinas" if name else "Reinas[*]")
        self.setWindowModified(editor.modified)

    def _settings_changed(self, before: Settings) -> None:
        now = self.session.settings
        if now.language != before.language:
            self._language.switch(now.language)
            retranslate(self)
            self._toolbar.refresh()
        if (now.language, now.theme) != (before.language, before.theme):
            self._restyle()

    def _restyle(self) -> None:
        theme = self.session.theme = appearance.theme_named(self.session.settings.theme)
        QApplication.setPalette(appearance.palette_of(theme))
        self.setStyleSheet(appearance.style_sheet(theme, self._presenting))
        self._share_width()
        self.session.changed.emit()
        self._card.fit()
        for lane in self._stage.lanes:
            lane.fit()

    def _arrange(self) -> None:
        """A race needs the panels' room."""
        racing = bool(self.session.rival) and self.session.game.shows_run
        home = self._middle if racing else self._side
        if home.indexOf(self._card) < 0:
            home.insertWidget(0, self._card)
        self._side_holder.setVisible(not racing)


def _column(growing: QWidget) -> QVBoxLayout:
    column = QVBoxLayout()
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(growing, 1)
    return column
