"""The pages of one variant of an exam, as they will be printed."""

from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QWidget

from app.shell.export.exam import ExamSheets
from app.shell.export.stills import Page, draw_page
from app.shell.widgets.parts import column_in, label
from app.shell.widgets.scrolling import scrolled
from solver.text.translation import N_, _

_GAP: Final = 8  # So many pixels lie under each page.


class _Pages(QWidget):
    """It draws its pages one under another, as wide as it is."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("examPages")
        self.pages: list[Page] = []

    def show_pages(self, pages: list[Page]) -> None:
        self.pages = pages
        self._fit_height()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for page in self.pages:
                scale = self._scale_of(page)
                painter.save()
                painter.scale(scale, scale)
                painter.setClipRect(QRectF(0, 0, page.size.width(), page.size.height()))
                draw_page(painter, page)
                painter.restore()
                painter.translate(0, scale * page.size.height() + _GAP)

    def _scale_of(self, page: Page) -> float:
        return self.width() / page.size.width()

    def _fit_height(self) -> None:
        heights = [self._scale_of(page) * page.size.height() + _GAP for page in self.pages]
        self.setMinimumHeight(round(sum(heights)))


class ExamPreview(QWidget):
    """The teacher chooses the variant, and whether to see its sheet or its key."""

    def __init__(self) -> None:
        super().__init__()
        self._sheets: ExamSheets | None = None
        self._variant = QSpinBox()
        self._variant.setObjectName("previewVariant")
        self._variant.setAccessibleName(_("Variant"))
        self._variant.setRange(1, 1)
        self._side = QComboBox()
        self._side.setObjectName("previewSide")
        self._side.setAccessibleName(_("Preview"))
        self._side.addItem(_("The student's sheet"), "question")
        self._side.addItem(_("The key"), "key")
        self._pages = _Pages()
        area = scrolled(self._pages, N_("Preview"))
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._variant.valueChanged.connect(self._refresh)
        self._side.currentIndexChanged.connect(self._refresh)

        row = QHBoxLayout()
        row.addWidget(label(text=N_("Variant")))
        row.addWidget(self._variant)
        row.addWidget(self._side)
        row.addStretch()
        column = column_in(self, spacing=6)
        column.addLayout(row)
        column.addWidget(area, 1)

    def show_exam(self, sheets: ExamSheets | None) -> None:
        """Show another exam, or with None nothing."""
        self._sheets = sheets
        if sheets:
            self._variant.setMaximum(len(sheets.exam.variants))
        self._refresh()

    def _refresh(self) -> None:
        number = self._variant.value()
        if self._sheets is None:
            self._pages.show_pages([])
        elif self._side.currentData() == "key":
            self._pages.show_pages(self._sheets.key(number))
        else:
            self._pages.show_pages(self._sheets.question(number))
