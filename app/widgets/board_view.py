"""The chessboard on screen: fitting, zooming, panning, and the drop and lift of a queen."""

import math
from dataclasses import replace
from typing import Final

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from app.drawing import board, margins
from app.drawing.layout import Layout
from app.drawing.picture import Picture
from app.drawing.theme import Theme
from solver.text.cells import Cell

LARGEST_CELL: Final = 150
PADDING: Final = 10


class _PositionItem(QGraphicsItem):
    """Queens and marks are one item: a thousand Python items would cost a frame each time."""

    def __init__(self, view: "BoardView") -> None:
        super().__init__()
        self._view = view

    def boundingRect(self) -> QRectF:
        return QRectF(-1e4, -1e4, 1e6, 1e6)

    def paint(self, painter: QPainter, *_details: object) -> None:
        self._view.draw_position(painter)


class BoardView(QGraphicsView):
    """The scene is in pixels, so that zooming redraws sharp cells instead of scaling them."""

    def __init__(self, picture: Picture, theme: Theme, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture, self._theme = picture, theme
        self.cursor_cell: Cell | None = None  # the keyboard's
        self.hovered: Cell | None = None
        self._bars: tuple[int, ...] | None = None
        self._zoomed_cell: float | None = None  # None while the board fits the view
        self._cell, self._origin = 1.0, QPointF()
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.valueChanged.connect(self.redraw)

        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._item = _PositionItem(self)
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

    def show_picture(
        self, picture: Picture, theme: Theme, bars: tuple[int, ...] | None, motion_ms: int = 0
    ) -> None:
        old, new = self.picture.puzzle, picture.puzzle
        resized = (old.rows, old.columns) != (new.rows, new.columns)
        moved = picture.queens != self.picture.queens
        rearrange = resized or (bars is None) != (self._bars is None)
        if old.blocked != new.blocked or theme is not self._theme:
            self.resetCachedContent()
        self.picture, self._theme, self._bars = picture, theme, bars
        if resized:
            self._zoomed_cell = self.hovered = self.cursor_cell = None
        if rearrange:
            self._arrange()
        if moved:
            self._motion.stop()
        if moved and motion_ms:
            self._motion.setDuration(motion_ms)
            self._motion.start()
        self.redraw()

    def redraw(self, *_ignored: object) -> None:
        self.viewport().update()

    def cell_layout(self) -> Layout:
        """In scene coordinates."""
        view = QRectF(self.mapToScene(0, 0), self.viewport().size())
        return Layout(self.picture.puzzle, self._origin, self._cell, view)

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
        board.draw_squares(painter, self.cell_layout(), self._theme)

    def draw_position(self, painter: QPainter) -> None:
        layout, theme = self.cell_layout(), self._theme
        examined = self.hovered or (self.cursor_cell if self.hasFocus() else None)
        picture = replace(self.picture, examined=examined) if examined else self.picture
        moving = self._motion.state() != QVariantAnimation.State.Stopped
        board.draw_position(
            painter, layout, picture, theme, self._motion.currentValue() if moving else 1
        )
        if self.cursor_cell and self.hasFocus():
            board.draw_outline(painter, layout, self.cursor_cell, theme, theme.queen)

    def drawForeground(self, painter: QPainter, _area: QRectF | QRect) -> None:
        layout = self.cell_layout()
        margins.draw_numbers(painter, layout, self.picture, self._theme, self._theme.window)
        if self._bars:
            margins.draw_bars(painter, layout, self._bars, self._theme)

    def _surround(self, cell: float) -> tuple[int, int, int]:
        """The room for the numbers, and all the room across and down that is not board."""
        margin = margins.number_margin(cell)
        return margin, margin + (margins.BARS_WIDTH if self._bars else PADDING), margin + PADDING

    def _fitting_cell(self) -> float:
        puzzle, size = self.picture.puzzle, self.viewport().size()
        cell = float(LARGEST_CELL)
        for _round in range(3):  # the margin depends on the cell, and the cell on the margin
            _margin, across, down = self._surround(cell)
            cell = min(
                cell if _round == 2 else LARGEST_CELL,
                (size.width() - across) / puzzle.columns,
                (size.height() - down) / puzzle.rows,
            )
        return max(cell, 0.01)

    def _arrange(self) -> None:
        cell = self._zoomed_cell or self._fitting_cell()
        # Whole pixels keep the squares even, unless that would waste much of the view.
        ratio = self.devicePixelRatioF()  # the screen's own, or hairlines show between cells
        self._cell = math.floor(cell * ratio) / ratio if cell >= 8 else cell
        puzzle, size = self.picture.puzzle, self.viewport().size()
        margin, across, down = self._surround(self._cell)
        width, height = puzzle.columns * self._cell + across, puzzle.rows * self._cell + down
        spare_x, spare_y = max(size.width() - width, 0), max(size.height() - height, 0)
        corner = QPointF(self.viewport().mapTo(self.window(), QPoint()))
        origin = corner + QPointF(margin + spare_x / 2, margin + spare_y / 2)
        self._origin = QPointF((origin * ratio).toPoint()) * (1 / ratio) - corner
        self.setSceneRect(0, 0, int(width + spare_x), int(height + spare_y))
        self.resetCachedContent()
        self.redraw()
