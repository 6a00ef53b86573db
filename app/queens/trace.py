"""The classroom trace around the current step."""

from itertools import islice
from typing import Final, NamedTuple

from PySide6.QtGui import QHideEvent

from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from app.shell.widgets.parts import column_in, label
from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.dfs import DepthFirst
from solver.queens.strategies.frontiers.frontier import TreeSnapshot
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.words.trace import Trace
from solver.text.translation import N_, language
from solver.timeline.ending import Status

LINES_BEFORE: Final = 150
LINES_AFTER: Final = 40
STEPS_BEFORE: Final = 12
SMALL_BOARD: Final = 40 * 40  # On a board with more cells, one step is pages of trace.


class _Excerpt(NamedTuple):
    """The lines of the last step, and some on either side."""

    before: list[str]
    current: list[str]
    after: list[str]


class TracePanel(Panel):
    """It shows depth-first search comparison by comparison, as the tutorial prints it."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._trace: Trace[StackSnapshot] | None = None
        self._trace_is_for: object = None
        self._text = MarkedText("trace", N_("Trace"))
        note = N_("The marked lines are the last step; below them is what comes next.")
        column = column_in(self, margin=4, spacing=2)
        column.addWidget(self._text, 1)
        column.addWidget(label("traceNote", "note", wrap=True, text=note))

    def hideEvent(self, event: QHideEvent) -> None:
        self.bench.player.want_history(0)

    def refresh(self) -> None:
        frame, base = self.bench.player.frame, self.bench.settings.base
        snapshot, strategy = frame.main, frame.main.strategy
        if not isinstance(strategy, DepthFirst) or not isinstance(snapshot, TreeSnapshot):
            return
        if not self._trace or self._trace_is_for != (strategy, base, language()):
            self._trace_is_for = strategy, base, language()
            self._trace = strategy.trace(base)
        is_small = strategy.puzzle.rows * strategy.puzzle.columns <= SMALL_BOARD
        self.bench.player.want_history(STEPS_BEFORE if is_small else 1)
        earlier = frame.earlier if isinstance(frame.earlier, QueensSnapshot) else snapshot
        before, current, after = _excerpt(self._trace, earlier, snapshot)
        self._text.setPlainText("\n".join([*before, *current, *after]))
        self._text.mark(range(len(before), len(before) + len(current)), self.bench.theme)
        self._text.centerCursor()


def _excerpt(trace: Trace[StackSnapshot], earlier: QueensSnapshot, now: StackSnapshot) -> _Excerpt:
    is_over_at_once = now.step == 0 and now.ending
    steps = iter(()) if is_over_at_once else trace.steps(earlier)
    past = [trace.opening()] if earlier.step == 0 else []
    past += islice(steps, now.step - earlier.step)
    current = _last_lines(past.pop(), LINES_BEFORE) if past else []
    before = _last_lines("".join(past), LINES_BEFORE - len(current))
    ahead = "" if now.status is Status.SOLVED else next(steps, "")
    if now.status is not Status.STOPPED:
        ahead += trace.closing(now)
    return _Excerpt(before, current, ahead.split("\n", LINES_AFTER)[:-1])


def _last_lines(text: str, count: int) -> list[str]:
    return text.rsplit("\n", count + 1)[-count - 1 : -1] if text else []
