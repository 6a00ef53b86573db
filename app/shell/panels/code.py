"""The code that is really running, with the lines of the last step marked."""

from typing import Final

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor

from app.look import art
from app.look.theme import Theme
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from app.shell.widgets.parts import column_in
from solver.text.translation import N_, language
from solver.timeline.code import Code

MOST_COLOURED: Final = 12_000  # Colouring more characters would stall the window.
FAINT: Final = 0.55  # The lines that only report a step have this opacity.


class CodePanel(Panel):
    """It shows a strategy's generator, or the text of the student's own program."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._text = MarkedText("code", N_("Code"))
        self._shown: tuple[Code, Theme, str] | None = None
        column_in(self, margin=2).addWidget(self._text)

    def refresh(self) -> None:
        frame, theme = self.bench.player.frame, self.bench.theme
        strategy = frame.main.strategy
        code = strategy.code()
        if (code, theme, language()) != self._shown:
            self._shown = code, theme, language()
            self._write(code, theme)
        event = strategy.narrator.explain(frame.main, self.bench.settings.base, frame.tries).event
        if event is None:
            self._text.mark((), theme)
        else:
            self._text.mark(code.lines.get(event, ()), theme, code.blamed.get(event, ()))

    def _write(self, code: Code, theme: Theme) -> None:
        self._text.clear()
        source = code.translated()
        if len(source) > MOST_COLOURED:
            self._text.setPlainText(source)
        else:
            self._write_in_colour(source, theme, fades_yields=code.is_ours)
        self._text.moveCursor(QTextCursor.MoveOperation.Start)

    def _write_in_colour(self, source: str, theme: Theme, fades_yields: bool) -> None:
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
        is_a_report = False
        for _position, token, text in PythonLexer().get_tokens_unprocessed(source):
            if text == "yield":  # A `yield from` is another token, and does the work itself.
                is_a_report = fades_yields
            elif "\n" in text:
                is_a_report = False
            fitting = (inks[family] for family in inks if is_token_subtype(token, family))
            ink = QColor(next(fitting, theme.text))
            style = QTextCharFormat()
            style.setForeground(art.colour(theme.text, FAINT) if is_a_report else ink)
            style.setFontItalic(is_token_subtype(token, Token.Comment))
            cursor.insertText(text, style)
