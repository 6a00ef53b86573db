"""The classroom trace around the current step."""

from itertools import islice
from typing import Final, cast

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QVBoxLayout

from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from app.shell.widgets.parts import label
from solver.queens.strategy import Position, QueensStrategy
from solver.queens.words.trace import Tracer
from solver.text.translation import N_, _, language
from solver.timeline.ending import Status
from solver.timeline.playback import Frame

LINES_BEFORE: Final = 150
LINES_AFTER: Final = 40


class TracePanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._tracer: tuple[tuple[QueensStrategy, int, str], Tracer] | None = None
        self._text = MarkedText("trace", N_("Trace"))
        self._note = label("traceNote", "muted", wrap=True)
        column = QVBoxLayout(self)
        column.addWidget(self._text, 1)
        column.addWidget(self._note)

    def hideEvent(self, event: QHideEvent) -> None:
        self.bench.player.want_history(0)

    def refresh(self) -> None:
        frame = cast(Frame[Position], self.bench.player.frame)
        if "text" not in frame.main.strategy.transcripts(0):
            return
        puzzle = frame.main.puzzle  # on a large board, one step is pages of trace
        self.bench.player.want_history(12 if puzzle.rows * puzzle.columns <= 1600 else 1)
        self._note.setText(_("The marked lines are the last step; below them is what comes next."))
        before, current, after = self._lines(frame)
        self._text.setPlainText("\n".join([*before, *current, *after]))
        self._text.mark(range(len(before), len(before) + len(current)), self.bench.theme)
        self._text.centerCursor()

    def _lines(self, frame: Frame[Position]) -> tuple[list[str], list[str], list[str]]:
        snapshot = frame.main
        key = snapshot.strategy, self.bench.settings.base, language()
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
