"""Where each action stands in the menu bar."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QMenuBar

from app.commands.actions import Actions
from app.commands.files import FileCommands
from app.state.session import Session
from app.widgets.parts import worded
from solver.i18n import N_, _

# A name that ends in "_" stands for every action that starts with it, and "-" for a line.
_MENUS = {
    N_("&File"): "open recent save saveAs - export exportTree exportSteps exportAnimation - quit",
    N_("&Edit"): "undo redo - copyVector copyPicture paste - tool_ hint - freeBoard",
    N_("&Run"): "play step stepBack reset - finish nextSolution landmark goToStep - "
    "faster slower cellByCell - count",
    N_("&View"): "panel_ - zoomIn zoomOut fit - shade animate - base_ - theme_ language_ - present",
    N_("E&xamples"): "example_",
    N_("&Help"): "keys about",
}
_SUBMENUS = {"recent": N_("Open recent"), "theme_": N_("Theme"), "language_": N_("Language")}


def build_menus(bar: QMenuBar, actions: Actions, session: Session, files: FileCommands) -> None:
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
            elif name == "recent":
                target.aboutToShow.connect(partial(_list_recent, target, session, files))
            else:
                target.addActions(
                    actions.starting_with(name) if name.endswith("_") else [actions[name]]
                )


def _list_recent(menu: QMenu, session: Session, files: FileCommands) -> None:
    menu.clear()
    for path in map(Path, session.settings.recent):
        title = f"{path.name} — {path.parent}".replace("&", "&&").replace("\t", " ")
        menu.addAction(title).triggered.connect(lambda _checked=False, path=path: files.open(path))
    if menu.isEmpty():
        menu.addAction(_("None yet")).setEnabled(False)
