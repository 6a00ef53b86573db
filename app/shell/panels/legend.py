"""What the marks on the board mean, and the words of the counters."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from app.board.drawing import Projection
from app.shell.game.display import Sample
from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.widgets.parts import column_in, label, worded
from app.shell.widgets.scrolling import scrolled
from solver.text.translation import N_, language

SAMPLE: Final = 30  # pixels


class LegendPanel(Panel):
    """Each mark is drawn by the board's own painter, so the two cannot differ."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._shown: object = None
        self._scroll = worded(scrolled(QWidget(), N_("Legend")), "legend")
        column_in(self, margin=2).addWidget(self._scroll)

    def refresh(self) -> None:
        session = self._session
        if (session.kind, session.theme, language()) == self._shown:
            return
        self._shown = session.kind, session.theme, language()
        legend = session.display.legend()
        content = worded(QWidget(), "content")
        form = QFormLayout(content)
        form.setVerticalSpacing(3)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignCenter)
        for sample in legend.samples:
            _add_row(form, self._picture_of(sample), sample.meaning)
        for word, meaning in legend.words.items():
            term = label(role="term")
            term.setText(word)
            _add_row(form, term, meaning)
        self._scroll.setWidget(content)

    def _picture_of(self, sample: Sample) -> QLabel:
        theme, ratio = self._session.theme, self.devicePixelRatioF()
        image = QPixmap(round(SAMPLE * ratio), round(SAMPLE * ratio))
        image.setDevicePixelRatio(ratio)
        image.fill(QColor(theme.surface))
        area = sample.drawing.area_of(sample.place)
        unit = SAMPLE / max(area.width(), area.height())
        origin = QPointF(SAMPLE, SAMPLE) * 0.5 - area.center() * unit
        projection = Projection(origin, unit, QRectF(0, 0, SAMPLE, SAMPLE))
        with QPainter(image) as painter:
            sample.drawing.draw_ground(painter, projection, theme)
            sample.drawing.draw_marks(painter, projection, theme)
        picture = QLabel()
        picture.setPixmap(image)
        return picture


def _add_row(form: QFormLayout, name: QLabel, meaning: str) -> None:
    text = label(wrap=True)
    text.setText(meaning)
    text.setMinimumHeight(name.sizeHint().height())
    form.addRow(name, text)
