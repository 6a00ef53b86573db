"""Lines of text to read, some of them marked."""

from typing import Any

from PySide6.QtGui import QColor, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from app.look.theme import Theme
from app.shell.widgets.parts import NAVIGATION, by_tab_only, worded


class MarkedText(QPlainTextEdit):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        by_tab_only(worded(self, name, accessibleName=title), NAVIGATION)
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)

    def mark(self, lines: range, theme: Theme) -> None:
        """And keep the last of them in view."""
        marks = []
        for line in lines:
            mark: Any = QTextEdit.ExtraSelection()  # PySide6 6.8 declares none of its fields
            mark.cursor = QTextCursor(self.document().findBlockByNumber(line))
            mark.format.setBackground(QColor(theme.accent_tint))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)
        for mark in (*marks[:1], *marks[-1:]):
            self.setTextCursor(mark.cursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ensureCursorVisible()
