"""A maze, with a search in it or not, as a drawing."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Final

from PySide6.QtGui import QPainter

from app.board.drawing import Projection
from app.grid.drawing import GridDrawing
from app.grid.layout import Layout
from app.grid.outlines import draw_outline
from app.look.theme import Theme
from app.maze import painter as paint
from app.maze.cell_states import CellStates, cell_states, node_in
from solver.maze.making import PLAIN, WALL
from solver.maze.maze import Maze
from solver.routes.kind import strategy_of
from solver.routes.priorities import Priorities
from solver.routes.tape import NO_ROUTE, RouteSnapshot
from solver.text.amounts import plain
from solver.text.cells import Cell, cell_name
from solver.text.translation import _
from solver.timeline.ending import SOLVED

LONGEST_PATH: Final = 1200  # While the search goes on, only so much of its path's end is drawn.
LONGEST_POINTED: Final = 24_000


@dataclass(frozen=True)
class MazeDrawing(GridDrawing):
    """Each cell has one number at most: its priority, or else what it costs to enter."""

    maze: Maze
    snapshot: RouteSnapshot | None = None
    path: tuple[Cell, ...] = ()  # This is drawn where there is no search to take one from.
    base: int = 1
    shaded: bool = True
    has_hints: bool = True

    @property
    def problem(self) -> Maze:
        return self.maze

    @property
    def ground(self) -> object:
        return self.maze.ground

    def draw_ground(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        paint.draw_ground(painter, self.layout(projection), self.maze, theme)

    def draw_marks(
        self,
        painter: QPainter,
        projection: Projection,
        theme: Theme,
        motion: float = 1.0,
        pointed: Cell | None = None,
    ) -> None:
        layout, snapshot = self.layout(projection), self.snapshot
        if snapshot and self._states is not None:
            made = snapshot.tape.nodes_made(snapshot.step)
            is_shaded = self.shaded and not self._has_costs  # Deep tints would hide the costs.
            paint.draw_explored(painter, layout, self._states, made, is_shaded, theme)
        paint.draw_route(painter, layout, self._route(), theme.route, theme)
        pointed_node = self._node_on(pointed) if pointed else None
        if pointed_node is not None:
            way = self._way_to(pointed_node, LONGEST_POINTED)
            paint.draw_route(painter, layout, way, theme.newest, theme)
        costs, priorities = self.numbers(layout)
        paint.draw_numbers(painter, layout, costs, False, theme)
        paint.draw_numbers(painter, layout, priorities, self._has_costs, theme)
        paint.draw_end(painter, layout, self.maze.goal, "B", theme.attack, theme)
        paint.draw_end(painter, layout, self.maze.start, "A", theme.safe, theme)
        if framed := self._framed_cell():
            draw_outline(painter, layout, framed, theme, theme.route)
        if pointed and pointed_node is not None:
            draw_outline(painter, layout, pointed, theme, theme.newest)
            if equation := self._equation(pointed_node):
                paint.draw_callout(painter, layout, pointed, equation, theme)

    def numbers(self, layout: Layout) -> tuple[dict[Cell, str], dict[Cell, str]]:
        """Return the costs and the priorities to write. On terrain, only the frontier has these."""
        costs: dict[Cell, str] = {}
        priorities: dict[Cell, str] = {}
        if layout.cell < paint.DIGITS or not (self._has_costs or self._priorities):
            return costs, priorities
        for cell in product(layout.rows, layout.columns):
            if cell in (self.maze.start, self.maze.goal):
                continue
            state = 0 if self._states is None else int(self._states[cell])
            shows_priority = self.has_hints if state < 0 else state > 0 and not self._has_costs
            if self._priorities and shows_priority:
                priorities[cell] = plain(round(self._priorities.f(node_in(state)), 1))
            elif self.maze.at(cell) > PLAIN:
                costs[cell] = str(self.maze.at(cell))
        return costs, priorities

    def without_hints(self) -> "MazeDrawing":
        return replace(self, has_hints=False)

    def text(self) -> str:
        start, goal = (cell_name(end, self.base) for end in (self.maze.start, self.maze.goal))
        ends = _("From {start} to {goal}.").format(start=start, goal=goal)
        return f"{self.maze.description()}. {ends}"

    def place_text(self, place: Cell) -> str:
        name, cost = cell_name(place, self.base), self.maze.at(place)
        if cost == WALL:
            return _("{cell} is a wall.").format(cell=name)
        text = _("{cell} costs {cost} to enter.").format(cell=name, cost=cost)
        node = self._node_on(place)
        if node is None or not self.snapshot:
            return text
        is_waiting = self.snapshot.tape.is_waiting(node, self.snapshot.step)
        fate = _("It waits in the frontier.") if is_waiting else _("It has been explored.")
        return f"{text} {fate} {self._equation(node)}".strip()

    @cached_property
    def _has_costs(self) -> bool:
        return self.maze.has_costs

    @cached_property
    def _states(self) -> CellStates | None:
        snapshot = self.snapshot
        if snapshot is None or snapshot.step == 0:
            return None
        return cell_states(self.maze, snapshot.tape, snapshot.step)

    @cached_property
    def _priorities(self) -> Priorities | None:
        return strategy_of(self.snapshot).priorities if self.snapshot else None

    def _node_on(self, cell: Cell) -> int | None:
        if self._states is None or self._states[cell] == 0:
            return None
        return node_in(int(self._states[cell]))

    def _equation(self, node: int) -> str:
        return self._priorities.equation(node) if self._priorities and self.has_hints else ""

    def _way_to(self, node: int, most: int | None) -> list[Cell]:
        assert self.snapshot
        return list(map(self.maze.numbering.cell_of, self.snapshot.tape.path_to(node, most)))

    def _route(self) -> list[Cell]:
        snapshot = self.snapshot
        if snapshot is None or snapshot.ending is NO_ROUTE:
            return list(self.path)
        return self._whole_route if snapshot.ending is SOLVED else self._end_of_the_path

    @cached_property
    def _whole_route(self) -> list[Cell]:
        assert self.snapshot
        return self._way_to(self.snapshot.head, None)

    @cached_property
    def _end_of_the_path(self) -> list[Cell]:
        assert self.snapshot
        return self._way_to(self.snapshot.head, LONGEST_PATH)

    def _framed_cell(self) -> Cell | None:
        """Return the cell that the last step was about, unless that would pass for the next."""
        snapshot = self.snapshot
        if snapshot is None:
            return self.path[-1] if self.path else None
        if snapshot.step == 0 or snapshot.ending or (self._priorities and not self.has_hints):
            return None
        return self.maze.numbering.cell_of(snapshot.tape.states[snapshot.node])


def drawing_of(
    snapshot: RouteSnapshot, base: int, tries: int = 0, shaded: bool = True
) -> MazeDrawing:
    maze = snapshot.tape.problem
    assert isinstance(maze, Maze)
    return MazeDrawing(maze, snapshot, base=base, shaded=shaded)
