"""Find a free place for each edge's cost, and for each node's g and h.

A node's place has room for g from the beginning, so that nothing moves while the search runs.
"""

from functools import cached_property, lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from app.graph.geometry import GOAL_RING, RADIUS, Geometry, Stroke
from app.graph.marks import Figures
from solver.graph.edge import Edge

FIGURE_SIZE: Final = 0.45  # This is the height of the font, in units.
LINE_HEIGHT: Final = 0.5
BADGE: Final = 0.6  # A warning sign is this wide.

_DIGIT_WIDTH: Final = 0.64 * FIGURE_SIZE
_ELBOW_ROOM: Final = np.array([-0.5, -0.3, 0.5, 0.3])  # Nearer labels would be read as one.
_MOST_NODES: Final = 80  # A larger graph has every label in its usual place.
_MOST_LINES: Final = 160
_ALONG_AN_EDGE: Final = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)
# These are the sides of a node on which its figures may stand, as (across, down), the best first.
_SIDES: Final = (
    *((0, -1), (0, 1), (1, 0), (-1, 0)),
    *((1, -1), (-1, -1), (1, 1), (-1, 1)),
    *((0.5, -1), (-0.5, -1), (0.5, 1), (-0.5, 1)),
    *((1, -0.5), (1, 0.5), (-1, -0.5), (-1, 0.5)),
)

Boxes = NDArray[np.float64]  # Each row has a left, a top, a right and a bottom.


class Tag(NamedTuple):
    """The place of a node's figures, and the side of the node that it is on."""

    box: QRectF
    across: float
    down: float


class Labels:
    """The places of a graph's labels."""

    def __init__(self, geometry: Geometry, figures: Figures) -> None:
        self._geometry = geometry
        self._figures = figures
        graph = geometry.graph
        self._cost_boxes: dict[Edge, QRectF] = {}
        self._tags: dict[str, Tag] = {}
        self._is_crowded = len(graph.nodes) > _MOST_NODES or len(graph.lines) > _MOST_LINES

    def following(self, geometry: Geometry, moved: str) -> "Labels":
        """Return the labels while a node is dragged. Each keeps its side, so that none jumps."""
        labels = Labels(geometry, self._figures)
        if not self._is_crowded:
            labels._choices = self._choices
        labels._tags = {name: tag for name, tag in self._tags.items() if name != moved}
        labels._cost_boxes = {
            line: box
            for line, box in self._cost_boxes.items()
            if moved not in (line.tail, line.head)
        }
        return labels

    def cost_box(self, line: Edge) -> QRectF:
        if line not in self._cost_boxes:
            share = _ALONG_AN_EDGE[0 if self._is_crowded else self._choices[line]]
            self._cost_boxes[line] = self._cost_at(line, share)
        return self._cost_boxes[line]

    def tag(self, name: str) -> Tag:
        if name not in self._tags:
            side = _SIDES[0 if self._is_crowded else self._choices[name]]
            self._tags[name] = self._tag_at(name, *side)
        return self._tags[name]

    def _cost_at(self, line: Edge, share: float) -> QRectF:
        width = len(self._figures.cost_text(line)) * _DIGIT_WIDTH + 0.2
        if self._figures.is_steep(line):
            width += BADGE
        return _around(self._geometry.stroke(line).at(share), QSizeF(width, LINE_HEIGHT))

    def _tag_at(self, name: str, across: float, down: float) -> Tag:
        figures, geometry = self._figures, self._geometry
        h_text = figures.h_text(name)
        h_width = len(h_text) * _DIGIT_WIDTH + (BADGE if figures.overestimates(name) else 0)
        width = max(h_width, figures.longest_g * _DIGIT_WIDTH) + 0.1
        size = QSizeF(width, LINE_HEIGHT * (2 if h_text else 1))
        node = geometry.box(name, GOAL_RING + 0.12 if name in geometry.graph.goals else 0.16)
        # At a corner, the node's round end leaves room to come nearer.
        tuck = 0.2 * RADIUS if abs(across) == abs(down) else 0
        reach_across = (node.width() + size.width()) / 2 - tuck
        reach_down = (node.height() + size.height()) / 2 - tuck
        centre = node.center() + QPointF(across * reach_across, down * reach_down)
        return Tag(_around(centre, size), across, down)

    @cached_property
    def _choices(self) -> dict[Edge | str, int]:
        """Let each label in turn take its freest place, until none would rather move."""
        geometry, graph = self._geometry, self._geometry.graph
        nodes = _as_array([geometry.box(name, 0.05) for name in graph.nodes])
        dots = {line: _dots_along(geometry.stroke(line)) for line in graph.lines}
        all_dots = np.vstack([_dots_at(geometry.start_arrow, 0.2), *dots.values()])
        options: dict[Edge | str, Boxes] = {}
        for line in graph.lines:
            options[line] = _as_array([self._cost_at(line, share) for share in _ALONG_AN_EDGE])
        for name in graph.nodes:
            options[name] = _as_array([self._tag_at(name, *side).box for side in _SIDES])
        sheet = np.array([[0, 0, geometry.sheet.width, geometry.sheet.height]])

        fixed_costs = {}
        for key, boxes in options.items():
            on_lines = _overlaps(boxes, all_dots)
            if isinstance(key, Edge):  # A cost belongs on its own line.
                on_lines -= _overlaps(boxes, dots[key])
            off_the_sheet = _overlaps(boxes[:1], boxes[:1]) - _overlaps(boxes, sheet)
            fixed_costs[key] = (
                10 * (_overlaps(boxes, nodes) + off_the_sheet)
                + 3 * on_lines
                + (0.03 if isinstance(key, Edge) else 0.002) * np.arange(len(boxes))
            )

        choices = dict.fromkeys(options, -1)
        taken = np.zeros((len(options), 4))
        for _round in range(4):
            before = dict(choices)
            for index, (key, boxes) in enumerate(options.items()):
                taken[index] = 0
                crowding = 10 * _overlaps(boxes, taken) + _overlaps(boxes + _ELBOW_ROOM, taken)
                choices[key] = int((fixed_costs[key] + crowding).argmin())
                taken[index] = boxes[choices[key]]
            if choices == before:
                break
        return choices


@lru_cache(maxsize=8)
def labels_of(geometry: Geometry, figures: Figures) -> Labels:
    return Labels(geometry, figures)


def _around(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) * 0.5, size)


def _as_array(boxes: list[QRectF]) -> Boxes:
    return np.array([box.getCoords() for box in boxes]).reshape(-1, 4)


def _dots_along(stroke: Stroke) -> Boxes:
    """Return small squares that cover a line, so that every obstacle is a box."""
    points = np.array([point.toTuple() for point in stroke.points])
    length = QLineF(stroke.points[0], stroke.points[-1]).length()
    shares = np.linspace(0, len(points) - 1, max(int(length * 5), len(points)))
    x, y = (np.interp(shares, np.arange(len(points)), axis) for axis in points.T)
    dots: Boxes = np.c_[x - 0.1, y - 0.1, x + 0.1, y + 0.1]
    return np.vstack([dots, _dots_at(stroke.arrowhead, 0.1)])


def _dots_at(points: list[QPointF], half: float) -> Boxes:
    return _as_array([_around(point, QSizeF(2 * half, 2 * half)) for point in points])


def _overlaps(boxes: Boxes, others: Boxes) -> NDArray[np.float64]:
    """Return the area that each box shares with all the others."""
    left, top, right, bottom = boxes.T[:, :, None]
    widths = np.minimum(right, others[:, 2]) - np.maximum(left, others[:, 0])
    heights = np.minimum(bottom, others[:, 3]) - np.maximum(top, others[:, 1])
    areas: NDArray[np.float64] = (widths.clip(0) * heights.clip(0)).sum(axis=1)
    return areas
