"""The card beside the board, with a button for each way on that it offers."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from app.state.session import Session
from app.widgets.answer_list import AnswerList
from app.widgets.banner_text import Message, message_of
from app.widgets.parts import focus_board, label, push_button, set_tone, worded
from solver.text.translation import N_

MOST_LINES = 7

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
            "hint": (N_("Hint"), session.hand.ask_for_hint),
            "clear": (N_("Clear"), lambda: editor.edit(by_hand=frozenset())),
            "watch": (N_("Back to the run"), session.hand.watch),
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
        texts.addWidget(AnswerList(session))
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
        message = message_of(self._session)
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
            _announce(self, f"{message.headline}. {message.detail}")

    def _fewer_queens(self) -> None:
        puzzle = self._session.editor.puzzle
        queens = min(puzzle.queens - 1, puzzle.rows, puzzle.columns)
        self._session.editor.resize(puzzle.rows, puzzle.columns, queens)


def _announce(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
