"""The card where the goal, the sentence and the outcome take turns."""

from functools import partial
from itertools import zip_longest
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from app.shell.game.messages import SIGNS, Message, Offer
from app.shell.session import Session
from app.shell.widgets.flow import Flow
from app.shell.widgets.keys import by_tab_only, focus_board
from app.shell.widgets.parts import announce, column_in, label, set_tone, worded
from app.shell.widgets.scrolling import scrolled
from solver.text.translation import N_, _, language

MOST_OFFERS: Final = 6
MOST_BESIDE_THE_HEADLINE: Final = 2
LARGEST_SHARE: Final = 0.45  # It takes no more of the window's height. Beyond that, it scrolls.
ACROSS: Final = 12  # This margin and the next are in pixels.
DOWN: Final = 7
NO_MESSAGE: Final = Message("", "", "")


class Card(QFrame):
    """It grows to hold its longest text and then stays so, so that little around it moves."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._session = session
        self._message = NO_MESSAGE
        self._shown: object = None
        self._sized_for: object = None
        self._headline = label("outcome", "headline", wrap=True)
        self._detail = label("outcomeDetail", wrap=True)
        self._narration = label("narration", "narration", wrap=True)
        self._offers = worded(QWidget(), "content")
        self._offer_flow = Flow(self._offers)
        self._offer_flow.setSpacing(4)
        self._buttons = [self._add_button(index) for index in range(MOST_OFFERS)]

        self._texts = worded(QWidget(), "cardTexts")
        self._top_row = QHBoxLayout()
        self._top_row.addWidget(self._headline, 1)
        self._column = column_in(self._texts, spacing=2)
        self._column.setContentsMargins(ACROSS, DOWN, ACROSS, DOWN)
        self._column.addLayout(self._top_row)
        self._column.addWidget(self._detail)
        self._column.addWidget(self._narration)
        self._column.addStretch()
        self._column.addWidget(self._offers)
        self._scroll = scrolled(self._texts, N_("What is happening"))
        column_in(self).addWidget(self._scroll)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        frame = session.player.frame
        message, sentence = session.message(), session.sentence()
        has_begun = frame.index or frame.tries or session.player.playing
        is_shown = not (message.gives_way and has_begun and sentence)
        self._message = message
        offers = [(offer.name, _(offer.text)) for offer in message.offers]
        shown = message.tone, message.headline, message.detail, offers, is_shown
        if shown == self._shown and sentence == self._narration.text():
            return
        if shown != self._shown:
            self._shown = shown
            self._show_message(message, is_shown)
        if sentence != self._narration.text():
            self._narration.setText(sentence)
            if not session.player.playing:
                announce(self._narration, sentence)
        self._narration.setVisible(bool(sentence))
        self.fit()

    def fit(self) -> None:
        """Make room for the texts. The card shrinks only for another search, width or font."""
        session = self._session
        for text in (self._headline, self._detail, self._narration):
            text.ensurePolished()
        self._place_the_offers()
        document, line = session.editor.document, self._narration.fontMetrics().lineSpacing()
        purpose = document.problem.kind, document.strategy, session.shows_race, session.is_asking
        sized_for = purpose, self.width(), line, language()
        least = self.height() if sized_for == self._sized_for else 0
        if not session.shows_race:
            least = max(least, 3 * line + 2 * DOWN)
        self._sized_for = sized_for
        frame = 2 * self.frameWidth()
        self._column.invalidate()
        needed = self._column.totalHeightForWidth(self.width() - frame) + frame
        most = int(LARGEST_SHARE * self.window().height())
        self.setFixedHeight(min(max(needed, least), most))
        # A scroll bar that came for a moment would narrow the text, and so be needed for good.
        policies = Qt.ScrollBarPolicy
        policy = policies.ScrollBarAsNeeded if needed > most else policies.ScrollBarAlwaysOff
        self._scroll.setVerticalScrollBarPolicy(policy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.fit()

    def _add_button(self, index: int) -> QPushButton:
        button = by_tab_only(QPushButton())
        button.clicked.connect(partial(self._take_offer, index))
        self._offer_flow.addWidget(button)
        return button

    def _show_message(self, message: Message, is_shown: bool) -> None:
        set_tone(self, "tone", message.tone)
        self._headline.setText(SIGNS.get(message.tone, "") + message.headline)
        self._detail.setText(message.detail)
        self._headline.setVisible(is_shown)
        self._detail.setVisible(is_shown and bool(message.detail))
        self._show_offers(message.offers if is_shown else ())
        self.setAccessibleName(message.headline)
        self.setAccessibleDescription(message.detail)
        if message.tone:
            announce(self, f"{message.headline}. {message.detail}")

    def _show_offers(self, offers: tuple[Offer, ...]) -> None:
        for button, offer in zip_longest(self._buttons, offers):
            if button.hasFocus() and not offer:
                focus_board(self)
            button.setVisible(bool(offer))
            button.setObjectName(f"offer_{offer.name}" if offer else "")
            button.setText(_(offer.text) if offer else "")
            button.setAccessibleName(button.text())
        self._offers.setVisible(bool(offers))

    def _place_the_offers(self) -> None:
        """Put a button or two beside the headline where they fit, and otherwise under the text."""
        buttons = [button for button in self._buttons if button.text()]
        wanted = sum(button.sizeHint().width() + self._offer_flow.spacing() for button in buttons)
        room = self.width() - 2 * ACROSS - 2 * self.frameWidth()
        headline = self._headline.fontMetrics().horizontalAdvance(self._headline.text())
        is_beside = len(buttons) <= MOST_BESIDE_THE_HEADLINE and headline + wanted + 12 < room
        home = self._top_row if is_beside else self._column
        if home.indexOf(self._offers) < 0:
            self._top_row.removeWidget(self._offers)
            self._column.removeWidget(self._offers)
            home.addWidget(self._offers)
        self._offers.setMinimumWidth(wanted if is_beside else 0)

    def _take_offer(self, index: int, _checked: bool = False) -> None:
        with self._session.refusals():
            self._message.offers[index].do()
