"""Text, tables and figures, laid down a page of paper in shades of grey. Lengths are in points."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextLayout, QTextOption, qGray

from app.look import art
from app.look.theme import LIGHT, Theme
from app.shell.export.stills import Page

# A4 is narrower than Letter, and Letter is shorter. This much fits on both.
WIDTH: Final = 511
HEIGHT: Final = 700
_TOP: Final = 40
_FOOTER_GAP: Final = 8
_CELL_PADDING: Final = 3
_FINE: Final = 10  # Fonts have whole sizes, so text is set this much larger and then scaled down.


def _grey_of(colour: str) -> str:
    original = QColor(colour)
    level = qGray(original.rgb())
    grey = QColor(level, level, level, original.alpha())
    return grey.name() if grey.alpha() == 255 else grey.name(QColor.NameFormat.HexArgb)


GREY: Final = replace(
    Theme(**{name: _grey_of(colour) for name, colour in asdict(LIGHT).items()}),
    text="#000000",
    muted="#333333",
    disabled="#666666",
    queen="#000000",
    light_square="#ffffff",
    dark_square="#dddddd",
    floor="#ffffff",
    swamp="#c8c8c8",
)


class Block(NamedTuple):
    """Something that is never split between two pages. It draws from the painter's origin."""

    height: float
    draw: Callable[[QPainter], object]


def gap(height: float) -> Block:
    """Return an empty space."""
    return Block(height, lambda _painter: None)


@cache
def _font(size: float, is_bold: bool) -> QFont:
    font = art.font(size * _FINE, is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def paragraph(
    text: str, size: float, width: float = WIDTH, is_bold: bool = False, is_right: bool = False
) -> Block:
    """Return a plain text that is wrapped to a width, and perhaps set against its right edge."""
    option = QTextOption(Qt.AlignmentFlag.AlignRight if is_right else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, _font(size, is_bold))
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    height = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
        line.setPosition(QPointF(0, height))
        height += line.height()
    layout.endLayout()

    def draw(painter: QPainter) -> None:
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setPen(QColor(GREY.text))
        layout.draw(painter, QPointF())

    return Block(height / _FINE, draw)


def ruled(left: float, right: float, height: float) -> Block:
    """Return a space with a line along its foot, to write on."""
    return Block(height, partial(_draw_lines, [QLineF(left, height, right, height)]))


def figure(
    draw_picture: Callable[[QPainter], object], area: QRectF, width: float, height: float
) -> Block:
    """Return an area of a picture, as large as fits, and in the middle of the width."""
    scale = min(width / area.width(), height / area.height())

    def draw(painter: QPainter) -> None:
        painter.translate((width - scale * area.width()) / 2, 0)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        draw_picture(painter)

    return Block(scale * area.height(), draw)


def stacked(blocks: Sequence[Block]) -> Block:
    """Return some blocks, each under the one before."""

    def draw(painter: QPainter) -> None:
        for block in blocks:
            _draw_at(painter, block, 0, 0)
            painter.translate(0, block.height)

    return Block(sum(block.height for block in blocks), draw)


def beside(*placed: tuple[float, Block]) -> Block:
    """Return some blocks side by side. Each comes with the place of its left edge."""

    def draw(painter: QPainter) -> None:
        for left, block in placed:
            _draw_at(painter, block, left, 0)

    return Block(max(block.height for _left, block in placed), draw)


def table_row(
    cells: Sequence[str],
    widths: Sequence[float],
    size: float,
    least_height: float = 0,
    is_heading: bool = False,
) -> Block:
    """Return one line of a table, with a box round each cell."""
    lefts = [sum(widths[:column]) for column in range(len(widths) + 1)]
    texts = [
        (left, paragraph(cell, size, width - 2 * _CELL_PADDING, is_bold=is_heading))
        for cell, left, width in zip(cells, lefts, widths, strict=False)
        if cell
    ]
    height = max(least_height, *(text.height + _CELL_PADDING for _left, text in texts))
    lines = [QLineF(0, y, lefts[-1], y) for y in (0, height)]
    lines += [QLineF(left, 0, left, height) for left in lefts]

    def draw(painter: QPainter) -> None:
        if is_heading:
            painter.fillRect(QRectF(0, 0, lefts[-1], height), QColor(GREY.window))
        _draw_lines(lines, painter)
        for left, text in texts:
            _draw_at(painter, text, left + _CELL_PADDING, (height - text.height) / 2)

    return Block(height, draw)


def _draw_lines(lines: list[QLineF], painter: QPainter) -> None:
    painter.setPen(QPen(QColor(GREY.disabled), 0.5))
    painter.drawLines(lines)


def _draw_at(painter: QPainter, block: Block, x: float, y: float) -> None:
    painter.save()
    painter.translate(x, y)
    block.draw(painter)
    painter.restore()


class Sheet:
    """It lays blocks down a page, and begins another when one does not fit."""

    def __init__(self, paper: QSize, footer: str, running_head: str) -> None:
        self._paper = paper
        self._footer = paragraph(footer, 7.5)
        self._running_head = [paragraph(running_head, 11, is_bold=True), gap(8)]
        self._pages: list[list[Block]] = [[]]

    @property
    def room(self) -> float:
        """Return the height that is left on this page."""
        return HEIGHT - sum(block.height for block in self._pages[-1])

    def turn_page(self) -> None:
        self._pages.append(list(self._running_head))

    def add(self, *blocks: Block, heading: Block | None = None) -> None:
        """Add some blocks. A table's `heading` is repeated on each new page."""
        for block in blocks:
            if block.height > self.room + 0.01:
                self.turn_page()
                self._pages[-1] += [heading] if heading else []
            self._pages[-1].append(block)

    def pages(self) -> list[Page]:
        return [Page(self._paper, partial(self._draw, blocks), "") for blocks in self._pages]

    def _draw(self, blocks: list[Block], painter: QPainter) -> None:
        left = (self._paper.width() - WIDTH) / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_at(painter, stacked(blocks), left, _TOP)
        _draw_at(painter, self._footer, left, _TOP + HEIGHT + _FOOTER_GAP)
