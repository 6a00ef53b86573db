"""The turns and reflections of a board, and which of them leave a puzzle unchanged."""

from collections.abc import Iterable
from itertools import product
from typing import Final, NamedTuple

from solver.queens.masks import by_columns
from solver.queens.puzzle import Puzzle
from solver.text.cells import Cell


class Symmetry(NamedTuple):
    """A symmetry is a turn or a reflection of the board, made of up to three steps in order."""

    flip_rows: bool  # the top row becomes the bottom one
    flip_columns: bool  # the left column becomes the right one
    transpose: bool  # rows become columns

    @property
    def is_reflection(self) -> bool:
        """Return whether it mirrors the board. Each step does, and two steps make a turn."""
        steps = [self.flip_rows, self.flip_columns, self.transpose]
        return steps.count(True) % 2 == 1

    def of(self, cells: Iterable[Cell], puzzle: Puzzle) -> frozenset[Cell]:
        """Return the image of some cells: the cells to which this symmetry moves them."""
        image = []
        for row, column in cells:
            if self.flip_rows:
                row = puzzle.rows - 1 - row
            if self.flip_columns:
                column = puzzle.columns - 1 - column
            if self.transpose:
                row, column = column, row
            image.append((row, column))
        return frozenset(image)

    def of_rows(self, rows: list[str]) -> list[str]:
        """Return the image of a whole board that is written with one character for each cell."""
        if self.flip_rows:
            rows = rows[::-1]
        if self.flip_columns:
            rows = [row[::-1] for row in rows]
        if self.transpose:
            rows = ["".join(column) for column in zip(*rows, strict=True)]
        return rows


IDENTITY: Final = Symmetry(flip_rows=False, flip_columns=False, transpose=False)
TRANSPOSITION: Final = Symmetry(flip_rows=False, flip_columns=False, transpose=True)
HALF_TURN: Final = Symmetry(flip_rows=True, flip_columns=True, transpose=False)
RIGHT_TURN: Final = Symmetry(flip_rows=True, flip_columns=False, transpose=True)
LEFT_TURN: Final = Symmetry(flip_rows=False, flip_columns=True, transpose=True)


def symmetries(puzzle: Puzzle) -> list[Symmetry]:
    """Return the symmetries that move pins to pins and blocked cells to blocked cells.

    They are called the puzzle's group. The identity is always the first.
    """
    # As text, a board with many blocked cells is turned far more quickly than cell by cell.
    blocked = [f"{mask:0{puzzle.columns}b}"[::-1] for mask in puzzle.blocked]
    group = []
    for flip_rows, flip_columns, transpose in product((False, True), repeat=3):
        if transpose and puzzle.rows != puzzle.columns:
            continue
        symmetry = Symmetry(flip_rows, flip_columns, transpose)
        keeps_pins = symmetry.of(puzzle.pins, puzzle) == puzzle.pins
        if keeps_pins and symmetry.of_rows(blocked) == blocked:
            group.append(symmetry)
    return group


def transposed(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with its rows and columns exchanged. It has as many solutions."""
    return Puzzle(
        rows=puzzle.columns,
        columns=puzzle.rows,
        queens=puzzle.queens,
        start=(0, 0),
        pins=TRANSPOSITION.of(puzzle.pins, puzzle),
        blocked=tuple(by_columns(puzzle.blocked, puzzle.columns)),
    )
