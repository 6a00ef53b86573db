"""The one routine that draws a search tree, on screen and in files."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from app.look import art
from app.look.theme import Theme
from app.look.tree_layout import AXIS, TreeLayout
from solver.text.translation import _, number
from solver.timeline.tree import FEW_NODES, Shape, TreeNode

# These radii and sizes of type are in pixels.
DOT: Final = 3  # A smaller node is only a dot.
LABELLED: Final = 6.5  # From this radius, a node has its label written in it.
SMALLEST_TEXT: Final = 8
SMALLEST_NOTE: Final = 9
ROOM_UNDER: Final = 50  # Between closer levels, a note under a node could be taken for its child's.
CROWD: Final = 600  # Smoothing the links of more nodes would take longer than a frame.
CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class _Inks(NamedTuple):
    """The colours of one node."""

    line: str
    fill: str
    text: str


class _Figure(NamedTuple):
    """How one node is drawn: its box, and the label that fits in it."""

    box: QRectF
    label: str = ""
    text_size: float = 0


def draw_tree(painter: QPainter, layout: TreeLayout, theme: Theme, base: int) -> list[QRectF]:
    """Draw the tree, and return the box of each text in it. No two of them overlap."""
    return _TreePainter(painter, layout, theme, base).draw()


class _TreePainter:
    """It draws from the back to the front: links, other nodes, the current path, and notes."""

    def __init__(self, painter: QPainter, layout: TreeLayout, theme: Theme, base: int) -> None:
        self._painter = painter
        self._layout = layout
        self._tree = layout.tree
        self._theme = theme
        self._base = base
        first = (layout.view.top() - layout.top) / layout.down - 1
        last = first + layout.view.height() / layout.down + 2
        self._points = {
            node: layout.point(node) for node in self._tree.nodes if first <= node.depth <= last
        }
        self._waiting = set(self._tree.waiting)
        self._taken: defaultdict[int, list[QRectF]] = defaultdict(list)  # These go by level.
        self._texts: list[QRectF] = []
        self._is_small = not self._tree.is_folded and len(self._tree.nodes) <= FEW_NODES

    def draw(self) -> list[QRectF]:
        painter, layout = self._painter, self._layout
        if self._tree.labels.level_heading:
            self._draw_level_numbers()
        is_crowded = len(self._points) > CROWD and art.is_raster(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_crowded)
        self._draw_links()

        lineage = self._tree.current.lineage()
        path = [node for node in lineage if node in self._points]
        seen = layout.view.adjusted(-120, -20, 20, 20)
        others = [node for node in self._points.keys() - path if seen.contains(self._points[node])]
        others.sort(key=self._tree.x.__getitem__)
        if layout.radius < DOT:
            self._draw_dots(others)
            others = [node for node in others if node.shape is Shape.SOLUTION]
        if layout.down < DOT:
            path = path[-1:]

        # The path is measured first, so that its labels win where there is too little room.
        figures = {node: self._figure_of(node, is_on_path=True) for node in path}
        figures |= {node: self._figure_of(node, is_on_path=False) for node in others}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for nodes, is_on_path in ((others, False), (path, True)):
            for node in nodes:
                self._draw_node(node, figures[node], is_on_path)
        self._draw_notes(figures)
        return self._texts

    def _draw_notes(self, figures: dict[TreeNode, _Figure]) -> None:
        """Write beside the nodes, the most telling things first, for as long as there is room."""
        for node, figure in figures.items():
            f = f"f={node.figure}" if node.figure else ""
            if figure.label:
                self._draw_note(node, figure.box, f, is_figure=True)
            elif self._is_small:  # The label did not fit in its node.
                label = self._tree.labels.label(node, self._base)
                self._draw_note(node, figure.box, f"{label}  {f}".strip(), is_figure=True)
        for node, figure in figures.items():
            if figure.label and 0 < node.order <= self._tree.visits:
                self._draw_note(node, figure.box, f"#{node.order}", is_figure=False)

    def _draw_level_numbers(self) -> None:
        painter, layout, labels = self._painter, self._layout, self._tree.labels
        painter.setFont(art.font(11))
        painter.setPen(QColor(self._theme.muted))
        left, top = layout.view.left(), layout.view.top()
        painter.drawText(QRectF(left, top + 2, AXIS, 16), CENTRE, _(labels.level_heading))
        stride = math.ceil(13 / layout.down)
        for depth, node in {node.depth: node for node in self._points}.items():
            y = layout.top + depth * layout.down
            if depth and depth % stride == 0 and y > top + 24:
                text = labels.level_label(node, self._base)
                painter.drawText(QRectF(left, y - 8, AXIS, 16), CENTRE, text)

    def _draw_links(self) -> None:
        painter, layout, theme, points = self._painter, self._layout, self._theme, self._points
        solid, dotted = [], []
        for node, tip in points.items():
            if node.parent not in points:
                continue
            if node.shape is Shape.SUBTREE:  # An elbow keeps off the sizes.
                corner = QPointF(tip.x(), tip.y() - 0.55 * layout.down)
                solid.append(QLineF(QPointF(points[node.parent].x(), corner.y()), corner))
                solid.append(QLineF(corner, tip))
            elif node.is_gap:
                dotted.append(QLineF(points[node.parent], tip))
            else:
                solid.append(QLineF(points[node.parent], tip))
        ink = art.colour(theme.muted, 0.55)
        painter.setPen(art.pen(ink, 1))
        painter.drawLines(solid)
        painter.setPen(art.pen(ink, 1, Qt.PenStyle.DotLine))
        painter.drawLines(dotted)
        for parent, node in pairwise(self._tree.current.lineage()):
            if node in points:
                style = Qt.PenStyle.DotLine if node.is_gap else Qt.PenStyle.SolidLine
                painter.setPen(art.pen(theme.accent, 3 if layout.down >= DOT else 1, style))
                painter.drawLine(layout.point(parent), points[node])

    def _draw_dots(self, nodes: list[TreeNode]) -> None:
        theme = self._theme
        for members, ink, size in (
            ([node for node in nodes if node not in self._waiting], theme.muted, 2),
            ([node for node in nodes if node.turns_dead <= self._tree.step], theme.bad, 3),
            ([node for node in nodes if node in self._waiting], theme.warning, 4),
        ):
            self._painter.setPen(QPen(QColor(ink), size))
            self._painter.drawPoints([self._points[node] for node in members])

    def _figure_of(self, node: TreeNode, is_on_path: bool) -> _Figure:
        """Return a round box or, for a long label that has room, a wider one; and take its room."""
        layout = self._layout
        radius = max(layout.path_radius, 2) if is_on_path else max(layout.radius, DOT)
        figure = _Figure(_centred(self._points[node], 2 * radius, 2 * radius))
        if radius >= LABELLED and node.shape in (Shape.NODE, Shape.SOLUTION):
            room = math.inf if is_on_path else max(layout.room_of(node) - 4, 2 * radius)
            for labelled in self._labelled_figures(node, radius, room):
                if is_on_path or self._is_free(labelled.box, node.depth):
                    figure = labelled
                    break
        if layout.path_radius >= LABELLED or self._is_small:
            self._taken[node.depth].append(_extent_of(node, figure.box))
        return figure

    def _labelled_figures(self, node: TreeNode, radius: float, room: float) -> Iterator[_Figure]:
        """Yield each way to draw a node with its label within the room, the largest first."""
        label = self._tree.labels.label(node, self._base)
        largest = min(round(max(1.15 * radius, 9)), 20 if len(label) < 3 else 14)
        for size in range(largest, SMALLEST_TEXT - 1, -1):
            text = QFontMetricsF(art.font(size, bold=True)).horizontalAdvance(label)
            width = 2 * radius if text <= 1.7 * radius else text + radius
            if width <= room:
                box = _centred(self._points[node], width, 2 * radius)
                box.moveLeft(self._kept_in_view(box))
                yield _Figure(box, label, size)

    def _kept_in_view(self, box: QRectF) -> float:
        """Return the left edge for a wide box, moved in if only its label overhangs the view."""
        view = self._layout.view
        if not view.left() <= box.center().x() <= view.right():
            return box.left()
        return max(min(box.left(), view.right() - box.width() - 1), view.left() + 1)

    def _is_free(self, box: QRectF, depth: int) -> bool:
        near = (*self._taken[depth - 1], *self._taken[depth], *self._taken[depth + 1])
        return not any(box.intersects(other) for other in near)

    def _inks_of(self, node: TreeNode, is_on_path: bool) -> _Inks:
        theme = self._theme
        if node.shape is Shape.SOLUTION:
            return _Inks(theme.good, theme.good, theme.surface)
        is_dead_end = node.turns_dead <= self._tree.step and not node.is_cut_off
        if is_on_path:
            return _Inks(theme.bad if is_dead_end else theme.accent, theme.accent, theme.on_accent)
        if is_dead_end:
            return _Inks(theme.bad, theme.bad_tint, theme.text)
        if node in self._waiting:
            return _Inks(theme.warning, theme.warning_tint, theme.text)
        return _Inks(theme.muted, theme.surface, theme.text)

    def _draw_node(self, node: TreeNode, figure: _Figure, is_on_path: bool) -> None:
        """Draw a node round; in the frontier, square; and as a solution, with pointed ends."""
        if node.shape is Shape.SUBTREE or (node.shape is Shape.LEVEL and not is_on_path):
            self._draw_folded(node)
            return
        painter, box, inks = self._painter, figure.box, self._inks_of(node, is_on_path)
        radius = box.height() / 2
        painter.setPen(art.pen(inks.line, 1.3))
        painter.setBrush(QColor(inks.fill))
        if node.shape is Shape.SOLUTION:
            painter.drawPolygon(_diamond_round(box))
        elif node in self._waiting:
            painter.drawRect(box)
        else:
            painter.drawRoundedRect(box, radius, radius)
        if node.turns_dead <= self._tree.step:
            self._draw_end_mark(node, box)
        if figure.label:
            painter.setPen(QColor(inks.text))
            painter.setFont(art.font(figure.text_size, bold=True))
            painter.drawText(box, CENTRE, figure.label)
            self._texts.append(box)

    def _draw_end_mark(self, node: TreeNode, box: QRectF) -> None:
        """Draw dots under a node that a limit has cut off, and a cross under a dead end."""
        if node.is_cut_off:
            self._painter.setPen(art.pen(self._theme.warning, 2, Qt.PenStyle.DotLine))
            self._painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()).translated(0, 5))
            return
        size = 2 * min(max(box.height() / 2, 3), 10)
        place = QRectF(box.center().x() - size / 2, box.bottom() - size / 6, size, size)
        art.draw_art(self._painter, "cross", self._theme.bad, "", [place])
        if self._layout.radius >= LABELLED:
            self._taken[node.depth].append(_centred(place.center(), size / 2, size / 2))

    def _draw_note(self, node: TreeNode, box: QRectF, text: str, is_figure: bool) -> None:
        """Write a node's f or its order beside it, in the first place that is free."""
        if not text:
            return
        font = art.font(min(max(0.38 * box.height() + 3, SMALLEST_NOTE), 13), bold=is_figure)
        size = QSizeF(QFontMetricsF(font).horizontalAdvance(text) + 2, font.pixelSize() + 1)
        box = _extent_of(node, box)
        level = box.center().y() - size.height() / 2
        right = QPointF(box.right() + 2, level)
        left = QPointF(box.left() - size.width() - 2, level)
        under = QPointF(box.center().x() - size.width() / 2, box.bottom() + 2)
        over = QPointF(box.center().x() + 3, box.top() - size.height() - 1)
        if self._layout.down >= ROOM_UNDER:
            corners = (under, right, left) if is_figure else (over, right, left)
        else:
            corners = (right, left, under) if is_figure else (left, right, over)
        for corner in corners:
            place = QRectF(corner, size)
            if self._layout.view.contains(place) and self._is_free(place, node.depth):
                self._taken[node.depth].append(place)
                self._texts.append(place)
                self._painter.fillRect(place, art.colour(self._theme.surface, 0.85))
                self._painter.setPen(QColor(self._theme.text if is_figure else self._theme.muted))
                self._painter.setFont(font)
                self._painter.drawText(place, CENTRE, text)
                return

    def _draw_folded(self, node: TreeNode) -> None:
        """Draw a subtree as a triangle, or a level as a bar, with its number of nodes."""
        painter, layout, theme = self._painter, self._layout, self._theme
        point, radius = self._points[node], min(layout.radius, 0.44 * layout.across, 13)
        painter.setPen(art.pen(theme.muted, 1))
        painter.setBrush(QColor(theme.border))
        if node.shape is Shape.LEVEL:
            painter.drawRoundedRect(_centred(point, 2 * radius, radius), 2, 2)
        else:
            corners = QPointF(0, -0.8), QPointF(1, 0.9), QPointF(-1, 0.9)
            painter.drawPolygon(QPolygonF([point + corner * radius for corner in corners]))
        size = min(layout.across * 0.8, layout.down * 0.85, 14)
        if size >= 7:
            painter.setPen(QColor(theme.text))
            painter.setFont(art.font(size))
            painter.drawText(point + QPointF(radius + 2, size * 0.45), number(node.size))


def _centred(point: QPointF, width: float, height: float) -> QRectF:
    return QRectF(point.x() - width / 2, point.y() - height / 2, width, height)


def _extent_of(node: TreeNode, box: QRectF) -> QRectF:
    """Return the room that a node takes, which is more than its box if it is a diamond."""
    return _diamond_round(box).boundingRect() if node.shape is Shape.SOLUTION else box


def _diamond_round(box: QRectF) -> QPolygonF:
    """Return a diamond that holds a round box, drawn out sideways if the box is wide."""
    middle, reach = box.center().y(), 0.7 * box.height()
    left, right = box.left() + box.height() / 2, box.right() - box.height() / 2
    rise = reach if box.width() <= box.height() else box.height() / 2 + 1
    corners = [(left - reach, middle), (left, middle - rise), (right, middle - rise)]
    corners += [(right + reach, middle), (right, middle + rise), (left, middle + rise)]
    return QPolygonF([QPointF(x, y) for x, y in corners])
