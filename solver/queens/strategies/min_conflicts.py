"""Min-conflicts: put every queen down, then keep moving an attacked one to a better cell."""

from collections.abc import Iterator
from typing import Final

from solver.queens.local import Chessboard, LocalStrategy
from solver.queens.strategy import Move, Position
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED

ATTEMPTS: Final = 40
REPAIRS: Final = 400  # a board of any size needs about 50 when it goes well

FILL, LIFT, PUT, CLEAR = range(4)


def min_conflicts(board: Chessboard, chance: Chance) -> Iterator[int]:
    for attempt in range(ATTEMPTS):
        # Fill the rows, each queen where she is least attacked.
        for row in board.rows[: board.missing]:
            is_first = not attempt and not board.queens
            board.place(start_cell(board) if is_first else least_attacked(board, [row], chance))
            yield FILL
        for _repair in range(REPAIRS):
            # Lift any queen that is attacked.
            board.lift(chance.any_of([q for q in board.queens if board.attackers(q) > 3]))
            yield LIFT
            # Put her on the best cell of any row without a queen.
            board.place(least_attacked(board, empty_rows(board), chance))
            yield PUT
        # This attempt is stuck.
        while board.queens:
            board.lift(board.queens[-1])
            yield CLEAR


def start_cell(board: Chessboard) -> Cell:
    row, levels = board.rows[0], board.levels
    columns = board.columns(row)
    return row, levels.from_start(columns)[0] if row == levels.rows[0] else columns[0]


def empty_rows(board: Chessboard) -> list[int]:
    filled = {row for row, _column in board.queens}
    return [row for row in board.rows if row not in filled]


def least_attacked(board: Chessboard, rows: list[int], chance: Chance) -> Cell:
    lines = board.levels.lines_of(board.queens) if len(rows) > 1 else None
    if lines is not None and (safe := [row for row in rows if board.levels.free(row, lines)]):
        rows = [chance.any_of(safe)]  # nothing beats a safe cell, so spare the other rows
    counts = {row: board.attackers_along(row) for row in rows}
    fewest = min(min(map(counts[row].__getitem__, board.columns(row))) for row in rows)
    return chance.any_of([(r, c) for r in rows for c in board.columns(r) if counts[r][c] == fewest])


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
    parameters = (SEED,)
    search = min_conflicts
    gives_up = Ending(
        Status.STOPPED,
        N_(
            "Min-conflicts gave up. That does not prove that there is no solution: "
            "try another seed, or mrv."
        ),
        instead="mrv",
    )

    def tell(self, at: Position, last: Move, base: int) -> str:
        sentence = _("Queen on {cell}, where the fewest queens attack her.")
        if at.step == 1:
            sentence = _("Queen on {cell}.")
        elif at.event == LIFT:
            sentence = _("The queen on {cell} is attacked, so she is lifted.")
        elif at.event == CLEAR:
            sentence = _("This attempt is stuck, so the queen on {cell} is cleared away.")
        return sentence.format(cell=cell_name(last[1:], base))
