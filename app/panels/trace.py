"""The classroom trace around the current step."""

from itertools import islice
from typing import Any, Final

from PySide6.QtGui import QColor, QHideEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QVBoxLayout

from app.panels.panel import Panel
from app.state.session import Session
from app.widgets.parts import NAVIGATION, by_tab_only, label, worded
from solver.queens.strategy import Position, QueensStrategy
from solver.queens.trace import Tracer
from solver.text.translation import N_, _, language
from solver.timeline.ending import Status
from solver.timeline.playback import Frame

LINES_BEFORE: Final = 150
LINES_AFTER: Final = 40


class TracePanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tracer: tuple[tuple[QueensStrategy, int, str], Tracer] | None = None
        self._text = by_tab_only(
            worded(QPlainTextEdit(), "trace", accessibleName=N_("Trace")), NAVIGATION
        )
        self._text.setReadOnly(True)
        self._text.setAcceptDrops(False)
        self._text.setUndoRedoEnabled(False)
        self._note = label("traceNote", "muted", wrap=True)
        column = QVBoxLayout(self)
        column.addWidget(self._text, 1)
        column.addWidget(self._note)

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.player.want_history(0)

    def refresh(self) -> None:
        frame = self.session.player.frame
        if not frame.main.strategy.has_trace:
            self._text.clear()
            self._note.setText(
                _("The trace is for DFS. The File menu exports the steps of any strategy.")
            )
            return
        puzzle = frame.main.puzzle  # on a large board, one step is pages of trace
        self.session.player.want_history(12 if puzzle.rows * puzzle.columns <= 1600 else 1)
        self._note.setText(_("The marked lines are the last step; below them is what comes next."))
        before, current, after = self._lines(frame)
        self._text.setPlainText("\n".join([*before, *current, *after]))
        document = self._text.document()
        marks = []
        for line in range(len(before), len(before) + len(current)):
            mark: Any = QTextEdit.ExtraSelection()  # PySide6 6.8 declares none of its fields
            mark.cursor = QTextCursor(document.findBlockByNumber(line))
            mark.format.setBackground(QColor(self.session.theme.accent_tint))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self._text.setExtraSelections(marks)
        last = max(len(before) + len(current) - 1, 0)
        self._text.setTextCursor(QTextCursor(document.findBlockByNumber(last)))
        self._text.centerCursor()

    def _lines(self, frame: Frame[Position]) -> tuple[list[str], list[str], list[str]]:
        snapshot = frame.main
        key = snapshot.strategy, self.session.settings.base, language()
        if not self._tracer or self._tracer[0] != key:
            self._tracer = key, Tracer(*key[:2])
        tracer, start = self._tracer[1], frame.earlier or snapshot
        steps = tracer.steps(start) if snapshot.step or not snapshot.ending else iter(())
        past = [tracer.opening()] if start.step == 0 else []
        past += islice(steps, snapshot.step - start.step)
        current = _last_lines(past.pop(), LINES_BEFORE) if past else []
        before = _last_lines("".join(past), LINES_BEFORE - len(current))
        ahead = "" if snapshot.status is Status.SOLVED else next(steps, "")
        if snapshot.ending and snapshot.status is not Status.STOPPED:
            ahead += tracer.closing(snapshot)
        return before, current, ahead.split("\n", LINES_AFTER)[:-1]


def _last_lines(text: str, count: int) -> list[str]:
    return text.rsplit("\n", count + 1)[-count - 1 : -1] if text else []
