"""Tell a click from a drag, for views that pan."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication


@dataclass
class Drag:
    """A mouse button that is being held down."""

    pressed_at: QPointF
    offset: QPointF  # The view was panned this far at the time.
    has_moved: bool = False

    def travel(self, position: QPointF) -> QPointF | None:
        """Return how far the mouse has gone, or None while this may still be a click."""
        travel = position - self.pressed_at
        if travel.manhattanLength() > QApplication.startDragDistance():
            self.has_moved = True
        return travel if self.has_moved else None
