"""Tell a click from a drag, for views that pan."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication


@dataclass
class Drag:
    pressed_at: QPointF
    offset: QPointF  # how the view was panned then
    moved: bool = False

    def travel(self, position: QPointF) -> QPointF | None:
        """How far the mouse has gone; None while this may still be a click."""
        travel = position - self.pressed_at
        self.moved |= travel.manhattanLength() > QApplication.startDragDistance()
        return travel if self.moved else None
