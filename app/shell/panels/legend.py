"""What the marks on the board mean, and the words of the counters."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QFormLayout, QLabel, QVBoxLayout, QWidget

from app.grid.drawing import Drawing
from app.grid.layout import Layout
from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.widgets.parts import label, scrolled, worded
from solver.text.cells import Cell
from solver.text.translation import N_, language

SAMPLE = 30  # pixels


class LegendPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._shown: object = None
        self._scroll = scrolled(QWidget(), N_("Legend"))
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 2, 2, 2)
        column.addWidget(self._scroll)

    def refresh(self) -> None:
        session = self._session
        if (session.kind, session.theme, language()) == self._shown:
            return
        self._shown = session.kind, session.theme, language()
        content, legend = worded(QWidget(), "content"), session.game.legend()
        form = QFormLayout(content)
        form.setVerticalSpacing(3)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignCenter)
        names = [QLabel(word) for word, _meaning in legend.words]
        names += [self._sample(drawing, cell) for drawing, cell, _meaning in legend.marks]
        for name, (*_rest, meaning) in zip(names, (*legend.words, *legend.marks), strict=True):
            name.setProperty("role", "term")
            text = label(wrap=True)
            text.setText(str(meaning))
            text.setMinimumHeight(name.sizeHint().height())
            form.addRow(name, text)
        self._scroll.setWidget(content)

    def _sample(self, drawing: Drawing, cell: Cell) -> QLabel:
        ratio, sample = self.devicePixelRatioF(), QLabel()
        image = QPixmap(round(SAMPLE * ratio), round(SAMPLE * ratio))
        image.setDevicePixelRatio(ratio)
        corner = QPointF(-cell[1] * SAMPLE, -cell[0] * SAMPLE)
        layout = Layout(drawing.problem, corner, SAMPLE, QRectF(0, 0, SAMPLE, SAMPLE))
        with QPainter(image) as painter:
            drawing.draw_ground(painter, layout, self._session.theme)
            drawing.draw_marks(painter, layout, self._session.theme)
        sample.setPixmap(image)
        return sample
