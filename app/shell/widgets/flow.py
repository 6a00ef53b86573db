"""A row of controls that wraps, like words."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Flow(QLayout):
    def __init__(self, parent: QWidget, *widgets: QWidget) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self.setSpacing(8)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> Any:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> Any:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        bottoms = (box.bottom() for _item, box in self._places(QRect(0, 0, width, 0)))
        return max(bottoms, default=0) + 1 + self.contentsMargins().bottom()

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        return reduce(QSize.expandedTo, (item.sizeHint() for item in self._items), QSize())

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, box in self._places(area):
            item.setGeometry(box)

    def _places(self, area: QRect) -> Iterator[tuple[QLayoutItem, QRect]]:
        area = area.marginsRemoved(self.contentsMargins())
        items = [item for item in self._items if not item.isEmpty()]
        line = max((item.sizeHint().height() for item in items), default=0)
        x, y = area.x(), area.y()
        for item in items:
            width = item.sizeHint().width()
            if x + width > area.right() + 1 and x > area.x():
                x, y = area.x(), y + line + 4
            yield item, QRect(x, y, width, line)
            x += width + self.spacing()
