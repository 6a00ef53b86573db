"""Every command as a QAction: its name, its words, its keys, and when it can be used."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import chain
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from app.look import art
from app.shell.actions import help, searches
from app.shell.actions.action_set import ActionSet
from app.shell.actions.files import FileCommands
from app.shell.example import Example
from app.shell.game import Game
from app.shell.panels import side
from app.shell.panels.side import PANELS
from app.shell.session import Session
from app.shell.state.speed import UNLIMITED
from app.shell.widgets.parts import worded
from solver.text.languages import LANGUAGES
from solver.text.translation import N_, _, pgettext
from solver.timeline.ending import SOLVED

if TYPE_CHECKING:
    from app.shell.actions.exports import ExportCommands

TRANSPORT = {
    "reset": "reset",
    "stepBack": "back",
    "play": "play",
    "step": "step",
    "finish": "finish",
}


class View(Protocol):
    def zoom(self, factor: float) -> None: ...
    def present(self, wanted: bool) -> None: ...
    def show_panel(self, name: str) -> None: ...
    def has_panel(self, name: str) -> bool: ...
    def give_keys_to_the_run(self) -> None: ...
    def switch_focus(self) -> None: ...
    def is_typing(self) -> bool: ...
    def before_playback(self) -> None: ...


class Actions(ActionSet):
    def __init__(self, window: QWidget, view: View, session: Session, files: FileCommands) -> None:
        super().__init__(window, session)
        self._view = view
        self._look: object = None
        self.of_games: dict[str, dict[str, list[QAction]]] = {}  # by the menu that they go in
        self.games_changed: Callable[[], None] = lambda: None
        self._add_file(files)
        self._add_edit(files)
        self._add_run()
        self._add_view()

    def refresh(self) -> None:
        self._add_game(self._session.kind)
        for kind, menus in self.of_games.items():
            for action in chain.from_iterable(menus.values()):
                action.setVisible(kind == self._session.kind)
        super().refresh()
        session, theme = self._session, self._session.theme
        landmark = session.player.frame.main.strategy.landmark_title
        is_paused = bool(session.player.frame.index) and session.player.frame.can_advance
        look = session.player.playing, is_paused, landmark, theme, _("Play")
        if look == self._look:
            return
        self._look = look
        worded(self["play"], text=N_("Pause") if session.player.playing else N_("Play"))
        if is_paused and not session.player.playing:
            self["play"].setText(pgettext("after a pause", "Play"))
        worded(self["landmark"], text=landmark or N_("Run to the next dead end"))
        for name, figure in TRANSPORT.items():
            ink = theme.on_accent if name == "play" else theme.text
            figure = "pause" if name == "play" and session.player.playing else figure
            self[name].setIcon(art.icon(figure, ink, theme.disabled))
        for action in self.values():
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.text()} ({keys})" if keys else action.text())

    def _add_file(self, files: FileCommands) -> None:
        add, session = self._add, self._session

        def exports() -> "ExportCommands":
            from app.shell.actions.exports import ExportCommands

            return ExportCommands(self._window, session)

        def open_example(example: Example) -> None:
            files.open_example(example)
            self._view.give_keys_to_the_run()

        def has_tree() -> bool:
            return session.player.frame.main.strategy.has_tree

        add("open", N_("Open…"), "Ctrl+O", files.choose_and_open)
        add("save", N_("Save"), "Ctrl+S", files.save)
        add("saveAs", N_("Save as…"), "Ctrl+Shift+S", files.save_as)
        add("export", N_("Export…"), "Ctrl+E", lambda: exports().export())
        add("exportTree", N_("Export the tree…"), "", lambda: exports().export_tree(), has_tree)
        add("exportChart", N_("Export the chart…"), "", lambda: exports().export_chart())
        add(
            "exportSteps",
            N_("Export the steps…"),
            "",
            lambda: exports().export_steps("csv", "text"),
        )
        add(
            "exportTable",
            N_("Export the frontier table…"),
            "",
            lambda: exports().export_steps("frontier"),
            lambda: has_tree() and session.player.frame.main.strategy.has_frontier,
        )
        add("exportAnimation", N_("Export an animation…"), "", lambda: exports().export_animation())
        worded(
            add("copyVector", N_("Copy the vector"), "Ctrl+C", lambda: exports().copy_vector()),
            iconText=N_("Copy"),
        )
        add("copyPicture", N_("Copy as picture"), "Ctrl+Shift+C", lambda: exports().copy_picture())
        add("quit", N_("Quit"), "Ctrl+Q", self._window.close)
        for example in (each for entry in session.entries.values() for each in entry.examples):
            add(f"example_{example.name}", example.title, "", partial(open_example, example))

    def _add_edit(self, files: FileCommands) -> None:
        add, editor = self._add, self._session.editor
        add("undo", N_("Undo"), "Ctrl+Z", editor.undo, lambda: editor.can_undo)
        add("redo", N_("Redo"), "Ctrl+Shift+Z Ctrl+Y", editor.redo, lambda: editor.can_redo)
        add("paste", N_("Paste an answer or a board"), "Ctrl+V", files.paste)

    def tools_of(self, kind: str) -> list[QAction]:
        self._add_game(kind)
        return self.of_games[kind]["tools"]

    def _add_game(self, kind: str) -> None:
        """Its actions are made when it is first chosen, and hidden while another is."""
        if kind in self.of_games:
            return
        game, tools = self._session.game_of(kind), QActionGroup(self._window)
        menus = self.of_games[kind] = defaultdict(list)
        for name, text, short, key in game.tools:
            action = self._add(
                f"tool_{name}",
                text,
                key,
                partial(game.use, name),
                checked=partial(_uses, game, name),
            )
            menus["tools"].append(tools.addAction(worded(action, iconText=short)))
        for name, menu, *details in game.commands():
            menus[menu].append(self._add(name, *details))  # type: ignore[arg-type]
        self.games_changed()

    def _add_run(self) -> None:
        session, player = self._session, self._session.player

        def add(
            name: str,
            text: str,
            keys: str,
            do: Callable[[], None],
            when: Callable[[], object] | None,
        ) -> None:
            def playback() -> None:
                self._view.before_playback()
                session.game.watch()
                do()

            self._add(name, text, keys, playback, when)

        def can_advance() -> bool:  # a step on its way, or a new size, may change that
            return player.frame.can_advance or player.busy or self._view.is_typing()

        def step() -> None:
            (session.practice.show if session.is_asking else player.step)()

        def at_solution() -> bool:
            at = player.frame.main
            return not session.rival and at.ending is SOLVED and at.goes_on

        add("play", N_("Play"), "Space", player.toggle, can_advance)
        add("step", N_("Step"), "Right PgDown S", step, can_advance)
        add(
            "stepBack",
            N_("Back"),
            "Left PgUp A",
            player.back,
            lambda: player.frame.index or player.frame.tries or player.busy,
        )
        add("reset", N_("Reset"), "Home R", player.reset, None)
        add("finish", N_("Finish"), "End F", player.finish, can_advance)
        add("nextSolution", N_("Next solution"), "N", player.next_solution, at_solution)
        add(
            "landmark",
            N_("Run to the next dead end"),
            "D",
            player.to_landmark,
            lambda: (
                player.frame.main.strategy.landmark_title and not session.rival and can_advance()
            ),
        )
        add(
            "goToStep",
            N_("Go to step…"),
            "Ctrl+G",
            partial(searches.ask_for_step, self._window, session),
            None,
        )
        self._add(
            "compareSizes",
            N_("Compare across sizes…"),
            "Ctrl+Shift+K",
            partial(self._open, "growth:ask_what_to_compare"),
        )
        self._add(
            "practise",
            N_("Practise"),
            "Ctrl+P",
            lambda: session.practise(not session.practice.is_on),
            lambda: player.frame.main.strategy.can_be_asked,
            lambda: session.practice.is_on,
        )
        self._add(
            "exercises", N_("Make exam variants…"), "", partial(self._open, "exam:ask_for_variants")
        )
        self._add("faster", N_("Faster"), "+ =", partial(self._change_speed, +3))
        self._add("slower", N_("Slower"), "-", partial(self._change_speed, -3))
        self._add_switch("cell_by_cell", "cellByCell", N_("Cell by cell"), "C")
        self._conditions["cellByCell"] = lambda: (
            player.frame.main.strategy.shows_tries and not session.rival and not session.is_asking
        )

    def _open(self, dialog: str) -> None:
        """Its code is loaded when it is first wanted."""
        resolve_name(f"{__package__}.{dialog}")(self._window, self._session)

    def _change_speed(self, change: int) -> None:
        speed = self._session.settings.speed + change
        self._session.preferences.set(speed=min(max(speed, 0), UNLIMITED))

    def _add_view(self) -> None:
        add, view, window = self._add, self._view, self._window
        add("zoomIn", N_("Zoom in"), "Ctrl++ Ctrl+=", partial(view.zoom, 1.5))
        add("zoomOut", N_("Zoom out"), "Ctrl+-", partial(view.zoom, 1 / 1.5))
        add("fit", N_("Fit the board"), "Ctrl+0", partial(view.zoom, 0))
        self._add_switch("shade", "shade", N_("Shade the cells"), "")
        self._add_switch("animate", "animate", N_("Animate the steps"), "")
        add(
            "present",
            N_("Presentation"),
            "F11 F5",
            lambda: view.present(self["present"].isChecked()),
        ).setCheckable(True)
        add(
            "leavePresentation",
            N_("Leave the presentation"),
            "Esc",
            partial(view.present, False),
            self["present"].isChecked,
        )
        for index, name in enumerate(PANELS):
            show = partial(view.show_panel, name)
            add(
                f"panel_{name}",
                side.TITLES[name],
                f"Ctrl+{index + 1}",
                show,
                partial(view.has_panel, name),
            )
        worded(
            add("more", N_("More controls"), "Ctrl+M", lambda: None), iconText=N_("More…")
        ).setCheckable(True)
        add("switchFocus", N_("To the controls, or back to the board"), "F6", view.switch_focus)
        self._add_choice("base", [(1, N_("Count from 1"), ""), (0, N_("Count from 0"), "")])
        system = "", N_("Same as the system"), ""
        self._add_choice("theme", [system, ("light", N_("Light"), ""), ("dark", N_("Dark"), "")])
        self._add_choice(
            "language", [system, *((code, name, "") for code, name in LANGUAGES.items())]
        )
        add("keys", N_("Keys"), "F1", lambda: help.show_keys(window, self.values()))
        credits = [entry.credit for entry in self._session.entries.values()]
        add("about", N_("About Reinas"), "", partial(help.show_about, window, credits))


def _uses(game: Game, tool: str) -> bool:
    return game.tool == tool
