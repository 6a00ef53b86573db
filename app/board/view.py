"""A drawing on screen: fitting, zooming, panning, and the animation of a step."""

import math
from typing import Final

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from app.grid import margins
from app.grid.drawing import Drawing, SideColumn
from app.grid.layout import Layout
from app.grid.strokes import draw_outline
from app.look.theme import Theme
from solver.text.cells import Cell

LARGEST_CELL: Final = 150
PADDING: Final = 7


class _MarksItem(QGraphicsItem):
    """All marks are one item: a thousand Python items would cost a frame each time."""

    def __init__(self, view: "GridView") -> None:
        super().__init__()
        self._view = view

    def boundingRect(self) -> QRectF:
        return QRectF(-1e4, -1e4, 1e6, 1e6)

    def paint(self, painter: QPainter, *_details: object) -> None:
        self._view.draw_marks(painter)


class GridView(QGraphicsView):
    """The scene is in pixels, so that zooming redraws sharp cells instead of scaling them."""

    first_painted = Signal()

    def __init__(self, drawing: Drawing, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.drawing, self._theme = drawing, theme
        self.cursor_cell: Cell | None = None  # the keyboard's
        self.hovered: Cell | None = None
        self._side: SideColumn | None = None
        self._beside = PADDING
        self._was_painted = False
        self._zoomed_cell: float | None = None  # None while the board fits the view
        self._cell, self._origin = 1.0, QPointF()
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.valueChanged.connect(self.redraw)

        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._item = _MarksItem(self)
        scene.addItem(self._item)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # drops are the window's
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(160, 160)

    def show_drawing(self, drawing: Drawing, theme: Theme, motion_ms: int | None = None) -> None:
        """With `motion_ms`, the run has moved, and that is animated for so long."""
        old, side = self.drawing, drawing.side
        resized = (old.problem.kind, old.problem.size) != (
            drawing.problem.kind,
            drawing.problem.size,
        )
        rearrange = resized or (side and side.as_bars) != (self._side and self._side.as_bars)
        if old.ground != drawing.ground or theme is not self._theme:
            self.resetCachedContent()
        self.drawing, self._theme, self._side = drawing, theme, side
        if resized:
            self._zoomed_cell = self.hovered = self.cursor_cell = None
        if rearrange:
            self._arrange()
        if motion_ms is not None:
            self._motion.stop()
        if motion_ms:
            self._motion.setDuration(motion_ms)
            self._motion.start()
        self.redraw()

    def redraw(self, *_ignored: object) -> None:
        self.viewport().update()

    def cell_layout(self) -> Layout:
        """In scene coordinates."""
        view = QRectF(self.mapToScene(0, 0), self.viewport().size())
        return Layout(self.drawing.problem, self._origin, self._cell, view)

    def cell_at(self, point: QPointF) -> Cell | None:
        return self.cell_layout().cell_at(point + self.mapToScene(0, 0))

    def cell_rect(self, cell: Cell) -> QRectF:
        """In the viewport's coordinates."""
        return self.cell_layout().square(cell).translated(-self.mapToScene(0, 0))

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Keep what is under the anchor where it is. A factor of 0 fits the board again."""
        anchor = anchor or QRectF(self.viewport().rect()).center()
        under = (anchor + self.mapToScene(0, 0) - self._origin) * (1 / self._cell)
        wanted = min((self._zoomed_cell or self._cell) * factor, LARGEST_CELL)
        self._zoomed_cell = wanted if wanted > self._fitting_cell() * 1.01 else None
        self._arrange()
        self.scroll_to(under * self._cell + self._origin - anchor)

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
        self.drawing.draw_ground(painter, self.cell_layout(), self._theme)

    def draw_marks(self, painter: QPainter) -> None:
        layout, theme = self.cell_layout(), self._theme
        cursor = self.cursor_cell if self.hasFocus() else None
        moving = self._motion.state() != QVariantAnimation.State.Stopped
        motion = self._motion.currentValue() if moving else 1
        self.drawing.draw_marks(painter, layout, theme, motion, self.hovered or cursor)
        if cursor:
            draw_outline(painter, layout, cursor, theme, theme.queen)

    def drawForeground(self, painter: QPainter, _area: QRectF | QRect) -> None:
        layout = self.cell_layout()
        margins.draw_numbers(painter, layout, self.drawing, self._theme, self._theme.window)
        if self._side and self._beside > PADDING:
            margins.draw_side(painter, layout, self._side, self._theme)
        if not self._was_painted:
            self._was_painted = True
            self.first_painted.emit()

    def _surround(self, cell: float) -> tuple[int, int, int]:
        """The room for the numbers, and all the room across and down that is not board."""
        margin = margins.number_margin(cell)
        return margin, margin + self._beside, margin + PADDING

    def _fitting_cell(self) -> float:
        problem, size = self.drawing.problem, self.viewport().size()
        cell = float(LARGEST_CELL)
        for _round in range(3):  # the margin depends on the cell, and the cell on the margin
            _margin, across, down = self._surround(cell)
            cell = min(
                cell if _round == 2 else LARGEST_CELL,
                (size.width() - across) / problem.columns,
                (size.height() - down) / problem.rows,
            )
        return max(cell, 0.01)

    def _arrange(self) -> None:
        self._beside = PADDING
        largest = self._fitting_cell()
        self._beside = margins.side_width(self._side) if self._side else PADDING
        if self._side and self._side.as_bars and self._fitting_cell() < largest:
            self._beside = PADDING
        cell = self._zoomed_cell or self._fitting_cell()
        # Whole pixels keep the squares even, unless that would waste much of the view.
        ratio = self.devicePixelRatioF()  # the screen's own, or hairlines show between cells
        self._cell = math.floor(cell * ratio) / ratio if cell >= 8 else cell
        problem, size = self.drawing.problem, self.viewport().size()
        margin, across, down = self._surround(self._cell)
        width, height = problem.columns * self._cell + across, problem.rows * self._cell + down
        spare_x, spare_y = max(size.width() - width, 0), max(size.height() - height, 0)
        corner = QPointF(self.viewport().mapTo(self.window(), QPoint()))
        origin = corner + QPointF(margin + spare_x / 2, margin + spare_y / 2)
        self._origin = QPointF((origin * ratio).toPoint()) * (1 / ratio) - corner
        self.setSceneRect(0, 0, int(width + spare_x), int(height + spare_y))
        self.resetCachedContent()
        self.redraw()
