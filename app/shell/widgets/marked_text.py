"""Lines of text to read, some of them marked."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtGui import QColor, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from app.look.theme import Theme
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import worded

_Move = QTextCursor.MoveOperation


class MarkedText(QPlainTextEdit):
    """It shows text that cannot be edited, and keeps the marked lines in view."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        by_tab_only(worded(self, name, accessibleName=title), NAVIGATION)
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self._to_show: list[int] = []  # Where not all these lines fit, the later ones win.

    def mark(self, lines: Sequence[int], theme: Theme, blamed: Sequence[int] = ()) -> None:
        """Tint some lines, counted from 0. The `blamed` ones get the colour of a mistake."""
        marks = [self._tinted(line, theme.accent_tint) for line in lines]
        marks += [self._tinted(line, theme.bad_tint) for line in blamed if line not in lines]
        self.setExtraSelections(marks)
        self._to_show = [*lines[:1], *lines[-1:], *blamed[-1:], *blamed[:1]]
        self._show_marks()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_marks()

    def _tinted(self, line: int, colour: str) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.document().findBlockByNumber(line))
        if self._wraps:  # Selecting the line from its end tints each of its rows.
            if not cursor.movePosition(_Move.NextBlock):
                cursor.movePosition(_Move.End)
            start = self.document().findBlockByNumber(line).position()
            cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        fields: Any = mark  # PySide6 6.8 declares none of them.
        fields.cursor = cursor
        fields.format.setBackground(QColor(colour))
        fields.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return mark

    @property
    def _wraps(self) -> bool:
        return self.lineWrapMode() != QPlainTextEdit.LineWrapMode.NoWrap

    def _show_marks(self) -> None:
        for line in self._to_show:
            cursor = QTextCursor(self.document().findBlockByNumber(line))
            if self._wraps:
                cursor.movePosition(_Move.EndOfBlock)
                self.setTextCursor(cursor)
                cursor.movePosition(_Move.StartOfBlock)
            self.setTextCursor(cursor)
