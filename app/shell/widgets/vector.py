"""The live vector. It wraps, and is never cut."""

import math
from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QAction, QResizeEvent, QTextLayout
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPlainTextEdit, QWidget

from app.shell.session import Session
from app.shell.state.timers import REST_MS, one_shot
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import action_button, set_tone, worded
from solver.text.translation import N_

MAY_BREAK: Final = "\u200b"  # It has no width, and lets a line end after a comma.
MOST_LINES: Final = 4  # A longer vector scrolls, unless it is one of those that must be whole.
ALWAYS_WHOLE: Final = 130  # These characters hold a board of 40×40.
MOST_WHILE_FAST: Final = 400  # Laying more characters out would cost a frame.
SLACK: Final = 3  # A line may lose so many characters, since no number is broken.
NARROW: Final = 400  # In fewer pixels, the buttons go under the vector.


class VectorText(QPlainTextEdit):
    """A text that can be selected and copied, but not changed."""

    def __init__(self, name: str) -> None:
        super().__init__()
        by_tab_only(worded(self, name, accessibleName=N_("Vector")), NAVIGATION)
        self.setProperty("role", "vector")
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(60)
        self._text = ""
        self._written = ""

    def text(self) -> str:
        return self._text

    def show_text(self, text: str, is_fast: bool) -> None:
        self._text = text
        if is_fast and len(text) > MOST_WHILE_FAST:
            text = text[:MOST_WHILE_FAST] + "…"
        if text != self._written:
            self._written = text
            self.setPlainText(_breakable(text))

    def lines_for(self, characters: int) -> int:
        """Return how many lines so many characters are sure to fit in."""
        room = self.width() - 2 * (self.frameWidth() + self.document().documentMargin())
        in_a_line = int(room / self.fontMetrics().horizontalAdvance("0" * 100) * 100)
        if characters < in_a_line:
            return 1
        return math.ceil(characters / max(in_a_line - SLACK, 1))

    def hold_lines(self, lines: int) -> None:
        edges = 2 * (self.frameWidth() + int(self.document().documentMargin()))
        self.setFixedHeight(lines * (self._line_height() + 1) + edges + 2)

    def _line_height(self) -> int:
        """Measure a line of this text, in pixels.

        The font's own spacing is not enough: a character that the font lacks, such as
        `MAY_BREAK` or a letter of a node's name, comes from another font, which may be taller.
        """
        layout = QTextLayout(f"0{MAY_BREAK}{self._written[:ALWAYS_WHOLE]}", self.font())
        layout.beginLayout()
        line = layout.createLine()
        line.setLeadingIncluded(True)
        layout.endLayout()
        return math.ceil(line.height())

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace(MAY_BREAK, ""))
        return data


def _breakable(vector: str) -> str:
    """Return a vector with a place to break after each entry, such as "3," or "(2,5),"."""
    separator = ")," if ")," in vector else ","
    return vector.replace(separator, separator + MAY_BREAK)


class VectorBar(QWidget):
    """The vector of one lane, with the buttons that copy and export it."""

    def __init__(self, session: Session, lane: int, actions: Sequence[QAction]) -> None:
        super().__init__()
        self._session = session
        self._lane = lane
        self._longest = 0  # In this run, the vector has had so many characters.
        self._vector = VectorText("rivalVector" if lane else "vector")
        self._later = one_shot(self, REST_MS, self._show_vector)
        self._buttons = QWidget()
        buttons = QHBoxLayout(self._buttons)
        buttons.setContentsMargins(0, 0, 0, 0)
        buttons.setSpacing(4)
        for action in actions:
            buttons.addWidget(action_button(action))
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(4)
        self._box.addWidget(self._vector, 1)
        self._box.addWidget(self._buttons, 0, Qt.AlignmentFlag.AlignTop)
        self.show_buttons(bool(actions))
        session.player.started_over.connect(self._forget_length)

    def show_buttons(self, are_shown: bool) -> None:
        self._buttons.setVisible(are_shown)

    def refresh(self) -> None:
        if self._session.player.is_readable or self._longest <= MOST_WHILE_FAST:
            self._show_vector()
        elif not self._later.isActive():
            self._later.start()

    def _show_vector(self) -> None:
        display = self._session.display
        text = display.vector(self._lane)
        self._longest = max(self._longest, len(text), display.longest_vector())
        self._vector.show_text(text, is_fast=not self._session.player.is_settled)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        is_narrow = self.width() < NARROW
        self._box.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)
        self._box.activate()
        self._fit()

    def _fit(self) -> None:
        """Keep one type and one height during a run, as far as its length is known."""
        vector = self._vector
        large_character = 0.7 * self.fontInfo().pixelSize()
        set_tone(vector, "long", self._longest * large_character > vector.width() - 20)
        lines = vector.lines_for(self._longest)
        if self._longest > ALWAYS_WHOLE:
            lines = min(lines, max(MOST_LINES, vector.lines_for(ALWAYS_WHOLE)))
        vector.hold_lines(lines)

    def _forget_length(self) -> None:
        if self._session.player.is_settled:  # During a drag, the bar must hold still.
            self._longest = 0
