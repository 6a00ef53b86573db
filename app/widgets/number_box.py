"""A spin box that suits a window full of one-key shortcuts."""

import re
from typing import Any

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, Qt, QValidator
from PySide6.QtWidgets import QSpinBox

from app.widgets.parts import ENTER, NAVIGATION, Key, focus_board, is_override, worded
from solver.errors import excerpt
from solver.i18n import _, number


class NumberBox(QSpinBox):
    """Reports a number once it is typed in full. Until typing starts, letters are shortcuts."""

    refused = Signal(str)

    def __init__(self, name: str, accessible_name: str, least: int, most: int) -> None:
        super().__init__()
        worded(self, name, accessibleName=accessible_name)
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Let anything be typed: dropping a character would make 4.5 a board of 45."""
        value = _whole(text)
        fits = value is not None and self.minimum() <= value <= self.maximum()
        return (
            QValidator.State.Acceptable if fits else QValidator.State.Intermediate,
            text,
            position,
        )

    def valueFromText(self, text: str) -> int:
        value = _whole(text)
        return self.value() if value is None or abs(value) >= 2**31 else value

    def fixup(self, text: str) -> Any:
        if text.strip():
            message = _("{name} must be a whole number from {least} to {most}, not {value}.")
            limits = {"least": number(self.minimum()), "most": number(self.maximum())}
            self.refused.emit(
                message.format(name=self.accessibleName(), value=excerpt(text), **limits)
            )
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
            typed = event.text().strip() if is_override(event) else ""
            edits = self.typing and (typed or event.key() == Key.Key_Z)
            event.setAccepted(bool(edits) or event.key() in NAVIGATION or typed in ("-", "+"))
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


def _whole(text: str) -> int | None:
    """As it is shown, too: 1,000 in English."""
    digits = re.sub(r"(?<=[0-9])[^0-9](?=[0-9]{3})", "", text.strip())
    if not re.fullmatch(r"[-+]?[0-9]{1,12}", digits):
        return None
    return int(digits) if text.strip() in (digits, number(int(digits))) else None
