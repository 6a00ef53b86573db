"""The one routine that draws a maze: on screen, in thumbnails and in files."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from app.grid.layout import Layout
from app.grid.strokes import NO_BRUSH, draw_frame
from app.look import art
from app.look.theme import Theme
from solver.maze.making import DEAREST, PLAIN
from solver.maze.maze import Maze
from solver.maze.survey import States
from solver.text.cells import Cell

# Cell sizes, in pixels, from which each kind of detail can be seen.
LINES: Final = 2.5
RULED: Final = 9
DIGITS: Final = 17

SHADES: Final = 254  # of explored cells; the two other indices are nothing, and the frontier
MOST_RECTANGLES: Final = 40_000  # cells; a larger maze goes into SVG and PDF as a bitmap
CENTRE: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip

Indices = NDArray[np.uint8]


def blend(one: str, other: str, share: float) -> QColor:
    ends = zip(QColor(one).getRgbF(), QColor(other).getRgbF(), strict=True)  # type: ignore[call-overload, unused-ignore]
    return QColor.fromRgbF(*(a + (b - a) * share for a, b in ends))


def draw_ground(painter: QPainter, layout: Layout, maze: Maze, theme: Theme) -> None:
    draw_frame(painter, layout, theme.wall)
    ground = np.frombuffer(maze.ground, np.uint8).reshape(maze.rows, maze.columns)
    costs = [blend(theme.floor, theme.swamp, 0.2 + cost / 11.3) for cost in range(2, DEAREST + 1)]
    colours = [QColor(theme.wall), QColor(theme.floor), *costs]
    _fill(painter, layout, _in_view(ground, layout), [each.rgba() for each in colours])
    if layout.cell >= RULED:
        ink, (rows, columns) = art.colour(theme.wall, 0.13), (layout.rows, layout.columns)
        for row in rows[1:]:
            painter.fillRect(layout.area(row, columns.start, 1 / layout.cell, len(columns)), ink)
        for column in columns[1:]:
            painter.fillRect(layout.area(rows.start, column, len(rows), 1 / layout.cell), ink)


def draw_costs(
    painter: QPainter, layout: Layout, maze: Maze, theme: Theme, is_corner: bool
) -> None:
    if layout.cell < (2 * DIGITS if is_corner else DIGITS):
        return
    painter.setPen(art.colour(theme.queen, 0.7))
    painter.setFont(art.font(min(layout.cell * (0.24 if is_corner else 0.42), 20)))
    for cell in ((row, column) for row in layout.rows for column in layout.columns):
        if maze.at(cell) > PLAIN:
            corner = layout.area(cell[0] + 0.68, cell[1] + 0.68, 0.3, 0.3)
            painter.drawText(
                corner if is_corner else layout.square(cell), CENTRE, str(maze.at(cell))
            )


def draw_explored(
    painter: QPainter, layout: Layout, states: States, made: range, is_shaded: bool, theme: Theme
) -> None:
    """From pale, reached first, to deep, reached last."""
    stride = max(int(1 / layout.cell), 1) if art.is_raster(painter) else 1  # a cell for a pixel
    states = _in_view(states, layout)[::stride, ::stride]
    shift = (len(made) // SHADES).bit_length()
    indices = ((states + ((1 << shift) - 1 - made.start)) >> shift).astype(np.uint8)
    indices *= states > 0
    np.putmask(indices, states < 0, SHADES + 1)
    shades, last = _shades(theme), (len(made) >> shift) + 1
    colours = [shades[min(63 * at // last, 63) if is_shaded else 20] for at in range(SHADES)]
    _fill(painter, layout, indices, [0, *colours, QColor(theme.waiting).rgba()])


def draw_route(
    painter: QPainter, layout: Layout, cells: Sequence[Cell], ink: str, halo: str = ""
) -> None:
    """Without a halo it is faint, so that figures can be read on it."""
    if len(cells) < 2:
        return
    points = np.array(cells, np.float64)[:, ::-1]
    turns = np.flatnonzero(np.diff(points, 2, axis=0).any(axis=1)) + 1
    corners = (points[[0, *turns, -1]] + 0.5) * layout.cell + (layout.origin.x(), layout.origin.y())
    if len(corners) > 1500 and art.is_raster(painter):  # a stroke with so many joints takes frames
        line = np.zeros((layout.problem.rows, layout.problem.columns), np.uint8)
        line[points[:, 1].astype(int), points[:, 0].astype(int)] = 1
        if layout.cell < RULED:
            _fill(painter, layout, _in_view(line, layout), [0, QColor(ink).rgba()])
            return
    width, view = min(max(layout.cell * 0.2, 2), 9), layout.view
    low, high = np.minimum(corners[:-1], corners[1:]), np.maximum(corners[:-1], corners[1:])
    seen = (high >= (view.left(), view.top())).all(1) & (low <= (view.right(), view.bottom())).all(
        1
    )
    edges = np.flatnonzero(np.diff(seen, prepend=False, append=False)).reshape(-1, 2)
    lines = [QPolygonF([QPointF(*at) for at in corners[a : b + 1].tolist()]) for a, b in edges]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, layout.cell >= LINES)
    painter.setBrush(NO_BRUSH)
    strokes = [(QColor(halo), width * 0.6), (QColor(ink), 0)][layout.cell < RULED :]
    for colour, extra in strokes if halo else [(art.colour(ink, 0.42), layout.cell * 0.3)]:
        painter.setPen(art.pen(colour, width + extra))
        for polygon in lines:
            painter.drawPolyline(polygon)


def draw_end(
    painter: QPainter, layout: Layout, cell: Cell, letter: str, ink: str, theme: Theme
) -> None:
    """The start or the goal. It is never too small to find."""
    least = 16 if layout.view.width() > 150 else 5
    box = layout.square(cell, max(0.78, least / layout.cell))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(art.pen(theme.ivory, max(box.width() / 14, 1)))
    painter.setBrush(QColor(ink))
    painter.drawEllipse(box)
    if box.width() >= 12:
        painter.setFont(art.font(box.width() * 0.6, bold=True))
        painter.drawText(box, CENTRE, letter)


def draw_figures(painter: QPainter, box: QRectF, main: str, parts: str, theme: Theme) -> None:
    """The figure that the search goes by and, where they fit, its parts above it."""
    side = box.width()
    painter.setPen(QColor(theme.queen))
    if parts and side * 1.5 / max(len(parts), 5) >= 7.5:
        painter.setFont(art.font(min(side * 1.5 / max(len(parts), 5), 15)))
        painter.drawText(box.adjusted(0, 0, 0, -side * 0.62), CENTRE, parts)
        box = box.adjusted(0, side * 0.2, 0, 0)
    if (size := min(side * 1.4 / len(main), side * 0.45, 22)) >= 7.5:
        painter.setFont(art.font(size, bold=bool(parts)))
        painter.drawText(box, CENTRE, main)


@lru_cache(2)
def _shades(theme: Theme) -> list[int]:
    return [blend(theme.explored_first, theme.explored_last, at / 63).rgba() for at in range(64)]


def _in_view(cells: NDArray[Any], layout: Layout) -> NDArray[Any]:
    rows, columns = layout.rows, layout.columns
    return cells[rows.start : rows.stop, columns.start : columns.stop]


def _fill(painter: QPainter, layout: Layout, indices: Indices, colours: list[int]) -> None:
    """Fill each cell in view with the colour at its index."""
    rows, columns = layout.rows, layout.columns
    if not indices.size:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if art.is_raster(painter) or indices.size > MOST_RECTANGLES:
        data, (height, width) = indices.tobytes(), indices.shape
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
