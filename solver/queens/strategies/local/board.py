"""Queens that may attack each other, counted on each line, so that a move is scored at once."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from solver.queens.levels import Levels, cached_columns_in
from solver.queens.snapshot import COMPLETE, PLACE, REMOVE
from solver.text.cells import Cell
from solver.timeline.chance import Chance

if TYPE_CHECKING:
    from solver.queens.strategies.local.scores import Scores

NUMBERS_PER_MOVE: Final = 3  # The log holds a move as its kind, its row and its column.
OWN_LINES: Final = 3  # A queen is counted in her own column, and on her two diagonals.


class Chessboard:
    """The board that a local search works on. It logs every move, for the tape.

    A row holds one queen at most. An attack is a pair of queens on one column or diagonal, even
    if another stands between them. The pins count in the attacks, but they never move.
    """

    def __init__(self, levels: Levels, queens: Iterable[Cell] = ()) -> None:
        puzzle = levels.puzzle
        self.levels = levels
        self.missing = levels.missing  # A whole board has this many queens, beside the pins.
        whole_row = (1 << puzzle.columns) - 1
        self._unblocked = [whole_row & ~mask for mask in puzzle.blocked]
        # A queen can go to these rows: they have no pin, and a cell that is not blocked.
        self.rows = [row for row in sorted(levels.rows) if self._unblocked[row]]
        self.queens: dict[int, Cell] = {}  # They go by row, in the order placed.
        self.attacks = 0
        self.placements = 0
        self.placements_by_row = [0] * puzzle.rows
        self.log = array("h")

        # These count the queens on each column, falling diagonal and rising diagonal.
        self.in_column = array("h", [0]) * puzzle.columns
        self.falling = array("h", [0]) * (puzzle.rows + puzzle.columns)
        self.rising = array("h", [0]) * (puzzle.rows + puzzle.columns)
        self._last_row = puzzle.rows - 1
        for pin in puzzle.pins:
            self._add_to_lines(pin, +1)
        for queen in queens:
            self.place(queen)

    # What can be asked about the board.

    @property
    def is_solved(self) -> bool:
        """Tell whether every queen is on the board, and no two attack. This is the goal test."""
        return self.attacks == 0 and len(self.queens) == self.missing

    def columns(self, row: int) -> tuple[int, ...]:
        """Return the columns of a row that are not blocked."""
        return cached_columns_in(self._unblocked[row])

    def attackers(self, cell: Cell) -> int:
        """Return how many queens attack an empty cell, along its column and its diagonals."""
        row, column = cell
        falling = self.falling[self._last_row - row + column]
        return self.in_column[column] + falling + self.rising[row + column]

    def attackers_along(self, row: int) -> list[int]:
        """Return the `attackers` of each cell of an empty row."""
        falling, rising = self.falling[self._last_row - row :], self.rising[row:]
        return [a + b + c for a, b, c in zip(self.in_column, falling, rising, strict=False)]

    def attacked_queens(self) -> list[Cell]:
        """Return the queens that share a line with another, in the order placed."""
        return [queen for queen in self.queens.values() if self.attackers(queen) > OWN_LINES]

    def change_in_attacks(self, queen: Cell, cell: Cell) -> int:
        """Return how many more attacks there would be if a queen moved to a cell."""
        if cell == queen:
            return 0
        (row, column), (new_row, new_column) = queen, cell
        before = self.attackers(queen) - OWN_LINES
        after = self.attackers(cell)
        if new_column == column or abs(new_row - row) == abs(new_column - column):
            after -= 1  # She attacks the cell now, but she will not attack herself.
        return after - before

    @cached_property
    def scores(self) -> Scores:
        """Return the scores of all possible moves, which follow the board as it changes."""
        from solver.queens.strategies.local.scores import Scores  # Few searches need its NumPy.

        return Scores(self.levels, self.queens, self.in_column, self.falling, self.rising)

    def best_neighbours(self) -> tuple[int, Sequence[int]]:
        """Return the fewest attacks that one move can leave, and the cells of those moves.

        Each cell is given as its number, counting row after row.
        """
        change, cells = self.scores.best()
        return self.attacks + change, cells

    # How the board is changed.

    def place(self, cell: Cell) -> None:
        row, column = cell
        self.attacks += self._add_to_lines(cell, +1) - OWN_LINES
        self.queens[row] = cell
        self.placements += 1
        self.placements_by_row[row] += 1
        self.log.fromlist([COMPLETE if self.is_solved else PLACE, row, column])

    def lift(self, queen: Cell) -> None:
        row, column = queen
        self.attacks -= self._add_to_lines(queen, -1)
        del self.queens[row]
        self.log.fromlist([REMOVE, row, column])

    def move(self, queen: Cell, cell: Cell) -> None:
        self.lift(queen)
        self.place(cell)

    def move_to_any(self, neighbours: Sequence[int], chance: Chance) -> None:
        """Make one of the moves that `best_neighbours` has returned."""
        cell = divmod(int(chance.any_of(neighbours)), self.levels.puzzle.columns)
        self.move(self.scores.best_queen_for(cell, chance), cell)

    def become(self, queens: Iterable[Cell]) -> None:
        """Lift and place whatever it takes to have exactly these queens."""
        old, new = set(self.queens.values()), set(queens)
        for queen in sorted(old - new):
            self.lift(queen)
        for queen in sorted(new - old):
            self.place(queen)

    # Random choices, which leave the board as it is.

    def random_queens(self, chance: Chance, given: Iterable[Cell] = ()) -> tuple[Cell, ...]:
        """Return a whole board, from the top row down: the given queens, and others at random."""
        columns = dict(given)
        rows = [row for row in self.rows if row not in columns]
        wanted = self.missing - len(columns)
        if len(rows) > wanted:
            rows = chance.some_of(rows, wanted)
        for row in rows:
            columns[row] = chance.any_of(self.columns(row))
        return tuple(sorted(columns.items()))

    def random_move(
        self, chance: Chance, queens: Mapping[int, Cell] | None = None
    ) -> tuple[Cell, Cell]:
        """Return any queen, and a cell for her: in her own row, or in an empty one.

        A queen with nowhere to go keeps her cell. With `queens`, the move is for that other board.
        """
        queens = queens or self.queens
        if not queens:
            raise ValueError(
                "There is no queen to move. Set uses_start to False for a whole board."
            )
        row = chance.any_of(self.rows)
        while row not in queens:
            row = chance.any_of(self.rows)
        queen = queens[row]

        # Her own row is as likely as each of the empty ones.
        empty_rows = len(self.rows) - len(queens)
        if empty_rows and chance.random() * (empty_rows + 1) >= 1:
            while row in queens:
                row = chance.any_of(self.rows)

        columns = self.columns(row)
        cell = row, chance.any_of(columns)
        while cell == queen and len(columns) > 1:
            cell = row, chance.any_of(columns)
        return queen, cell

    def _add_to_lines(self, cell: Cell, change: int) -> int:
        """Count one queen more or fewer on a cell's three lines, and return their new total."""
        row, column = cell
        falling, rising = self._last_row - row + column, row + column
        in_column = self.in_column[column] = self.in_column[column] + change
        on_falling = self.falling[falling] = self.falling[falling] + change
        on_rising = self.rising[rising] = self.rising[rising] + change
        return in_column + on_falling + on_rising
