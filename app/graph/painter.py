"""The one routine that draws a graph: on screen, in thumbnails and in files."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPolygonF

from app.board.drawing import Projection
from app.graph.geometry import GOAL_RING, Geometry, Stroke
from app.graph.labels import BADGE, FIGURE_SIZE, LINE_HEIGHT, Tag
from app.look import art
from app.look.theme import Theme
from solver.graph.edge import Edge
from solver.graph.sheet import LONGEST_LABEL, node_width

# From so many pixels a unit, each kind of detail can be seen.
SHAPES: Final = 10
NAMES: Final = 13
FIGURES: Final = 14
MOST_STROKES: Final = 300  # More edges in view than this are a tangle.

_EXPLORED: Final = (
    "#3b66b0"  # White text is legible on it, and in grey it is far from the frontier.
)
_MOST_ROUNDED: Final = 70  # With more costs in view, their backings are square, which is quicker.
_MOST_CURVED: Final = 40  # More nodes in view are copied from sprites, which is quicker.
_LEFT, _RIGHT, _ABOVE, _BELOW = 1, 2, 4, 8
_CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class Look(NamedTuple):
    """The colours of a node, and the width of its outline in units."""

    fill: str
    outline: str
    text: str
    width: float = 0.06


class Inks:
    """A theme's colours, as a graph uses them."""

    def __init__(self, theme: Theme) -> None:
        is_dark = QColor(theme.surface).lightness() < 128
        self.sheet = theme.surface
        self.backing = art.colour(theme.surface, 0.85)
        self.edge = theme.disabled
        self.tree = "#7fa9ee" if is_dark else _EXPLORED
        self.path = "#ff7066" if is_dark else theme.route
        self.unreached = Look(theme.surface, theme.muted, theme.text)
        self.frontier = Look(
            theme.waiting, theme.ivory if is_dark else theme.queen, theme.queen, 0.1
        )
        self.explored = Look(_EXPLORED, self.tree, "#ffffff")
        self.on_the_route = Look(theme.route, self.path, "#ffffff")


class GraphPainter:
    """It draws each part of a graph in as much detail as the scale lets anyone see."""

    def __init__(
        self, painter: QPainter, projection: Projection, theme: Theme, geometry: Geometry
    ) -> None:
        self.inks = Inks(theme)
        self.unit = projection.unit
        self._painter = painter
        self._projection = projection
        self._theme = theme
        self._geometry = geometry
        self._is_vector = not art.is_raster(painter)
        corner = projection.to_units(projection.view.topLeft())
        self._view = QRectF(corner, projection.view.size() * (1 / self.unit)).adjusted(
            -2.6, -1.7, 2.6, 1.7
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def shows(self, detail: float) -> bool:
        """Tell whether a detail is worth drawing. A vector file can be enlarged, so it has all."""
        return self.unit >= detail or self._is_vector

    @cached_property
    def shows_edges(self) -> bool:
        """Tell whether the edges in view are few and large enough for arrowheads and costs."""
        return self._is_vector or (self.shows(SHAPES) and len(self.lines_in_view) <= MOST_STROKES)

    @cached_property
    def nodes_in_view(self) -> list[str]:
        return [name for name, sides in self._sides_passed.items() if not sides]

    @cached_property
    def lines_in_view(self) -> list[Edge]:
        return self._in_view(self._geometry.graph.lines)

    def _in_view(self, lines: Iterable[Edge]) -> list[Edge]:
        """Return the lines that do not lie wholly beyond one side of the view."""
        passed = self._sides_passed
        return [line for line in lines if not passed[line.tail] & passed[line.head]]

    @cached_property
    def _sides_passed(self) -> dict[str, int]:
        """Return for each node a bit for each side of the view that it is beyond."""
        view, geometry = self._view, self._geometry
        left, top, right, bottom = view.left(), view.top(), view.right(), view.bottom()
        passed = {}
        for name, (x, y) in zip(geometry.graph.nodes, geometry.sheet.positions, strict=True):
            across = _LEFT if x < left else _RIGHT if x > right else 0
            down = _ABOVE if y < top else _BELOW if y > bottom else 0
            passed[name] = across | down
        return passed

    @contextmanager
    def _in_units(self) -> Iterator[QPainter]:
        self._painter.save()
        self._painter.translate(self._projection.origin)
        self._painter.scale(self.unit, self.unit)
        yield self._painter
        self._painter.restore()

    def _width(self, units: float, least_pixels: float = 1) -> float:
        return units if self._is_vector else max(units, least_pixels / self.unit)

    # The sheet and the edges.

    def sheet(self) -> None:
        sheet = self._geometry.sheet
        area = self._projection.to_pixels(QRectF(0, 0, sheet.width, sheet.height))
        self._painter.setPen(art.pen(self._theme.border, 1))
        self._painter.setBrush(QColor(self.inks.sheet))
        self._painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)

    def lines(self, lines: Iterable[Edge], ink: str | QColor, width: float) -> None:
        """Draw edges. Too many or too small ones are hairlines, which are many times quicker."""
        lines, centres = self._in_view(lines), self._geometry.centres
        if self.shows_edges:
            self.strokes(map(self._geometry.stroke, lines), ink, width)
            return
        with self._in_units() as painter:
            painter.setPen(art.pen(ink, 0))
            painter.drawLines([QLineF(centres[line.tail], centres[line.head]) for line in lines])

    def strokes(
        self,
        strokes: Iterable[Stroke],
        ink: str | QColor,
        width: float,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> None:
        """Draw edges with their arrowheads. With a width of 0 they are hairlines."""
        least_pixels = 1 if width < 0.1 else 2
        line_pen = art.pen(ink, self._width(width, least_pixels) if width else 0, style)
        growth = 1 + 1.6 * width  # A thick line needs a larger arrowhead.
        with self._in_units() as painter:
            painter.setBrush(QColor(ink))
            for stroke in strokes:
                painter.setPen(line_pen)
                painter.drawPolyline(stroke.points)
                if stroke.arrowhead:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.drawPolygon(_grown(stroke.arrowhead, growth))

    # The nodes.

    def nodes(self, names: Sequence[str], look: Look) -> None:
        if not self.shows(SHAPES):
            self._dots(names, look)
            return
        for name in names:
            self._pill(name, look)
            if self.shows(NAMES):
                self._name(name, look.text)

    def _pill(self, name: str, look: Look) -> None:
        area = self._projection.to_pixels(self._geometry.box(name))
        outline = self._width(look.width) * self.unit
        if self._is_vector or len(self.nodes_in_view) <= _MOST_CURVED:
            _draw_node(self._painter, area, look, outline)
            return
        ratio = self._painter.device().devicePixelRatioF()
        sprite = _node_sprite(area.width(), area.height(), look, outline, ratio)
        self._painter.drawImage(area.topLeft() - QPointF(outline, outline), sprite)

    def _dots(self, names: Sequence[str], look: Look) -> None:
        """Draw small nodes from one sprite, since hundreds of curves would take a whole frame."""
        side = max(self.unit * (1.4 if look is self.inks.frontier else 1.1), 4)
        places = []
        for name in names:
            centre = self._geometry.centres[name] * self.unit + self._projection.origin
            places.append(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side))
        art.draw_art(self._painter, "node", look.fill, look.outline, places)

    def _name(self, name: str, ink: str) -> None:
        text = name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"
        size = 0.54 if len(name) <= 2 else 0.47
        room = self._geometry.box(name).adjusted(0.1, 0, -0.1, 0)
        self._text(room, text, ink, size, is_bold=node_width(name) == 1)

    def ring(
        self,
        name: str,
        distance: float,
        ink: str | QColor,
        width: float,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> None:
        """Draw a line round a node. On a tiny node it is wider, so that it can be found."""
        if not self.shows(SHAPES):
            distance = max(distance, 3 / self.unit)
        with self._in_units() as painter:
            painter.setPen(art.pen(ink, self._width(width, 1.3), style))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            _draw_pill(painter, self._geometry.box(name, distance))

    def ends(self) -> None:
        """Mark the start with an arrow and each goal with a second ring, as textbooks do."""
        graph = self._geometry.graph
        for goal in graph.goals:
            self.ring(goal, GOAL_RING, self._theme.text, 0.055)
        growth = 1 if self._is_vector or self.unit < 3 else max(1, 18 / self.unit)
        with self._in_units() as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._theme.text))
            painter.drawPolygon(_grown(self._geometry.start_arrow, growth))

    # The figures.

    def cost(self, box: QRectF, text: str, is_on_path: bool, is_steep: bool) -> None:
        """Write a cost on its edge. It has a backing, so that no line ever covers it."""
        painter, theme = self._painter, self._theme
        backing = self._projection.to_pixels(box.adjusted(-0.04, -0.08, 0.06, 0.08))
        if is_steep:
            painter.setPen(art.pen(theme.warning, self._width(0.04) * self.unit))
            painter.setBrush(QColor(theme.warning_tint))
            _draw_pill(painter, backing)
            box = self._warning_sign(box, theme.warning)
        elif len(self.lines_in_view) <= _MOST_ROUNDED:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.inks.sheet))
            _draw_pill(painter, backing)
        else:
            painter.fillRect(backing, QColor(self.inks.sheet))
        self._text(box, text, theme.text, FIGURE_SIZE, is_bold=is_on_path)

    def figures(self, tag: Tag, g: str, h: str, overestimates: bool) -> None:
        """Write h next to its node, and g beyond it."""
        top = QRectF(tag.box.left(), tag.box.top(), tag.box.width(), LINE_HEIGHT)
        bottom = top.translated(0, tag.box.height() - LINE_HEIGHT)
        g_box, h_box = (bottom, top) if tag.down > 0 else (top, bottom)
        side = tag.across if abs(tag.across) == 1 else 0
        if overestimates:
            h_box = self._warning_sign(h_box, self._theme.bad)
            self._figure(h_box, h, self._theme.bad, side=1, is_bold=True)
        elif h:
            self._figure(h_box, h, self._theme.muted, side, is_bold=False)
        if g:
            self._figure(g_box, g, self.inks.tree, side, is_bold=True)

    def _figure(self, box: QRectF, text: str, ink: str, side: float, is_bold: bool) -> None:
        """Write g or h. On one `side` of its node it keeps close, and grows away from the node."""
        area, pixels = self._projection.to_pixels(box), round(FIGURE_SIZE * self.unit)
        spare = (area.width() - _text_width(text, pixels, is_bold)) / 2
        area.adjust(spare - side * spare, 0, -spare - side * spare, 0)
        self._painter.fillRect(area, self.inks.backing)  # No place may be free of lines.
        self._write(area, text, ink, pixels, is_bold)

    def _warning_sign(self, box: QRectF, ink: str) -> QRectF:
        """Draw a triangle with an exclamation mark at the left of a box, and return the rest."""
        x, y = box.left() + BADGE / 2 + 0.04, box.center().y()
        corners = [QPointF(x, y - 0.2), QPointF(x + 0.21, y + 0.17), QPointF(x - 0.21, y + 0.17)]
        with self._in_units() as painter:
            painter.setPen(art.pen(ink, 0.05))
            painter.setBrush(QColor(ink))
            painter.drawPolygon(QPolygonF(corners))
            painter.setPen(art.pen(self.inks.sheet, 0.06))
            painter.drawLine(QPointF(x, y - 0.08), QPointF(x, y + 0.03))
            painter.drawPoint(QPointF(x, y + 0.125))
        return box.adjusted(BADGE, 0, 0, 0)

    def _text(self, box: QRectF, text: str, ink: str, size: float, is_bold: bool) -> None:
        """Write in the middle of a box, smaller if need be."""
        area, pixels = self._projection.to_pixels(box), round(size * self.unit)
        width = _text_width(text, pixels, is_bold)
        room = area.width() + 0.1 * self.unit
        if width > room:
            pixels = int(pixels * room / width)
        self._write(area, text, ink, pixels, is_bold)

    def _write(self, area: QRectF, text: str, ink: str, pixels: int, is_bold: bool) -> None:
        self._painter.setFont(_font(pixels, is_bold))
        self._painter.setPen(QColor(ink))
        self._painter.drawText(area, _CENTRE, text)


@lru_cache(maxsize=64)
def _font(pixels: int, is_bold: bool) -> QFont:
    """Return a font that Qt has already matched, which a new one would need for every label."""
    return art.font(pixels, is_bold)


@lru_cache(maxsize=4096)
def _text_width(text: str, pixels: int, is_bold: bool) -> int:
    return QFontMetrics(_font(pixels, is_bold)).horizontalAdvance(text)


def _grown(triangle: list[QPointF], growth: float) -> list[QPointF]:
    """Return a larger triangle with the same tip."""
    tip, *base = triangle
    return [tip, *(tip + (corner - tip) * growth for corner in base)]


@lru_cache(maxsize=128)
def _node_sprite(width: float, height: float, look: Look, outline: float, ratio: float) -> QImage:
    """Return a picture of a node without its name. Its margin is as wide as its outline."""
    across, down = (math.ceil((side + 2 * outline) * ratio) for side in (width, height))
    image = QImage(across, down, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_node(painter, QRectF(outline, outline, width, height), look, outline)
    return image


def _draw_node(painter: QPainter, area: QRectF, look: Look, outline: float) -> None:
    painter.setPen(art.pen(look.outline, outline))
    painter.setBrush(QColor(look.fill))
    _draw_pill(painter, area)


def _draw_pill(painter: QPainter, box: QRectF) -> None:
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
