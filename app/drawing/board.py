"""The one routine that draws a board: on screen, in thumbnails and in files."""

import re
from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen

from app.drawing import art
from app.drawing.layout import Layout
from app.drawing.margins import draw_numbers
from app.drawing.picture import Picture
from app.drawing.theme import Theme
from solver.text.cells import Cell

# Cell sizes, in pixels, from which each kind of detail can be seen.
CHEQUERED: Final = 3
FIGURES: Final = 11
DETAILS: Final = 24

NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def draw_board(painter: QPainter, layout: Layout, picture: Picture, theme: Theme) -> None:
    draw_squares(painter, layout, theme)
    draw_position(painter, layout, picture, theme)
    draw_numbers(painter, layout, picture, theme)


def draw_squares(painter: QPainter, layout: Layout, theme: Theme) -> None:
    """What only changes with the puzzle."""
    rows, columns, side = layout.rows, layout.columns, layout.cell
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.frame))
    edge = _edge(layout)
    painter.drawRoundedRect(layout.board.adjusted(-edge, -edge, edge, edge), edge, edge)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(layout.board, QColor(theme.light_square))
    if side < CHEQUERED:
        painter.fillRect(layout.board, art.colour(theme.dark_square, 0.35))
    else:
        stripes = QPainterPath()  # where two stripes cross, the odd-even rule leaves a hole
        for row in rows[1 - rows.start % 2 :: 2]:
            stripes.addRect(layout.area(row, columns.start, 1, len(columns)))
        for column in columns[1 - columns.start % 2 :: 2]:
            stripes.addRect(layout.area(rows.start, column, len(rows), 1))
        painter.fillPath(stripes, art.colour(theme.dark_square, 1 if side >= FIGURES else 0.6))

    blocked = layout.puzzle.blocked[rows.start : rows.stop]
    if any(blocked):
        _fill_cells(painter, layout, blocked, QColor(theme.blocked))
    if any(blocked) and side >= DETAILS:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(art.pen(art.colour(theme.ivory, 0.35), side / 22))
        hatching = []
        for row, column in _cells_of(layout, blocked):
            box = layout.square((row, column), 0.72)
            middle = box.center()
            hatching += [
                QLineF(box.bottomLeft(), box.topRight()),
                QLineF(box.left(), middle.y(), middle.x(), box.top()),
                QLineF(middle.x(), box.bottom(), box.right(), middle.y()),
            ]
        painter.drawLines(hatching)


def draw_position(
    painter: QPainter, layout: Layout, picture: Picture, theme: Theme, motion: float = 1.0
) -> None:
    """Queens and marks. `motion` is how far the last move's animation has got, from 0 to 1."""
    if picture.shaded and layout.cell >= CHEQUERED:
        _draw_shade(painter, layout, picture, theme)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_rows(painter, layout, picture, theme)
    if layout.cell >= FIGURES:
        _draw_crosses(painter, layout, picture, theme)
    _draw_attacks(painter, layout, picture, theme)
    _draw_queens(painter, layout, picture, theme, motion)
    if picture.start is not None and picture.start not in picture.puzzle.pins:
        _draw_target(painter, layout, picture.start, theme)


def draw_outline(painter: QPainter, layout: Layout, cell: Cell, theme: Theme, ink: str) -> None:
    """A frame round a cell that shows on any square."""
    box = layout.square(cell, max(0.94, 7 / layout.cell))
    width = min(max(layout.cell / 18, 1.5), 4)
    painter.setBrush(NO_BRUSH)
    for colour, extra in ((theme.ivory, 2), (ink, 0)):
        painter.setPen(art.pen(colour, width + extra))
        painter.drawRoundedRect(box, width, width)


def _edge(layout: Layout) -> int:
    return round(min(max(layout.board.height() / 130, 2), 5))


def _cells_of(layout: Layout, masks: Sequence[int]) -> list[Cell]:
    columns = layout.columns
    return [
        (r, c) for r, mask in zip(layout.rows, masks, strict=True) for c in columns if mask >> c & 1
    ]


def _fill_cells(painter: QPainter, layout: Layout, masks: Sequence[int], colour: QColor) -> None:
    """Fill the cells that one mask for each visible row selects."""
    rows, columns = layout.rows, layout.columns
    if not rows or not columns:
        return
    masks = [mask >> columns.start & ((1 << len(columns)) - 1) for mask in masks]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if layout.cell < DETAILS and art.is_raster(painter):  # thousands of cells: a bitmap is quicker
        stride = (len(columns) + 31) // 32 * 4
        bits = b"".join(mask.to_bytes(stride, "little") for mask in masks)
        image = QImage(bits, len(columns), len(rows), stride, QImage.Format.Format_MonoLSB)
        image.setColorTable([0, colour.rgba()])
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, layout.cell < 2)
        whole = layout.area(rows.start, columns.start, len(rows), len(columns))
        painter.drawImage(whole, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
        return
    runs = [
        layout.area(row, columns.start + run.start(), 1, len(run[0]))
        for row, mask in zip(rows, masks, strict=True)
        for run in re.finditer("1+", f"{mask:b}"[::-1])
    ]
    painter.setPen(NO_PEN)
    painter.setBrush(QBrush(colour))
    painter.drawRects(runs)


def _draw_shade(painter: QPainter, layout: Layout, picture: Picture, theme: Theme) -> None:
    levels, puzzle = picture.levels, picture.puzzle
    queens = (*puzzle.pins, *picture.queens)
    if not queens:
        return
    lines, standing = levels.lines_of(queens), dict.fromkeys(layout.rows, 0)
    for row, column in queens:
        standing[row] = standing.get(row, 0) | 1 << column
    masks = [
        (~standing[row] if standing[row] else levels.attacked(row, lines)) & ~puzzle.blocked[row]
        for row in layout.rows
    ]
    _fill_cells(painter, layout, masks, QColor(theme.shade))
    if layout.cell >= DETAILS:  # a dot as well, so that it does not rest on colour alone
        crossed = set(picture.rejected)
        dots = [cell for cell in _cells_of(layout, masks) if cell not in crossed]
        size = layout.cell // 8
        corners = [point - QPointF(size / 2, size / 2) for point in layout.centres(dots)]
        places = [QRectF(round(at.x()), round(at.y()), size, size) for at in corners]
        art.draw_art(painter, "dot", theme.frame, "", places)


def _draw_rows(painter: QPainter, layout: Layout, picture: Picture, theme: Theme) -> None:
    width = min(max(layout.cell / 22, 1.2), 3)
    for row, ink, style in (
        (picture.row, theme.newest, Qt.PenStyle.SolidLine),
        (picture.dead_row, theme.attack, Qt.PenStyle.DashLine),
    ):
        if row is not None:
            strip = layout.area(row, 0, 1, picture.puzzle.columns)
            inset = width / 2 if layout.cell >= FIGURES else 0
            painter.setPen(art.pen(ink, width, style))
            painter.setBrush(art.colour(theme.ivory if layout.cell >= FIGURES else ink, 0.3))
            painter.drawRect(
                strip.adjusted(inset, inset, -inset, -inset) & layout.view.adjusted(-9, -9, 9, 9)
            )
    if picture.solved:
        edge = _edge(layout) / 2
        painter.setBrush(NO_BRUSH)
        painter.setPen(art.pen(theme.good, 2 * edge))
        painter.drawRect(layout.board.adjusted(-edge, -edge, edge, edge))


def _visible(layout: Layout, cells: Sequence[Cell]) -> list[Cell]:
    rows, columns = layout.rows, layout.columns
    return [cell for cell in cells if cell[0] in rows and cell[1] in columns]


def _draw_crosses(painter: QPainter, layout: Layout, picture: Picture, theme: Theme) -> None:
    cells = _visible(layout, picture.rejected)
    for blocked, ink in ((False, theme.attack), (True, theme.ivory)):
        places = [
            layout.square(cell) for cell in cells if picture.puzzle.is_blocked(cell) == blocked
        ]
        art.draw_art(painter, "cross", ink, "", places)


def _draw_attacks(painter: QPainter, layout: Layout, picture: Picture, theme: Theme) -> None:
    pairs, examined = list(picture.conflicts), picture.examined
    if examined is not None:
        pairs += [(examined, queen) for queen in picture.attackers(examined)]
    if not pairs:
        return
    lines = [QLineF(*layout.centres([one, other])) for one, other in pairs]
    painter.setPen(art.pen(art.colour(theme.attack, 0.85), min(max(layout.cell / 14, 1), 5)))
    painter.drawLines(lines)
    if examined is not None and picture.attackers(examined):
        painter.setPen(art.pen(theme.attack, min(max(layout.cell / 5, 3), 14)))
        painter.drawPoint(lines[-1].p1())


def _draw_queens(
    painter: QPainter, layout: Layout, picture: Picture, theme: Theme, motion: float
) -> None:
    def draw(cells: list[Cell], fill: str, line: str, raised: float = 0.0) -> None:
        if layout.cell >= FIGURES:
            places = [layout.area(row - raised, column) for row, column in cells]
            if layout.cell < DETAILS:  # an outline would eat a small figure
                fill = line = theme.frame if fill == theme.ivory else fill
            art.draw_art(painter, "queen", fill, line, places)
        elif cells:  # too small for a figure, but never too small to see
            size, points = max(layout.cell, 3.0), layout.centres(cells)
            ink = theme.queen if fill == theme.ivory else fill
            square = QPen(QColor(ink), size, c=Qt.PenCapStyle.SquareCap)
            painter.setPen(art.pen(ink, size) if size > 5 else square)
            painter.drawPoints(points)

    pins = _visible(layout, list(picture.puzzle.pins))
    attacked = {queen for pair in picture.conflicts for queen in pair}
    settled = [queen for queen in _visible(layout, picture.queens) if queen != picture.newest]
    if layout.cell >= FIGURES:
        art.draw_art(painter, "pin", theme.queen, theme.ivory, [layout.square(pin) for pin in pins])
    draw(pins, theme.queen, theme.ivory)
    fill, line = (theme.ivory, theme.queen) if picture.put_back else (theme.queen, theme.ivory)
    draw([queen for queen in settled if queen not in attacked], fill, line)
    draw([queen for queen in settled if queen in attacked], theme.attack, theme.ivory)

    if picture.newest is not None:
        painter.setOpacity(min(0.2 + 1.6 * motion, 1))
        draw([picture.newest], theme.newest, theme.ivory, 0.55 * (1 - motion) ** 2)
    if picture.lifted is not None and motion < 1:
        painter.setOpacity(1 - motion)
        draw([picture.lifted], fill, line, 0.55 * motion)
    if picture.lifted is not None and layout.cell >= FIGURES:
        painter.setOpacity(motion)
        art.draw_art(painter, "lifted", theme.newest, theme.ivory, [layout.square(picture.lifted)])
    if picture.suggested is not None:
        painter.setOpacity(0.6)
        draw([picture.suggested], theme.newest, theme.ivory)
        painter.setOpacity(1)
        draw_outline(painter, layout, picture.suggested, theme, theme.newest)
    painter.setOpacity(1)


def _draw_target(painter: QPainter, layout: Layout, cell: Cell, theme: Theme) -> None:
    box = layout.square(cell, max(1, 18 / layout.cell))
    art.draw_art(painter, "start", theme.newest, theme.ivory, [box])
