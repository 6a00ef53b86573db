"""One picture, of the board or of the tree, as SVG, PNG or PDF."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QGraphicsView

from app.grid.drawing import Drawing
from app.grid.layout import Layout
from app.grid.margins import draw_numbers, draw_side, number_margin, side_width
from app.look import tree
from app.look.art import font
from app.look.theme import LIGHT
from solver.timeline.caption import caption_of
from solver.timeline.strategy import Snapshot

THEME: Final = LIGHT  # slides and paper are white, whatever the window looks like
SIDE: Final = 960
CAPTION: Final = 60


@dataclass(frozen=True)
class Page:
    size: QSize
    draw: Callable[[QPainter], None]
    caption: str


def board_page(drawing: Drawing, caption: str, side: int = SIDE) -> Page:
    def draw(painter: QPainter) -> None:
        drawing.draw_ground(painter, layout, THEME)
        drawing.draw_marks(painter, layout, THEME)
        draw_numbers(painter, layout, drawing, THEME)
        if beside and drawing.side:
            draw_side(painter, layout, drawing.side, THEME)

    problem = drawing.problem
    cell = min(max(side // max(problem.rows, problem.columns), 2), side // 6)
    margin = number_margin(cell)
    beside = side_width(drawing.side) if drawing.side and not drawing.side.as_bars else 0
    width = max(problem.columns * cell + 2 * margin + beside, 2 * side // 3)
    size = QSize(width, problem.rows * cell + margin + CAPTION)
    origin = QPointF((width - beside - problem.columns * cell) // 2, margin)
    layout = Layout(problem, origin, cell, QRectF(QPointF(), QSizeF(size)))
    return Page(size, draw, caption)


def side_by_side(pages: list[Page]) -> Page:
    def draw(painter: QPainter) -> None:
        for page in pages:
            _draw_with_caption(painter, page)
            painter.translate(page.size.width(), 0)

    size = QSize(sum(page.size.width() for page in pages), pages[0].size.height())
    return pages[0] if len(pages) == 1 else Page(size, draw, "")


def tree_page(snapshot: Snapshot, base: int) -> Page:
    shape = snapshot.strategy.tree(snapshot)
    width = int(min(max(shape.width * (26 if shape.folded else 44), 800), 4000))
    height = int(min(max((shape.depth + 1) * (30 if shape.folded else 90), 400), 3200))
    layout = tree.TreeLayout.fitting(shape, QRectF(0, 0, width, height), zoom=0)  # all of it
    caption = caption_of(snapshot, base)
    return Page(
        QSize(width, height + CAPTION),
        lambda painter: tree.draw_tree(painter, layout, THEME, base),
        caption,
    )


def chart_page(chart: QGraphicsView, caption: str = "") -> Page:
    """The shape of a slide."""
    area = QRect(0, 0, 1280, 720 - CAPTION)
    chart.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    chart.resize(area.size())
    chart.show()
    for _pass in range(2):  # its axes learn their sizes by being drawn
        chart.grab()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def draw(painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chart.render(painter, QRectF(area).adjusted(20, 20, -20, 0), area)

    return Page(QSize(1280, 720), draw, caption)


def image_of(page: Page) -> QImage:
    image = QImage(page.size, QImage.Format.Format_RGB32)
    _paint(image, page)
    return image


def encode(page: Page, format_name: str, *more: Page) -> bytes:
    """Only a PDF holds `more` pages."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if format_name == "png":
        image_of(page).save(buffer, "PNG")  # type: ignore[call-overload, unused-ignore]
    elif format_name == "svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(page.size)
        svg.setViewBox(QRect(0, 0, page.size.width(), page.size.height()))
        svg.setTitle("Reinas")
        svg.setDescription(page.caption)
        _paint(svg, page)
        # Qt names only this machine's font, which may be a name that no browser knows.
        return re.sub(rb'(font-family="[^"]*)"', rb'\1, sans-serif"', buffer.data().data())
    else:
        pdf = QPdfWriter(buffer)
        pdf.setResolution(72)
        pdf.setPageSize(QPageSize(page.size, "", QPageSize.SizeMatchPolicy.ExactMatch))
        pdf.setPageMargins(QMarginsF())
        pdf.setTitle(page.caption)
        with QPainter(pdf) as painter:
            _draw_with_caption(painter, page)
            for each in more:
                pdf.newPage()
                _draw_with_caption(painter, each)
        # Qt 6.8.0 leaves this dictionary open. The mend is as long, so that no offset moves.
        return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n")
    return bytes(buffer.data().data())


def _paint(device: QPaintDevice, page: Page) -> None:
    with QPainter(device) as painter:
        _draw_with_caption(painter, page)


def _draw_with_caption(painter: QPainter, page: Page) -> None:
    whole = QRectF(QPointF(), QSizeF(page.size))
    painter.fillRect(whole, QColor(THEME.surface))
    page.draw(painter)
    painter.setPen(QColor(THEME.text))
    painter.setFont(font(min(max(page.size.width() / 44, 14), 24)))
    strip = whole.adjusted(0, whole.height() - CAPTION, 0, 0)
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, page.caption)
