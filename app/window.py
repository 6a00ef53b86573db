"""The main window: it only puts the parts together."""

from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from app import appearance
from app.actions.files import FileCommands
from app.actions.menus import build_menus
from app.actions.table import TRANSPORT, Actions
from app.drawing import art
from app.panels.side import SidePanels
from app.state.preferences import Settings
from app.state.session import Session
from app.state.start import Start
from app.widgets.banner import Banner
from app.widgets.number_box import TypedBox
from app.widgets.parts import focus_board, retranslate
from app.widgets.puzzle_form import PuzzleForm
from app.widgets.readouts import StatusLine, VectorBar
from app.widgets.stage import Stage
from app.widgets.transport import Transport


class MainWindow(QMainWindow):
    def __init__(self, store: QSettings, start: Start) -> None:
        super().__init__()
        self.setWindowIcon(art.icon("reinas"))
        self.setAcceptDrops(True)
        session = self.session = Session(store, self)
        self._language = appearance.Language(self)
        session.begin(start)
        self._language.switch(session.settings.language)
        self._presenting = False
        self._files = FileCommands(self, session)
        actions = self._actions = Actions(self, self, session, self._files)
        build_menus(self.menuBar(), actions, session, self._files)

        self._form = PuzzleForm(session, actions.starting_with("tool_"))
        self._banner = Banner(session)
        self._stage = Stage(session)
        self._panels = SidePanels(session)
        self._vector = VectorBar(session, [actions["copyVector"], actions["export"]])
        self._transport = Transport(session, [actions[name] for name in TRANSPORT])
        self._lay_out()
        self.setStatusBar(StatusLine(session))

        session.preferences.changed.connect(self._settings_changed)
        session.player.started_over.connect(self._arrange)
        session.changed.connect(self._entitle)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.resize(QSize(1280, 780).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self._restyle()
        focus_board(self)
        if start.file:
            path, text = start.file
            self._files.take(lambda: text, path, start.base, is_first=True)

    def zoom(self, factor: float) -> None:
        self._stage.zoom(factor)

    def is_typing(self) -> bool:
        box = self.focusWidget()
        return isinstance(box, TypedBox) and box.typing

    def before_playback(self) -> None:
        """A number typed but not yet entered counts, when Play comes next."""
        if isinstance(box := self.focusWidget(), TypedBox):
            box.interpretText()
            focus_board(self)  # so that the arrow keys step from now on

    def present(self, wanted: bool) -> None:
        self._presenting = wanted
        self._actions["present"].setChecked(wanted)
        self.menuBar().setVisible(not wanted)
        self._form.setVisible(not wanted)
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
        self.hide()
        self.session.shut_down()
        event.accept()

    def _lay_out(self) -> None:
        self._splitter = QSplitter()
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(12)
        self._middle, self._side = _column(self._stage, self._vector), _column(self._panels)
        middle_holder, self._side_holder = QWidget(), QWidget()
        middle_holder.setLayout(self._middle)
        self._side_holder.setLayout(self._side)
        for index, holder in enumerate((middle_holder, self._side_holder)):
            self._splitter.addWidget(holder)
            self._splitter.setStretchFactor(index, 2 - index)
        self._splitter.setContentsMargins(4, 8, 12, 8)
        above = QHBoxLayout()
        above.addWidget(self._form)
        above.addWidget(self._splitter, 1)
        central = QWidget()
        central.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click on nothing ends the typing
        whole = QVBoxLayout(central)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(above, 1)
        whole.addWidget(self._transport)
        self.setCentralWidget(central)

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
            self._form.refresh()
            self._panels.refresh()
        if (now.language, now.theme) != (before.language, before.theme):
            self._restyle()
        elif now.panel != before.panel:
            self._arrange()

    def _restyle(self) -> None:
        theme = self.session.theme = appearance.theme_named(self.session.settings.theme)
        QApplication.setPalette(appearance.palette_of(theme))
        self.setStyleSheet(appearance.style_sheet(theme, self._presenting))
        self._splitter.setSizes([580, 420] if self._presenting else [640, 360])
        self._arrange()

    def _arrange(self) -> None:
        racing = bool(self.session.rival)  # two boards need the panels' room
        home = self._middle if racing else self._side
        if home.indexOf(self._banner) < 0:
            home.insertWidget(0, self._banner)
        self._banner.set_wide(racing)
        self._side_holder.setVisible(not racing)
        self._stage.with_bars = (
            self._panels.shows_tree and self.session.player.frame.main.strategy.has_tree
        )
        self.session.changed.emit()


def _column(growing: QWidget, *below: QWidget) -> QVBoxLayout:
    column = QVBoxLayout()
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(growing, 1)
    for widget in below:
        column.addWidget(widget)
    return column
