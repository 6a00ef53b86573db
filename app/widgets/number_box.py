"""A spin box that suits a window full of one-key shortcuts."""

import re
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import QSpinBox

from app.widgets.parts import ENTER, Key, focus_board, is_override, worded
from solver.i18n import _, number


class NumberBox(QSpinBox):
    """Reports a number once it is typed in full, and leaves letters and Space to the shortcuts."""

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
        super().keyPressEvent(event)
        if event.key() in ENTER:
            focus_board(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undo = event.key() in (Key.Key_Z, Key.Key_Y) and not self.lineEdit().isModified()
            if undo or (is_override(event) and (event.text().isalpha() or event.text() == " ")):
                event.ignore()
                return False
        return super().event(event)

    def show_value(self, value: int, least: int | None = None, most: int | None = None) -> None:
        """Follow the puzzle, without reporting that as the user's change."""
        self.blockSignals(True)
        if least is not None and most is not None:
            self.setRange(least, most)
        if value != self.value():
            self.setValue(value)
        self.blockSignals(False)
