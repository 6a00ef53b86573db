"""A small board with nothing on it but its queens."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.drawing import board
from app.drawing.layout import Layout
from app.drawing.picture import Picture
from app.drawing.theme import Theme
from solver.queens.levels import Levels
from solver.text.cells import Cell


def draw_thumbnail(
    painter: QPainter, box: QRectF, levels: Levels, queens: tuple[Cell, ...], theme: Theme
) -> None:
    puzzle = levels.puzzle
    cell = (min(box.width(), box.height()) - 6) / max(puzzle.rows, puzzle.columns)
    cell = math.floor(cell) if cell >= 4 else cell
    origin = box.center() - QPointF(puzzle.columns, puzzle.rows) * (cell / 2)
    layout = Layout(puzzle, QPointF(origin.toPoint()), cell, box)
    painter.save()
    board.draw_squares(painter, layout, theme)
    board.draw_position(painter, layout, Picture(levels, tuple({*queens} - puzzle.pins)), theme)
    painter.restore()
