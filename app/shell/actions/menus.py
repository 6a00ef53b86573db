"""Where each action stands in the menu bar."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu, QMenuBar

from app.shell.actions.files import FileCommands
from app.shell.actions.table import Actions, GameActions
from app.shell.game.game import Menu
from app.shell.session import Session
from app.shell.widgets.parts import worded
from solver.text.translation import N_, _

MOST_UNSAVED: Final = 25  # The menu lists so many. None is ever dropped from the folder.


class Menus:
    """It builds the menus, and adds each game's own actions when that game is first chosen."""

    def __init__(
        self, bar: QMenuBar, actions: Actions, session: Session, files: FileCommands
    ) -> None:
        self._bar = bar
        self._actions = actions
        self._session = session
        self._files = files
        self._add_file_menu()
        self._for_games = {Menu.EDIT: self._add_edit_menu(), Menu.RUN: self._add_run_menu()}
        self._add_view_menu()
        self._add_examples_menu()
        self._add_menu(N_("&Teach"), ["exercises", "markClass"], ["compareSizes"])
        self._add_menu(N_("&Help"), ["keys", "about"])
        for game_actions in actions.of_games.values():
            self._add_game(game_actions)
        actions.on_new_game = self._add_game

    def _add_file_menu(self) -> None:
        menu = self._add_menu(N_("&File"), ["open"])
        recent = _add_submenu(menu, "recent", N_("Open recent"))
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        unsaved = _add_submenu(menu, "unsaved", N_("Recover an unsaved board"))
        unsaved.aboutToShow.connect(lambda: self._list_unsaved(unsaved))
        self._add_groups(menu, ["save", "saveAs", "export"], ["quit"])

    def _add_edit_menu(self) -> QMenu:
        menu = self._add_menu(N_("&Edit"), ["undo", "redo"], ["copyVector", "copyPicture", "paste"])
        menu.addSeparator()
        self._tools = _add_submenu(menu, "tools", N_("What a click does"))
        return menu

    def _add_run_menu(self) -> QMenu:
        return self._add_menu(
            N_("&Run"),
            ["play", "step", "stepBack", "reset"],
            ["finish", "nextSolution", "landmark", "goToStep"],
            ["faster", "slower", "cellByCell"],
            ["practise"],
        )

    def _add_view_menu(self) -> None:
        actions = self._actions
        menu = self._add_menu(N_("&View"), ["more"])
        self._panels = _add_submenu(menu, "panelsMenu", N_("Panels"))
        self._panels.addActions(actions.starting_with("panel_"))
        self._after_the_panels = self._panels.addSeparator()
        self._panels.addActions([actions["secondPanel"], actions["closePanel"]])
        zoom = _add_submenu(menu, "zoom", N_("Zoom"))
        self._add_groups(zoom, ["zoomIn", "zoomOut", "fit"])
        self._add_groups(menu, ["shade", "animate"])
        for prefix, title in (
            ("base_", N_("Numbering")),
            ("theme_", N_("Theme")),
            ("language_", N_("Language")),
        ):
            _add_submenu(menu, prefix, title).addActions(actions.starting_with(prefix))
        self._add_groups(menu, ["present"])

    def _add_examples_menu(self) -> None:
        menu = self._add_menu(N_("E&xamples"))
        for entry in self._session.entries.values():
            for topic in entry.topics:
                names = [f"example_{example.name}" for example in topic.examples]
                self._add_groups(_add_submenu(menu, "topic", topic.title), names)

    def _add_game(self, actions: GameActions) -> None:
        self._tools.addActions(actions.tools)
        self._panels.insertActions(self._after_the_panels, actions.panels)
        for menu, own in actions.by_menu.items():
            self._for_games[menu].addActions(own)

    def _add_menu(self, title: str, *groups: Sequence[str]) -> QMenu:
        menu = worded(QMenu(self._bar), title=title)
        self._bar.addMenu(menu)
        self._add_groups(menu, *groups)
        return menu

    def _add_groups(self, menu: QMenu, *groups: Sequence[str]) -> None:
        """Add actions by name, with a line between one group and the next."""
        for names in groups:
            if not menu.isEmpty():
                menu.addSeparator()
            menu.addActions([self._actions[name] for name in names])

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in map(Path, self._session.settings.recent):
            self._add_file(menu, f"{path.name} — {path.parent}", path)
        _say_if_empty(menu)

    def _list_unsaved(self, menu: QMenu) -> None:
        menu.clear()
        autosave = self._session.autosave
        boards = autosave.unsaved()
        for board in boards[:MOST_UNSAVED]:
            time = QDateTime.fromSecsSinceEpoch(int(board.time))
            when = QLocale().toString(time, "d MMM yyyy, HH:mm:ss")
            self._add_file(menu, f"{board.size} — {when}", board.path)
        if len(boards) > MOST_UNSAVED:
            older = menu.addAction(_("Older ones…"))
            older.triggered.connect(lambda: self._files.choose_and_open(autosave.folder))
        _say_if_empty(menu)

    def _add_file(self, menu: QMenu, title: str, path: Path) -> None:
        action = menu.addAction(title.replace("&", "&&").replace("\t", " "))
        action.triggered.connect(lambda: self._files.open(path))


def _add_submenu(menu: QMenu, name: str, title: str) -> QMenu:
    submenu = worded(QMenu(menu), name, title=title)
    menu.addMenu(submenu)
    return submenu


def _say_if_empty(menu: QMenu) -> None:
    if menu.isEmpty():
        menu.addAction(_("None yet")).setEnabled(False)
