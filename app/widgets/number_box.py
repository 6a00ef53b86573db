"""A spin box that suits a window full of one-key shortcuts."""

import re
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import QSpinBox

from app.widgets.parts import ENTER, NAVIGATION, Key, focus_board, worded
from solver.i18n import _, number


class NumberBox(QSpinBox):
    """Reports a number once it is typed in full. Until typing starts, every shortcut works."""

    refused = Signal(str)

    def __init__(self, name: str, accessible_name: str, least: int, most: int) -> None:
        super().__init__()
        worded(self, name, accessibleName=accessible_name)
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Let any number be typed: dropping its last digit would make 2000 a board of 200."""
        if not re.fullmatch(r"-?[0-9]{0,10}", text):
            return QValidator.State.Invalid, text, position
        fits = text.strip("-") and self.minimum() <= int(text) <= self.maximum()
        return (
            QValidator.State.Acceptable if fits else QValidator.State.Intermediate,
            text,
            position,
        )

    def fixup(self, text: str) -> Any:
        if text.strip("-"):
            message = _("{name} must be from {least} to {most}, not {value}.")
            limits = {"least": number(self.minimum()), "most": number(self.maximum())}
            self.refused.emit(message.format(name=self.accessibleName(), value=text, **limits))
        return str(self.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape:
            self.lineEdit().setText(str(self.value()))
        super().keyPressEvent(event)
        if event.key() in (*ENTER, Key.Key_Escape):
            focus_board(self)

    @property
    def typing(self) -> bool:
        return self.cleanText() != str(self.value())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            edits = self.typing and event.key() in (*NAVIGATION, Key.Key_Z)
            event.setAccepted(edits or (self.minimum() < 0 and event.text() == "-"))
            return True
        return super().event(event)

    def show_value(self, value: int, least: int | None = None, most: int | None = None) -> None:
        """Follow the puzzle, without reporting that as the user's change."""
        self.blockSignals(True)
        if least is not None and most is not None:
            self.setRange(least, most)
        if value != self.value():
            self.setValue(value)
        self.blockSignals(False)
