"""Who gets which key, in a window where most single keys are shortcuts."""

from collections.abc import Collection
from typing import Final, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)

Key = Qt.Key
ARROWS: Final = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)
NAVIGATION: Final = (*ARROWS, Key.Key_Home, Key.Key_End)
ENTER: Final = (Key.Key_Return, Key.Key_Enter)


class _KeyClaim(QObject):
    """It keeps some keys for its widget, while that has the focus."""

    def __init__(self, widget: QWidget, keys: Collection[Qt.Key]) -> None:
        super().__init__(widget)
        self._keys = keys

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and is_override(event) and event.key() in self._keys:
            event.accept()
            return True
        return False


def is_override(event: QKeyEvent) -> bool:
    """Tell whether Qt is asking if the focused widget wants a plain key before the shortcuts do."""
    modifiers = Qt.KeyboardModifier
    chord = event.modifiers() & (modifiers.ControlModifier | modifiers.AltModifier)
    return event.type() == QEvent.Type.ShortcutOverride and not chord


def by_tab_only(widget: W, keys: Collection[Qt.Key] = (Key.Key_Space,)) -> W:
    """Let only Tab focus a widget, which then has `keys`. After a click, Space is still Play."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.installEventFilter(_KeyClaim(widget, keys))
    return widget


def focus_board(near: QWidget) -> None:
    """Give the focus to the board, where every key is a shortcut."""
    if board := near.window().findChild(QWidget, "board"):
        board.setFocus()
