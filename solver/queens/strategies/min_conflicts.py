"""Min-conflicts: put every queen down, then keep moving an attacked one to a better cell."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Final

from solver.queens.levels import cached_columns_in
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.strategy import Move, Numbers, Position, Reasons
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter

ATTEMPTS: Final = 40
MOST_REPAIRS: Final = 400  # a board of any size needs about 50 when it goes well

FILL, LIFT, PUT, CLEAR = range(4)


def min_conflicts(board: Chessboard, chance: Chance, repairs: int) -> Iterator[int]:
    for attempt in range(max(ATTEMPTS, ATTEMPTS * MOST_REPAIRS // (repairs + 50))):
        # Fill the rows, each queen where she is least attacked.
        for row in empty_rows(board)[: board.missing - len(board.queens)]:
            is_first = not attempt and not board.queens
            board.place(start_cell(board) if is_first else least_attacked(board, [row], chance))
            yield FILL
        for _repair in range(repairs):
            # Lift any queen that is attacked.
            board.lift(chance.any_of([q for q in board.queens.values() if board.attackers(q) > 3]))
            yield LIFT
            # Put her on the best cell of any row without a queen.
            board.place(least_attacked(board, empty_rows(board), chance))
            yield PUT
        # This attempt is stuck.
        for queen in [*board.queens.values()][::-1]:
            board.lift(queen)
            yield CLEAR


def start_cell(board: Chessboard) -> Cell:
    row, levels = empty_rows(board)[0], board.levels
    columns = cached_columns_in(levels.open[row])
    return row, levels.from_start(columns)[0] if row == levels.rows[0] else columns[0]


def empty_rows(board: Chessboard) -> list[int]:
    """It never tries a cell that a pin attacks."""
    return [row for row in board.levels.rows if row not in board.queens and board.levels.open[row]]


def least_attacked(board: Chessboard, rows: list[int], chance: Chance) -> Cell:
    levels = board.levels
    lines = levels.lines_of(board.queens.values()) if len(rows) > 1 else None
    if lines is not None and (safe := [row for row in rows if levels.free(row, lines)]):
        rows = [chance.any_of(safe)]  # nothing beats a safe cell, so spare the other rows
    counts = {row: board.attackers_along(row) for row in rows}
    columns = {row: cached_columns_in(levels.open[row]) for row in rows}
    fewest = min(min(map(counts[row].__getitem__, columns[row])) for row in rows)
    return chance.any_of([(r, c) for r in rows for c in columns[r] if counts[r][c] == fewest])


def _usual_repairs(puzzle: Puzzle) -> int:
    return min(3 * puzzle.queens, MOST_REPAIRS)


class MinConflicts(LocalStrategy):
    name = "min-conflicts"
    title = N_("Min-conflicts")
    summary = N_("Fills the board at once, then repairs the attacks one by one.")
    rules = (
        N_("Put a queen on the least attacked cell of each row."),
        N_("Lift a queen that is attacked."),
        N_("Put her on the least attacked cell of her row, or of an empty one."),
        N_("If that goes on too long, clear the board and start again."),
    )
    parameters = (
        SEED,
        Parameter(
            "repairs",
            N_("Repairs"),
            _usual_repairs,
            1,
            10**6,
            N_("how many, before it starts again"),
        ),
    )
    search = min_conflicts
    gives_up = Ending(
        Status.STOPPED,
        N_(
            "Min-conflicts gave up. That does not prove that there is no solution: "
            "try another seed, or mrv."
        ),
        instead="mrv",
    )

    def begin(self, board: Chessboard, values: dict[str, Any]) -> Iterator[Any]:
        has_room = len(empty_rows(board)) >= board.missing
        return super().begin(board, values) if has_room else iter(())

    def narrate(self, at: Position, last: Move, base: int) -> Reasons:
        sentence, numbers = _("Queen on {cell}, where the fewest queens attack her."), None
        if at.step == 1 and len(at.path) == 1:
            sentence = _("Queen on {cell}.")
        elif at.event == LIFT:
            sentence = _("The queen on {cell} is attacked, so she is lifted.")
            numbers = partial(self._numbers, at)
        elif at.event == CLEAR:
            sentence = _(
                "A restart: this attempt is stuck, so the queen on {cell} is cleared away."
            )
        return Reasons(
            sentence.format(cell=cell_name(last[1:], base)), row=last[1], numbers=numbers
        )

    def _numbers(self, at: Position, rows: range, columns: range) -> Numbers:
        board = Chessboard(self.levels, at.path)
        left = {
            (row, column): board.attacks + board.attackers((row, column))
            for row in empty_rows(board)
            for column in cached_columns_in(self.levels.open[row])
            if row in rows and column in columns
        }
        cell = least_attacked(board, empty_rows(board), Chance(0))
        return Numbers(left, board.attacks + board.attackers(cell))
