"""Count the solutions that a symmetry leaves unchanged, as Burnside's lemma needs.

The lemma says that the number of distinct solutions is the mean, over the puzzle's symmetries, of
the number of solutions that each leaves unchanged.

Such a solution is made of whole orbits: with each queen, it has her images. A queen attacks her own
image under any reflection, and under a turn if she is in line with the centre of the board. She is
safe there only on a fixed cell, one that the symmetry does not move. The fixed cells all lie on one
line, so at most one of them has a queen.
"""

from collections.abc import Iterator
from functools import cache
from typing import Final, NamedTuple

from solver.queens.counting.parts import OpenLevels
from solver.queens.levels import cached_columns_in
from solver.queens.masks import lowest_column, union
from solver.queens.puzzle import Puzzle, columns_in
from solver.queens.symmetry import HALF_TURN, IDENTITY, LEFT_TURN, RIGHT_TURN, Symmetry
from solver.text.cells import Cell

WORK_BETWEEN_YIELDS: Final = 1000  # boards made and rows looked at


def count_unchanged(symmetry: Symmetry, levels: OpenLevels) -> Iterator[int]:
    """Yield numbers that add up to the solutions unchanged by a symmetry, not the identity."""
    if levels.missing == 0:  # the pins are the only solution
        yield 1
        return

    fixed_cells = 0
    for row in levels.rows:
        fixed_cells += _fixed_cells_in(row, symmetry, levels)
        yield 0
    if symmetry.is_reflection:
        yield fixed_cells if levels.missing == 1 else 0
        return

    # The only cell that a turn fixes is the centre. It can take one queen that is left over.
    search = _OrbitSearch(symmetry, levels)
    if levels.missing % search.orbit_size <= fixed_cells:
        yield from search.count()


def _fixed_cells_in(row: int, symmetry: Symmetry, levels: OpenLevels) -> int:
    """Return how many open cells of a row the symmetry does not move."""
    candidates = levels.open[row] & _in_line_with_centre(row, levels.puzzle)
    fixed = 0
    for column in columns_in(candidates):
        cell = (row, column)
        if cell in symmetry.of([cell], levels.puzzle):
            fixed += 1
    return fixed


def _in_line_with_centre(row: int, puzzle: Puzzle) -> int:
    """Return a mask of the cells of a row that share a line with the centre of the board."""
    centre_row = (puzzle.rows - 1) / 2  # it ends in .5 if the centre lies between two rows
    centre_column = (puzzle.columns - 1) / 2
    if row == centre_row:
        return (1 << puzzle.columns) - 1
    distance = abs(row - centre_row)
    mask = 0
    for column in (centre_column - distance, centre_column, centre_column + distance):
        if column >= 0 and column.is_integer():
            mask |= 1 << int(column)
    return mask


class _Orbit(NamedTuple):
    """These masks say which rows and which other lines the queens of one orbit take."""

    rows: int
    lines: int


# The orbits that a board lacks, a mask of the rows that are left, and the lines that it takes.
# It is a plain tuple because a named one takes several times as long to make.
_Board = tuple[int, int, int]


class _OrbitSearch:
    """This search places a whole orbit of a turn at a time, from the outer rows inward.

    It chooses only each orbit's top cell, which is called its leader. The others follow from it.
    """

    def __init__(self, turn: Symmetry, levels: OpenLevels) -> None:
        self._levels = levels
        if turn == HALF_TURN:
            self._turns = [IDENTITY, HALF_TURN]
        else:
            self._turns = [IDENTITY, RIGHT_TURN, HALF_TURN, LEFT_TURN]
        self.orbit_size = len(self._turns)
        self._leaders = [self._leaders_in(row) for row in range(levels.puzzle.rows)]
        self._orbit = cache(self._make_orbit)
        all_rows = union(1 << row for row in levels.rows)
        self._root: _Board = (levels.missing // self.orbit_size, all_rows, 0)

    def count(self) -> Iterator[int]:
        """Yield numbers that add up to the ways to place as many orbits as the queens can fill."""
        stack = [self._root]
        found = 0
        work = 0
        while stack:
            board = stack.pop()
            missing, rows_left, lines = board
            if missing == 0:
                found += 1
            elif missing == 1:  # each free leader makes a solution, so none is placed
                for row in cached_columns_in(rows_left):
                    found += self._free_leaders(row, lines).bit_count()
                work += rows_left.bit_count()
            else:
                stack += self._children(board)
            work += 1
            if work > WORK_BETWEEN_YIELDS:
                yield found
                found = 0
                work = 0
        yield found

    def _children(self, board: _Board) -> list[_Board]:
        """Return the boards that leave the top row empty, or put an orbit's leader in it."""
        missing, rows_left, lines = board
        if missing * self.orbit_size > rows_left.bit_count():
            return []
        row = lowest_column(rows_left)
        opposite_row = self._levels.puzzle.rows - 1 - row
        both_rows = (1 << row) | (1 << opposite_row)
        children = [(missing, rows_left & ~both_rows, lines)]
        for column in cached_columns_in(self._free_leaders(row, lines)):
            orbit = self._orbit(row, column)
            children.append((missing - 1, rows_left & ~orbit.rows, lines | orbit.lines))
        return children

    def _free_leaders(self, row: int, lines: int) -> int:
        return self._levels.free(row, lines) & self._leaders[row]

    def _leaders_in(self, row: int) -> int:
        """Return a mask of the cells of a row that lead an orbit with no attack inside it."""
        puzzle = self._levels.puzzle
        if 2 * row >= puzzle.rows:
            return 0
        leaders = self._levels.open[row] & ~_in_line_with_centre(row, puzzle)
        if RIGHT_TURN in self._turns:  # the top one of four cells lies between the two diagonals
            width = puzzle.columns - 2 * row
            leaders &= ((1 << width) - 1) << row
        return leaders

    def _make_orbit(self, row: int, column: int) -> _Orbit:
        cells: set[Cell] = set()
        for turn in self._turns:
            cells |= turn.of([(row, column)], self._levels.puzzle)
        rows = union(1 << cell_row for cell_row, _column in cells)
        return _Orbit(rows, self._levels.lines_of(cells))
