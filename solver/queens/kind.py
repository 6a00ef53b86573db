"""Queens as one kind of problem."""

import re
from typing import Any, Final

from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.words.writers import givens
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


def _is_surely_queens(text: str) -> bool:
    """Tell whether a text is in a notation that only queens have."""
    sample = text[:_SAMPLE].strip()
    return bool(_OWN_SIGNS.search(sample) or _ONE_LINE.fullmatch(sample))


_SAMPLE: Final = 30_000
_OWN_SIGNS: Final = re.compile(
    r"""[♛♕] | \bR\ ?=?\ ?\[ | Reinas\ ?= | \bletting\b | \bqueen\(
    | "(vector|queens|pins|blocked|solutions?)"  # the keys of JSON
    | (?<![A-Za-z])[Qq](?![A-Za-z]).*\n(.*\n)?.*(?<![A-Za-z])[Qq](?![A-Za-z])  # a grid
    """,
    re.VERBOSE,
)
# A vector, pairs or chess squares. A maze needs more than one line, or rows of three cells.
_ONE_LINE: Final = re.compile(
    r"""(\w{1,20}\ ?[=:]\ ?)? [\[({]?
    ( Q?[a-z]?-?\d+\b[,;:\ ]* | [\[(]\d+,\ ?\d+[\])][,;\ ]* )+
    [\])}]?;?""",
    re.VERBOSE,
)
_KEYS: Final = ("rows", "columns", "queens", "start", "pins", "blocked", "initial")

QUEENS_KIND: Final = Kind(
    N_("Queens"), STRATEGIES, make_puzzle, _KEYS, _dump, _load, _is_surely_queens
)
