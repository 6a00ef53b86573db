"""Mazes, as the shell meets them."""

from app.grid.controls import GridControls
from app.maze.controls import MazeControls
from app.maze.display import MazeDisplay
from app.maze.editing import MazeEditing
from app.shell.game.game import Command, Control, Game, Menu
from app.shell.game.messages import Message, Messages, Offer
from app.shell.game.task import Task
from app.shell.state.workbench import Workbench
from solver.text.translation import N_, _


class MazeGame(Game):
    """It has no panels of its own."""

    editing: MazeEditing

    def __init__(self, bench: Workbench) -> None:
        self.editing = MazeEditing(bench)
        self.display = MazeDisplay(self.editing)
        self.messages = _MazeMessages(self.editing)
        self.panels = {}

    def controls(self) -> list[Control]:
        self._grid_controls = GridControls(self.editing)
        self._own_controls = MazeControls(self.editing)
        return [*self._grid_controls.controls, *self._own_controls.controls]

    def tasks(self) -> list[Task]:
        from app.shell.game.shared_tasks import RouteTask  # Only a class needs it.

        return [RouteTask(self.editing.bench)]

    def commands(self) -> list[Command]:
        editing = self.editing
        return [
            Command("newMaze", Menu.EDIT, N_("New maze"), "Ctrl+N", editing.make_another),
            Command(
                "swapEnds", Menu.EDIT, N_("Swap the start and the goal"), "", editing.swap_ends
            ),
            Command("clearMaze", Menu.EDIT, N_("Clear the maze"), "", editing.clear),
        ]


class _MazeMessages(Messages):
    """It offers a new maze or, for one that was read from a text, to swap its ends."""

    def __init__(self, editing: MazeEditing) -> None:
        super().__init__(editing.bench, editing)
        self._mazes = editing

    def goal(self) -> str:
        return _("Find a route from A to B. Drag to draw walls, or to move A and B.")

    def message(self) -> Message:
        message, maze, story = (
            super().message(),
            self._mazes.problem,
            self.bench.editor.origin.story,
        )
        if message.offers or (message.tone and not maze.recipe):
            return message
        if story is None:
            offer = Offer("newMaze", N_("New maze"), self._mazes.make_another)
        elif story.title == maze.description():
            offer = Offer("swap", N_("Swap A and B"), self._mazes.swap_ends)
        else:
            return message
        return message._replace(offers=(offer,))
