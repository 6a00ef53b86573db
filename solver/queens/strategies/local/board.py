"""Queens that may attack each other, counted on each line, so that a move is scored at once."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from solver.queens.levels import Levels, cached_columns_in
from solver.queens.strategy import COMPLETE, PLACE, REMOVE
from solver.text.cells import Cell
from solver.timeline.chance import Chance

if TYPE_CHECKING:
    from solver.queens.strategies.local.scores import Scores


class Chessboard:
    """It notes every move, for the record."""

    def __init__(self, levels: Levels, queens: Iterable[Cell] = ()) -> None:
        self.levels, self.missing, puzzle = levels, levels.missing, levels.puzzle
        whole = (1 << puzzle.columns) - 1
        self._unblocked = [whole & ~mask for mask in puzzle.blocked]
        self.rows = [
            row for row in sorted(levels.rows) if self._unblocked[row]
        ]  # without the pins'
        self.queens: dict[int, Cell] = {}  # by row, in the order placed
        self.attacks, self.nodes_by_row, self.moves = 0, [0] * puzzle.rows, array("h")
        self._top = puzzle.rows - 1
        self.in_column = array("h", bytes(2 * puzzle.columns))
        self.falling = array("h", bytes(2 * (puzzle.rows + puzzle.columns)))
        self.rising = self.falling[:]
        for pin in puzzle.pins:
            self._count(pin, +1)
        for queen in queens:
            self.place(queen)

    @property
    def is_solved(self) -> bool:
        return not self.attacks and len(self.queens) == self.missing

    @cached_property
    def scores(self) -> Scores:
        from solver.queens.strategies.local.scores import (
            Scores,  # NumPy, which only some searches need
        )

        return Scores(self.levels, self.in_column, self.falling, self.rising, self.queens)

    def columns(self, row: int) -> tuple[int, ...]:
        """Those that are not blocked."""
        return cached_columns_in(self._unblocked[row])

    def attackers(self, cell: Cell) -> int:
        """A queen on the cell counts herself three times."""
        row, column = cell
        falling = self.falling[self._top - row + column]
        return self.in_column[column] + falling + self.rising[row + column]

    def attackers_along(self, row: int) -> list[int]:
        falling, rising = self.falling[self._top - row :], self.rising[row:]
        return [a + b + c for a, b, c in zip(self.in_column, falling, rising, strict=False)]

    def change(self, queen: Cell, cell: Cell) -> int:
        """In the attacks, if she moved there."""
        down, across = cell[0] - queen[0], cell[1] - queen[1]
        is_in_line = not across or abs(down) == abs(across)
        return self.attackers(cell) - is_in_line - (self.attackers(queen) - 3)

    def place(self, cell: Cell) -> None:
        self.attacks += self._count(cell, +1) - 3
        self.queens[cell[0]] = cell
        self.nodes_by_row[cell[0]] += 1
        is_solved = not self.attacks and len(self.queens) == self.missing
        self.moves.extend((COMPLETE if is_solved else PLACE, *cell))

    def lift(self, cell: Cell) -> None:
        self.attacks -= self._count(cell, -1)
        del self.queens[cell[0]]
        self.moves.extend((REMOVE, *cell))

    def move(self, queen: Cell, cell: Cell) -> None:
        self.lift(queen)
        self.place(cell)

    def move_to_any(self, numbers: Sequence[int], chance: Chance) -> None:
        """Of the cells that `Scores.best` gives."""
        self.move(*self.scores.move_to(chance.any_of(numbers), chance))

    def become(self, queens: Iterable[Cell]) -> None:
        old, new = set(self.queens.values()), set(queens)
        for queen in sorted(old - new):
            self.lift(queen)
        for queen in sorted(new - old):
            self.place(queen)

    def random_queens(self, chance: Chance, given: Iterable[Cell] = ()) -> tuple[Cell, ...]:
        """A whole board, by rows."""
        queens = dict(given)
        rows = [row for row in self.rows if row not in queens]
        if len(rows) > (wanted := self.missing - len(queens)):
            rows = chance.some_of(rows, wanted)
        return tuple(
            sorted([*queens.items(), *((r, chance.any_of(self.columns(r))) for r in rows)])
        )

    def random_move(self, queens: dict[int, Cell], chance: Chance) -> tuple[Cell, Cell]:
        """Within her row, or to an empty one. A queen with nowhere to go stays."""
        while (row := chance.any_of(self.rows)) not in queens:
            pass
        queen, spare = queens[row], len(self.rows) - len(queens)
        if spare and chance.random() * (spare + 1) >= 1:
            while (row := chance.any_of(self.rows)) in queens:
                pass
        columns = self.columns(row)
        while (cell := (row, chance.any_of(columns))) == queen and len(columns) > 1:
            pass
        return queen, cell

    def _count(self, cell: Cell, change: int) -> int:
        """Gives the queens now on its lines."""
        row, column = cell
        falling, rising = self._top - row + column, row + column
        one = self.in_column[column] = self.in_column[column] + change
        two = self.falling[falling] = self.falling[falling] + change
        three = self.rising[rising] = self.rising[rising] + change
        return one + two + three
