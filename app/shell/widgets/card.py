"""The card that names the problem or its outcome, with a button for each way on that it offers."""

from functools import partial
from itertools import zip_longest

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.shell.game import SIGNS, Message
from app.shell.session import Session
from app.shell.widgets.flow import Flow
from app.shell.widgets.parts import (
    announce,
    by_tab_only,
    focus_board,
    label,
    scrolled,
    set_tone,
    worded,
)
from solver.text.translation import N_, _

MOST_OFFERS = 5


class Card(QFrame):
    """Its height never depends on its text, so that nothing around it moves."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._session = session
        self._headline = label("outcome", "headline", wrap=True)
        self._detail = label("outcomeDetail", wrap=True)
        texts = worded(QWidget(), "cardTexts")
        column = QVBoxLayout(texts)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._headline)
        column.addWidget(self._detail)
        column.addStretch()
        self._scroll = scrolled(texts, N_("Details of the outcome"))
        self._buttons = [by_tab_only(QPushButton()) for _offer in range(MOST_OFFERS)]
        self._holder = worded(QWidget(), "content")
        self._offers = Flow(self._holder)
        self._offers.setSpacing(4)
        self._offers.setContentsMargins(0, 0, 0, 0)
        for index, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._take, index))
            self._offers.addWidget(button)
        self._whole = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._whole.setContentsMargins(12, 6, 8, 6)
        self._whole.addWidget(self._scroll, 1)
        self._whole.addWidget(self._holder)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._shown = Message("", "", "")
        session.changed.connect(self.refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        self._detail.ensurePolished()
        self._headline.ensurePolished()
        line, is_wide = self._detail.fontMetrics().lineSpacing(), self.width() > 560
        direction = QBoxLayout.Direction
        self._whole.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        lines = 2 if is_wide else 7 if self.window().height() > 600 else 4
        self.setFixedHeight(self._headline.fontMetrics().lineSpacing() + lines * line + 18)
        wanted = sum(each.sizeHint().width() + 4 for each in self._buttons if each.text())
        width = min(wanted, self.width() * 9 // 20) if is_wide else self.width() - 22
        self._holder.setFixedSize(width, self._offers.heightForWidth(width) * bool(wanted))

    def refresh(self) -> None:
        before, message = self._shown, self._session.message()
        self._shown = message
        if (message[:3], [_(o.text) for o in message.offers]) == (before[:3], self._offered()):
            return
        set_tone(self, "tone", message.tone)
        self._headline.setText(SIGNS.get(message.tone, "") + message.headline)
        self._detail.setText(message.detail)
        for button, offer in zip_longest(self._buttons, message.offers):
            if button.hasFocus() and not offer:
                focus_board(self)
            button.setVisible(bool(offer))
            button.setObjectName(f"offer_{offer.name}" if offer else "")
            button.setText(_(offer.text) if offer else "")
            button.setAccessibleName(button.text())
        self.fit()
        self.setAccessibleName(message.headline)
        self.setAccessibleDescription(message.detail)
        if message.tone:
            announce(self, f"{message.headline}. {message.detail}")

    def _offered(self) -> list[str]:
        return [button.text() for button in self._buttons if button.text()]

    def _take(self, index: int, _checked: bool = False) -> None:
        with self._session.refusals():
            self._shown.offers[index].do()
