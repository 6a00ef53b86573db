"""The main window, which only puts the parts together."""

from collections.abc import Mapping
from typing import Final

from PySide6.QtCore import QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from app.look import appearance, art
from app.shell.actions.files import FileCommands
from app.shell.actions.menus import Menus
from app.shell.actions.table import Actions
from app.shell.body import Body
from app.shell.game.entry import Entry
from app.shell.panels.area import PanelArea
from app.shell.session import Session
from app.shell.state.editor import Version
from app.shell.state.preferences import Settings
from app.shell.state.start import Start
from app.shell.toolbar import Toolbar
from app.shell.widgets.dialogs import ask, show_error
from app.shell.widgets.keys import focus_board
from app.shell.widgets.number_box import TypedBox
from app.shell.widgets.parts import column_in, retranslate
from app.shell.widgets.status_line import KeepingWarning, StatusLine
from app.shell.widgets.transport import Transport
from solver.text.translation import _

USUAL_SIZE: Final = QSize(1340, 800)
LEAST_SIZE: Final = QSize(640, 480)


class MainWindow(QMainWindow):
    """It names no problem. It meets each through the game that its entry makes."""

    def __init__(self, store: QSettings, start: Start, games: Mapping[str, Entry]) -> None:
        super().__init__()
        self.setWindowIcon(art.icon("reinas"))
        self.setAcceptDrops(True)
        self._is_presenting = False
        self._asks_before_closing = True
        session = self.session = Session(store, self, games)
        self._language = appearance.Language(self)
        session.begin(start)
        self._language.switch(session.settings.language)

        self.panels = PanelArea(session)
        self._files = FileCommands(self, session)
        self._actions = Actions(self, self, session, self._files)
        self._menus = Menus(self.menuBar(), self._actions, session, self._files)
        self._toolbar = Toolbar(session, self._actions)
        self._body = Body(session, self._actions, self.panels)
        self._lay_out()
        self._connect()
        self._take_a_size()
        self._restyle()
        focus_board(self)
        self._do_the_rest_of(start)

    # What the actions ask of it.

    def show_panel(self, name: str) -> None:
        if self.session.shows_race:  # The panels are hidden, and only the chart has a place.
            self._body.stage.lanes[0].chart_box.click()
        else:
            self.panels.open(name)

    def has_panel(self, name: str) -> bool:
        if self.session.shows_race:
            return name == "chart"
        return name in self.panels.available

    def show_rules(self) -> None:
        """Give the rules the focus, so that a screen reader reads them."""
        self._body.rules.setFocus()

    def zoom(self, factor: float) -> None:
        for lane in self._body.stage.lanes:
            lane.board.zoom(factor)

    def give_keys_to_the_run(self) -> None:
        """Let the arrows step the run again. Down then brings the cursor back."""
        self._body.stage.lanes[0].board.move_cursor(None)
        focus_board(self)

    def switch_focus(self) -> None:
        if self._toolbar.isAncestorOf(self.focusWidget() or self):
            self.give_keys_to_the_run()
        else:
            self._toolbar.take_focus()

    def is_typing(self) -> bool:
        box = self.focusWidget()
        return isinstance(box, TypedBox) and box.is_typing

    def before_playback(self) -> None:
        """Take a number that is typed but not entered, and let the arrows step from now on."""
        if isinstance(box := self.focusWidget(), TypedBox):
            box.interpretText()
            focus_board(self)

    def present(self, wanted: bool) -> None:
        """Fill the screen with large type and no controls but playback, or go back."""
        self._is_presenting = wanted
        self._body.present(wanted)
        self._actions["present"].setChecked(wanted)
        self.menuBar().setVisible(not wanted)
        self._toolbar.setVisible(not wanted)
        state, full = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | full if wanted else state & ~full)
        self._restyle()
        focus_board(self)

    def close_without_asking(self) -> None:
        self._asks_before_closing = False
        self.close()

    # Qt's events.

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with self.session.jobs.right_of_way:
            return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._files.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        at_risk = self.session.autosave.boards_at_risk() if self._asks_before_closing else []
        if at_risk:
            event.ignore()
            self._ask_before_closing(at_risk[-1])
        else:
            self._asks_before_closing = False
            self.hide()
            self.session.shut_down()

    def _ask_before_closing(self, version: Version) -> None:
        def save() -> None:
            if version.origin is not self.session.editor.origin:
                self.session.editor.bring_back(version)
            self._actions["save"].trigger()

        question = _("If you close now, this board will be lost: {board}.")
        question = question.format(board=version.document.problem.description())
        choices = {
            "saveFirst": (_("Save it…"), save),
            "closeAnyway": (_("Close anyway"), self.close_without_asking),
        }
        ask(self, "askClose", f"{self.session.autosave.warning}\n\n{question}", choices)

    # Setting up.

    def _lay_out(self) -> None:
        middle = QWidget()
        around_the_body = column_in(middle)
        around_the_body.setContentsMargins(6, 6, 8, 6)
        around_the_body.addWidget(self._body)
        central = QWidget()
        central.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click on nothing ends the typing.
        column = column_in(central)
        column.addWidget(self._toolbar)
        column.addWidget(KeepingWarning(self.session))
        column.addWidget(middle, 1)
        column.addWidget(Transport(self.session, self._actions))
        self.setCentralWidget(central)
        self.setStatusBar(StatusLine(self.session))

    def _connect(self) -> None:
        session = self.session
        session.preferences.changed.connect(self._settings_changed)
        session.jobs.refused.connect(lambda error: show_error(self, error))
        session.changed.connect(self._entitle)
        session.practice.switched.connect(self.give_keys_to_the_run)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        board = self._body.stage.lanes[0].board
        board.first_painted.connect(self.panels.begin, Qt.ConnectionType.QueuedConnection)

    def _take_a_size(self) -> None:
        self.setMinimumSize(LEAST_SIZE)
        room = self.screen().availableSize()
        bars = 30 if room != self.screen().size() else 80  # Wayland does not tell of its panels.
        self.resize(USUAL_SIZE.boundedTo(room - QSize(0, bars)))

    def _do_the_rest_of(self, start: Start) -> None:
        """Do what the command line asked for, where that may need a dialog."""
        if start.then:
            start.then(self.session)
        if start.files:
            self._files.open(*start.files)
        if start.file:
            path, text = start.file
            self._files.take(lambda: text, path, is_first=True, replies={"base": start.base})

    def _entitle(self) -> None:
        editor = self.session.editor
        if path := editor.origin.path:
            name = path.name.replace("[*]", "[*][*]")  # This is Qt's place for the modified mark.
            self.setWindowTitle(f"{name}[*] — Reinas")
        else:
            self.setWindowTitle("Reinas[*]")
        self.setWindowModified(editor.is_modified)

    def _settings_changed(self, before: Settings) -> None:
        now = self.session.settings
        if now.language != before.language:
            self._language.switch(now.language)
            retranslate(self)
            self._toolbar.refresh()
            self.session.language_changed.emit()
        if (now.language, now.theme) != (before.language, before.theme):
            self._restyle()

    def _restyle(self) -> None:
        theme = self.session.theme = appearance.theme_named(self.session.settings.theme)
        QApplication.setPalette(appearance.palette_of(theme))
        style_sheet = appearance.style_sheet(theme, self._is_presenting)
        if style_sheet != self.styleSheet():  # Even the same one would restyle every widget.
            self.setStyleSheet(style_sheet)
        self.session.changed.emit()
        self._body.card.fit()
