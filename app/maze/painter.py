"""The routines that draw a maze: on screen, in thumbnails and in files."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final, TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from app.grid.layout import Layout
from app.grid.outlines import NO_BRUSH, draw_frame
from app.look import art
from app.look.theme import Theme
from app.maze.cell_states import CellStates
from solver.maze.making import DEAREST
from solver.maze.maze import Maze
from solver.text.cells import Cell

# From these sizes of cell, in pixels, each kind of detail can be seen.
SMOOTH: Final = 2.5
RULED: Final = 9
DIGITS: Final = 15
SMALLEST_TEXT: Final = 8
TEXT_SHARE: Final = 0.72  # A number takes no more of its cell's width, so two never touch.

SHADES: Final = 254  # Explored cells have so many. Two more indices are nothing, and the frontier.
TINTS: Final = 64
MOST_RECTANGLES: Final = 40_000  # A maze with more cells goes into SVG and PDF as a bitmap.
MOST_CORNERS: Final = 1500  # A stroke with more would take frames.
CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip

Number = TypeVar("Number", bound=np.generic)


def draw_ground(painter: QPainter, layout: Layout, maze: Maze, theme: Theme) -> None:
    """Draw the walls and the floor, which is greener the more it costs."""
    draw_frame(painter, layout, theme.wall)
    ground = np.frombuffer(maze.ground, np.uint8).reshape(maze.rows, maze.columns)
    costly = [_blend(theme.floor, theme.swamp, 0.14 + cost / 13) for cost in range(2, DEAREST + 1)]
    colours = [QColor(theme.wall), QColor(theme.floor), *costly]
    _fill(painter, layout, in_view(ground, layout), [colour.rgba() for colour in colours])
    if layout.cell >= RULED:
        ink, rows, columns = art.colour(theme.wall, 0.13), layout.rows, layout.columns
        for row in rows[1:]:
            painter.fillRect(layout.area(row, columns.start, 1 / layout.cell, len(columns)), ink)
        for column in columns[1:]:
            painter.fillRect(layout.area(rows.start, column, len(rows), 1 / layout.cell), ink)


def draw_explored(
    painter: QPainter,
    layout: Layout,
    states: CellStates,
    made: range,
    is_shaded: bool,
    theme: Theme,
) -> None:
    """Tint the explored cells, from pale for the first to deep for the last, and the frontier."""
    stride = max(int(1 / layout.cell), 1) if art.is_raster(painter) else 1  # A pixel has one cell.
    states = in_view(states, layout)[::stride, ::stride]
    # Nodes share a shade in groups, whose size is a power of two since shifts are quick.
    group_bits = (len(made) // SHADES).bit_length()
    group = 1 << group_bits
    indices = ((states + (group - 1 - made.start)) >> group_bits).astype(np.uint8)
    np.putmask(indices, states == 0, 0)
    np.putmask(indices, states < 0, SHADES + 1)
    tints, groups = _tints(theme), len(made) // group + 1
    if is_shaded:
        colours = [tints[min(TINTS * index // groups, TINTS - 1)] for index in range(SHADES)]
    else:
        colours = [tints[TINTS // 4]] * SHADES
    _fill(painter, layout, indices, [0, *colours, QColor(theme.waiting).rgba()])


def draw_route(
    painter: QPainter, layout: Layout, cells: Sequence[Cell], ink: str, theme: Theme
) -> None:
    """Draw a route as a pale band with a strong edge, on which numbers can be read."""
    if len(cells) < 2:
        return
    rows_and_columns = np.array(cells)
    corners = _corners_of(rows_and_columns, layout)
    if len(corners) > MOST_CORNERS and art.is_raster(painter) and layout.cell < RULED:
        is_on_it = np.zeros((layout.problem.rows, layout.problem.columns), np.uint8)
        is_on_it[tuple(rows_and_columns.T)] = 1
        _fill(painter, layout, in_view(is_on_it, layout), [0, QColor(ink).rgba()])
        return
    width, edge = max(0.84 * layout.cell, 2), min(max(layout.cell / 22, 1), 3)
    strokes = [art.pen(ink, width)]
    if layout.cell >= RULED:
        strokes.append(art.pen(_blend(ink, theme.ivory, 0.76), width - 2 * edge))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, layout.cell >= SMOOTH)
    painter.setBrush(NO_BRUSH)
    stretches = _stretches_in(layout.view, corners)
    for pen in strokes:
        painter.setPen(pen)
        for stretch in stretches:
            painter.drawPolyline(stretch)


def draw_end(
    painter: QPainter, layout: Layout, cell: Cell, letter: str, ink: str, theme: Theme
) -> None:
    """Draw the start or the goal. It is never too small to find."""
    least = 14 if layout.view.width() > 150 else 5
    box = layout.square(cell, max(0.8, least / layout.cell))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(art.pen(theme.ivory, max(box.width() / 14, 1)))
    painter.setBrush(QColor(ink))
    painter.drawEllipse(box)
    if box.width() >= 12:
        painter.setFont(art.font(box.width() * 0.6, bold=True))
        painter.drawText(box, CENTRE, letter)


def draw_numbers(
    painter: QPainter, layout: Layout, texts: Mapping[Cell, str], is_bold: bool, theme: Theme
) -> None:
    """Write a number in each of these cells, all in the largest type in which the longest fits."""
    longest = max(texts.values(), key=len, default="")
    size = min(0.44 * layout.cell, 22)
    painter.setFont(art.font(size, is_bold))
    width = painter.fontMetrics().horizontalAdvance(longest)
    if width > TEXT_SHARE * layout.cell:
        size = int(size * TEXT_SHARE * layout.cell / width)
    if size < min(SMALLEST_TEXT, 0.44 * layout.cell):
        return
    painter.setFont(art.font(size, is_bold))
    painter.setPen(QColor(theme.queen))
    for cell, text in texts.items():
        painter.drawText(layout.square(cell), CENTRE, text)


def draw_callout(painter: QPainter, layout: Layout, cell: Cell, text: str, theme: Theme) -> None:
    """Write a text in a box above a cell or, at the top of the view, under it."""
    painter.setFont(art.font(14, bold=True))
    square, view = layout.square(cell), layout.view
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 16, 26)
    box.moveCenter(square.center())
    box.moveLeft(max(min(box.left(), view.right() - box.width() - 2), layout.board.left()))
    if square.top() - box.height() - 4 >= max(view.top(), layout.board.top()):
        box.moveBottom(square.top() - 4)
    else:
        box.moveTop(square.bottom() + 4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(art.pen(theme.ivory, 1))
    painter.setBrush(QColor(theme.newest))
    painter.drawRoundedRect(box, 6, 6)
    painter.drawText(box, CENTRE, text)


def in_view(cells: NDArray[Number], layout: Layout) -> NDArray[Number]:
    """Return the part of an array of rows and columns that can be seen."""
    rows, columns = layout.rows, layout.columns
    return cells[rows.start : rows.stop, columns.start : columns.stop]


def _corners_of(cells: NDArray[np.int_], layout: Layout) -> NDArray[np.float64]:
    """Return the x and y of a route's two ends, and of each cell where it turns."""
    turns = np.flatnonzero(np.diff(cells, 2, axis=0).any(axis=1)) + 1
    columns_and_rows = cells[[0, *turns, -1], ::-1]
    origin = np.array([layout.origin.x(), layout.origin.y()])
    return np.asarray((columns_and_rows + 0.5) * layout.cell + origin)


def _stretches_in(view: QRectF, corners: NDArray[np.float64]) -> list[QPolygonF]:
    """Return the parts of a line that pass through the view."""
    low, high = np.minimum(corners[:-1], corners[1:]), np.maximum(corners[:-1], corners[1:])
    reaches_it = (high >= (view.left(), view.top())).all(axis=1)
    is_not_past_it = (low <= (view.right(), view.bottom())).all(axis=1)
    changes = np.flatnonzero(np.diff(reaches_it & is_not_past_it, prepend=False, append=False))
    return [
        QPolygonF([QPointF(x, y) for x, y in corners[first : last + 1].tolist()])
        for first, last in changes.reshape(-1, 2)
    ]


def _blend(one: str, other: str, share: float) -> QColor:
    ends = zip(QColor(one).getRgbF(), QColor(other).getRgbF(), strict=True)  # type: ignore[call-overload, unused-ignore]
    return QColor.fromRgbF(*(first + (second - first) * share for first, second in ends))


@lru_cache(2)
def _tints(theme: Theme) -> list[int]:
    shares = (index / (TINTS - 1) for index in range(TINTS))
    return [_blend(theme.explored_first, theme.explored_last, share).rgba() for share in shares]


def _fill(
    painter: QPainter, layout: Layout, indices: NDArray[np.uint8], colours: list[int]
) -> None:
    """Fill each cell in view with the colour at its index."""
    rows, columns = layout.rows, layout.columns
    if not indices.size:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if art.is_raster(painter) or indices.size > MOST_RECTANGLES:
        data = indices.tobytes()
        height, width = indices.shape
        image = QImage(data, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable(colours)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, layout.cell < 2)
        whole = layout.area(rows.start, columns.start, len(rows), len(columns))
        painter.drawImage(whole, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
        return
    for row, line in zip(rows, indices.tolist(), strict=True):
        column = columns.start
        for colour, run in groupby(line, colours.__getitem__):
            length = len(list(run))
            if colour:
                painter.fillRect(layout.area(row, column, 1, length), QColor.fromRgba(colour))
            column += length
