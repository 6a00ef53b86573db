"""An area that scrolls up and down when its content outgrows it."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from app.shell.widgets.parts import worded

MOST_RESIZES: Final = 8  # Content that has not settled after so many nested resizes never will.


class _SettlingArea(QScrollArea):
    """It keeps its scroll bar when the content cannot settle whether it needs one.

    Some content changes its own height when its width changes. It may then fit beside a scroll
    bar, but not without one. Qt would try the two widths in turn until the stack overflowed.
    """

    _nested_resizes = 0
    _keeps_bar_at: QSize | None = None  # The bar stays for as long as the area has this size.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Resize:
            return super().eventFilter(watched, event)
        self._nested_resizes += 1
        if self._nested_resizes == MOST_RESIZES:
            self._keeps_bar_at = self.size()
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        is_handled = super().eventFilter(watched, event)
        self._nested_resizes -= 1
        return is_handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._keeps_bar_at is not None and self._keeps_bar_at != self.size():
            self._keeps_bar_at = None
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().resizeEvent(event)


def scrolled(content: QWidget, title: str) -> QScrollArea:
    """Return an area for content that may outgrow its room. Tab stops there only when it has."""

    def follow_range(_least: int, most: int) -> None:
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)

    area = worded(_SettlingArea(), accessibleName=title)
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    area.setMinimumHeight(1)
    area.verticalScrollBar().rangeChanged.connect(follow_range)
    return area
