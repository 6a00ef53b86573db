"""Graphs, as the shell meets them."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtWidgets import QWidget

from app.graph.controls import GraphControls
from app.graph.display import GraphDisplay
from app.graph.editing import GraphEditing
from app.graph.messages import GraphMessages
from app.graph.text_panel import TextPanel
from app.shell.game.game import Command, Control, Game, GamePanel, Menu
from app.shell.game.task import Task
from app.shell.state.workbench import Workbench
from solver.graph import edits
from solver.text.translation import N_

TEXT_PANEL = "text"


class GraphGame(Game):
    """It puts the graph's parts together."""

    editing: GraphEditing

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self.editing = GraphEditing(bench)
        self.display = GraphDisplay(self.editing)
        self.messages = GraphMessages(self.editing, self._edit_as_text)
        self.panels = {
            TEXT_PANEL: GamePanel(N_("Text"), lambda: TextPanel(self.editing), lambda: True)
        }

    def controls(self) -> Sequence[Control]:
        return self._controls.controls

    def tasks(self) -> list[Task]:
        from app.shell.game.shared_tasks import RouteTask  # Only a class needs it.

        return [RouteTask(self.editing.bench)]

    def commands(self) -> Sequence[Command]:
        editing = self.editing
        return [
            Command(
                "blankGraph",
                Menu.EDIT,
                N_("Draw a graph on a blank sheet"),
                "Ctrl+Shift+N",
                editing.begin_a_drawing,
            ),
            Command("newGraph", Menu.EDIT, N_("New graph"), "Ctrl+N", self._controls.make_another),
            Command(
                "editGraphText",
                Menu.EDIT,
                N_("Edit the graph as text"),
                "Ctrl+T",
                self._edit_as_text,
            ),
            Command(
                "layOutGraph", Menu.EDIT, N_("Lay the graph out again"), "Ctrl+L", self._lay_out
            ),
        ]

    @cached_property
    def _controls(self) -> GraphControls:
        return GraphControls(self.editing)

    def _lay_out(self) -> None:
        self.editing.apply(edits.laid_out_again(self.editing.graph))

    def _edit_as_text(self) -> None:
        """Open the text and put the keyboard in it. A race or a practice hides it, so they end."""
        bench = self._bench
        bench.editor.race_against(None)
        if bench.practice.is_on:
            bench.practice.switch(False)
        bench.preferences.open_panel(TEXT_PANEL)
        if text := bench.window.findChild(QWidget, "graphText"):
            text.setFocus()
