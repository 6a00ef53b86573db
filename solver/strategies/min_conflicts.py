"""Min-conflicts: put every queen down, then keep moving an attacked one to a better cell."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, NamedTuple, TypeVar

from solver import narration
from solver.i18n import N_
from solver.moves import COMPLETE, PLACE, REMOVE, Move, Position
from solver.puzzle import Cell, columns_in
from solver.search import Search
from solver.snapshot import Ending, Snapshot

T = TypeVar("T")

ATTEMPTS: Final = 40
REPAIRS_PER_ATTEMPT: Final = 400  # a board of any size needs about 50 when it goes well


class Progress(NamedTuple):
    """The cursor."""

    draws: int = 0  # random numbers used, from which the generator's state follows
    attempt: int = 0
    repairs: int = 0  # made in this attempt
    clearing: bool = False  # the attempt has failed, and its queens are being lifted


class MinConflicts(Search):
    name = "min-conflicts"
    title = N_("Min-conflicts")
    summary = N_("Fills the board at once, then repairs the attacks one by one.")
    rules = (
        N_("Put a queen on the least attacked cell of each row."),
        N_("Lift a queen that is attacked."),
        N_("Put her on the least attacked cell of her row, or of an empty one."),
        N_("If that goes on too long, clear the board and start again."),
    )
    random_choices = True

    # As in `Progress`.
    draws: int
    attempt: int
    repairs: int
    clearing: bool

    def search(self, cursor: Progress | None) -> Iterator[Move]:
        levels, path = self.levels, self.path
        rows = [row for row in levels.rows if levels.open[row]]
        while not self.solutions and self.attempt < ATTEMPTS and len(rows) >= levels.missing:
            if self.clearing and path:
                yield self._lift(path[-1])
            elif self.clearing:
                self.attempt, self.repairs, self.clearing = self.attempt + 1, 0, False
            elif self.steps == 0:
                yield self._place((rows[0], self._start_column(rows[0])))
            elif len(path) < levels.missing and self.repairs == 0:  # the greedy first board
                yield self._place(self._least_attacked([rows[len(path)]]))
            elif len(path) < levels.missing:
                filled = {row for row, _column in path}
                yield self._place(self._least_attacked([row for row in rows if row not in filled]))
            elif self.repairs < REPAIRS_PER_ATTEMPT:
                self.repairs += 1
                yield self._lift(self._any_of([q for q in path if self._queens_in_line(q) > 3]))
            else:
                self.clearing = True
        self.ending = Ending.GAVE_UP

    def _start_column(self, row: int) -> int:
        columns = columns_in(self.levels.open[row])
        return self.levels.from_start(columns)[0] if row == self.levels.rows[0] else columns[0]

    def _least_attacked(self, rows: list[int]) -> Cell:
        levels, width = self.levels, self.levels.puzzle.columns
        lines = levels.lines_of(self.path) if len(rows) > 1 else None
        if lines is not None and (safe := [row for row in rows if levels.free(row, lines)]):
            rows = [self._any_of(safe)]  # nothing beats a safe cell, so spare the other rows
        best: list[Cell] = []
        fewest = len(self.path) + 1
        for row in rows:
            first = levels.puzzle.rows - 1 - row
            falling, rising = self.falling[first : first + width], self.rising[row : row + width]
            is_open = f"{levels.open[row]:0{width}b}"[::-1]
            for column, (a, b, c) in enumerate(zip(self.in_column, falling, rising, strict=True)):
                if a + b + c <= fewest and is_open[column] == "1":
                    if a + b + c < fewest:
                        best, fewest = [], a + b + c
                    best.append((row, column))
        return self._any_of(best)

    def _any_of(self, choices: Sequence[T]) -> T:
        self.draws += 1
        return choices[int(self.random.random() * len(choices))]

    def _queens_in_line(self, cell: Cell) -> int:
        """A queen counts herself once on each of her three lines."""
        row, column = cell
        falling = self.falling[self.levels.puzzle.rows - 1 - row + column]
        return self.in_column[column] + falling + self.rising[row + column]

    def _count(self, cell: Cell, change: int) -> None:
        row, column = cell
        self.in_column[column] += change
        self.falling[self.levels.puzzle.rows - 1 - row + column] += change
        self.rising[row + column] += change

    def _place(self, cell: Cell) -> Move:
        self.path.append(cell)
        self._count(cell, +1)
        self.steps += 1
        self.nodes_by_row[cell[0]] += 1
        if len(self.path) == self.levels.missing:
            self.solutions = int(all(self._queens_in_line(queen) == 3 for queen in self.path))
        return COMPLETE if self.solutions else PLACE, *cell

    def _lift(self, cell: Cell) -> Move:
        self.path.remove(cell)
        self._count(cell, -1)
        self.steps += 1
        return REMOVE, *cell

    def _restore(self, start: Position | None) -> None:
        super()._restore(start)
        cursor: Progress = start.cursor if start else Progress()
        self.draws = cursor.draws
        self.attempt = cursor.attempt
        self.repairs = cursor.repairs
        self.clearing = cursor.clearing
        self.random = Random(self.seed)
        for _draw in range(self.draws):
            self.random.random()
        # How many queens stand on each line. Pins are left out: no open cell is on their lines.
        puzzle = self.levels.puzzle
        self.in_column = [0] * puzzle.columns
        self.falling = [0] * (puzzle.rows + puzzle.columns)
        self.rising = [0] * (puzzle.rows + puzzle.columns)
        for queen in self.path:
            self._count(queen, +1)

    def position(self, last: Move | None = None) -> Position:
        return self._position(last, Progress(self.draws, self.attempt, self.repairs, self.clearing))

    @classmethod
    def explain(cls, snapshot: Snapshot, base: int) -> narration.Explanation:
        return narration.min_conflicts(snapshot, base)
