"""A row of controls that wraps, like words."""

from collections.abc import Sequence
from typing import Any, Final

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

BETWEEN_LINES: Final = 4  # pixels


def wrapped(sizes: Sequence[QSize], area: QRect, spacing: int) -> list[QRect]:
    """Return a box for each size, in lines as wide as the area, from its top left corner."""
    height = max((size.height() for size in sizes), default=0)
    x, y = area.x(), area.y()
    boxes = []
    for size in sizes:
        if x > area.x() and x + size.width() > area.x() + area.width():
            x = area.x()
            y += height + BETWEEN_LINES
        boxes.append(QRect(x, y, size.width(), height))
        x += size.width() + spacing
    return boxes


class Flow(QLayout):
    """A layout that starts a new line when its widgets do not fit."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self.setSpacing(8)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> Any:  # PySide6 6.8 does not declare that it may be None.
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> Any:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        boxes = self._boxes(QRect(0, 0, width, 0))
        return boxes[-1].bottom() + 1 if boxes else 0

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._shown():
            size = size.expandedTo(item.sizeHint())
        return size

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, box in zip(self._shown(), self._boxes(area), strict=True):
            item.setGeometry(box)

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _boxes(self, area: QRect) -> list[QRect]:
        return wrapped([item.sizeHint() for item in self._shown()], area, self.spacing())
