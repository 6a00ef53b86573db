"""Every way to change a maze: drawing on it, making a new one, and reading one from a text."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Final, NamedTuple

from app.grid.editing import GridEditing, Paint
from app.shell.game.editing import Tool
from app.shell.state.editor import Origin, Story
from app.shell.state.jobs import Job
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.maze.making import PLAIN, WALL
from solver.maze.maze import Maze, Recipe, make_maze
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _

AT_ONCE: Final = 10_000  # A maze with more cells is made in the background.
MOST_SEEDS: Final = 2**31


class _Making(NamedTuple):
    """A maze that has been asked for, and is being made in the background."""

    recipe: Recipe
    size: tuple[int, int]
    job: Job


class MazeEditing(GridEditing):
    """Whatever the tool, a drag from the start or the goal moves that."""

    tools = (
        Tool("wall", N_("A click or a drag builds walls"), N_("Builds a wall"), "W"),
        Tool(
            "cost",
            N_("A click or a drag lays costly ground"),
            N_("Lays ground"),
            "T",
            N_("Click or drag to lay costly ground, or to clear it."),
        ),
        Tool(
            "entrance",
            N_("A click sets the start"),
            N_("Sets the start"),
            "E",
            N_("Click a cell to put the start there."),
        ),
        Tool(
            "goal",
            N_("A click sets the goal"),
            N_("Sets the goal"),
            "G",
            N_("Click a cell to put the goal there."),
        ),
    )
    keeps_result = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.cost = 5  # The tool lays ground that costs this much.
        self._last_recipe = Recipe()
        self._making: _Making | None = None
        self.editor.changed.connect(self._document_changed)

    @property
    def problem(self) -> Maze:
        maze = self.editor.latest(Maze.kind).problem
        assert isinstance(maze, Maze)
        return maze

    @property
    def size(self) -> tuple[int, int]:
        return self._making.size if self._making else super().size

    @property
    def recipe(self) -> Recipe:
        """Return what made this maze or, if it has been drawn on, the last one."""
        if self._making:
            return self._making.recipe
        return self.problem.recipe or self._last_recipe

    def click_cell(self, cell: Cell) -> None:
        self.paint_from(cell)([cell])

    def paint_from(self, cell: Cell) -> Paint:
        maze, gesture = self.problem, object()
        moves_start = cell == maze.start or (self.tool == "entrance" and cell != maze.goal)
        moves_goal = not moves_start and (cell == maze.goal or self.tool == "goal")
        value = WALL if self.tool == "wall" else self.cost
        if maze.at(cell) == value:
            value = PLAIN
        # Ground is laid round the walls, unless the stroke begins on one.
        spares_walls = self.tool == "cost" and maze.at(cell) != WALL

        def paint(cells: list[Cell]) -> None:
            self._require_made()
            maze = self.problem
            floor = [each for each in cells if maze.at(each) != WALL]
            if moves_start and floor:
                maze = maze.with_ends(floor[-1], None, 1)
            elif moves_goal and floor:
                maze = maze.with_ends(None, floor[-1], 1)
            elif not moves_start and not moves_goal:
                maze = maze.painted(floor if spares_walls else cells, value)
            self.editor.edit(gesture, problem=maze)

        return paint

    def resize(self, rows: int, columns: int) -> None:
        if self._making or self.problem.recipe:
            self._make(self.recipe, (rows, columns))
        else:
            self.editor.edit(problem=self.problem.resized(rows, columns))

    def move_start(self, cell: Cell) -> None:
        """Move the start. A wall there gives way, or the number boxes could never cross one."""
        self._require_made()
        maze = self.problem
        if maze.at(cell) == WALL:
            maze = maze.painted([cell], PLAIN)
        self.editor.edit(problem=maze.with_ends(cell, None, 1))

    def understand(self, text: str, replies: Mapping[str, object]) -> Callable[[], None]:
        from app.maze.symbols import SymbolsQuestion
        from solver.maze.reading.reader import Choices, UnsureReading, read_maze

        base, choices = self.bench.settings.base, replies.get("maze")
        try:
            reading = read_maze(text, choices if isinstance(choices, Choices) else None, base)
        except UnsureReading as unsure:
            raise SymbolsQuestion(unsure, self.bench) from unsure
        story = Story(reading.maze.description(), reading.description(base))
        return lambda: self._open(reading.maze, story)

    def make(self, recipe: Recipe) -> None:
        """Make a new maze of the same size."""
        self._make(recipe, self.size)

    def make_another(self) -> None:
        maker, seed = self.recipe
        self.make(Recipe(maker, (seed + 1) % MOST_SEEDS))

    def swap_ends(self) -> None:
        maze = self.problem
        self.editor.edit(problem=maze.with_ends(maze.goal, maze.start, 1))

    def clear(self) -> None:
        ground = bytes([PLAIN]) * len(self.problem.ground)
        self.editor.edit(problem=replace(self.problem, ground=ground, recipe=None))

    def _open(self, maze: Maze, story: Story | None = None) -> None:
        """Show another maze. The ways to move stay, since they belong to the course."""
        maze = replace(maze, order=self.problem.order, diagonal=self.problem.diagonal)
        document = replace(self.editor.latest(Maze.kind), problem=maze)
        self.bench.open(document, Origin(document, story=story))

    def _make(self, recipe: Recipe, size: tuple[int, int]) -> None:
        def work() -> Iterator[Maze]:
            yield make_maze(recipe.maker, recipe.seed, size)

        self._stop_making()
        rows, columns = size
        if rows * columns <= AT_ONCE:
            self._open(next(work()))
        else:
            self._making = _Making(recipe, size, self.bench.jobs.start(work(), self._open))
            self.bench.notified.emit(_("Making the maze…"))

    def _stop_making(self) -> None:
        if self._making:
            self._making.job.cancel()
        self._making = None

    def _require_made(self) -> None:
        if self._making:
            raise InputError(_("The new maze is still being made. Try again in a moment."))

    def edited(self, before: Document, is_new: bool) -> None:
        if isinstance(before.problem, Maze) and before.problem.recipe:
            self._last_recipe = before.problem.recipe
        if is_new:
            self._stop_making()

    def _document_changed(self, _before: Document, origin: Origin) -> None:
        """Drop the maze that is being made, if a board of another kind has been opened."""
        if origin is not self.editor.origin:
            self._stop_making()
