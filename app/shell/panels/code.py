"""The generator that is really running, with the lines of the last step marked."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout

from app.look.theme import Theme
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from solver.text.translation import N_, language

MOST_COLOURED = 12_000  # characters; more would stall the window


class CodePanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._text = MarkedText("code", N_("Code"))
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._shown: object = None
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 3, 3, 3)
        column.addWidget(self._text)

    def refresh(self) -> None:
        at, theme = self.bench.player.frame.main, self.bench.theme
        code = at.strategy.code()
        if (code, theme, language()) != self._shown:
            self._is_ours = code.is_ours
            self._shown = code, theme, language()
            self._write(code.translated(), theme)
        self._text.mark(
            code.lines.get(at.event, range(0)) if at.event is not None else range(0), theme
        )

    def _write(self, source: str, theme: Theme) -> None:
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
        self._text.clear()
        if len(source) > MOST_COLOURED:
            self._text.setPlainText(source)
            return
        cursor, style = self._text.textCursor(), QTextCharFormat()
        for _at, kind, text in PythonLexer().get_tokens_unprocessed(source):
            ink = next((inks[each] for each in inks if is_token_subtype(kind, each)), theme.text)
            style.setForeground(
                QColor(theme.good if text.isupper() and kind is Token.Name else ink)
            )
            style.setFontItalic(ink == theme.muted)
            style.setFontLetterSpacing(
                50 if text.startswith("  ") and text.isspace() and self._is_ours else 100
            )  # narrow indents
            cursor.insertText(text, style)
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
