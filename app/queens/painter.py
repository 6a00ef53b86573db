"""The one routine that draws a board of queens: on screen, in thumbnails and in files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen

from app.grid.layout import Layout
from app.grid.outlines import NO_BRUSH, NO_PEN, draw_frame, draw_outline, edge_width
from app.look import art
from app.look.theme import Theme
from app.queens import overlays
from solver.queens.levels import Levels
from solver.queens.masks import has_column
from solver.queens.puzzle import Puzzle, attackers
from solver.queens.words.narration import Marks
from solver.text.cells import Cell

# From these sizes of cell, in pixels, each kind of detail can be seen.
CHEQUERED: Final = 3
FIGURES: Final = 11
DETAILS: Final = 24

MOST_LINES: Final = 12  # Beyond so many rejected cells, no lines lead to their attackers.
MOST_PRUNED: Final = 400
NO_MARKS: Final = Marks()


@dataclass(frozen=True)
class Position:
    """What stands on the board, with no thought yet of pixels."""

    levels: Levels
    queens: tuple[Cell, ...]  # The pins are not among them.
    marks: Marks = NO_MARKS
    shaded: bool = False
    newest: Cell | None = None
    lifted: Cell | None = None
    start: Cell | None = None
    suggested: Cell | None = None
    solved: bool = False
    framed: Cell | None = None
    bands: tuple[tuple[range, str], ...] = ()  # Each is some rows, and their tint.

    @property
    def puzzle(self) -> Puzzle:
        return self.levels.puzzle

    @property
    def attacking(self) -> tuple[Cell, ...]:
        """Return every queen, and one just lifted if she is the cause of what is said."""
        queens = (*self.puzzle.pins, *self.queens)
        return (*queens, self.marks.cause) if self.marks.cause else queens


def draw_squares(painter: QPainter, layout: Layout, puzzle: Puzzle, theme: Theme) -> None:
    """Draw what changes only with the puzzle: the chequer and the blocked cells."""
    rows, columns, side = layout.rows, layout.columns, layout.cell
    draw_frame(painter, layout, theme.frame)
    painter.fillRect(layout.board, QColor(theme.light_square))
    if side < CHEQUERED:
        painter.fillRect(layout.board, art.colour(theme.dark_square, 0.35))
    else:
        stripes = QPainterPath()  # Where two stripes cross, the odd-even rule leaves a hole.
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
    position: Position,
    theme: Theme,
    motion: float,
    examined: Cell | None,
) -> None:
    """Draw the queens and their marks. Lines lead from the `examined` cell to its attackers."""
    marks = position.marks
    if position.shaded and layout.cell >= (CHEQUERED if art.is_raster(painter) else 4.5):
        _draw_shade(painter, layout, position, theme)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_rows(painter, layout, position, theme)
    if layout.cell >= FIGURES:
        _draw_pruned(painter, layout, position, theme)
        _draw_tried(painter, layout, position, theme)
    for rows, tint in position.bands:
        band = layout.area(rows.start, 0, len(rows), position.puzzle.columns)
        painter.fillRect(band, art.colour(tint, 0.3))
    _draw_attacks(painter, layout, position, theme, examined)
    overlays.draw_attack_counts(painter, layout, marks, theme)
    _draw_standing_queens(painter, layout, position, theme)
    _draw_passing_queens(painter, layout, position, theme, motion)
    overlays.draw_arrow(painter, layout, marks, theme)
    for cell in marks.blamed:
        draw_outline(painter, layout, cell, theme, theme.attack)
    if framed := position.framed or position.suggested:
        draw_outline(painter, layout, framed, theme, theme.newest)
    if position.start is not None and position.start not in position.puzzle.pins:
        box = layout.square(position.start, max(1, 18 / layout.cell))
        art.draw_art(painter, "start", theme.newest, theme.ivory, [box])


def _cells_of(layout: Layout, masks: Sequence[int]) -> list[Cell]:
    """Return the cells in view that one mask for each visible row selects."""
    return [
        (row, column)
        for row, mask in zip(layout.rows, masks, strict=True)
        if mask
        for column in layout.columns
        if mask >> column & 1
    ]


def _fill_cells(painter: QPainter, layout: Layout, masks: Sequence[int], colour: QColor) -> None:
    """Fill the cells that one mask for each visible row selects."""
    rows, columns = layout.rows, layout.columns
    if not rows or not columns:
        return
    masks = [mask >> columns.start & ((1 << len(columns)) - 1) for mask in masks]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if layout.cell < DETAILS and art.is_raster(painter):  # For thousands, a bitmap is quicker.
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


def _draw_shade(painter: QPainter, layout: Layout, position: Position, theme: Theme) -> None:
    """Tint the cells that are ruled out and, so that it does not rest on colour, dot the rest."""
    levels, blocked, domains = (
        position.levels,
        position.puzzle.blocked,
        position.marks.domains or {},
    )
    queens = position.attacking
    if not queens and not position.marks.pruned:
        return
    lines = levels.lines_of(queens)
    standing: dict[int, int] = {}
    for row, column in queens:
        standing[row] = standing.get(row, 0) | 1 << column
    free, ruled_out = [], []
    for row in layout.rows:
        if row in standing:
            free_here = 0
        else:
            free_here = domains[row] if row in domains else levels.free(row, lines)
        free.append(free_here)
        ruled_out.append(~(free_here | blocked[row] | standing.get(row, 0)))
    _fill_cells(painter, layout, ruled_out, QColor(theme.shade))
    _fill_cells(painter, layout, free, QColor(theme.free))
    if layout.cell >= DETAILS:
        spent = set(position.marks.spent)
        dotted = [cell for cell in _cells_of(layout, free) if cell not in spent]
        art.draw_art(painter, "dot", theme.safe, "", _small_squares(layout, dotted, 0.25))


def _small_squares(layout: Layout, cells: Sequence[Cell], share: float) -> list[QRectF]:
    """Return a square in the middle of each cell, on whole pixels so that all look alike."""
    size = int(layout.cell * share)
    corners = [centre - QPointF(size / 2, size / 2) for centre in layout.centres(cells)]
    return [QRectF(round(corner.x()), round(corner.y()), size, size) for corner in corners]


def _draw_pruned(painter: QPainter, layout: Layout, position: Position, theme: Theme) -> None:
    """Ring each cell that has just left its domain. One that no queen attacks gets a square."""
    marks, levels = position.marks, position.levels
    if not marks.pruned:
        return
    lines = levels.lines_of(position.attacking)
    crossed = set(marks.rejected)
    cells = _cells_of(layout, [marks.pruned.get(row, 0) for row in layout.rows])
    cells = [cell for cell in cells if cell not in crossed][:MOST_PRUNED]
    boxes = _small_squares(layout, cells, 0.25 if layout.cell >= DETAILS else 0.4)
    width = min(max(layout.cell / 30, 1), 2.5)
    painter.setBrush(NO_BRUSH)
    for (row, column), box in zip(cells, boxes, strict=True):
        if has_column(levels.free(row, lines), column):
            painter.setPen(art.pen(theme.queen, width))
            painter.drawRect(box)
        else:
            painter.setPen(art.pen(theme.rejected, width))
            painter.drawEllipse(box)


def _draw_rows(painter: QPainter, layout: Layout, position: Position, theme: Theme) -> None:
    """Frame the row in hand, the row that has no cell left, and a board that is solved."""
    width = min(max(layout.cell / 22, 1.2), 3)
    for row, ink, style in (
        (position.marks.row, theme.newest, Qt.PenStyle.SolidLine),
        (position.marks.dead_row, theme.rejected, Qt.PenStyle.DashLine),
    ):
        if row is None:
            continue
        inset = width / 2 if layout.cell >= FIGURES else 0
        strip = layout.area(row, 0, 1, position.puzzle.columns).adjusted(
            inset, inset, -inset, -inset
        )
        painter.setPen(art.pen(ink, width, style))
        painter.setBrush(NO_BRUSH if layout.cell >= FIGURES else art.colour(ink, 0.3))
        painter.drawRect(strip & layout.view.adjusted(-9, -9, 9, 9))
    if position.solved:
        edge = edge_width(layout) / 2
        painter.setBrush(NO_BRUSH)
        painter.setPen(art.pen(theme.good, 2 * edge))
        painter.drawRect(layout.board.adjusted(-edge, -edge, edge, edge))


def _draw_tried(painter: QPainter, layout: Layout, position: Position, theme: Theme) -> None:
    """Cross out the rejected cells, and leave a queen's faint trace on the safe ones tried."""
    marks, puzzle = position.marks, position.puzzle
    rejected = layout.visible(marks.rejected)
    if len(rejected) <= MOST_LINES and not marks.arrow and layout.cell >= DETAILS:
        causes = [(cell, _cause_of(cell, position)) for cell in rejected]
        painter.setPen(art.pen(art.colour(theme.rejected, 0.5), max(layout.cell / 36, 1)))
        painter.drawLines(
            [QLineF(*layout.centres([cell, cause])) for cell, cause in causes if cause]
        )
    on_floor = [layout.square(cell) for cell in rejected if not puzzle.is_blocked(cell)]
    on_blocks = [layout.square(cell) for cell in rejected if puzzle.is_blocked(cell)]
    art.draw_art(painter, "cross", theme.rejected, "", on_floor)
    art.draw_art(painter, "cross", theme.ivory, "", on_blocks)
    painter.setOpacity(0.3)
    spent = [
        layout.square(cell, 0.6) for cell in layout.visible(marks.spent) if cell != position.lifted
    ]
    art.draw_art(painter, "queen", theme.queen, theme.queen, spent)
    painter.setOpacity(1)


def _cause_of(cell: Cell, position: Position) -> Cell | None:
    """Return the attacker that the sentence names: the one in the column, or else the nearest."""
    row, column = cell
    queens = position.attacking
    if row != position.marks.dead_row:
        queens = tuple(queen for queen in queens if queen != position.newest)

    def rank(queen: Cell) -> tuple[bool, int]:
        queen_row, queen_column = queen
        return queen_column != column, abs(queen_row - row)

    if position.puzzle.is_blocked(cell):
        return None
    return min(attackers(cell, queens), key=rank, default=None)


def _draw_attacks(
    painter: QPainter, layout: Layout, position: Position, theme: Theme, examined: Cell | None
) -> None:
    """Join each two queens in conflict, and the examined cell to whatever rules it out."""
    marks = position.marks
    culprits = attackers(examined, position.attacking) if examined else []
    if examined and examined == marks.examined:
        culprits += marks.because
    pairs = [*marks.conflicts, *((examined, culprit) for culprit in culprits if examined)]
    lines = [QLineF(*layout.centres(pair)) for pair in pairs]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(lines) < 100)  # More take frames.
    ink = art.colour(theme.attack, 0.3 if marks.attack_counts else 0.85)
    painter.setPen(art.pen(ink, min(max(layout.cell / 14, 1), 5)))
    painter.drawLines(lines)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if culprits:
        painter.setPen(art.pen(theme.attack, min(max(layout.cell / 5, 3), 14)))
        painter.drawPoint(lines[-1].p1())


def _draw_standing_queens(
    painter: QPainter, layout: Layout, position: Position, theme: Theme
) -> None:
    pins = layout.visible(position.puzzle.pins)
    if layout.cell >= FIGURES:
        art.draw_art(painter, "pin", theme.queen, theme.ivory, [layout.square(pin) for pin in pins])
    _draw_queens(painter, layout, pins, theme.queen, theme)
    in_conflict = {queen for pair in position.marks.conflicts for queen in pair}
    settled = [queen for queen in layout.visible(position.queens) if queen != position.newest]
    at_peace = [queen for queen in settled if queen not in in_conflict]
    attacked = [queen for queen in settled if queen in in_conflict]
    _draw_queens(painter, layout, at_peace, _usual_fill(position, theme), theme)
    _draw_queens(painter, layout, attacked, theme.attack, theme)


def _draw_passing_queens(
    painter: QPainter, layout: Layout, position: Position, theme: Theme, motion: float
) -> None:
    """Draw the queens that are landing, being lifted, left behind or only suggested."""
    if position.newest is not None:
        painter.setOpacity(min(0.2 + 1.6 * motion, 1))
        height = 0.55 * (1 - motion) ** 2
        _draw_queens(painter, layout, [position.newest], theme.newest, theme, height)
    if position.lifted is not None:
        lingers = position.marks.cause is not None  # She is the cause of what is said.
        painter.setOpacity(1 - motion * (0.6 if lingers else 1))
        height = motion * (0.12 if lingers else 0.55)
        _draw_queens(
            painter, layout, [position.lifted], _usual_fill(position, theme), theme, height
        )
        if layout.cell >= FIGURES:
            box = layout.square(position.lifted)
            corner = QRectF(box.center() - QPointF(1, 1) * (box.width() / 8), box.size() * 0.7)
            painter.setOpacity(motion)
            art.draw_art(painter, "lifted", theme.newest, theme.ivory, [corner if lingers else box])
    painter.setOpacity(0.6)
    _draw_queens(painter, layout, position.marks.ghosts, theme.attack, theme)
    if position.suggested is not None:
        _draw_queens(painter, layout, [position.suggested], theme.newest, theme)
    painter.setOpacity(1)


def _usual_fill(position: Position, theme: Theme) -> str:
    return theme.ivory if position.marks.are_put_back else theme.queen


def _draw_queens(
    painter: QPainter,
    layout: Layout,
    cells: Sequence[Cell],
    fill: str,
    theme: Theme,
    height: float = 0.0,
) -> None:
    """Draw queens of one colour, at a height above their cells."""
    is_white = fill == theme.ivory
    if layout.cell >= FIGURES:
        line = theme.queen if is_white else theme.ivory
        if layout.cell < DETAILS:  # An outline would eat a small figure.
            fill = line = theme.frame if is_white else fill
        places = [layout.area(row - height, column) for row, column in cells]
        art.draw_art(painter, "queen", fill, line, places)
    elif cells:  # They are too small for a figure, but never too small to see.
        size, ink = max(layout.cell, 3.0), theme.queen if is_white else fill
        square = QPen(QColor(ink), size, c=Qt.PenCapStyle.SquareCap)
        painter.setPen(art.pen(ink, size) if size > 5 else square)
        painter.drawPoints(layout.centres(cells))
