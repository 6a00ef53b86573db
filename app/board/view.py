"""A drawing on screen: fitting, zooming, panning, and the animation of a step."""

import math
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QSizePolicy

from app.board.drawing import Drawing, Projection
from app.look.theme import Theme
from solver.timeline.problem import Place

EVEN_FROM: Final = 8  # From this many pixels, a unit is a whole number of them.


class _MarksItem(QGraphicsItem):
    """All marks are one item, since a thousand Python items would cost a frame each time."""

    def __init__(self, view: "DrawingView") -> None:
        super().__init__()
        self._view = view

    def boundingRect(self) -> QRectF:
        return QRectF(-1e4, -1e4, 1e6, 1e6)

    def paint(self, painter: QPainter, *_details: object) -> None:
        self._view.draw_marks(painter)


class DrawingView(QGraphicsView):
    """Its scene is in pixels, so that zooming draws sharp shapes instead of scaling them."""

    first_painted = Signal()

    def __init__(self, drawing: Drawing, theme: Theme) -> None:
        super().__init__()
        self.drawing = drawing
        self.cursor_place: Place | None = None  # The keyboard is on it.
        self.hovered: Place | None = None
        self._theme = theme
        self._unit = 1.0
        self._origin = QPointF()
        self._zoomed_unit: float | None = None  # It is None while the drawing fits the view.
        self._uses_spare_margin = False
        self._was_painted = False
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.valueChanged.connect(lambda: self.redraw())

        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._item = _MarksItem(self)
        scene.addItem(self._item)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # The window takes them.
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(160, 160)

    def show_drawing(self, drawing: Drawing, theme: Theme) -> None:
        """Show another drawing. The zoom stays, unless it is of another size or kind."""
        old = self.drawing
        if old.ground != drawing.ground or theme is not self._theme:
            self.resetCachedContent()
        self.drawing = drawing
        self._theme = theme
        is_resized = (old.problem.kind, old.extent) != (drawing.problem.kind, drawing.extent)
        if is_resized:
            self._zoomed_unit = None
        if is_resized or not self._is_on_show(self.hovered):
            self.hovered = None
        if is_resized or not self._is_on_show(self.cursor_place):
            self.cursor_place = None
        if is_resized or self._surroundings(old) != self._surroundings(drawing):
            self._arrange()
        self.redraw()

    def animate(self, milliseconds: int) -> None:
        """Play the last step's motion for so long. With 0, show its end at once."""
        self._motion.stop()
        if milliseconds:
            self._motion.setDuration(milliseconds)
            self._motion.start()

    def redraw(self) -> None:
        self.viewport().update()

    def projection(self) -> Projection:
        """Return where the drawing is, in the scene's coordinates."""
        view = QRectF(self.mapToScene(0, 0), self.viewport().size())
        return Projection(self._origin, self._unit, view)

    def point_under(self, position: QPointF) -> QPointF:
        """Return the point of the drawing, in units, that is under a position of the mouse."""
        return self.projection().to_units(position + self.mapToScene(0, 0))

    def place_rect(self, place: Place) -> QRectF:
        """Return where a place is, in the viewport's coordinates."""
        area = self.projection().to_pixels(self.drawing.area_of(place))
        return area.translated(-self.mapToScene(0, 0))

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Keep what is under the anchor where it is. A factor of 0 fits the drawing again."""
        anchor = anchor or QRectF(self.viewport().rect()).center()
        under = self.point_under(anchor)
        wanted = min((self._zoomed_unit or self._unit) * factor, self.drawing.largest_unit)
        self._zoomed_unit = wanted if wanted > self._fitting_unit() * 1.01 else None
        self._arrange()
        self.scroll_to(under * self._unit + self._origin - anchor)

    def scroll_to(self, corner: QPointF) -> None:
        self.horizontalScrollBar().setValue(round(corner.x()))
        self.verticalScrollBar().setValue(round(corner.y()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.25 ** (event.angleDelta().y() / 120), event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        painter.fillRect(area, QColor(self._theme.window))
        self.drawing.draw_ground(painter, self.projection(), self._theme)

    def draw_marks(self, painter: QPainter) -> None:
        projection = self.projection()
        cursor = self.cursor_place if self.hasFocus() else None
        pointed = cursor if self.hovered is None else self.hovered
        is_moving = self._motion.state() != QVariantAnimation.State.Stopped
        motion = self._motion.currentValue() if is_moving else 1.0
        self.drawing.draw_marks(painter, projection, self._theme, motion, pointed)
        if cursor is not None:
            self.drawing.draw_cursor(painter, projection, self._theme, cursor)

    def drawForeground(self, painter: QPainter, _area: QRectF | QRect) -> None:
        projection = self.projection()
        self.drawing.draw_margins(painter, projection, self._theme, self._theme.window)
        if self._uses_spare_margin:
            self.drawing.draw_spare_margin(painter, projection, self._theme)
        if not self._was_painted:
            self._was_painted = True
            self.first_painted.emit()

    def _is_on_show(self, place: Place | None) -> bool:
        return place is not None and self.drawing.has_place(place)

    def _surroundings(self, drawing: Drawing) -> tuple[QMargins, int]:
        return drawing.margins(self._unit), drawing.spare_margin

    def _margins(self, unit: float) -> QMargins:
        margins = self.drawing.margins(unit)
        if self._uses_spare_margin:
            margins.setRight(self.drawing.spare_margin)
        return margins

    def _fitting_unit(self) -> float:
        """Return the largest unit that fits. The margins depend on it, and it on them."""
        first_guess = self._unit_within(self._margins(self.drawing.largest_unit))
        second_guess = self._unit_within(self._margins(first_guess))
        return min(second_guess, self._unit_within(self._margins(second_guess)))

    def _unit_within(self, margins: QMargins) -> float:
        room, extent = self.viewport().size().shrunkBy(margins), self.drawing.extent
        unit = min(room.width() / extent.width(), room.height() / extent.height())
        return min(max(unit, 0.01), self.drawing.largest_unit)

    def _arrange(self) -> None:
        """Choose the unit, and put the drawing in the middle of whatever room is left."""
        self._uses_spare_margin = False
        largest = self._fitting_unit()
        self._uses_spare_margin = self.drawing.spare_margin > 0
        if self._fitting_unit() < largest:
            self._uses_spare_margin = False
        unit = self._zoomed_unit or largest
        ratio = self.devicePixelRatioF()  # Off the screen's own pixels, hairlines show.
        self._unit = math.floor(unit * ratio) / ratio if unit >= EVEN_FROM else unit

        margins = self._margins(self._unit)
        needed = (self.drawing.extent * self._unit).grownBy(margins.toMarginsF())
        scene = needed.expandedTo(self.viewport().size().toSizeF())
        spare = (scene - needed) * 0.5
        corner = QPointF(self.viewport().mapTo(self.window(), QPoint()))
        origin = corner + QPointF(margins.left() + spare.width(), margins.top() + spare.height())
        self._origin = QPointF((origin * ratio).toPoint()) * (1 / ratio) - corner
        self.setSceneRect(0, 0, int(scene.width()), int(scene.height()))
        self.resetCachedContent()
        self.redraw()
