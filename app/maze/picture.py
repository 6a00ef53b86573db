"""A maze, with a search in it or not, as a drawing."""

from dataclasses import dataclass, replace
from typing import Final, cast

import numpy as np
from PySide6.QtGui import QPainter

from app.grid.drawing import Drawing
from app.grid.layout import Layout
from app.grid.strokes import draw_outline
from app.look.theme import Theme
from app.maze import painter as paint
from solver.maze.making import WALL
from solver.maze.maze import Maze
from solver.maze.strategy import MazeStrategy
from solver.maze.trail import NO_ROUTE, Place
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, number
from solver.timeline.ending import SOLVED

LONGEST_PATH: Final = 1200  # while the search goes on; of a longer one, only the end is drawn
MOST_FIGURES: Final = 1500


@dataclass(frozen=True)
class MazePicture(Drawing):
    maze: Maze
    at: Place | None = None
    path: tuple[Cell, ...] = ()  # where there is no search to take it from
    base: int = 1
    shaded: bool = True
    has_hints: bool = True

    @property
    def problem(self) -> Maze:
        return self.maze

    @property
    def ground(self) -> object:
        return self.maze.ground

    def draw_ground(self, painter: QPainter, layout: Layout, theme: Theme) -> None:
        paint.draw_ground(painter, layout, self.maze, theme)

    def draw_marks(
        self,
        painter: QPainter,
        layout: Layout,
        theme: Theme,
        motion: float = 1.0,
        pointed: Cell | None = None,
    ) -> None:
        at, maze = self.at if self.at and self.at.step else None, self.maze
        paint.draw_route(painter, layout, self.path, theme.route, theme.ivory)
        if at:
            survey = at.trail.survey
            states, made = survey.at(at.step), survey.made(at.step)
            paint.draw_explored(painter, layout, states, made, self.shaded, theme)
            self._draw_paths(painter, layout, theme, at, pointed)
        has_figures = bool(self.at and cast(MazeStrategy, self.at.strategy).uses)
        if at and has_figures and layout.cell >= paint.DIGITS:
            self._draw_figures(painter, layout, theme, at)
        paint.draw_costs(painter, layout, maze, theme, is_corner=has_figures and bool(at))
        paint.draw_end(painter, layout, maze.goal, "B", theme.attack, theme)
        paint.draw_end(painter, layout, maze.start, "A", theme.safe, theme)
        is_framed = self.has_hints or not has_figures  # or it would pass for the next to be taken
        if last := self.path[-1:] or (
            at and is_framed and not at.ending and at.trail.way_to(at.node, 1)
        ):
            draw_outline(painter, layout, last[0], theme, theme.route)

    def without_hints(self) -> "MazePicture":
        return replace(self, has_hints=False)

    def text(self) -> str:
        start, goal = (cell_name(end, self.base) for end in (self.maze.start, self.maze.goal))
        ends = _("From {start} to {goal}.").format(start=start, goal=goal)
        return f"{self.maze.description()}. {ends}"

    def cell_text(self, cell: Cell) -> str:
        name, cost = cell_name(cell, self.base), self.maze.at(cell)
        if cost == WALL:
            return _("{cell} is a wall.").format(cell=name)
        text = _("{cell} costs {cost} to enter.").format(cell=name, cost=cost)
        if not self.at or not (state := int(self.at.trail.survey.at(self.at.step)[cell])):
            return text
        figures = cast(MazeStrategy, self.at.strategy).figures_of(abs(state) - 1)
        fate = _("It waits in the frontier.") if state < 0 else _("It has been explored.")
        return f"{text} {fate} {figures * self.has_hints}".strip()

    def _draw_paths(
        self, painter: QPainter, layout: Layout, theme: Theme, at: Place, pointed: Cell | None
    ) -> None:
        is_written_on = cast(MazeStrategy, at.strategy).uses and layout.cell >= paint.DIGITS
        halo = "" if is_written_on else theme.ivory
        if at.ending is not NO_ROUTE:
            way = at.route if at.ending is SOLVED else at.trail.way_to(at.head, LONGEST_PATH)
            paint.draw_route(painter, layout, way, theme.route, halo)
        if pointed and (state := int(at.trail.survey.at(at.step)[pointed])):
            way = at.trail.way_to(abs(state) - 1, 20 * LONGEST_PATH)
            paint.draw_route(painter, layout, way, theme.newest, halo)
            draw_outline(painter, layout, pointed, theme, theme.newest)

    def _draw_figures(self, painter: QPainter, layout: Layout, theme: Theme, at: Place) -> None:
        trail, rows, columns = at.trail, layout.rows, layout.columns
        seen = trail.survey.at(at.step)[rows.start : rows.stop, columns.start : columns.stop]
        uses = cast(MazeStrategy, at.strategy).uses
        for node in (np.abs(seen[seen != 0 if self.has_hints else seen > 0]) - 1)[
            :MOST_FIGURES
        ].tolist():
            g, h = trail.costs[node], trail.graph.estimate(trail.cells[node])
            main = {"g": g, "h": h, "gh": g + h}[uses]
            parts = f"{_short(g)}+{_short(h)}" if uses == "gh" else ""
            box = layout.square(trail.graph.cell(trail.cells[node]))
            paint.draw_figures(painter, box, _short(main), parts, theme)


def _short(value: float) -> str:
    return number(value, 1) if value % 1 else str(int(value))


def drawing_of(at: Place, base: int, tries: int = 0, shaded: bool = True) -> MazePicture:
    return MazePicture(at.trail.graph.maze, at, base=base, shaded=shaded)
