"""Small building blocks: translated properties, plain labels, and who gets which key."""

from collections.abc import Collection, Sequence
from typing import Final, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from solver.text.translation import _

T = TypeVar("T", bound=QObject)

Key = Qt.Key
ARROWS: Final = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)
NAVIGATION: Final = (*ARROWS, Key.Key_Home, Key.Key_End)
ENTER: Final = (Key.Key_Return, Key.Key_Enter)

_TRANSLATED: Final = (
    "text",
    "title",
    "toolTip",
    "iconText",
    "accessibleName",
    "accessibleDescription",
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
    for target in (root, *root.findChildren(QObject)):
        for key in _TRANSLATED:
            if source := target.property(f"source_{key}"):
                target.setProperty(key, _(source))


def label(name: str = "", role: str = "", wrap: bool = False, **texts: str) -> QLabel:
    """Never markup, since labels may quote the user's files."""
    result = worded(QLabel(), name, **texts)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    result.setProperty("role", role)
    return result


def take_leftover_width(widget: QWidget) -> None:
    """For text that changes all the time, and must not push the layout about."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


def set_tone(widget: QWidget, key: str, value: object) -> None:
    """Change a property that the style sheet looks at."""
    if widget.property(key) != value:
        widget.setProperty(key, value)
        for each in (widget, *widget.findChildren(QWidget)):
            each.style().unpolish(each)
            each.style().polish(each)
        widget.update()


def children_of(parent: QObject, kind: type[T]) -> list[T]:
    return list(parent.findChildren(kind))  # PySide6 6.8 declares no type for these


def focus_board(near: QWidget) -> None:
    """There every key is a shortcut."""
    if board := near.window().findChild(QWidget, "board"):
        board.setFocus()


class _KeyClaim(QObject):
    def __init__(self, widget: QWidget, keys: Collection[Qt.Key]) -> None:
        super().__init__(widget)
        self._keys = keys

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and is_override(event) and event.key() in self._keys:
            event.accept()
            return True
        return False


def is_override(event: QKeyEvent) -> bool:
    """Qt is asking whether the focused widget wants this plain key before the shortcuts do."""
    modifiers = Qt.KeyboardModifier
    chord = event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier)
    return event.type() == QEvent.Type.ShortcutOverride and not chord


W = TypeVar("W", bound=QWidget)


def by_tab_only(widget: W, keys: Collection[Qt.Key] = (Key.Key_Space,)) -> W:
    """A click leaves the focus alone, so Space stays Play; reached by Tab, it keeps its keys."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.installEventFilter(_KeyClaim(widget, keys))
    return widget


def action_button(action: QAction) -> QToolButton:
    button = by_tab_only(QToolButton())
    button.setDefaultAction(action)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setObjectName(f"{action.objectName()}Button")
    return worded(button, accessibleName=action.property("source_text"))


def check_box(name: str, text: str) -> QCheckBox:
    return by_tab_only(worded(QCheckBox(), name, text=text, accessibleName=text))


def labelled(text: str, *controls: QWidget, width: int = 56) -> QWidget:
    """They wrap as one. Number boxes get the `width`."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    row.addWidget(label(role="muted", text=text))
    for control in controls:
        row.addWidget(control)
        if isinstance(control, QAbstractSpinBox):
            control.setFixedWidth(width)
            worded(control, toolTip=control.property("source_accessibleName"))
    return holder


def fill(box: QComboBox, items: Sequence[tuple[str, object]], chosen: object) -> None:
    """Follow the state, without reporting that as the user's choice."""
    box.blockSignals(True)
    if [(box.itemText(at), box.itemData(at)) for at in range(box.count())] != list(items):
        box.clear()
        for text, data in items:
            box.addItem(text, data)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    box.setAccessibleDescription(box.accessibleName())  # AT-SPI is given its text as its name
    box.blockSignals(False)


def scrolled(content: QWidget, title: str) -> QScrollArea:
    """For text that may outgrow its room. Tab stops there only when it has."""
    area = worded(QScrollArea(), accessibleName=title)
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    take_leftover_width(area)
    area.setMinimumHeight(1)
    area.verticalScrollBar().rangeChanged.connect(
        lambda _least, most: area.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus
        )
    )
    return area


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
