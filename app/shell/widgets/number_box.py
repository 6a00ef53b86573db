"""Spin boxes that suit a window full of one-key shortcuts."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, Qt, QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox

from app.shell.widgets.keys import ENTER, NAVIGATION, Key, focus_board, is_override
from app.shell.widgets.parts import worded
from solver.text.errors import InputError
from solver.text.translation import number
from solver.timeline.parameter import Parameter

if TYPE_CHECKING:  # TypedBox is mixed into two classes of Qt's, whose types differ.
    _SpinBox = Any
else:
    _SpinBox = object


class TypedBox(_SpinBox):  # type: ignore[misc]
    """It reports a number once it is typed in full. Until typing starts, letters are shortcuts."""

    refused = Signal(str)

    def __init__(self, name: str, accessible_name: str, least: float, most: float) -> None:
        super().__init__()
        worded(self, name, accessibleName=accessible_name)
        self.setRange(least, most)
        self.setKeyboardTracking(False)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def is_typing(self) -> bool:
        return bool(self.cleanText() != self.textFromValue(self.value()))

    def show_value(self, value: float, *limits: float) -> None:
        """Follow the document, without reporting that as the user's change."""
        self.blockSignals(True)
        if limits:
            self.setRange(*limits)
        if value != self.value():
            self.setValue(value)
        self.blockSignals(False)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Let anything be typed: dropping a character would make 4.5 a board of 45."""
        if isinstance(self._typed(text), InputError):
            return QValidator.State.Intermediate, text, position
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> Any:
        value = self._typed(text)
        return self.value() if isinstance(value, InputError) else value

    def fixup(self, text: str) -> Any:
        if text.strip():
            self.refused.emit(str(self._typed(text)))
        return self.textFromValue(self.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape:
            self.lineEdit().setText(self.textFromValue(self.value()))
        super().keyPressEvent(event)
        if event.key() in (*ENTER, Key.Key_Escape):
            focus_board(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            typed = event.text().strip() if is_override(event) else ""
            edits = self.is_typing and (typed or event.key() == Key.Key_Z)
            event.setAccepted(bool(edits) or event.key() in NAVIGATION or typed in ("-", "+"))
            return True
        return bool(super().event(event))

    def _typed(self, text: str) -> float | InputError:
        """Return the number that a text is, or why it is none that the box can take."""
        parameter = Parameter("", self.accessibleName(), 0, self.minimum(), self.maximum())
        try:
            return parameter.parsed(text)
        except InputError as error:
            return error


class NumberBox(TypedBox, QSpinBox):
    """A box for a whole number."""

    def textFromValue(self, value: int) -> str:
        return str(value)


class DecimalBox(TypedBox, QDoubleSpinBox):
    """A box for a decimal, which it writes with the language's own mark."""

    def __init__(self, name: str, accessible_name: str, least: float, most: float) -> None:
        super().__init__(name, accessible_name, least, most)
        self.setDecimals(9)
        self.setRange(least, most)
        self.setStepType(QDoubleSpinBox.StepType.AdaptiveDecimalStepType)

    def textFromValue(self, value: float) -> str:
        decimal_mark = number(0.5, 1).strip("05")
        return f"{value:.9f}".rstrip("0").rstrip(".").replace(".", decimal_mark)
