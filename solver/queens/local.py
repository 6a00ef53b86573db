"""Strategies that are a plain generator moving queens about. A tape gives them time travel."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Final, cast

from solver.queens.levels import Levels, cached_columns_in
from solver.queens.puzzle import attacking_pairs
from solver.queens.strategy import (
    COMPLETE,
    PLACE,
    REMOVE,
    Move,
    Position,
    QueensStrategy,
    Reasons,
    plain_sentence,
)
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext
from solver.timeline.chance import Chance
from solver.timeline.ending import GAVE_UP, SOLVED, Ending
from solver.timeline.strategy import Hurry, Walk
from solver.timeline.tape import Tape, TapeWalk

CHANGES_PER_KEY_FRAME: Final = 256  # and four more for each row, so that key frames stay small


class Chessboard:
    """Queens that may attack each other. It counts them on each line, and notes every move."""

    def __init__(self, levels: Levels) -> None:
        self.levels, self.missing = levels, levels.missing
        self.rows = [row for row in levels.rows if levels.open[row]]  # where a queen may stand
        self.queens: list[Cell] = []  # without the pins: no open cell is on their lines
        self.attacks, self.nodes_by_row = 0, [0] * levels.puzzle.rows
        self.moves = array("h")
        self._height, width = levels.puzzle.rows, levels.puzzle.columns
        self._in_column = [0] * width
        self._falling, self._rising = ([0] * (self._height + width) for _kind in "\\/")

    @property
    def is_solved(self) -> bool:
        return not self.attacks and len(self.queens) == self.missing

    def columns(self, row: int) -> tuple[int, ...]:
        """Those that are not blocked, nor attacked by a pin."""
        return cached_columns_in(self.levels.open[row])

    def attackers(self, cell: Cell) -> int:
        """A queen on the cell counts herself three times."""
        row, column = cell
        falling = self._falling[self._height - 1 - row + column]
        return self._in_column[column] + falling + self._rising[row + column]

    def attackers_along(self, row: int) -> list[int]:
        falling, rising = self._falling[self._height - 1 - row :], self._rising[row:]
        return [a + b + c for a, b, c in zip(self._in_column, falling, rising, strict=False)]

    def place(self, cell: Cell) -> None:
        self.attacks += self.attackers(cell)
        self.queens.append(cell)
        self.nodes_by_row[cell[0]] += 1
        self._count(cell, +1)
        self.moves.extend((COMPLETE if self.is_solved else PLACE, *cell))

    def lift(self, cell: Cell) -> None:
        self.queens.remove(cell)
        self._count(cell, -1)
        self.attacks -= self.attackers(cell)
        self.moves.extend((REMOVE, *cell))

    def _count(self, cell: Cell, change: int) -> None:
        row, column = cell
        self._in_column[column] += change
        self._falling[self._height - 1 - row + column] += change
        self._rising[row + column] += change


class LocalStrategy(QueensStrategy):
    """Its generator is given a `Chessboard` and its parameters, with a `Chance` for the seed.

    It yields the number of a rule after each step, and is stopped at a solution.
    """

    group = N_("Local")
    gives_up: ClassVar[Ending] = GAVE_UP

    @cached_property
    def tape(self) -> "_Recording":
        return _Recording(self)

    def walk(self, hurry: Hurry) -> Walk[Position]:
        return TapeWalk(self.tape)

    def moves(self) -> Iterator[Sequence[Move]]:
        return (self.tape.moves_between(step - 1, step) for step in self.tape.every_step())

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        conflicts = tuple(islice(attacking_pairs(at.path), MOST_CONFLICTS))
        attacks = self.attacks(at)
        remain = ngettext("{n} attack remains.", "{n} attacks remain.", attacks)
        sentence = self.tell(at, last, base) + " " + (remain if attacks else _("No attacks."))
        return Reasons(sentence, at.event, last[1], conflicts=conflicts)

    def attacks(self, at: Position) -> int:
        return cast(Sequence[int], at.own)[0]

    def tell(self, at: Position, last: Move, base: int) -> str:
        return plain_sentence(last, base)


MOST_CONFLICTS: Final = 400  # more lines than this only make a smear


class _Recording(Tape[Position]):
    """A row is: the rule, the moves so far, the nodes so far, and the attacks."""

    def __init__(self, strategy: LocalStrategy) -> None:
        super().__init__(self._rows(), 4, "i")
        self._strategy, self._board = strategy, Chessboard(strategy.levels)
        self._frames: list[tuple[int, tuple[Cell, ...], tuple[int, ...]]] = []
        self._frames.append((0, (), (0,) * strategy.puzzle.rows))

    def nodes_at(self, step: int) -> int:
        return int(self.row(step)[2]) if step > 0 else 0

    def other_bytes(self) -> int:
        return 2 * len(self._board.moves) + len(self._frames) * (200 + 80 * len(self._board.rows))

    def own_ending(self) -> Ending:
        strategy = self._strategy
        return SOLVED if self._board.is_solved else strategy.ending_at_once() or strategy.gives_up

    def moves_between(self, first: int, last: int) -> list[Move]:
        start, end = (3 * self.row(step)[1] if step else 0 for step in (first, last))
        numbers = iter(self._board.moves[start:end])
        return list(zip(numbers, numbers, numbers, strict=True))

    def snapshot_at(self, step: int, ending: Ending | None) -> Position:
        path, nodes_by_row = self._board_at(step)
        event, _moves, nodes, *figures = self.row(step) if step else (None, 0, 0, 0)
        last = self.moves_between(step - 1, step)[-1:] if step else []
        counters = step, nodes, int(ending is SOLVED), 1
        board = path, nodes_by_row, last[0] if last else None
        return Position(self._strategy, *counters, event, ending, not ending, *board, own=figures)

    def _board_at(self, step: int) -> tuple[tuple[Cell, ...], tuple[int, ...]]:
        first, path, counts = self._frames[bisect_right(self._frames, step, key=lambda f: f[0]) - 1]
        queens, nodes_by_row = dict.fromkeys(path), list(counts)
        for kind, row, column in self.moves_between(first, step):
            if kind == REMOVE:
                del queens[row, column]
            else:
                queens[row, column] = None
                nodes_by_row[row] += 1
        return tuple(queens), tuple(nodes_by_row)

    def _rows(self) -> Iterator[Sequence[int]]:
        strategy, board = self._strategy, self._board
        if strategy.ending_at_once() or len(board.rows) < board.missing:
            return
        values: dict[str, Any] = dict(strategy.values)
        if "seed" in values:
            values["chance"] = Chance(values.pop("seed"))
        spacing, due = CHANGES_PER_KEY_FRAME + 4 * len(board.rows), 0
        for step, rule in enumerate(type(strategy).search(board, **values)):
            moves = len(board.moves) // 3
            if moves >= due + spacing:
                due = moves
                self._frames.append((step + 1, tuple(board.queens), tuple(board.nodes_by_row)))
            yield rule, moves, (moves + len(board.queens)) // 2, board.attacks
            if board.is_solved:
                return
