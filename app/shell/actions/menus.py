"""Where each action stands in the menu bar."""

from functools import partial
from itertools import product
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from app.shell.actions.files import FileCommands
from app.shell.actions.table import Actions
from app.shell.session import Session
from app.shell.widgets.parts import worded
from solver.text.translation import N_, _

MOST_UNSAVED = 25  # in the menu; none is ever dropped

# A name that ends in "_" stands for every action that starts with it, "@" for the games' own,
# and "-" for a line.
_MENUS = {
    N_("&File"): "open recent unsaved save saveAs - "
    "export exportTree exportChart exportSteps exportTable exportAnimation - "
    "exercises @file - quit",
    N_("&Edit"): "undo redo - copyVector copyPicture paste - @tools - @edit",
    N_("&Run"): "play step stepBack reset - finish nextSolution landmark goToStep - "
    "faster slower cellByCell - practise compareSizes @run",
    N_("&View"): "more switchFocus panel_ - zoomIn zoomOut fit - shade animate - "
    "base_ - theme_ language_ - present",
    N_("E&xamples"): "example_",
    N_("&Help"): "keys about",
}
_SUBMENUS = {
    "recent": N_("Open recent"),
    "unsaved": N_("Recover an unsaved board"),
    "theme_": N_("Theme"),
    "language_": N_("Language"),
}


def build_menus(bar: QMenuBar, actions: Actions, session: Session, files: FileCommands) -> None:
    places: list[tuple[QMenu, QAction, str]] = []

    def add_games() -> None:
        for (menu, mark, name), menus in product(places, actions.of_games.values()):
            menu.insertActions(mark, menus[name])

    actions.games_changed = add_games
    for title, names in _MENUS.items():
        menu = worded(QMenu(bar), title=title)
        bar.addMenu(menu)
        for name in names.split():
            target = menu
            if name in _SUBMENUS:
                target = worded(QMenu(menu), name, title=_SUBMENUS[name])
                menu.addMenu(target)
            if name == "-":
                menu.addSeparator()
            elif name.startswith("@"):
                places.append((menu, menu.addSeparator(), name[1:]))
            elif name == "recent":
                target.aboutToShow.connect(partial(_list_recent, target, session, files))
            elif name == "unsaved":
                target.aboutToShow.connect(partial(_list_unsaved, target, session, files))
            else:
                target.addActions(
                    actions.starting_with(name) if name.endswith("_") else [actions[name]]
                )
    add_games()


def _list_recent(menu: QMenu, session: Session, files: FileCommands) -> None:
    paths = map(Path, session.settings.recent)
    _list_files(menu, [(f"{path.name} — {path.parent}", path) for path in paths], files)


def _list_unsaved(menu: QMenu, session: Session, files: FileCommands) -> None:
    def when(seconds: float) -> str:
        return QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(seconds)), "d MMM yyyy, HH:mm:ss"
        )

    boards = session.keeper.unsaved()
    listed = [(f"{each.size} — {when(each.time)}", each.path) for each in boards[:MOST_UNSAVED]]
    _list_files(menu, listed, files)
    if len(boards) > MOST_UNSAVED:
        older = menu.addAction(_("Older ones…"))
        older.triggered.connect(lambda: files.choose_and_open(session.keeper.folder))


def _list_files(menu: QMenu, listed: list[tuple[str, Path]], files: FileCommands) -> None:
    menu.clear()
    for title, path in listed:
        action = menu.addAction(title.replace("&", "&&").replace("\t", " "))
        action.triggered.connect(lambda _checked=False, path=path: files.open(path))
    if menu.isEmpty():
        menu.addAction(_("None yet")).setEnabled(False)
