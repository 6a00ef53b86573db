"""Mazes, as the shell meets them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Final, NamedTuple, cast

from PySide6.QtWidgets import QWidget

from app.grid.drawing import Drawing
from app.maze.controls import MazeControls
from app.maze.legend import maze_legend
from app.maze.picture import MazePicture, drawing_of
from app.maze.symbols import SymbolsQuestion
from app.shell.game import Command, Game, Legend, Message, Offer, Stroke, Tool
from app.shell.state.editor import Origin
from app.shell.state.jobs import Job
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.maze.making import PLAIN, WALL
from solver.maze.maze import Maze, make_maze
from solver.maze.reading.reader import UnsureReading, read_maze
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _

AT_ONCE: Final = 10_000  # cells; a larger maze is made in the background


Recipe = tuple[str, int]  # The kind of maze, and its seed.


class _Making(NamedTuple):
    """A maze that has been asked for, and is being made in the background."""

    recipe: Recipe
    size: tuple[int, int]
    job: Job


class MazeGame(Game):
    tools = (
        Tool("wall", N_("A click or a drag builds walls"), N_("Builds a wall"), "W"),
        Tool("cost", N_("A click or a drag lays costly ground"), N_("Lays ground"), "T"),
        Tool("entrance", N_("A click sets the start"), N_("Sets the start"), "E"),
        Tool("goal", N_("A click sets the goal"), N_("Sets the goal"), "G"),
    )
    drawing_of = staticmethod(drawing_of)
    usual_sizes = "11..101:10"
    keeps_result = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._making: _Making | None = None
        self.editor.changed.connect(self._document_changed)

    @property
    def size(self) -> tuple[int, int]:
        return self._making.size if self._making else super().size

    @property
    def maze(self) -> Maze:
        return cast(Maze, self.editor.latest("maze").problem)

    def controls(self) -> list[QWidget]:
        return self._controls.widgets

    def commands(self) -> list[Command]:
        return [
            Command("newMaze", "edit", N_("New maze"), "Ctrl+N", self._another),
            Command("swapEnds", "edit", N_("Swap the start and the goal"), "", self._swap),
            Command("clearMaze", "edit", N_("Clear the maze"), "", self._clear),
        ]

    def legend(self) -> Legend:
        return maze_legend()

    def thumbnail(self, cells: tuple[Cell, ...]) -> Drawing:
        return MazePicture(self.maze, path=cells)

    def goal(self) -> str:
        return _("Find a route from A to B. Drag to draw walls, or to move A and B.")

    def advice(self) -> str:
        return {
            "cost": _("Click or drag to lay costly ground, or to clear it."),
            "entrance": _("Click a cell to put the start there."),
            "goal": _("Click a cell to put the goal there."),
        }.get(self.tool, "")

    def message(self) -> Message:
        message, origin = super().message(), self.editor.origin
        if message.offers or (message.tone and not self.maze.recipe):
            return message
        if origin.story and origin.story[0] == self.maze.description():  # it was read from a text
            return message._replace(offers=(Offer("swap", N_("Swap A and B"), self._swap),))
        another = Offer("newMaze", N_("New maze"), self._another)
        return message._replace(offers=(another,) * (not origin.story))

    def touch(self, cell: Cell) -> None:
        self.stroke(cell)([cell])

    def stroke(self, cell: Cell) -> Stroke:
        maze, gesture = self.maze, object()
        end = {maze.goal: "goal", maze.start: "start"}.get(cell)
        end = end or {"entrance": "start", "goal": "goal"}.get(self.tool)
        value = WALL if self.tool == "wall" else self._controls.cost.value()
        value = PLAIN if maze.at(cell) == value else value

        def drag(cells: list[Cell]) -> None:
            self._require_made()
            maze = self.maze
            if end and (floor := [each for each in cells if maze.at(each) != WALL]):
                maze = (
                    maze.with_ends(floor[-1], None, 1)
                    if end == "start"
                    else maze.with_ends(None, floor[-1], 1)
                )
            elif not end:  # ground is laid around walls, unless the stroke began on one
                keeps_walls = self.tool == "cost" and not began_on_wall
                maze = maze.painted([c for c in cells if maze.at(c) or not keeps_walls], value)
            self.editor.edit(gesture, problem=maze)

        began_on_wall = maze.at(cell) == WALL
        return drag

    def resize(self, rows: int, columns: int) -> None:
        if recipe := self._making.recipe if self._making else self.maze.recipe:
            self._make(recipe, (rows, columns))
        else:
            self.editor.edit(problem=self.maze.resized(rows, columns))

    def move_start(self, cell: Cell) -> None:
        """A wall there gives way, or the number boxes could never cross one."""
        self._require_made()
        maze = self.maze if self.maze.at(cell) else self.maze.painted([cell], PLAIN)
        self.editor.edit(problem=maze.with_ends(cell, None, 1))

    def understand(self, text: str, answers: dict[str, Any]) -> Callable[[], None]:
        base = self.bench.settings.base
        try:
            reading = read_maze(text, answers.get("maze"), base)
        except UnsureReading as unsure:
            raise SymbolsQuestion(unsure, self.bench) from unsure
        story = reading.maze.description(), reading.description(base)
        return lambda: self._open(reading.maze, story=story)

    @cached_property
    def _controls(self) -> MazeControls:
        return MazeControls(self.bench, self._make_as_chosen)

    def _open(self, maze: Maze, **origin: Any) -> None:
        """The ways to move belong to the course, not to one maze."""
        maze = replace(maze, order=self.maze.order, diagonal=self.maze.diagonal)
        self.bench.open(replace(self.editor.latest("maze"), problem=maze), **origin)

    def _make(self, recipe: Recipe, size: tuple[int, int]) -> None:
        def work() -> Iterator[Maze]:
            yield make_maze(*recipe, size)

        self._stop_making()
        rows, columns = size
        if rows * columns <= AT_ONCE:
            self._open(next(work()))
        else:
            self._making = _Making(recipe, size, self.bench.jobs.start(work(), self._open))
            self.bench.notified.emit(_("Making the maze…"))

    def _make_as_chosen(self) -> None:
        # A seed that is half typed is reported when its box is hidden.
        if self.editor.document.problem is self.maze:
            self._make((self._controls.kind.currentData(), self._controls.seed.value()), self.size)

    def _stop_making(self) -> None:
        if self._making:
            self._making.job.cancel()
        self._making = None

    def _document_changed(self, _before: Document, origin: Origin) -> None:
        """Drop the maze that is being made, if another board has been opened meanwhile."""
        if origin is not self.editor.origin:
            self._stop_making()

    def _require_made(self) -> None:
        if self._making:
            raise InputError(_("The new maze is still being made. Try again in a moment."))

    def _another(self) -> None:
        self._controls.seed.show_value((self._controls.seed.value() + 1) % 2**31)
        self._make_as_chosen()

    def _swap(self) -> None:
        self.editor.edit(problem=self.maze.with_ends(self.maze.goal, self.maze.start, 1))

    def _clear(self) -> None:
        ground = bytes([PLAIN]) * len(self.maze.ground)
        self.editor.edit(problem=replace(self.maze, ground=ground, recipe=None))
