"""Small building blocks: translated properties, plain labels and buttons."""

from collections.abc import Sequence
from typing import Final, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.shell.widgets.keys import by_tab_only
from solver.text.translation import _

T = TypeVar("T", bound=QObject)

_TRANSLATED: Final = (
    *("text", "title", "toolTip", "iconText"),
    *("accessibleName", "accessibleDescription"),
)


def worded(target: T, name: str = "", **texts: str) -> T:
    """Set text properties from marked texts, so that they follow a change of language."""
    if name:
        target.setObjectName(name)
    for key, source in texts.items():
        target.setProperty(f"source_{key}", source)
        target.setProperty(key, _(source))
    return target


def retranslate(root: QObject) -> None:
    """Put every text that was set by `worded` into the current language."""
    for target in (root, *root.findChildren(QObject)):
        for key in _TRANSLATED:
            if source := target.property(f"source_{key}"):
                target.setProperty(key, _(source))


def label(name: str = "", role: str = "", wrap: bool = False, **texts: str) -> QLabel:
    """Return a label that never takes its text for markup, since it may quote the user's files."""
    result = worded(QLabel(), name, **texts)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    result.setProperty("role", role)
    return result


class SteadyLabel(QLabel):
    """A label for text that keeps changing. It wraps and grows, but does not shrink again."""

    def __init__(self, name: str, role: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self._grow()

    def settle(self) -> None:
        """Go back to the height that the present text needs."""
        self.setFixedHeight(self.fontMetrics().lineSpacing())
        self._grow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.settle()

    def showEvent(self, event: QShowEvent) -> None:
        self._grow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.settle()

    def _grow(self) -> None:
        if self.isVisible():  # Until then its width means nothing.
            self.setFixedHeight(max(self.minimumHeight(), self.heightForWidth(self.width())))


def set_tone(widget: QWidget, key: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(key) != value:
        widget.setProperty(key, value)
        for each in (widget, *widget.findChildren(QWidget)):
            each.style().unpolish(each)
            each.style().polish(each)
        widget.update()


def children_of(parent: QObject, kind: type[T]) -> list[T]:
    return list(parent.findChildren(kind))  # PySide6 6.8 declares no type for these.


def action_button(action: QAction) -> QToolButton:
    button = by_tab_only(QToolButton())
    button.setDefaultAction(action)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setObjectName(f"{action.objectName()}Button")
    return worded(button, accessibleName=action.property("source_text"))


def check_box(name: str, text: str) -> QCheckBox:
    return by_tab_only(worded(QCheckBox(), name, text=text, accessibleName=text))


def labelled(text: str, *controls: QWidget, width: int = 56) -> QWidget:
    """Return a label and its controls as one widget. Number boxes get the `width`."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    row.addWidget(label(role="muted", text=text))
    for control in controls:
        row.addWidget(control)
        if isinstance(control, QAbstractSpinBox):
            control.setFixedWidth(width)
            if not control.toolTip():
                worded(control, toolTip=control.property("source_accessibleName"))
    return holder


def column_in(parent: QWidget, margin: int = 0, spacing: int = 0) -> QVBoxLayout:
    """Give a widget a vertical layout, and return that."""
    column = QVBoxLayout(parent)
    column.setContentsMargins(margin, margin, margin, margin)
    column.setSpacing(spacing)
    return column


def fill(box: QComboBox, items: Sequence[tuple[str, object]], chosen: object) -> None:
    """Give a box its titles and their data, without reporting that as the user's choice."""
    with QSignalBlocker(box):
        listed = [(box.itemText(index), box.itemData(index)) for index in range(box.count())]
        if listed != list(items):
            box.clear()
            for text, data in items:
                box.addItem(text, data)
        box.setCurrentIndex(max(box.findData(chosen), 0))
    box.setAccessibleDescription(box.accessibleName())  # AT-SPI is given its text as its name.


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say a text, if one is listening."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
