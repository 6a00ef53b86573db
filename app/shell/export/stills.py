"""One picture, of the board or of the tree, as SVG, PNG or PDF."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QGraphicsView

from app.board.drawing import Drawing, Projection
from app.look.art import font
from app.look.theme import LIGHT
from app.look.tree import draw_tree
from app.look.tree_layout import TreeLayout
from solver.timeline.narrator import caption_of
from solver.timeline.snapshot import Snapshot

THEME: Final = LIGHT  # Slides and paper are white, whatever the window looks like.
SIDE: Final = 960  # This length and the next are in pixels.
CAPTION: Final = 60


@dataclass(frozen=True)
class Page:
    """A picture that can be drawn on any device. Its caption goes in a strip at its foot."""

    size: QSize
    draw: Callable[[QPainter], object]
    caption: str


def board_page(drawing: Drawing, caption: str, side: int = SIDE) -> Page:
    """Return a page on which the longer side of the drawing has about so many pixels."""

    def draw(painter: QPainter) -> None:
        drawing.draw_ground(painter, projection, THEME)
        drawing.draw_marks(painter, projection, THEME)
        drawing.draw_margins(painter, projection, THEME, THEME.surface)

    extent = drawing.extent
    unit = min(max(side // max(extent.width(), extent.height()), 2), side // 6)
    board, margins = (extent * unit).toSize(), drawing.margins(unit)
    either_side = max(margins.left(), margins.right())
    width = max(board.width() + 2 * either_side, 2 * side // 3)
    size = QSize(width, margins.top() + board.height() + CAPTION)
    origin = QPointF((width - board.width()) // 2, margins.top())
    projection = Projection(origin, unit, QRectF(QPointF(), QSizeF(size)))
    return Page(size, draw, caption)


def snapshot_page(drawing: Drawing, snapshot: Snapshot, base: int) -> Page:
    """Return the page of a snapshot's drawing, with the usual caption."""
    return board_page(drawing, caption_of(snapshot, base))


def side_by_side(pages: Sequence[Page]) -> Page:
    def draw(painter: QPainter) -> None:
        for page in pages:
            draw_page(painter, page)
            painter.translate(page.size.width(), 0)

    size = QSize(sum(page.size.width() for page in pages), pages[0].size.height())
    return Page(size, draw, "")


def tree_page(snapshot: Snapshot, base: int) -> Page:
    """Return a page that is large enough for the whole tree and its labels."""
    make_tree = snapshot.strategy.tree
    assert make_tree  # Its caller has checked.
    layout = TreeLayout.roomy(make_tree(snapshot), base)
    size = layout.view.size().toSize() + QSize(0, CAPTION)
    caption = caption_of(snapshot, base)
    return Page(size, lambda painter: draw_tree(painter, layout, THEME, base), caption)


def chart_page(chart: QGraphicsView, caption: str = "") -> Page:
    """Return a page in the shape of a slide."""
    area = QRect(0, 0, 1280, 720 - CAPTION)
    chart.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    chart.resize(area.size())
    chart.show()
    for _pass in range(2):  # Its axes learn their sizes by being drawn.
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
    """Return the bytes of a page's file. Only a PDF holds `more` pages."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if format_name == "png":
        image_of(page).save(buffer, "PNG")  # type: ignore[call-overload, unused-ignore]
        return bytes(buffer.data().data())
    if format_name == "svg":
        return _as_svg(page, buffer)
    return _as_pdf([page, *more], buffer)


def _as_svg(page: Page, buffer: QBuffer) -> bytes:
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


def _as_pdf(pages: Sequence[Page], buffer: QBuffer) -> bytes:
    first, *others = pages
    pdf = QPdfWriter(buffer)
    pdf.setResolution(72)
    pdf.setPageSize(QPageSize(first.size, "", QPageSize.SizeMatchPolicy.ExactMatch))
    pdf.setPageMargins(QMarginsF())
    pdf.setTitle(first.caption)
    with QPainter(pdf) as painter:
        draw_page(painter, first)
        for page in others:
            pdf.newPage()
            draw_page(painter, page)
    # Qt 6.8.0 leaves this dictionary open. The mend is as long, so that no offset moves.
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n")


def _paint(device: QPaintDevice, page: Page) -> None:
    with QPainter(device) as painter:
        draw_page(painter, page)


def draw_page(painter: QPainter, page: Page) -> None:
    """Draw a page with its paper and its caption."""
    whole = QRectF(QPointF(), QSizeF(page.size))
    painter.fillRect(whole, QColor(THEME.surface))
    page.draw(painter)
    painter.setPen(QColor(THEME.text))
    painter.setFont(font(min(max(page.size.width() / 44, 14), 24)))
    strip = whole.adjusted(0, whole.height() - CAPTION, 0, 0)
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, page.caption)
