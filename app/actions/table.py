"""Every command as a QAction: its name, its words, its keys, and when it can be used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from app.actions import help, searches
from app.actions.action_set import ActionSet
from app.actions.files import EXAMPLES, FileCommands
from app.drawing import art
from app.panels.side import PANELS
from app.state.hand import Tool
from app.state.session import Session
from app.state.speed import UNLIMITED
from app.widgets.parts import worded
from solver.text.languages import LANGUAGES
from solver.text.translation import N_, _
from solver.timeline.ending import SOLVED

if TYPE_CHECKING:
    from app.actions.exports import ExportCommands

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
    def is_typing(self) -> bool: ...
    def before_playback(self) -> None: ...


class Actions(ActionSet):
    def __init__(self, window: QWidget, view: View, session: Session, files: FileCommands) -> None:
        super().__init__(window, session)
        self._view = view
        self._look: object = None
        self._add_file(files)
        self._add_edit(files)
        self._add_run()
        self._add_view()

    def refresh(self) -> None:
        super().refresh()
        session, theme = self._session, self._session.theme
        landmark = session.player.frame.main.strategy.landmark_title
        look = session.player.playing, landmark, theme, _("Play")
        if look == self._look:
            return
        self._look = look
        worded(self["play"], text=N_("Pause") if session.player.playing else N_("Play"))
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
            from app.actions.exports import ExportCommands

            return ExportCommands(self._window, session)

        def has_tree() -> bool:
            return session.player.frame.main.strategy.has_tree

        add("open", N_("Open…"), "Ctrl+O", files.choose_and_open)
        add("save", N_("Save"), "Ctrl+S", files.save)
        add("saveAs", N_("Save as…"), "Ctrl+Shift+S", files.save_as)
        add("export", N_("Export…"), "Ctrl+E", lambda: exports().export())
        add("exportTree", N_("Export the tree…"), "", lambda: exports().export_tree(), has_tree)
        add("exportSteps", N_("Export the steps…"), "", lambda: exports().export_steps())
        add("exportAnimation", N_("Export an animation…"), "", lambda: exports().export_animation())
        worded(
            add("copyVector", N_("Copy the vector"), "Ctrl+C", lambda: exports().copy_vector()),
            iconText=N_("Copy"),
        )
        add("copyPicture", N_("Copy as picture"), "Ctrl+Shift+C", lambda: exports().copy_picture())
        add("quit", N_("Quit"), "Ctrl+Q", self._window.close)
        for example in EXAMPLES:
            add(f"example_{example.name}", example.title, "", partial(files.open_example, example))

    def _add_edit(self, files: FileCommands) -> None:
        add, session, editor = self._add, self._session, self._session.editor
        add("undo", N_("Undo"), "Ctrl+Z", editor.undo, lambda: editor.can_undo)
        add("redo", N_("Redo"), "Ctrl+Shift+Z Ctrl+Y", editor.redo, lambda: editor.can_redo)
        add("paste", N_("Paste an answer to check"), "Ctrl+V", files.paste)
        tools = QActionGroup(self._window)
        for tool, text, short, key in (
            (Tool.START, N_("A click sets the start"), N_("Sets the start"), "I"),
            (Tool.PIN, N_("A click pins a queen"), N_("Pins a queen"), "P"),
            (Tool.BLOCK, N_("A click blocks a cell"), N_("Blocks a cell"), "X"),
            (Tool.HAND, N_("Try it yourself: play by hand"), N_("Plays by hand"), "M"),
        ):
            action = add(
                f"tool_{tool.value}",
                text,
                key,
                partial(session.hand.use, tool),
                checked=partial(self._uses, tool),
            )
            tools.addAction(worded(action, iconText=short))
        add("hint", N_("Hint"), "H", session.hand.ask_for_hint)
        add(
            "freeBoard",
            N_("Free pins and blocked cells"),
            "",
            editor.free_the_board,
            lambda: editor.puzzle.has_givens,
        )

    def _uses(self, tool: Tool) -> bool:
        return self._session.hand.tool is tool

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
                session.hand.watch()
                do()

            self._add(name, text, keys, playback, when)

        def can_advance() -> bool:  # a step on its way, or a new size, may change that
            return player.frame.can_advance or player.busy or self._view.is_typing()

        def alone() -> bool:
            return player.frame.main.strategy.finds_all and not session.rival

        def at_solution() -> bool:
            return alone() and player.frame.main.ending is SOLVED and player.frame.main.goes_on

        add("play", N_("Play"), "Space", player.toggle, can_advance)
        add("step", N_("Step"), "Right PgDown S", player.step, can_advance)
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
        self._add("faster", N_("Faster"), "+ =", partial(self._change_speed, +3))
        self._add("slower", N_("Slower"), "-", partial(self._change_speed, -3))
        self._add_switch("cell_by_cell", "cellByCell", N_("Cell by cell"), "C")
        self._conditions["cellByCell"] = lambda: (
            player.frame.main.strategy.shows_tries and not session.rival
        )
        self._add(
            "count",
            N_("Count solutions…"),
            "Ctrl+K",
            partial(searches.count_solutions, self._window, session),
        )

    def _change_speed(self, change: int) -> None:
        speed = self._session.settings.speed + change
        self._session.preferences.set(speed=min(max(speed, 0), UNLIMITED))

    def _add_view(self) -> None:
        add, view, window = self._add, self._view, self._window
        add("zoomIn", N_("Zoom in"), "Ctrl++ Ctrl+=", partial(view.zoom, 1.5))
        add("zoomOut", N_("Zoom out"), "Ctrl+-", partial(view.zoom, 1 / 1.5))
        add("fit", N_("Fit the board"), "Ctrl+0", partial(view.zoom, 0))
        self._add_switch("shade", "shade", N_("Shade attacked cells"), "")
        self._add_switch("animate", "animate", N_("Animate the queens"), "")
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
        self._add_choice(
            "panel",
            [(index, title, f"Ctrl+{index + 1}") for index, (title, _panel) in enumerate(PANELS)],
        )
        for action in self.starting_with("panel_"):
            self._conditions[action.objectName()] = lambda: not self._session.rival
        self._add_choice("base", [(1, N_("Count from 1"), ""), (0, N_("Count from 0"), "")])
        system = "", N_("Same as the system"), ""
        self._add_choice("theme", [system, ("light", N_("Light"), ""), ("dark", N_("Dark"), "")])
        self._add_choice(
            "language", [system, *((code, name, "") for code, name in LANGUAGES.items())]
        )
        add("keys", N_("Keys"), "F1", lambda: help.show_keys(window, self.values()))
        add("about", N_("About Reinas"), "", partial(help.show_about, window))
