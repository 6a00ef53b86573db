"""The shapes of a graph's nodes and edges, in the units of its sheet."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from solver.graph.edge import Edge
from solver.graph.graph import Graph
from solver.graph.sheet import Point, Sheet, node_width

RADIUS: Final = 0.5
GOAL_RING: Final = 0.14  # A goal's second ring stands so far outside it.
ARROW_LENGTH: Final = 0.42
ARROW_WIDTH: Final = 0.32

_BEND: Final = 0.9  # Two opposite edges of different costs bow apart by this much.
_LOOP_RADIUS: Final = 0.5
_CURVE_PIECES: Final = 16
# Angles go clockwise from the right, in degrees.
_FOR_THE_START: Final = (180, 225, 135, 270, 90, 315, 45, 0)
_FOR_A_LOOP: Final = (270, 90, 315, 45, 225, 135, 0, 180)


class Stroke(NamedTuple):
    """The line of an edge, from its tail. A one-way edge ends in a triangle."""

    points: list[QPointF]
    arrowhead: list[QPointF]

    def at(self, share: float) -> QPointF:
        """Return the point that lies this far along it, from 0 to 1."""
        return self.up_to(share)[-1]

    def up_to(self, share: float) -> list[QPointF]:
        """Return its first part. All of its pieces are about equally long."""
        whole, part = divmod(share * (len(self.points) - 1), 1)
        points = self.points[: int(whole) + 1]
        if part:
            points.append(QLineF(points[-1], self.points[len(points)]).pointAt(part))
        return points

    def distance_to(self, point: QPointF) -> float:
        return min(_distance(point, start, end) for start, end in pairwise(self.points))


class Geometry:
    """A graph on a sheet. Each shape is worked out when it is first needed."""

    def __init__(self, graph: Graph, sheet: Sheet) -> None:
        self.graph = graph
        self.sheet = sheet
        self.centres = {
            name: QPointF(*at) for name, at in zip(graph.nodes, sheet.positions, strict=True)
        }
        self._strokes: dict[Edge, Stroke] = {}

    def with_node_at(self, name: str, point: Point) -> "Geometry":
        """Return the shapes in the middle of a drag. Those that stay are not worked out again."""
        positions = list(self.sheet.positions)
        positions[self.graph.states[name]] = self.sheet.inside(point)
        moved = Geometry(self.graph, replace(self.sheet, positions=tuple(positions)))
        moved._strokes = dict(self._strokes)
        for line in self.graph.lines_at[name]:
            moved._strokes.pop(line, None)
        return moved

    def box(self, name: str, padding: float = 0) -> QRectF:
        """Return the rectangle round a node's circle or pill."""
        x, y = self.sheet.positions[self.graph.states[name]]
        across, down = node_width(name) / 2 + padding, RADIUS + padding
        return QRectF(x - across, y - down, 2 * across, 2 * down)

    def node_at(self, point: QPointF, reach: float = 0.15) -> str | None:
        """Return the node under a point, or else the nearest one within reach."""
        x, y = point.x(), point.y()
        nearest, least = None, RADIUS + reach
        for name, centre in zip(self.graph.nodes, self.sheet.positions, strict=True):
            if abs(centre.y - y) < least:
                across = max(abs(centre.x - x) - _half_spine(name), 0)
                distance = math.hypot(across, centre.y - y)
                if distance < least:
                    nearest, least = name, distance
        return nearest

    def line_at(self, point: QPointF, reach: float = 0.3) -> Edge | None:
        x, y = point.x(), point.y()
        near = []
        for line in self.graph.lines:
            tail, head = (self.sheet.positions[self.graph.states[end]] for end in line[:2])
            length = math.dist(tail, head)
            # A point that is far from an edge's straight line makes a large triangle with it.
            area = abs((head.x - tail.x) * (y - tail.y) - (head.y - tail.y) * (x - tail.x))
            if area <= length * (reach + _BEND):
                near.append((self.stroke(line).distance_to(point), line))
        distance, line = min(near, default=(math.inf, Edge("", "")))
        return line if distance <= reach else None

    def stroke(self, line: Edge) -> Stroke:
        """Return how one of the graph's `lines` is drawn."""
        if line not in self._strokes:
            self._strokes[line] = self._new_stroke(line)
        return self._strokes[line]

    def _new_stroke(self, line: Edge) -> Stroke:
        tail, head = self.centres[line.tail], self.centres[line.head]
        if line.tail == line.head:
            points = self._loop(line.tail)
        elif not line.is_two_way and line.tail in self.graph.neighbours[line.head]:
            along = _unit(head - tail)
            control = (tail + head) * 0.5 + QPointF(along.y(), -along.x()) * _BEND
            points = _curve(self.rim(line.tail, control), control, self.rim(line.head, control))
        else:
            points = [self.rim(line.tail, head), self.rim(line.head, tail)]
        return Stroke(points, []) if line.is_two_way else with_arrowhead(points)

    def rim(self, name: str, towards: QPointF) -> QPointF:
        """Return the point of a node's outline that faces another point."""
        direction = _unit(towards - self.centres[name])
        across, down = abs(direction.x()), abs(direction.y())
        radius = RADIUS + GOAL_RING if name in self.graph.goals else RADIUS
        spine = _half_spine(name)
        if radius * across < spine * down:  # It meets the straight part of a pill.
            distance = radius / down
        else:
            distance = spine * across + math.sqrt(max(radius**2 - (spine * down) ** 2, 0))
        return self.centres[name] + direction * distance

    def _loop(self, name: str) -> list[QPointF]:
        taken = [self._start_angle] if name == self.graph.start else []
        angle = self._freest_angle(name, _FOR_A_LOOP, taken)
        rim = self.rim(name, self.centres[name] + _towards(angle))
        centre = rim + _towards(angle) * (_LOOP_RADIUS * 0.65)
        turns = (-138 + 276 * piece / _CURVE_PIECES for piece in range(_CURVE_PIECES + 1))
        return [centre + _towards(angle + turn) * _LOOP_RADIUS for turn in turns]

    @cached_property
    def start_arrow(self) -> list[QPointF]:
        """Return the triangle that points at the start, from its left if that is free."""
        start, outwards = self.graph.start, _towards(self._start_angle)
        tip = self.rim(start, self.centres[start] + outwards) + outwards * 0.06
        return _triangle(tip, outwards * -1, 0.48, 0.62)

    @cached_property
    def _start_angle(self) -> float:
        return self._freest_angle(self.graph.start, _FOR_THE_START, [])

    def _freest_angle(self, name: str, choices: Sequence[float], taken: list[float]) -> float:
        """Return the first angle that is clear of a node's edges, or else the clearest."""
        for line in self.graph.lines_at[name]:
            offset = (
                self.centres[line.head if line.tail == name else line.tail] - self.centres[name]
            )
            if not offset.isNull():
                taken = [*taken, math.degrees(math.atan2(offset.y(), offset.x()))]

        def room(angle: float) -> float:
            return min([45, *(abs((angle - other + 180) % 360 - 180) for other in taken)])

        return max(choices, key=room)


@lru_cache(maxsize=8)
def geometry_of(graph: Graph, sheet: Sheet) -> Geometry:
    return Geometry(graph, sheet)


def with_arrowhead(points: list[QPointF]) -> Stroke:
    """Return a stroke that stops inside its arrowhead, so that a thick one leaves the tip sharp."""
    tip = points[-1]
    outside = [point for point in points if QLineF(point, tip).length() > ARROW_LENGTH]
    outside = [points[0], *(point for point in outside if point is not points[0])]
    direction = _unit(tip - outside[-1])
    end = tip - direction * (ARROW_LENGTH * 0.8)
    return Stroke([*outside, end], _triangle(tip, direction, ARROW_LENGTH, ARROW_WIDTH))


def _triangle(tip: QPointF, direction: QPointF, length: float, width: float) -> list[QPointF]:
    base = tip - direction * length
    aside = QPointF(direction.y(), -direction.x()) * (width / 2)
    return [tip, base + aside, base - aside]


def _curve(start: QPointF, control: QPointF, end: QPointF) -> list[QPointF]:
    """Return the points of a quadratic Bézier curve."""
    shares = (piece / _CURVE_PIECES for piece in range(_CURVE_PIECES + 1))
    return [start * (1 - t) ** 2 + control * (2 * t * (1 - t)) + end * t**2 for t in shares]


def _half_spine(name: str) -> float:
    """Return how far from its centre a pill's round ends begin."""
    return node_width(name) / 2 - RADIUS


def _unit(vector: QPointF) -> QPointF:
    length = math.hypot(vector.x(), vector.y())
    return vector * (1 / length) if length else QPointF(1, 0)


def _towards(degrees: float) -> QPointF:
    return QPointF(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def _distance(point: QPointF, start: QPointF, end: QPointF) -> float:
    along = end - start
    share = QPointF.dotProduct(point - start, along) / (QPointF.dotProduct(along, along) or 1)
    return QLineF(point, start + along * min(max(share, 0), 1)).length()
