"""A picture of a graph, with a search in it or not."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from app.board.drawing import Direction, Drawing, Projection
from app.graph.geometry import GOAL_RING, Geometry, Stroke, geometry_of
from app.graph.labels import Labels, labels_of
from app.graph.marks import Figures, Marks, figures_in, marks_at, written
from app.graph.painter import FIGURES, SHAPES, GraphPainter
from app.look import art
from app.look.theme import Theme
from solver.graph.edge import Edge
from solver.graph.graph import Graph
from solver.graph.sheet import Point, Sheet
from solver.routes.kind import strategy_of
from solver.routes.tape import RouteSnapshot
from solver.text.amounts import plain
from solver.text.translation import _, listed

MOST_POINTED: Final = 40  # In a tangle, a node under the mouse shows its edges, up to so many.
_MOST_SPOKEN: Final = 12  # A description names no more nodes in a list.

GraphPlace = str | Edge  # A node is its name, and an edge is one of the graph's lines.


class Sketch(NamedTuple):
    """What the user is in the middle of drawing. It begins at a node, and has got to a point."""

    node: str
    point: Point
    is_an_edge: bool  # Otherwise the node itself is being moved.


@dataclass(frozen=True, eq=False)
class GraphDrawing(Drawing):
    """Its sheet is apart from its graph, since nodes can be moved while a search stays as it is."""

    largest_unit = 72

    figures: Figures
    sheet: Sheet
    marks: Marks = field(default_factory=Marks)
    sketch: Sketch | None = None
    is_for_practice: bool = False
    base: int = 1

    @property
    def problem(self) -> Graph:
        return self.figures.graph

    @property
    def extent(self) -> QSizeF:
        return QSizeF(self.sheet.width, self.sheet.height)

    def without_hints(self) -> "GraphDrawing":
        """Return the drawing without g, which the student adds up."""
        return replace(self, is_for_practice=True)

    def for_an_exam(self) -> "GraphDrawing":
        """Leave out the warnings about h too, since they are no part of the question."""
        return replace(self.without_hints(), figures=replace(self.figures, audit=None))

    @cached_property
    def _lifted(self) -> str | None:
        """Return the node that is being moved. Its edges are then no part of the ground."""
        return self.sketch.node if self.sketch and not self.sketch.is_an_edge else None

    @cached_property
    def _at_rest(self) -> Geometry:
        return geometry_of(self.problem, self.sheet)

    @cached_property
    def geometry(self) -> Geometry:
        if self.sketch and self._lifted:
            return self._at_rest.with_node_at(self._lifted, self.sketch.point)
        return self._at_rest

    @cached_property
    def labels(self) -> Labels:
        labels = labels_of(self._at_rest, self.figures)
        return labels.following(self.geometry, self._lifted) if self._lifted else labels

    # Its layers.

    @property
    def ground(self) -> object:
        return self.problem, self.sheet, self._lifted

    def draw_ground(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        canvas = GraphPainter(painter, projection, theme, self._at_rest)
        canvas.sheet()
        lines = [
            each for each in canvas.lines_in_view if self._lifted not in (each.tail, each.head)
        ]
        # The more there are, the fainter each is, so that the nodes still stand out.
        strength = 1 if canvas.shows_edges else min(max(600 / (len(lines) + 1), 0.15), 1)
        canvas.lines(lines, art.colour(canvas.inks.edge, strength), 0.05)

    def draw_marks(
        self,
        painter: QPainter,
        projection: Projection,
        theme: Theme,
        motion: float = 1.0,
        pointed: GraphPlace | None = None,
    ) -> None:
        canvas = GraphPainter(painter, projection, theme, self.geometry)
        if self._lifted:
            canvas.lines(self.problem.lines_at[self._lifted], canvas.inks.edge, 0.05)
        tree = [(parent, name) for name, parent in self.marks.parents.items()]
        canvas.lines(self._lines_along(self._grown(tree, motion)), canvas.inks.tree, 0.09)
        self._draw_pointed(canvas, pointed, theme)
        self._draw_path(canvas, motion)
        if self.sketch and self.sketch.is_an_edge:
            ends = [self.geometry.centres[self.sketch.node], QPointF(*self.sketch.point)]
            canvas.strokes([Stroke(ends, [])], theme.accent, 0.1, Qt.PenStyle.DashLine)
        if canvas.shows(FIGURES):
            self._draw_costs(canvas, pointed)
        self._draw_nodes(canvas)
        if canvas.shows(FIGURES):
            self._draw_g_and_h(canvas)

    def draw_cursor(
        self, painter: QPainter, projection: Projection, theme: Theme, place: GraphPlace
    ) -> None:
        if isinstance(place, str):
            canvas = GraphPainter(painter, projection, theme, self.geometry)
            distance = 0.2 + GOAL_RING if place in self.problem.goals else 0.2
            canvas.ring(place, distance, theme.accent, 0.08, Qt.PenStyle.DashLine)

    def _draw_pointed(self, canvas: GraphPainter, pointed: GraphPlace | None, theme: Theme) -> None:
        glow = art.colour(theme.accent, 0.3)
        if isinstance(pointed, Edge):
            canvas.strokes([self.geometry.stroke(pointed)._replace(arrowhead=[])], glow, 0.4)
        elif pointed is not None:
            canvas.ring(pointed, 0.14, glow, 0.28)
            lines = self.problem.lines_at[pointed]
            if canvas.shows(SHAPES) and not canvas.shows_edges and len(lines) <= MOST_POINTED:
                canvas.strokes(map(self.geometry.stroke, lines), theme.text, 0)

    def _grown(self, ways: list[tuple[str, str]], motion: float) -> list[tuple[str, str]]:
        """Leave out the way that this step's animation is still drawing."""
        if motion < 1 and self.marks.has_grown:
            return [way for way in ways if way != self.marks.path[-2:]]
        return ways

    def _draw_path(self, canvas: GraphPainter, motion: float) -> None:
        ways = list(dict.fromkeys(pairwise(self.marks.path)))
        if len(ways) > 60 and not canvas.shows(SHAPES):
            canvas.lines(self._lines_along(ways), canvas.inks.path, 0.17)
            return
        whole = self._grown(ways, motion)
        strokes = [self.geometry.stroke(line) for line in self._lines_along(whole)]
        if len(whole) < len(ways):
            tail, head = self.marks.path[-2:]
            [line] = self._lines_along([(tail, head)])
            points = self.geometry.stroke(line).points
            growing = Stroke(points if line.tail == tail else points[::-1], [])
            strokes.append(Stroke(growing.up_to(motion), []))
        canvas.strokes(strokes, canvas.inks.path, 0.22 if self.marks.is_route else 0.17)

    def _lines_along(self, ways: Iterable[tuple[str, str]]) -> list[Edge]:
        return [self.problem.line_of[way] for way in ways]

    def _draw_nodes(self, canvas: GraphPainter) -> None:
        marks, inks = self.marks, canvas.inks
        names = canvas.nodes_in_view
        looks = dict.fromkeys(marks.explored, inks.explored)
        looks |= dict.fromkeys(marks.frontier, inks.frontier)
        if marks.is_route:
            looks |= dict.fromkeys(marks.path, inks.on_the_route)
        for look in (inks.unreached, inks.explored, inks.on_the_route, inks.frontier):
            canvas.nodes([name for name in names if looks.get(name, inks.unreached) is look], look)
        if len(marks.path) > 1 and not marks.is_route:
            head = marks.path[-1]
            distance = 0.1 + GOAL_RING if head in self.problem.goals else 0.11
            canvas.ring(head, distance, inks.path, 0.1)
        canvas.ends()

    def _draw_costs(self, canvas: GraphPainter, pointed: GraphPlace | None) -> None:
        """Write each edge's cost or, in a tangle, only those of the path and under the mouse."""
        path = self._lines_along(pairwise(self.marks.path))
        on_the_path = set(path)
        if canvas.shows_edges:
            lines = canvas.lines_in_view
        elif isinstance(pointed, Edge):
            lines = [*path, pointed]
        else:
            lines = path + self.problem.lines_at[pointed] if pointed else path
        for line in lines:
            text, is_steep = self.figures.cost_text(line), self.figures.is_steep(line)
            canvas.cost(self.labels.cost_box(line), text, line in on_the_path, is_steep)

    def _draw_g_and_h(self, canvas: GraphPainter) -> None:
        for name in canvas.nodes_in_view:
            g, h = self._g_text(name), self.figures.h_text(name)
            if g or h:
                canvas.figures(self.labels.tag(name), g, h, self.figures.overestimates(name))

    def _g_text(self, name: str) -> str:
        if self.is_for_practice or name not in self.marks.g:
            return ""
        return f"g={written(self.marks.g[name])}"

    # Its places.

    def place_at(self, point: QPointF) -> GraphPlace | None:
        node = self.geometry.node_at(point)
        if node is not None or self.is_for_practice or self.sketch:
            return node
        return self.geometry.line_at(point)

    def area_of(self, place: GraphPlace) -> QRectF:
        if isinstance(place, Edge):
            return self.labels.cost_box(place).adjusted(-0.3, -0.3, 0.3, 0.3)
        return self.geometry.box(place, 0.6 if place == self.problem.start else 0.22)

    def has_place(self, place: GraphPlace) -> bool:
        if isinstance(place, Edge):
            return self.problem.line_of.get((place.tail, place.head)) == place
        return place in self.problem.states

    def first_place(self) -> str:
        return self.marks.path[-1] if self.marks.path else self.problem.start

    def place_beside(self, place: str, direction: Direction, is_far: bool) -> str:
        """Return the nearest node that way. With Shift, go through all of them by name."""
        nodes, centres = self.problem.nodes, self.geometry.centres
        if is_far:
            return nodes[(self.problem.states[place] + sum(direction)) % len(nodes)]
        distances = {}
        for name in nodes:
            offset = centres[name] - centres[place]
            ahead = offset.x() * direction.across + offset.y() * direction.down
            aside = abs(offset.x() * direction.down + offset.y() * direction.across)
            if ahead > 0 and aside < 4 * ahead:  # The further off the line, the further it counts.
                distances[name] = math.hypot(ahead, aside) ** 3 / ahead**2
        return min(distances, key=distances.__getitem__, default=place)

    # Its words.

    def text(self) -> str:
        graph, marks = self.problem, self.marks
        sentences = [f"{graph.description()}.", graph.question()]
        if len(marks.path) > 1:
            sentences.append(_("Path: {names}.").format(names=_spoken(marks.path[-_MOST_SPOKEN:])))
        if marks.frontier:
            names = [name for name in graph.nodes if name in marks.frontier]
            sentences.append(_("Frontier: {names}.").format(names=_spoken(names)))
        return " ".join(sentences)

    def place_text(self, place: GraphPlace) -> str:
        if isinstance(place, Edge):
            arrow = "–" if place.is_two_way else "→"
            return f"{place.tail} {arrow} {place.head}, {plain(place.cost)}"
        graph, figures = self.problem, self.figures
        facts = [
            _("the start") if place == graph.start else "",
            _("a goal") if place in graph.goals else "",
            _("in the frontier") if place in self.marks.frontier else "",
            _("explored") if place in self.marks.explored else "",
            self._g_text(place),
            figures.h_text(place),
        ]
        if figures.overestimates(place):
            facts.append(figures.overestimate_text(place))
        text = ", ".join(filter(None, [place, *facts])) + "."
        ways = [f"{name} ({plain(cost)})" for name, cost in graph.neighbours[place].items()]
        return text + " " + _("It leads to {names}.").format(names=_spoken(ways)) if ways else text


def drawing_of(snapshot: RouteSnapshot, base: int, sheet: Sheet | None = None) -> GraphDrawing:
    """Return the picture of a search, on its graph's own sheet or on another."""
    figures = figures_in(strategy_of(snapshot))
    return GraphDrawing(figures, sheet or figures.graph.sheet, marks_at(snapshot), base=base)


def _spoken(names: Iterable[str]) -> str:
    names = list(names)
    return listed(names) if len(names) <= _MOST_SPOKEN else ", ".join(names[:_MOST_SPOKEN]) + "…"
