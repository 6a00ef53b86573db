"""The one routine that draws a board of queens: on screen, in thumbnails and in files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen

from app.grid.layout import Layout
from app.grid.strokes import NO_BRUSH, NO_PEN, draw_frame, draw_outline, edge_width
from app.look import art
from app.look.theme import Theme
from app.queens import overlays
from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle, attackers
from solver.queens.strategy import Reasons
from solver.text.cells import Cell

# Cell sizes, in pixels, from which each kind of detail can be seen.
CHEQUERED: Final = 3
FIGURES: Final = 11
DETAILS: Final = 24

MOST_LINES: Final = 12  # from rejected cells to their attackers
NO_REASONS: Final = Reasons("")


@dataclass(frozen=True)
class Marks:
    """What stands on the board, with no thought yet of pixels."""

    levels: Levels
    queens: tuple[Cell, ...]  # without the pins
    reasons: Reasons = NO_REASONS
    shaded: bool = False
    newest: Cell | None = None
    lifted: Cell | None = None
    start: Cell | None = None
    suggested: Cell | None = None
    solved: bool = False
    framed: Cell | None = None
    bands: tuple[tuple[range, str], ...] = ()  # rows, and their tint

    @property
    def puzzle(self) -> Puzzle:
        return self.levels.puzzle

    @property
    def attacking(self) -> tuple[Cell, ...]:
        """With a queen that has just been lifted, if she is the cause of what is said."""
        return (*self.puzzle.pins, *self.queens, *filter(None, [self.reasons.cause]))


def draw_squares(painter: QPainter, layout: Layout, puzzle: Puzzle, theme: Theme) -> None:
    """What only changes with the puzzle."""
    rows, columns, side = layout.rows, layout.columns, layout.cell
    draw_frame(painter, layout, theme.frame)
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

    blocked = puzzle.blocked[rows.start : rows.stop]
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
    painter: QPainter,
    layout: Layout,
    picture: Marks,
    theme: Theme,
    motion: float,
    examined: Cell | None,
) -> None:
    if picture.shaded and layout.cell >= (CHEQUERED if art.is_raster(painter) else 4.5):
        _draw_shade(painter, layout, picture, theme)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_rows(painter, layout, picture, theme)
    if layout.cell >= FIGURES:
        _draw_crosses(painter, layout, picture, theme)
    for rows, tint in picture.bands:
        band = layout.area(rows.start, 0, len(rows), picture.puzzle.columns)
        painter.fillRect(band, art.colour(tint, 0.3))
    _draw_attacks(painter, layout, picture, theme, examined)
    overlays.draw_numbers(painter, layout, picture.reasons, theme)
    _draw_queens(painter, layout, picture, theme, motion)
    overlays.draw_arrow(painter, layout, picture.reasons, theme)
    for cell in picture.reasons.blamed:
        draw_outline(painter, layout, cell, theme, theme.attack)
    if framed := picture.framed or picture.suggested:
        draw_outline(painter, layout, framed, theme, theme.newest)
    if picture.start is not None and picture.start not in picture.puzzle.pins:
        _draw_target(painter, layout, picture.start, theme)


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


def _draw_shade(painter: QPainter, layout: Layout, picture: Marks, theme: Theme) -> None:
    levels, puzzle = picture.levels, picture.puzzle
    queens = picture.attacking
    if not queens:
        return
    lines, standing = levels.lines_of(queens), dict.fromkeys(layout.rows, 0)
    for row, column in queens:
        standing[row] = standing.get(row, 0) | 1 << column
    attacked = [
        (~standing[row] if standing[row] else levels.attacked(row, lines)) & ~puzzle.blocked[row]
        for row in layout.rows
    ]
    free = [
        ~(mask | puzzle.blocked[row] | standing[row])
        for row, mask in zip(layout.rows, attacked, strict=True)
    ]
    _fill_cells(painter, layout, attacked, QColor(theme.shade))
    _fill_cells(painter, layout, free, QColor(theme.free))
    if layout.cell >= DETAILS:  # so that it does not rest on colour alone
        spent, size = set(picture.reasons.spent), layout.cell // 4
        dots = [cell for cell in _cells_of(layout, free) if cell not in spent]
        corners = [point - QPointF(size / 2, size / 2) for point in layout.centres(dots)]
        places = [QRectF(round(at.x()), round(at.y()), size, size) for at in corners]
        art.draw_art(painter, "dot", theme.safe, "", places)


def _draw_rows(painter: QPainter, layout: Layout, picture: Marks, theme: Theme) -> None:
    width = min(max(layout.cell / 22, 1.2), 3)
    for row, ink, style in (
        (picture.reasons.row, theme.newest, Qt.PenStyle.SolidLine),
        (
            picture.reasons.dead_row,
            theme.rejected if picture.shaded else theme.attack,
            Qt.PenStyle.DashLine,
        ),
    ):
        if row is not None:
            strip = layout.area(row, 0, 1, picture.puzzle.columns)
            inset = width / 2 if layout.cell >= FIGURES else 0
            painter.setPen(art.pen(ink, width, style))
            painter.setBrush(NO_BRUSH if layout.cell >= FIGURES else art.colour(ink, 0.3))
            painter.drawRect(
                strip.adjusted(inset, inset, -inset, -inset) & layout.view.adjusted(-9, -9, 9, 9)
            )
    if picture.solved:
        edge = edge_width(layout) / 2
        painter.setBrush(NO_BRUSH)
        painter.setPen(art.pen(theme.good, 2 * edge))
        painter.drawRect(layout.board.adjusted(-edge, -edge, edge, edge))


def _visible(layout: Layout, cells: Sequence[Cell]) -> list[Cell]:
    rows, columns = layout.rows, layout.columns
    return [cell for cell in cells if cell[0] in rows and cell[1] in columns]


def _draw_crosses(painter: QPainter, layout: Layout, picture: Marks, theme: Theme) -> None:
    cells = _visible(layout, picture.reasons.rejected)
    ink = theme.rejected if picture.shaded else theme.attack
    if len(cells) <= MOST_LINES and not picture.reasons.arrow and layout.cell >= DETAILS:
        queens = [each for each in picture.attacking if each != picture.newest]
        causes = {
            cell: attackers(
                cell, picture.attacking if cell[0] == picture.reasons.dead_row else queens
            )
            for cell in cells
        }
        # The column, if there is one, as the sentence has it; else the nearest.
        pairs = [
            [cell, min(found, key=lambda queen: (queen[1] != cell[1], abs(queen[0] - cell[0])))]
            for cell, found in causes.items()
            if found and not picture.puzzle.is_blocked(cell)
        ]
        painter.setPen(art.pen(art.colour(ink, 0.5), max(layout.cell / 36, 1)))
        painter.drawLines([QLineF(*layout.centres(pair)) for pair in pairs])
    for blocked, colour in ((False, ink), (True, theme.ivory)):
        places = [
            layout.square(cell) for cell in cells if picture.puzzle.is_blocked(cell) == blocked
        ]
        art.draw_art(painter, "cross", colour, "", places)
    spent = [layout.square(cell) for cell in _visible(layout, picture.reasons.spent)]
    art.draw_art(painter, "cross", theme.safe, "", spent)


def _draw_attacks(
    painter: QPainter, layout: Layout, picture: Marks, theme: Theme, examined: Cell | None
) -> None:
    culprits = (
        [(examined, queen) for queen in attackers(examined, picture.attacking)] if examined else []
    )
    lines = [QLineF(*layout.centres([*pair])) for pair in (*picture.reasons.conflicts, *culprits)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(lines) < 100)  # or it takes frames
    ink = theme.rejected if picture.shaded else theme.attack
    painter.setPen(
        art.pen(
            art.colour(ink, 0.3 if picture.reasons.numbers else 0.85),
            min(max(layout.cell / 14, 1), 5),
        )
    )
    painter.drawLines(lines)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if culprits:
        painter.setPen(art.pen(ink, min(max(layout.cell / 5, 3), 14)))
        painter.drawPoint(lines[-1].p1())


def _draw_queens(
    painter: QPainter, layout: Layout, picture: Marks, theme: Theme, motion: float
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
    attacked = {queen for pair in picture.reasons.conflicts for queen in pair}
    settled = [queen for queen in _visible(layout, picture.queens) if queen != picture.newest]
    if layout.cell >= FIGURES:
        art.draw_art(painter, "pin", theme.queen, theme.ivory, [layout.square(pin) for pin in pins])
    draw(pins, theme.queen, theme.ivory)
    fill, line = (
        (theme.ivory, theme.queen) if picture.reasons.put_back else (theme.queen, theme.ivory)
    )
    draw([queen for queen in settled if queen not in attacked], fill, line)
    draw([queen for queen in settled if queen in attacked], theme.attack, theme.ivory)

    if picture.newest is not None:
        painter.setOpacity(min(0.2 + 1.6 * motion, 1))
        draw([picture.newest], theme.newest, theme.ivory, 0.55 * (1 - motion) ** 2)
    if picture.lifted is not None:  # she lingers while she is the cause of what is said
        rest = 0.4 if picture.reasons.cause else 0
        painter.setOpacity(1 - motion * (1 - rest))
        draw([picture.lifted], fill, line, (0.12 if rest else 0.55) * motion)
    if picture.lifted is not None and layout.cell >= FIGURES:
        painter.setOpacity(motion)
        box = layout.square(picture.lifted)
        corner = QRectF(box.center() - QPointF(1, 1) * (box.width() / 8), box.size() * 0.7)
        art.draw_art(
            painter, "lifted", theme.newest, theme.ivory, [corner if picture.reasons.cause else box]
        )
    painter.setOpacity(0.6)
    draw([*picture.reasons.ghosts], theme.attack, theme.ivory)
    if picture.suggested is not None:
        painter.setOpacity(0.6)
        draw([picture.suggested], theme.newest, theme.ivory)
    painter.setOpacity(1)


def _draw_target(painter: QPainter, layout: Layout, cell: Cell, theme: Theme) -> None:
    box = layout.square(cell, max(1, 18 / layout.cell))
    art.draw_art(painter, "start", theme.newest, theme.ivory, [box])
