"""Min-conflicts: put every queen down, then keep moving an attacked one to a better cell."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from solver.queens.levels import cached_columns_in
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import Move
from solver.queens.strategies.local.board import Chessboard
from solver.queens.strategies.local.narration import LocalNarrator
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.queens.strategies.local.strategy import LocalStrategy
from solver.queens.words.narration import AttackCounts, Marks, QueensExplanation
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.code import Code, code_of
from solver.timeline.ending import Ending, Status
from solver.timeline.parameter import SEED, Parameter, Values
from solver.timeline.strategy import Rule

FILL, LIFT, PUT, CLEAR, START = range(5)

MOST_USUAL_REPAIRS: Final = 400  # This caps the default. A board of any size needs about 50.
FEWEST_ATTEMPTS: Final = 40
# The search gives up after about this many repairs. Starting again counts as some of them.
REPAIR_BUDGET: Final = FEWEST_ATTEMPTS * MOST_USUAL_REPAIRS
COST_OF_A_RESTART: Final = 50


def _usual_repairs(puzzle: Puzzle) -> int:
    return min(3 * puzzle.queens, MOST_USUAL_REPAIRS)


REPAIRS: Final = Parameter(
    "repairs", N_("Repairs"), _usual_repairs, 1, 10**6, N_("how many, before it starts again")
)


def min_conflicts(
    board: Chessboard, chance: Chance, max_repairs: int, max_attempts: int
) -> Iterator[int]:
    """Fill the board greedily and repair it, and start again if that takes too long."""
    if not board.queens:
        board.place(start_cell(board))
        yield START
    for _attempt in range(max_attempts):
        # Each queen goes where she is least attacked.
        for row in rows_to_fill(board):
            board.place(least_attacked(board, [row], chance))
            yield FILL
        for _repair in range(max_repairs):
            if board.is_solved:
                return
            # Lift any queen that is attacked.
            board.lift(chance.any_of(board.attacked_queens()))
            yield LIFT
            # Put her on the best cell of an empty row.
            rows = empty_rows(board)
            board.place(least_attacked(board, rows, chance))
            yield PUT
        if board.is_solved:
            return
        # This attempt is stuck.
        for queen in newest_first(board):
            board.lift(queen)
            yield CLEAR


def attempts_allowed(repairs: int) -> int:
    """Return how often to start before giving up. Short attempts are cheap, so there are more."""
    return max(FEWEST_ATTEMPTS, REPAIR_BUDGET // (repairs + COST_OF_A_RESTART))


def empty_rows(board: Chessboard) -> list[int]:
    """Return the rows without a queen that have a cell neither blocked nor attacked by a pin."""
    levels = board.levels
    return [row for row in levels.rows if row not in board.queens and levels.open[row]]


def rows_to_fill(board: Chessboard) -> list[int]:
    """Return an empty row for each queen that is not on the board yet."""
    return empty_rows(board)[: board.missing - len(board.queens)]


def newest_first(board: Chessboard) -> list[Cell]:
    """Return the queens, from the last one placed to the first."""
    return list(reversed(board.queens.values()))


def start_cell(board: Chessboard) -> Cell:
    """Return the puzzle's start cell or, if no queen can go there, the next one where she can."""
    levels = board.levels
    row = empty_rows(board)[0]
    columns = cached_columns_in(levels.open[row])
    if row == levels.rows[0]:
        columns = levels.from_start(columns)
    return row, columns[0]


def least_attacked(board: Chessboard, rows: list[int], chance: Chance) -> Cell:
    """Return the cell of these empty rows that the fewest queens attack. Of equals, it is any."""
    levels = board.levels
    if len(rows) > 1:
        # Nothing beats a safe cell, so one row that has one spares counting the others.
        lines = levels.lines_of(board.queens.values())
        safe_rows = [row for row in rows if levels.free(row, lines)]
        if safe_rows:
            rows = [chance.any_of(safe_rows)]
    fewest = levels.puzzle.queens  # No cell has this many attackers.
    best: list[Cell] = []
    for row in rows:
        attackers = board.attackers_along(row)
        for column in cached_columns_in(levels.open[row]):
            if attackers[column] > fewest:
                continue
            if attackers[column] < fewest:
                fewest, best = attackers[column], []
            best.append((row, column))
    return chance.any_of(best)


class MinConflicts(LocalStrategy):
    """Min-conflicts with a greedy first board, and with restarts."""

    name = "min-conflicts"
    title = N_("Min-conflicts")
    summary = N_("Fills the board at once, then repairs the attacks one by one.")
    rules = (
        Rule(N_("Put a queen on the least attacked cell of each row."), (START, FILL)),
        Rule(N_("Lift a queen that is attacked."), (LIFT,)),
        Rule(N_("Put her on the least attacked cell of her row, or of an empty one."), (PUT,)),
        Rule(N_("If that goes on too long, clear the board and start again."), (CLEAR,)),
    )
    parameters = (SEED, REPAIRS)
    gives_up = Ending(
        Status.STOPPED,
        N_(
            "Min-conflicts gave up. That does not prove that there is no solution: "
            "try another seed, or mrv."
        ),
        better_strategy="mrv",
    )

    def __init__(self, puzzle: Puzzle, values: Values = ()) -> None:
        super().__init__(puzzle, values)
        self.narrator = MinConflictsNarrator(self.levels, self.uses_start)

    def begin(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        if len(empty_rows(board)) < board.missing:
            return iter(())  # The pins leave too few rows to fill, so it gives up at once.
        return super().begin(board, chance)

    def search(self, board: Chessboard, chance: Chance) -> Iterator[int]:
        repairs = self.whole_number(REPAIRS)
        return min_conflicts(board, chance, repairs, attempts_allowed(repairs))

    def code(self) -> Code:
        return code_of(min_conflicts)


class MinConflictsNarrator(LocalNarrator):
    """It gives the reason for each move, and scores the cells that a lifted queen can go to."""

    def explain_move(self, snapshot: LocalSnapshot, move: Move, base: int) -> QueensExplanation:
        marks = Marks(row=move.row)
        if snapshot.event == START:
            text = _("Queen on {cell}.")
        elif snapshot.event == LIFT:
            text = _("The queen on {cell} is attacked, so she is lifted.")
            marks = Marks(row=move.row, attack_counts=partial(_attacks_once_put_down, snapshot))
        elif snapshot.event == CLEAR:
            text = _("A restart: this attempt is stuck, so the queen on {cell} is cleared away.")
        else:
            text = _("Queen on {cell}, where the fewest queens attack her.")
        sentence = text.format(cell=cell_name(move.cell, base))
        return QueensExplanation(sentence, snapshot.event, marks)


def _attacks_once_put_down(snapshot: LocalSnapshot, rows: range, columns: range) -> AttackCounts:
    """Return the attacks that there would be with the lifted queen on each of these cells."""
    board = Chessboard(snapshot.levels, snapshot.path)
    in_cells = {
        (row, column): board.attacks + board.attackers((row, column))
        for row in empty_rows(board)
        for column in cached_columns_in(snapshot.levels.open[row])
        if row in rows and column in columns
    }
    best = least_attacked(board, empty_rows(board), Chance(0))
    return AttackCounts(in_cells, board.attacks + board.attackers(best))
