"""One picture, of the board or of the tree, as SVG, PNG or PDF."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.drawing import board, tree
from app.drawing.art import font
from app.drawing.layout import Layout
from app.drawing.margins import number_margin
from app.drawing.picture import Picture, picture_of
from app.drawing.theme import LIGHT
from solver.queens.strategy import Position
from solver.queens.writers import Report, vector_text
from solver.text.translation import _, number
from solver.timeline.ending import Status

THEME: Final = LIGHT  # slides and paper are white, whatever the window looks like
SIDE: Final = 960
CAPTION: Final = 60
MOST_SHADED_SIDE: Final = 200  # beyond it the shading is noise, and megabytes of it


@dataclass(frozen=True)
class Page:
    size: QSize
    draw: Callable[[QPainter], None]
    caption: str


def board_page(picture: Picture, caption: str, side: int = SIDE) -> Page:
    puzzle = picture.puzzle
    longest = max(puzzle.rows, puzzle.columns)
    cell = min(max(side // longest, 2), side // 6)
    margin = number_margin(cell)
    width = max(puzzle.columns * cell + 2 * margin, 2 * side // 3)
    size = QSize(width, puzzle.rows * cell + margin + CAPTION)
    origin = QPointF((width - puzzle.columns * cell) // 2, margin)
    layout = Layout(puzzle, origin, cell, QRectF(QPointF(), QSizeF(size)))
    picture = replace(picture, shaded=picture.shaded and longest <= MOST_SHADED_SIDE)
    return Page(size, lambda painter: board.draw_board(painter, layout, picture, THEME), caption)


def side_by_side(pages: list[Page]) -> Page:
    def draw(painter: QPainter) -> None:
        for page in pages:
            _draw_with_caption(painter, page)
            painter.translate(page.size.width(), 0)

    size = QSize(sum(page.size.width() for page in pages), pages[0].size.height())
    return pages[0] if len(pages) == 1 else Page(size, draw, "")


def caption_of(report: Report, base: int) -> str:
    parts = [_("Unfinished") if report.run and report.status is Status.STOPPED else report.headline]
    if report.run:
        parts.append(_("Step {step}").format(step=number(report.run.step)))
    if report.status is Status.SOLVED and report.queens and report.puzzle.rows <= 12:
        parts.append(vector_text(report.vector(base), base))
    return " · ".join(parts)


def run_page(snapshot: Position, base: int) -> Page:
    return board_page(picture_of(snapshot, base), caption_of(Report.of(snapshot), base))


def tree_page(snapshot: Position, base: int) -> Page:
    shape = snapshot.strategy.tree(snapshot)
    if not shape.folded:  # the screen keeps room for the nodes to come; a picture need not
        right, bottom = max(node.x for node in shape.nodes), max(node.depth for node in shape.nodes)
        shape = replace(shape, width=right + 0.5, depth=bottom)
    width = int(min(max(shape.width * 26, 800), 3200))
    height = int(min(max((shape.depth + 1) * (30 if shape.folded else 90), 400), 3200))
    layout = tree.TreeLayout.fitting(shape, QRectF(0, 0, width, height), zoom=0)  # all of it
    caption = caption_of(Report.of(snapshot), base)
    return Page(
        QSize(width, height + CAPTION),
        lambda painter: tree.draw_tree(painter, layout, shape, THEME, base),
        caption,
    )


def image_of(page: Page) -> QImage:
    image = QImage(page.size, QImage.Format.Format_RGB32)
    _paint(image, page)
    return image


def encode(page: Page, format_name: str) -> bytes:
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
        _paint(pdf, page)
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
