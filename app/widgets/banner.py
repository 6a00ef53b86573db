"""The card beside the board: the puzzle or its outcome, and what can be done about it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from app.state.session import Session, Tool
from app.widgets.parts import focus_board, label, push_button, set_tone, worded
from solver import outcome
from solver.i18n import N_, _, ngettext, number
from solver.puzzle import cell_name
from solver.snapshot import Ending, Snapshot


class Message(NamedTuple):
    tone: str
    headline: str
    detail: str
    offers: tuple[str, ...] = ()


MOST_LINES = 7

_TONES = {"solved": "good", "no-solution": "bad", "stopped": "warning"}
_SIGNS = {"good": "✓ ", "bad": "✕ ", "warning": "⚠ "}


class Banner(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._session = session
        self._headline = label("outcome", "headline", wrap=True)
        self._detail = label("outcomeDetail", wrap=True)
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea()  # for a long list of problems
        self._scroll.setWidget(self._detail)
        self._scroll.setWidgetResizable(True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        worded(self._scroll, accessibleName=N_("Details of the outcome"))

        editor = session.editor
        offers: dict[str, tuple[str, Callable[[], object]]] = {
            "next": (N_("Next solution"), session.player.next_solution),
            "free": (N_("Free pins and blocked cells"), editor.free_the_board),
            "fewer": (N_("Try one queen fewer"), self._fewer_queens),
            "most": (N_("Try as many as fit"), self._fewer_queens),
            "dfs": (N_("Use DFS"), lambda: editor.edit(strategy="dfs")),
            "mrv": (N_("Use MRV"), lambda: editor.edit(strategy="mrv")),
            "hint": (N_("Hint"), session.ask_for_hint),
            "clear": (N_("Clear"), lambda: editor.edit(by_hand=frozenset())),
            "watch": (N_("Back to the run"), session.watch),
        }
        self._buttons = {key: push_button(f"offer_{key}", *offer) for key, offer in offers.items()}
        offer_row = QHBoxLayout()
        offer_row.setSpacing(6)
        for button in self._buttons.values():
            offer_row.addWidget(button)
            button.hide()
        offer_row.addStretch()
        texts = QVBoxLayout()
        texts.setSpacing(2)
        texts.addWidget(self._headline)
        texts.addWidget(self._scroll)
        self._whole = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._whole.setContentsMargins(12, 8, 10, 8)
        self._whole.addLayout(texts, 1)
        self._whole.addLayout(offer_row)
        self._wide = False
        self._shown: Message | None = None
        session.changed.connect(self.refresh)

    def set_wide(self, wide: bool) -> None:
        """Wide, it stands above the boards and keeps one height, so that they never jump."""
        self._wide = wide
        self._whole.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        self._fit_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _fit_text(self) -> None:
        self._detail.ensurePolished()
        line = self._detail.fontMetrics().lineSpacing() + 1
        needed = self._detail.heightForWidth(self._scroll.width())
        height = 2 * line if self._wide else min(max(needed, 2 * line), MOST_LINES * line)
        self._scroll.setFixedHeight(height)
        self._scroll.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if needed > height else Qt.FocusPolicy.NoFocus
        )

    def refresh(self) -> None:
        message = self._message()
        if message == self._shown:
            return
        self._shown = message
        set_tone(self, "tone", message.tone)
        self._headline.setText(_SIGNS.get(message.tone, "") + message.headline)
        self._detail.setText(message.detail)
        self._fit_text()
        for key, button in self._buttons.items():
            if button.hasFocus() and key not in message.offers:
                focus_board(self)
            button.setVisible(key in message.offers)
        self.setAccessibleName(message.headline)
        self.setAccessibleDescription(message.detail)
        if message.tone:
            announce(self, f"{message.headline}. {message.detail}")

    def _message(self) -> Message:
        session = self._session
        snapshots = session.player.frame.snapshots
        if session.solution_shown:
            title = _("Solution {n}").format(n=number(session.solution_shown))
            return Message("good", title, _("No two queens attack each other."), ("watch",))
        if session.by_hand:
            return self._verdict()
        if all(each.ending for each in snapshots):
            return _race_result(snapshots) if len(snapshots) > 1 else _outcome(snapshots[0])
        puzzle = session.editor.puzzle
        queens = ngettext("{n} queen", "{n} queens", puzzle.queens)
        title = _("{queens} on {size}").format(queens=queens, size=puzzle.size)
        notes = outcome.notes(snapshots[0].levels, session.settings.base)
        if session.forecast and session.forecast.hopeless:
            return Message("warning", title, " ".join([*notes, session.forecast.text()]), ("dfs",))
        if session.forecast:
            notes.append(session.forecast.text())
        advice = {
            Tool.PIN: _("Click a cell to pin a queen there, or to free her."),
            Tool.BLOCK: _("Click or drag to block cells, or to free them."),
        }.get(session.tool)
        goal = _("No two queens may share a row, a column or a diagonal.")
        return Message("", title, " ".join([advice, *notes] if advice else notes) or goal)

    def _verdict(self) -> Message:
        session = self._session
        verdict, reading, hint, base = (
            session.verdict,
            session.reading,
            session.hint,
            session.settings.base,
        )
        valid = reading.valid if reading else verdict.valid
        if reading:
            problems = reading.problems()[:60]
            sentences = [
                reading.description(most=12),
                " ".join(problems) or _("No two queens attack each other."),
            ]
        else:
            sentences = [
                " ".join(verdict.problems(base, 30)) or _("No two queens attack each other.")
            ]
        if valid:
            return Message("good", _("Correct"), "\n".join(sentences), ("clear", "watch"))
        if not verdict.sound or (reading and not reading.verdict.sound) or verdict.valid:
            return Message("bad", _("Not a solution"), "\n".join(sentences), ("clear", "watch"))

        tone = "warning" if reading else ""
        if session.hint_job:
            sentences = [_("Thinking…")]
        elif hint and hint.queen:
            sentences = [
                _("It can still be completed. Try {cell}.").format(cell=cell_name(hint.queen, base))
            ]
        elif hint and hint.possible is False:
            tone, sentences = "bad", [_("This board can no longer be completed.")]
        elif hint:
            sentences = [_("Don't know yet: the time limit came before an answer.")]
        elif not session.editor.document.by_hand:
            sentences = [_("Click a cell to place a queen, and again to lift her.")]
        headline = _("Your turn: {placed} of {queens}").format(
            placed=number(len(verdict.queens)), queens=number(verdict.puzzle.queens)
        )
        return Message(
            tone,
            _("Incomplete") if reading else headline,
            "\n".join(sentences),
            ("hint", "clear", "watch"),
        )

    def _fewer_queens(self) -> None:
        puzzle = self._session.editor.puzzle
        queens = min(puzzle.queens - 1, puzzle.rows, puzzle.columns)
        self._session.editor.resize(puzzle.rows, puzzle.columns, queens)


def _outcome(end: Snapshot) -> Message:
    puzzle, status = end.puzzle, end.outcome.status
    offers: tuple[str, ...] = ()
    if status == "no-solution":
        excess = puzzle.queens - min(puzzle.rows, puzzle.columns)
        givens = excess <= 0 and (puzzle.pins or any(puzzle.blocked))
        offers = ("free" if givens else "most" if excess > 1 else "fewer",)
    elif end.ending is Ending.SOLVED and end.upcoming:
        offers = ("next",)
    elif end.ending in (Ending.MEMORY, Ending.GAVE_UP):
        offers = ("dfs" if end.ending is Ending.MEMORY else "mrv",)
    tone = "good" if end.ending is Ending.ALL_FOUND else _TONES[status]
    return Message(tone, outcome.headline(end), outcome.reason(end), offers)


def _race_result(ends: tuple[Snapshot, ...]) -> Message:
    if len({end.outcome.status for end in ends}) > 1 or ends[0].outcome.status != "solved":
        worst = max(ends, key=lambda end: end.outcome.status != "solved")
        return _outcome(worst)
    nodes = [number(end.position.counters.nodes) for end in ends]
    headline = _("Solved. Nodes: {one} against {other}").format(one=nodes[0], other=nodes[1])
    if set(ends[0].queens) == set(ends[1].queens):
        return Message("good", headline, _("Both find the same solution."))
    detail = _("They find different solutions.")
    if all(end.strategy.scans_cells for end in ends):
        rows = [end.levels.level_of[end.position.path[-1][0]] + 1 for end in ends]
        names = [_(end.strategy.title) for end in ends]
        detail = _("{one} needs {one_rows} rows; {other} needs {other_rows}.").format(
            one=names[0], one_rows=rows[0], other=names[1], other_rows=rows[1]
        )
    return Message("good", headline, detail)


def announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
