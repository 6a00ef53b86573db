"""The one routine that draws a search tree, on screen and in files."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from app.drawing import art
from app.drawing.theme import Theme
from solver.queens.levels import EMPTY
from solver.text.translation import number
from solver.timeline.tree import Shape, Tree, TreeNode

MARGIN = 16
READABLE = 13  # pixels for a node, below which its size cannot be written beside it
LABELLED = 7.5  # the radius from which a node has its column written in it


@dataclass(frozen=True)
class TreeLayout:
    left: float
    top: float
    across: float  # pixels for one node's width
    down: float  # and for one level
    view: QRectF
    folded: bool

    @staticmethod
    def fitting(
        tree: Tree, view: QRectF, zoom: float = 1.0, shift: QPointF | None = None
    ) -> TreeLayout:
        """A folded tree is kept readable rather than whole: its deep end stays in view."""
        room, height = (max(side - 2 * MARGIN, 1) for side in (view.width(), view.height()))
        fit_across, fit_down = min(room / tree.width, 48), min(height / max(tree.depth, 1), 90)
        least = READABLE if tree.folded else 0
        across = max(max(fit_across, least) * zoom, fit_across)
        # A wide tree needs much more zoom across than down.
        down = max(min(max(fit_down, least) * zoom, 60), fit_down)
        spare = room - across * tree.width
        deepest = (
            min(8 * math.ceil(max(node.depth for node in tree.nodes) / 8), tree.depth)
            if tree.folded
            else 0
        )
        left = MARGIN + (spare if spare < 0 and tree.folded else spare / 2)
        top = MARGIN + min(height - deepest * down, 0)
        x, y = (shift.x(), shift.y()) if shift else (0, 0)
        return TreeLayout(left + x, top + y, across, down, view, tree.folded)

    @property
    def radius(self) -> float:
        across = self.across * (1.6 if self.folded else 1)  # a spine has no close neighbours
        return min(max(0.44 * min(across, self.down), 1.2), 13)

    def point(self, node: TreeNode) -> QPointF:
        return QPointF(self.left + node.x * self.across, self.top + node.depth * self.down)

    def node_at(self, tree: Tree, point: QPointF) -> TreeNode | None:
        x, y = point.x() - self.left, point.y() - self.top

        def distance(node: TreeNode) -> float:
            return abs(node.x * self.across - x) + abs(node.depth * self.down - y)

        nearest = min(tree.nodes, key=distance)
        return nearest if distance(nearest) <= self.radius + 12 else None


def draw_tree(painter: QPainter, layout: TreeLayout, tree: Tree, theme: Theme, base: int) -> None:
    radius = layout.radius
    first = (layout.view.top() - layout.top) / layout.down - 1
    last = first + layout.view.height() / layout.down + 2
    nodes = [node for node in tree.nodes if first <= node.depth <= last]
    points = {node: layout.point(node) for node in nodes}
    # Smoothing thousands of long lines would take longer than a frame.
    painter.setRenderHint(
        QPainter.RenderHint.Antialiasing, len(nodes) < 600 or not art.is_raster(painter)
    )

    links: dict[bool, list[QLineF]] = {False: [], True: []}
    for node in nodes:
        if node.parent in points and node.shape is Shape.SUBTREE:  # an elbow keeps off the sizes
            above, tip = points[node.parent], points[node]
            bend = tip.y() - 0.55 * layout.down
            corner = QPointF(tip.x(), bend)
            links[False] += [QLineF(QPointF(above.x(), bend), corner), QLineF(corner, tip)]
        elif node.parent in points:
            links[node.column == EMPTY].append(QLineF(points[node.parent], points[node]))
    painter.setPen(art.pen(art.colour(theme.muted, 0.55), 1))
    painter.drawLines(links[False])
    _draw_hollow(painter, links[True], theme.muted, min(radius, 5), theme)
    for parent, node in pairwise(tree.current.lineage()):
        if node in points and layout.down >= 3:
            link = QLineF(layout.point(parent), points[node])
            if node.column == EMPTY:
                _draw_hollow(painter, [link], theme.accent, 7, theme)
            else:
                painter.setPen(art.pen(theme.accent, 3))
                painter.drawLine(link)

    on_path, queued = set(tree.current.lineage()), set(tree.queued)
    seen = layout.view.adjusted(-120, -20, 20, 20)
    nodes = [node for node in nodes if seen.contains(points[node])]
    if radius < 3:
        for members, ink, size in (
            ([n for n in nodes if n not in queued], theme.muted, 2),
            ([n for n in nodes if n in queued], theme.warning, 4),
            ([n for n in nodes if n in on_path], theme.accent, 6 if layout.down > 6 else 3),
        ):
            painter.setPen(QPen(QColor(ink), size))
            painter.drawPoints([points[node] for node in members])
        nodes = [node for node in nodes if node.shape is Shape.SOLUTION or node is tree.current]
        radius = 4
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for node in nodes:
        if node.shape in (Shape.SUBTREE, Shape.LEVEL):
            _draw_folded(painter, layout, node, theme)
        else:
            _draw_node(
                painter, points[node], radius, node, node in on_path, node in queued, theme, base
            )


def _draw_hollow(
    painter: QPainter, links: list[QLineF], ink: str, width: float, theme: Theme
) -> None:
    if width < 3:
        painter.setPen(art.pen(art.colour(ink, 0.55), 1, Qt.PenStyle.DotLine))
        painter.drawLines(links)
        return
    for colour, thickness in ((ink, width), (theme.surface, width * 0.55)):
        painter.setPen(art.pen(colour, thickness))
        painter.drawLines(links)


def _draw_node(
    painter: QPainter,
    at: QPointF,
    radius: float,
    node: TreeNode,
    on_path: bool,
    queued: bool,
    theme: Theme,
    base: int,
) -> None:
    """A circle; in the queue, a square; for a solution, a diamond."""
    line, fill, ink = theme.muted, theme.surface, theme.text
    if node.shape is Shape.SOLUTION:
        line, fill, ink = theme.good, theme.good, theme.surface
    elif on_path:
        line, fill, ink = theme.accent, theme.accent, theme.on_accent
    elif queued:
        line, fill = theme.warning, theme.warning_tint
    painter.setPen(art.pen(line, 1.3))
    painter.setBrush(QColor(fill))
    box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
    if node.shape is Shape.SOLUTION:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([at + QPointF(*corner) * radius * 1.4 for corner in corners]))
    elif queued:
        painter.drawRect(box)
    else:
        painter.drawEllipse(box)
    if radius >= LABELLED and node.column != EMPTY:
        label = str(node.column + base)
        painter.setPen(QColor(ink))
        painter.setFont(art.font(radius * (1.25 if len(label) < 3 else 0.85)))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label)


def _draw_folded(painter: QPainter, layout: TreeLayout, node: TreeNode, theme: Theme) -> None:
    at, radius = layout.point(node), min(layout.radius, 0.44 * layout.across)
    painter.setPen(art.pen(theme.muted, 1))
    painter.setBrush(QColor(theme.border))
    if node.shape is Shape.LEVEL:
        painter.drawRoundedRect(
            QRectF(at.x() - radius, at.y() - radius / 2, 2 * radius, radius), 2, 2
        )
    else:
        corners = ((0, -0.8), (1, 0.9), (-1, 0.9))
        painter.drawPolygon(QPolygonF([at + QPointF(*corner) * radius for corner in corners]))
    size = min(layout.across * 0.8, layout.down * 0.85, 14)
    if size >= 7:
        painter.setPen(QColor(theme.text))
        painter.setFont(art.font(size))
        painter.drawText(at + QPointF(radius + 2, size * 0.45), number(node.size))
