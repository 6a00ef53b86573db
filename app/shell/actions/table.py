"""Every command as a QAction: its name, its words, its keys, and when it can be used."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from app.shell.actions import help
from app.shell.actions.action_set import ActionSet, Condition
from app.shell.actions.files import FileCommands
from app.shell.actions.running import RunActions
from app.shell.actions.view import View
from app.shell.game.editing import Editing
from app.shell.game.entry import Example
from app.shell.game.game import GamePanel, Menu
from app.shell.session import Session
from app.shell.widgets.parts import worded
from solver.text.languages import LANGUAGES
from solver.text.translation import N_


class GameActions(NamedTuple):
    """The actions of one game. They are hidden while another game is on show."""

    tools: list[QAction]
    panels: list[QAction]
    by_menu: dict[Menu, list[QAction]]


class Actions(ActionSet):
    """A dialog's code is imported when it is first wanted, to keep the start quick."""

    def __init__(self, window: QWidget, view: View, session: Session, files: FileCommands) -> None:
        super().__init__(window, session)
        self.of_games: dict[str, GameActions] = {}
        self.on_new_game: Callable[[GameActions], None] = lambda _actions: None
        self._view = view
        self._files = files
        self._add_file()
        self._add_edit()
        self._run_actions = RunActions(self, window, view, session)
        self._add_view()
        self._add_settings()
        self._add_teaching_and_help()

    def refresh(self) -> None:
        is_new_game = self._session.kind not in self.of_games
        self._add_game(self._session.kind)
        super().refresh()
        if self._run_actions.refresh() or is_new_game:
            for action in self.values():
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setToolTip(f"{action.text()} ({keys})" if keys else action.text())

    def tools_of(self, kind: str) -> list[QAction]:
        self._add_game(kind)
        return self.of_games[kind].tools

    def _add_file(self) -> None:
        add, files = self.add, self._files
        add("open", N_("Open…"), "Ctrl+O", files.choose_and_open)
        add("save", N_("Save"), "Ctrl+S", files.save)
        add("saveAs", N_("Save as…"), "Ctrl+Shift+S", files.save_as)
        add("export", N_("Export…"), "Ctrl+E", self._export)
        add("quit", N_("Quit"), "Ctrl+Q", self._window.close)
        for entry in self._session.entries.values():
            for topic in entry.topics:
                for example in topic.examples:
                    open_it = partial(self._open_example, example)
                    add(f"example_{example.name}", example.title, "", open_it)

    def _add_edit(self) -> None:
        add, editor = self.add, self._session.editor
        add("undo", N_("Undo"), "Ctrl+Z", editor.undo, when=lambda: editor.can_undo)
        add("redo", N_("Redo"), "Ctrl+Shift+Z Ctrl+Y", editor.redo, when=lambda: editor.can_redo)
        copy = add("copyVector", N_("Copy the vector"), "Ctrl+C", self._copy_vector)
        worded(copy, iconText=N_("Copy"))
        add("copyPicture", N_("Copy as picture"), "Ctrl+Shift+C", self._copy_picture)
        add("paste", N_("Paste an answer or a board"), "Ctrl+V", self._files.paste)

    def _add_view(self) -> None:
        add, view, session = self.add, self._view, self._session
        more = add("more", N_("More controls"), "Ctrl+M", lambda: None)
        worded(more, iconText=N_("More…")).setCheckable(True)
        add("switchFocus", N_("To the controls, or back to the board"), "F6", view.switch_focus)
        add("zoomIn", N_("Zoom in"), "Ctrl++ Ctrl+=", partial(view.zoom, 1.5))
        add("zoomOut", N_("Zoom out"), "Ctrl+-", partial(view.zoom, 1 / 1.5))
        add("fit", N_("Fit the board"), "Ctrl+0", partial(view.zoom, 0))
        present = add(
            "present", N_("Presentation"), "F11 F5", lambda: view.present(present.isChecked())
        )
        present.setCheckable(True)
        leave = partial(view.present, False)
        add("leavePresentation", N_("Leave the presentation"), "Esc", leave, when=present.isChecked)

        panels = view.panels
        add("panel_rules", N_("Rules"), "Ctrl+1", view.show_rules, when=lambda: not session.rival)
        for name, panel in panels.catalogue.common.items():
            self._add_panel(name, panel)
        add(
            "secondPanel",
            N_("Open a second panel"),
            "Ctrl+9",
            panels.open_a_second,
            when=lambda: panels.can_open_a_second and not session.shows_race,
        )
        add(
            "closePanel",
            N_("Close a panel"),
            "Ctrl+W",
            panels.close_the_last,
            when=lambda: panels.open_names and not session.shows_race,
        )

    def _add_settings(self) -> None:
        session, change = self._session, self._session.preferences.set
        self.add(
            "shade",
            N_("Shade the cells"),
            "",
            lambda: change(shade=not session.settings.shade),
            checked=lambda: session.settings.shade,
        )
        self.add(
            "animate",
            N_("Animate the steps"),
            "",
            lambda: change(animate=not session.settings.animate),
            checked=lambda: session.settings.animate,
        )
        system = N_("Same as the system")
        self.add_choice("base", {1: N_("Count from 1"), 0: N_("Count from 0")})
        self.add_choice("theme", {"": system, "light": N_("Light"), "dark": N_("Dark")})
        self.add_choice("language", {"": system, **LANGUAGES})

    def _add_teaching_and_help(self) -> None:
        add, window = self.add, self._window
        add("compareSizes", N_("Compare across sizes…"), "Ctrl+Shift+K", self._compare_sizes)
        add("exercises", N_("Make an exam…"), "", self._make_an_exam)
        add("markClass", N_("Mark a class…"), "", self._files.mark_a_class)
        add("keys", N_("Keys"), "F1", lambda: help.show_keys(window, self.values()))
        credits = [entry.credit for entry in self._session.entries.values()]
        add("about", N_("About Reinas"), "", partial(help.show_about, window, credits))

    def _add_panel(self, name: str, panel: GamePanel) -> QAction:
        show, has_it = partial(self._view.show_panel, name), partial(self._view.has_panel, name)
        return self.add(f"panel_{name}", panel.title, panel.key, show, applies=has_it)

    def _add_game(self, kind: str) -> None:
        """Make a game's actions, unless they have been made."""
        if kind in self.of_games:
            return
        session = self._session
        game = session.game_of(kind)
        actions = self.of_games[kind] = GameActions([], [], {menu: [] for menu in Menu})

        def is_on_show() -> bool:
            return session.kind == kind

        group = QActionGroup(self._window)
        for tool in game.editing.tools:
            use, is_in_use = partial(game.editing.use, tool.name), _uses(game.editing, tool.name)
            action = self.add(
                f"tool_{tool.name}", tool.text, tool.key, use, applies=is_on_show, checked=is_in_use
            )
            actions.tools.append(group.addAction(worded(action, iconText=tool.short)))
        for name, menu, text, keys, do, when in game.commands():
            action = self.add(name, text, keys, do, when=when, applies=is_on_show)
            actions.by_menu[menu].append(action)
        actions.panels.extend(self._add_panel(name, panel) for name, panel in game.panels.items())
        self.on_new_game(actions)

    def _open_example(self, example: Example) -> None:
        self._files.open_example(example)
        self._view.give_keys_to_the_run()

    def _export(self) -> None:
        from app.shell.actions.export_dialog import ask_what_to_export

        ask_what_to_export(self._session)

    def _copy_vector(self) -> None:
        from app.shell.actions.copying import copy_vector

        copy_vector(self._session)

    def _copy_picture(self) -> None:
        from app.shell.actions.copying import copy_picture

        copy_picture(self._session)

    def _compare_sizes(self) -> None:
        from app.shell.actions.growth import ask_what_to_compare

        ask_what_to_compare(self._window, self._session)

    def _make_an_exam(self) -> None:
        from app.shell.actions.exam import ask_for_variants

        ask_for_variants(self._session)


def _uses(editing: Editing, tool: str) -> Condition:
    return lambda: editing.tool == tool
