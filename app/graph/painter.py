"""The one routine that draws a graph: on screen, in thumbnails and in files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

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

_EXPLORED: Final = (
    "#3b66b0"  # White text is legible on it, and in grey it is far from the frontier.
)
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
        self._view = QRectF(corner, projection.view.size() * (1 / self.unit)).adjusted(-3, -2, 3, 2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def shows(self, detail: float) -> bool:
        """Tell whether a detail is worth drawing. A vector file can be enlarged, so it has all."""
        return self.unit >= detail or self._is_vector

    def nodes_in_view(self) -> list[str]:
        return [name for name, at in self._geometry.centres.items() if self._view.contains(at)]

    def lines_in_view(self, lines: Iterable[Edge]) -> list[Edge]:
        """Return the lines that do not lie wholly on one side of the view."""
        view = self._view
        left, top, right, bottom = view.left(), view.top(), view.right(), view.bottom()
        geometry = self._geometry
        outside = {
            name: {
                side
                for side, is_past in enumerate((x < left, x > right, y < top, y > bottom))
                if is_past
            }
            for name, (x, y) in zip(geometry.graph.nodes, geometry.sheet.positions, strict=True)
        }
        return [line for line in lines if outside[line.tail].isdisjoint(outside[line.head])]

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

    def hairlines(self, ends: Iterable[Sequence[str]], ink: str | QColor) -> None:
        """Draw straight lines of one pixel between nodes, which is many times quicker."""
        centres = self._geometry.centres
        with self._in_units() as painter:
            painter.setPen(art.pen(ink, 0))
            painter.drawLines([QLineF(centres[one], centres[other]) for one, other in ends])

    def strokes(
        self,
        strokes: Iterable[Stroke],
        ink: str | QColor,
        width: float,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> None:
        line_pen = art.pen(ink, self._width(width, 1 if width < 0.1 else 2), style)
        head_pen = art.pen(ink, width / 2)
        with self._in_units() as painter:
            painter.setBrush(QColor(ink))
            for stroke in strokes:
                painter.setPen(line_pen)
                painter.drawPolyline(stroke.points)
                if stroke.arrowhead:
                    painter.setPen(head_pen)
                    painter.drawPolygon(stroke.arrowhead)

    # The nodes.

    def nodes(self, names: Sequence[str], look: Look) -> None:
        if not self.shows(SHAPES):
            self._dots(names, look)
            return
        with self._in_units() as painter:
            painter.setPen(art.pen(look.outline, self._width(look.width)))
            painter.setBrush(QColor(look.fill))
            for name in names:
                _draw_pill(painter, self._geometry.box(name))
        if self.shows(NAMES):
            for name in names:
                self._name(name, look.text)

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
        tip, *base = self._geometry.start_arrow
        growth = 1 if self._is_vector or self.unit < 3 else max(1, 18 / self.unit)
        with self._in_units() as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._theme.text))
            painter.drawPolygon([tip, *(tip + (corner - tip) * growth for corner in base)])

    # The figures.

    def cost(self, box: QRectF, text: str, is_on_path: bool, is_steep: bool) -> None:
        """Write a cost on its edge. It has a backing, so that no line ever covers it."""
        theme = self._theme
        with self._in_units() as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.inks.sheet))
            if is_steep:
                painter.setPen(art.pen(theme.warning, self._width(0.04)))
                painter.setBrush(QColor(theme.warning_tint))
            _draw_pill(painter, box.adjusted(-0.04, -0.08, 0.06, 0.08))
        if is_steep:
            box = self._warning_sign(box, theme.warning)
        self._text(box, text, theme.text, FIGURE_SIZE, is_bold=is_on_path)

    def figures(self, tag: Tag, g: str, h: str, overestimates: bool) -> None:
        """Write h next to its node, and g beyond it."""
        top = QRectF(tag.box.left(), tag.box.top(), tag.box.width(), LINE_HEIGHT)
        bottom = top.translated(0, tag.box.height() - LINE_HEIGHT)
        g_box, h_box = (bottom, top) if tag.down > 0 else (top, bottom)
        side = tag.across if abs(tag.across) == 1 else 0
        if overestimates:
            h_box = self._warning_sign(h_box, self._theme.bad)
            self._text(h_box, h, self._theme.bad, FIGURE_SIZE, is_bold=True, side=1)
        elif h:
            self._text(h_box, h, self._theme.muted, FIGURE_SIZE, side=side)
        if g:
            self._text(g_box, g, self.inks.tree, FIGURE_SIZE, is_bold=True, side=side)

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

    def _text(
        self, box: QRectF, text: str, ink: str, size: float, is_bold: bool = False, side: float = 0
    ) -> None:
        """Write in a box, smaller if need be. Text on one `side` of a node keeps close to it."""
        painter, area = self._painter, self._projection.to_pixels(box)
        pixels = size * self.unit
        painter.setFont(art.font(pixels, is_bold))
        width = painter.fontMetrics().horizontalAdvance(text)
        room = area.width() + 0.1 * self.unit
        if width > room:
            painter.setFont(art.font(int(round(pixels) * room / width), is_bold))
        elif side:
            area.translate(-side * (area.width() - width) / 2, 0)
        painter.setPen(QColor(ink))
        painter.drawText(area, _CENTRE, text)


def _draw_pill(painter: QPainter, box: QRectF) -> None:
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
