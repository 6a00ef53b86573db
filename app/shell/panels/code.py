"""The code that is really running, with the lines of the last step marked."""

from typing import Final

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout

from app.look.theme import Theme
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from solver.text.translation import N_, language
from solver.timeline.code import Code

MOST_COLOURED: Final = 12_000  # characters; more would stall the window
NARROW: Final = 50  # per cent of a space's width, so that deep indents leave room for the code


class CodePanel(Panel):
    """It shows a strategy's generator, or the text of the student's own program."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._text = MarkedText("code", N_("Code"))
        self._shown: tuple[Code, Theme, str] | None = None
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 3, 3, 3)
        column.addWidget(self._text)

    def refresh(self) -> None:
        snapshot, theme = self.bench.player.frame.main, self.bench.theme
        code = snapshot.strategy.code()
        if (code, theme, language()) != self._shown:
            self._shown = code, theme, language()
            self._write(code, theme)
        lines = blamed = range(0)
        if snapshot.event is not None:
            lines = code.lines.get(snapshot.event, range(0))
            blamed = code.blamed.get(snapshot.event, range(0))
        self._text.mark(lines, theme, blamed)

    def _write(self, code: Code, theme: Theme) -> None:
        # Our own lines are written to fit. A student's may be of any length, and none may be cut.
        modes = QPlainTextEdit.LineWrapMode
        self._text.setLineWrapMode(modes.NoWrap if code.is_ours else modes.WidgetWidth)
        self._text.clear()
        source = code.translated()
        if len(source) > MOST_COLOURED:
            self._text.setPlainText(source)
        else:
            self._write_in_colour(source, theme, narrows_indents=code.is_ours)
        self._text.moveCursor(QTextCursor.MoveOperation.Start)

    def _write_in_colour(self, source: str, theme: Theme, narrows_indents: bool) -> None:
        # Pygments is imported here, since the window's first frame does without it.
        from pygments.lexers.python import PythonLexer
        from pygments.token import Token, is_token_subtype

        inks = {
            Token.Comment: theme.muted,
            Token.Keyword: theme.bad,
            Token.Operator.Word: theme.bad,
            Token.Name.Function: theme.accent,
            Token.Name.Builtin: theme.accent,
            Token.Literal: theme.warning,
        }
        cursor = self._text.textCursor()
        for _position, token, text in PythonLexer().get_tokens_unprocessed(source):
            fitting = (inks[family] for family in inks if is_token_subtype(token, family))
            ink = next(fitting, theme.text)
            is_constant = token is Token.Name and text.isupper()
            is_indent = text.startswith("  ") and text.isspace()
            style = QTextCharFormat()
            style.setForeground(QColor(theme.good if is_constant else ink))
            style.setFontItalic(is_token_subtype(token, Token.Comment))
            if is_indent and narrows_indents:
                style.setFontLetterSpacing(NARROW)
            cursor.insertText(text, style)
