"""The search tree on screen: zoom, pan, a peek at a node's board, and a way to go there."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.board.drag import Drag
from app.board.thumbnail import draw_thumbnail
from app.look import art
from app.look.tree import draw_tree
from app.look.tree_layout import TreeLayout
from app.shell.session import Session
from app.shell.widgets.keys import ARROWS, ENTER, Key, by_tab_only
from app.shell.widgets.parts import worded
from solver.text.translation import N_
from solver.timeline.tree import Shape, Tree, TreeNode

PEEK = 132  # A node's board is shown with so many pixels a side.
LEAST_ZOOM, MOST_ZOOM = 0.02, 200.0
_ZOOM_KEYS = {Key.Key_Plus: 1.5, Key.Key_Equal: 1.5, Key.Key_Minus: 1 / 1.5, Key.Key_0: 0.0}


class TreeView(QWidget):
    """It draws a tree, and lets the mouse or the arrow keys point at a node."""

    pointed = Signal()

    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self._session = session
        self.tree: Tree | None = None
        self.pointed_node: TreeNode | None = None
        self._zoom, self._shift = 1.0, QPointF()
        self._drag: Drag | None = None
        worded(by_tab_only(self, (*ARROWS, *_ZOOM_KEYS)), name, accessibleName=N_("Search tree"))
        self.setMouseTracking(True)
        self.setMinimumSize(40, 90)

    def show_tree(self, tree: Tree | None) -> None:
        self.tree = tree
        if not tree or self.pointed_node not in tree.nodes:
            self.pointed_node = None
        self.update()

    def tree_layout(self, tree: Tree) -> TreeLayout:
        return TreeLayout.fitting(tree, QRectF(self.rect()), self._zoom, self._shift)

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Zoom about a point. A factor of 0 goes back to the first view."""
        zoom = min(max(self._zoom * factor, LEAST_ZOOM), MOST_ZOOM) if factor else 1.0
        if zoom <= 1 or not self.tree:
            self._zoom, self._shift = zoom, QPointF()
        else:
            old = self.tree_layout(self.tree)
            anchor = anchor or old.point(self.pointed_node or self.tree.current)
            x, y = (anchor.x() - old.left) / old.across, (anchor.y() - old.top) / old.down
            self._zoom = zoom
            new = self.tree_layout(self.tree)
            self._shift += anchor - QPointF(new.left + x * new.across, new.top + y * new.down)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        session, theme = self._session, self._session.theme
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.setPen(art.pen(theme.accent, 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            if not self.tree:
                return
            layout = self.tree_layout(self.tree)
            draw_tree(painter, layout, theme, session.settings.base)
            if (node := self.pointed_node) and node.shape is not Shape.LEVEL:
                self._draw_peek(painter, layout, node)

    def _draw_peek(self, painter: QPainter, layout: TreeLayout, node: TreeNode) -> None:
        """Ring a node, and show its board in the corner that is furthest from it."""
        theme, point = self._session.theme, layout.point(node)
        painter.setPen(art.pen(theme.text, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(point, layout.radius + 4, layout.radius + 4)
        left = 4 if point.x() > self.width() / 2 else self.width() - PEEK - 4
        top = 4 if point.y() > self.height() / 2 else self.height() - PEEK - 4
        box = QRectF(left, top, PEEK, PEEK)
        painter.fillRect(box, QColor(theme.surface))
        draw_thumbnail(painter, box, self._session.display.thumbnail(node.path()), theme)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.3 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag = Drag(event.position(), QPointF(self._shift))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._drag:
            self._point_at(self._node_under(event))
        elif (travel := self._drag.travel(event.position())) is not None:
            self._shift = self._drag.offset + travel
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag and not drag.has_moved:
            self._go_to(self._node_under(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tree = Key(event.key()), self.tree
        if key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key])
        elif key in ENTER:
            self._go_to(self.pointed_node)
        elif key in ARROWS and tree:
            node = self.pointed_node
            self._point_at(_neighbour(tree, node, key) if node else tree.current)
            at = self.tree_layout(tree).point(self.pointed_node or tree.current)
            if not self.rect().contains(at.toPoint()):
                self._shift += QRectF(self.rect()).center() - at
        else:
            event.ignore()

    def _node_under(self, event: QMouseEvent) -> TreeNode | None:
        tree = self.tree
        return self.tree_layout(tree).node_at(event.position()) if tree else None

    def _point_at(self, node: TreeNode | None) -> None:
        if node is not self.pointed_node:
            self.pointed_node = node
            self.pointed.emit()
            self.update()

    def _go_to(self, node: TreeNode | None) -> None:
        """Take the run to the step that made a node, unless the node is a student's answer."""
        session, player = self._session, self._session.player
        if not node or session.practice.answer_with_path(node.path()):
            return
        if session.rival:  # The timeline counts nodes.
            if node.order:
                player.seek(node.order)
        elif node.exists_in:
            player.back_to_first(node.exists_in)
        elif node.shape is not Shape.LEVEL:
            player.seek(min(node.step, player.frame.index))
        session.display.show_run()


def _neighbour(tree: Tree, node: TreeNode, key: Qt.Key) -> TreeNode:
    """Return the node that an arrow key leads to."""
    if key == Key.Key_Up:
        return node.parent or node
    if key == Key.Key_Down:
        return next((other for other in tree.nodes if other.parent is node), node)
    level = sorted(
        (other for other in tree.nodes if other.depth == node.depth), key=tree.x.__getitem__
    )
    index = level.index(node) + (1 if key == Key.Key_Right else -1)
    return level[min(max(index, 0), len(level) - 1)]
