"""The one routine that draws a search tree, on screen and in files."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from app.look import art
from app.look.theme import Theme
from solver.text.translation import _, number
from solver.timeline.tree import NO_COLUMN, Shape, Tree, TreeNode

MARGIN = 22
AXIS = 30  # room for the rows' numbers
READABLE = 13  # pixels for a node, below which its size cannot be written beside it
LABELLED = 7.5  # the radius from which a node has its label written in it
LARGEST = 19


@dataclass(frozen=True)
class TreeLayout:
    tree: Tree
    left: float
    top: float
    across: float  # pixels for one node's width
    down: float  # and for one level
    view: QRectF

    @staticmethod
    def fitting(
        tree: Tree, view: QRectF, zoom: float = 1.0, shift: QPointF | None = None
    ) -> TreeLayout:
        """A deep tree is kept readable rather than whole: the current node stays in view."""
        axis = 0 if tree.rows_vary else AXIS
        room, height = (
            max(view.width() - 2 * MARGIN - axis, 1),
            max(view.height() - 2.5 * MARGIN, 1),
        )
        fit_across = min(room / tree.width, 48 if tree.folded else 150)
        fit_down = min(height / max(tree.depth, 1), 90 if tree.folded else 130)
        across = max(max(fit_across, READABLE * tree.folded) * zoom, fit_across)
        # A wide tree needs much more zoom across than down.
        down = max(min(max(fit_down, READABLE if tree.folded else 30) * zoom, 60), fit_down)
        spare = room - across * tree.width
        deepest = min(tree.current.depth + 2, tree.depth) if zoom <= 1 or down > fit_down else 0
        if tree.folded:
            deepest = min(8 * math.ceil(max(node.depth for node in tree.nodes) / 8), tree.depth)
        left = MARGIN + axis + (spare if spare < 0 and tree.folded else spare / 2)
        top = MARGIN + min(height - deepest * down, 0)
        x, y = (shift.x(), shift.y()) if shift else (0, 0)
        return TreeLayout(tree, left + x, top + y, across, down, view)

    @cached_property
    def radius(self) -> float:
        across = self.across * (1.6 if self.tree.folded else 1)  # a spine has no close neighbours
        return min(max(0.44 * min(across, 0.8 * self.down), 1.2), LARGEST)

    @cached_property
    def path_radius(self) -> float:
        """The current path stays readable in a crowd."""
        return max(self.radius, min(0.42 * self.down, 14 if self.tree.rows_vary else 11))

    def point(self, node: TreeNode) -> QPointF:
        return QPointF(
            self.left + self.tree.x[node] * self.across, self.top + node.depth * self.down
        )

    def node_at(self, point: QPointF) -> TreeNode | None:
        x, y = point.x() - self.left, point.y() - self.top

        def distance(node: TreeNode) -> float:
            return abs(self.tree.x[node] * self.across - x) + abs(node.depth * self.down - y)

        nearest = min(self.tree.nodes, key=distance)
        return nearest if distance(nearest) <= self.radius + 12 else None


def draw_tree(painter: QPainter, layout: TreeLayout, theme: Theme, base: int) -> None:
    tree, radius = layout.tree, layout.radius
    first = (layout.view.top() - layout.top) / layout.down - 1
    last = first + layout.view.height() / layout.down + 2
    points = {node: layout.point(node) for node in tree.nodes if first <= node.depth <= last}
    # Smoothing thousands of long lines would take longer than a frame.
    is_crowded = len(points) > 600 and art.is_raster(painter)
    if not tree.rows_vary:
        _draw_rows(painter, layout, points, theme, base)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_crowded)
    _draw_links(painter, layout, points, theme)

    path, queued = tree.current.lineage(), set(tree.queued)
    seen = layout.view.adjusted(-120, -20, 20, 20)
    others = [node for node in points.keys() - path if seen.contains(points[node])]
    others.sort(key=tree.x.__getitem__)
    if radius < 3:
        for members, ink, size in (
            ([n for n in others if n not in queued], theme.muted, 2),
            ([n for n in others if n.dead <= tree.step], theme.bad, 3),
            ([n for n in others if n in queued], theme.warning, 4),
        ):
            painter.setPen(QPen(QColor(ink), size))
            painter.drawPoints([points[node] for node in members])
        others = [node for node in others if node.shape is Shape.SOLUTION]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    plain, waiting = (
        (theme.muted, theme.surface, theme.text),
        (theme.warning, theme.warning_tint, theme.text),
    )
    for node in others:
        if node.shape in (Shape.SUBTREE, Shape.LEVEL):
            _draw_folded(painter, layout, node, theme)
        else:
            is_queued = node in queued
            _draw_node(
                painter,
                layout,
                node,
                max(radius, 3),
                waiting if is_queued else plain,
                theme,
                base,
                is_queued,
            )
    for node in path if layout.down >= 3 else path[-1:]:
        if node in points and node.shape is Shape.SUBTREE:
            _draw_folded(painter, layout, node, theme)
        elif node in points:
            inks = theme.accent, theme.accent, theme.on_accent
            _draw_node(painter, layout, node, max(layout.path_radius, 2), inks, theme, base)


def _draw_rows(
    painter: QPainter, layout: TreeLayout, points: dict[TreeNode, QPointF], theme: Theme, base: int
) -> None:
    painter.setFont(art.font(11))
    painter.setPen(QColor(theme.muted))
    left = layout.view.left() + 2
    painter.drawText(
        QRectF(left, layout.view.top() + 2, AXIS + 10, 16), Qt.AlignmentFlag.AlignCenter, _("row")
    )
    for depth, row in {node.depth: node.row for node in points if node.depth}.items():
        y = layout.top + depth * layout.down
        if depth % math.ceil(13 / layout.down) == 0 and y > layout.view.top() + 26:
            painter.drawText(
                QRectF(left, y - 8, AXIS + 10, 16), Qt.AlignmentFlag.AlignCenter, str(row + base)
            )


def _draw_links(
    painter: QPainter, layout: TreeLayout, points: dict[TreeNode, QPointF], theme: Theme
) -> None:
    links: dict[bool, list[QLineF]] = {False: [], True: []}
    for node, tip in points.items():
        if node.parent in points and node.shape is Shape.SUBTREE:  # an elbow keeps off the sizes
            bend = tip.y() - 0.55 * layout.down
            corner = QPointF(tip.x(), bend)
            links[False] += [
                QLineF(QPointF(points[node.parent].x(), bend), corner),
                QLineF(corner, tip),
            ]
        elif node.parent in points:
            links[node.column == NO_COLUMN].append(QLineF(points[node.parent], tip))
    painter.setPen(art.pen(art.colour(theme.muted, 0.55), 1))
    painter.drawLines(links[False])
    painter.setPen(art.pen(art.colour(theme.muted, 0.55), 1, Qt.PenStyle.DotLine))
    painter.drawLines(links[True])
    for parent, node in pairwise(layout.tree.current.lineage()):
        if node in points:
            style = Qt.PenStyle.DotLine if node.column == NO_COLUMN else Qt.PenStyle.SolidLine
            painter.setPen(art.pen(theme.accent, 3 if layout.down >= 3 else 1, style))
            painter.drawLine(layout.point(parent), points[node])


def _draw_node(
    painter: QPainter,
    layout: TreeLayout,
    node: TreeNode,
    radius: float,
    inks: tuple[str, str, str],
    theme: Theme,
    base: int,
    is_queued: bool = False,
) -> None:
    """A circle; in the frontier, a square; for a solution, a diamond."""
    at, is_dead = layout.point(node), node.dead <= layout.tree.step
    line, fill, ink = (
        (theme.good, theme.good, theme.surface) if node.shape is Shape.SOLUTION else inks
    )
    is_cut_off, is_dead = is_dead and node.is_cut_off, is_dead and not node.is_cut_off
    painter.setPen(art.pen(theme.bad if is_dead else line, 1.3))
    painter.setBrush(QColor(theme.bad_tint if is_dead and fill == theme.surface else fill))
    box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
    if node.shape is Shape.SOLUTION:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([at + QPointF(*corner) * radius * 1.4 for corner in corners]))
    elif is_queued:
        painter.drawRect(box)
    else:
        painter.drawEllipse(box)
    if is_cut_off:
        painter.setPen(art.pen(theme.warning, 2, Qt.PenStyle.DotLine))
        painter.drawLine(box.bottomLeft() + QPointF(0, 5), box.bottomRight() + QPointF(0, 5))
    if is_dead:
        size = min(max(radius, 3), 10)
        art.draw_art(
            painter,
            "cross",
            theme.bad,
            "",
            [QRectF(at.x() - size, box.bottom() - size / 3, 2 * size, 2 * size)],
        )
    if radius < LABELLED or (node.column == NO_COLUMN and node.row < 0):
        return
    label = (
        f"{node.row + base},{node.column + base}"
        if layout.tree.rows_vary
        else str(node.column + base)
    )
    label = "–" if node.column == NO_COLUMN else label
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.setPen(QColor(ink))
    painter.setFont(art.font(radius * min(1.15, 2.7 / len(label)), bold=True))
    painter.drawText(box, flags, label)
    if (
        0 < node.order <= layout.tree.visits
        and layout.across >= 2 * radius + 4
        and layout.down >= 2 * radius + 10
    ):
        painter.setPen(QColor(theme.muted))
        painter.setFont(art.font(min(radius * 0.75 + 2, 12)))
        painter.drawText(at + QPointF(0.7, -1.05) * radius, f"#{node.order}")


def _draw_folded(painter: QPainter, layout: TreeLayout, node: TreeNode, theme: Theme) -> None:
    at, radius = layout.point(node), min(layout.radius, 0.44 * layout.across, 13)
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
