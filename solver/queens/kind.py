"""Queens as one kind of problem."""

from typing import Any, Final

from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.strategies import STRATEGIES
from solver.queens.writers import givens
from solver.text.fields import cell_of, cells_of, whole_number
from solver.text.translation import N_
from solver.timeline.problem import Kind


def _dump(puzzle: Puzzle) -> dict[str, Any]:
    size = {"rows": puzzle.rows, "columns": puzzle.columns, "queens": puzzle.queens}
    initial = [[row + 1, column + 1] for row, column in puzzle.first_board()]
    return size | givens(puzzle, 1) | ({"initial": initial} if initial else {})


def _load(fields: dict[str, Any]) -> Puzzle:
    rows = whole_number(fields, "rows")
    columns = whole_number(fields, "columns", rows)
    queens = whole_number(fields, "queens", min(rows, columns))
    pins, blocked = cells_of(fields, "pins", 1), cells_of(fields, "blocked", 1)
    start = cell_of(fields, "start", 1) or (0, 0)
    puzzle = make_puzzle(rows, columns, queens, start, pins, blocked)
    return puzzle.with_initial(cells_of(fields, "initial", 1), 1)


_KEYS: Final = ("rows", "columns", "queens", "start", "pins", "blocked", "initial")

QUEENS_KIND: Final = Kind(
    N_("Queens"), STRATEGIES, make_puzzle, _KEYS, _dump, _load, lambda _text: 1
)
