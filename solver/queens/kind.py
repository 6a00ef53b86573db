"""Queens as one kind of problem."""

import re
from dataclasses import replace
from typing import Final

from solver.queens.puzzle import Puzzle, make_puzzle
from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.registry import STRATEGIES
from solver.queens.words.writers import WRITERS, givens, report_of, require_letters
from solver.text.fields import cell_of, cells_of, whole_number
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.kind import Fields, Kind
from solver.timeline.parameter import Values

_EXERCISE_SIZES: Final = {"bfs": 4, "ids": 4, "hill-climbing": 5}
_USUAL_EXERCISE_SIZE: Final = 6

_SAMPLE: Final = 30_000  # So many characters are enough to tell a text's kind.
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


class QueensKind(Kind[Puzzle, QueensSnapshot]):
    """How a puzzle of queens is saved, written and varied."""

    name = "queens"
    title = N_("Queens")
    noun = N_("queens")
    purpose = N_("{strategy} is for queens.")
    strategies = STRATEGIES
    keys = ("rows", "columns", "queens", "start", "pins", "blocked", "initial")
    formats = tuple(WRITERS)
    usual_sizes = "4..12"

    def first(self) -> Puzzle:
        return make_puzzle()

    def dump(self, problem: Puzzle) -> Fields:
        size = {"rows": problem.rows, "columns": problem.columns, "queens": problem.queens}
        fields: Fields = {**size, **givens(problem, 1)}
        if first_board := problem.first_board():
            fields["initial"] = [[row + 1, column + 1] for row, column in first_board]
        return fields

    def load(self, fields: Fields) -> Puzzle:
        rows = whole_number(fields, "rows")
        columns = whole_number(fields, "columns", rows)
        queens = whole_number(fields, "queens", min(rows, columns))
        pins, blocked = cells_of(fields, "pins", 1), cells_of(fields, "blocked", 1)
        start = cell_of(fields, "start", 1) or (0, 0)
        puzzle = make_puzzle(rows, columns, queens, start, pins, blocked)
        return puzzle.with_initial(cells_of(fields, "initial", 1), 1)

    def old_defaults(self, version: int, strategy: str) -> Values:
        if version == 1 and strategy == "min-conflicts":
            return (("repairs", 400),)
        return ()

    def is_surely(self, text: str) -> bool:
        sample = text[:_SAMPLE].strip()
        return bool(_OWN_SIGNS.search(sample) or _ONE_LINE.fullmatch(sample))

    def write(self, snapshot: QueensSnapshot, format_name: str, base: int) -> str:
        return WRITERS[format_name](report_of(snapshot, base), base)

    def require_format(self, problem: Puzzle, format_name: str) -> None:
        if format_name == "chess":
            require_letters(problem)

    def size_fields(self, problem: Puzzle) -> dict[str, int]:
        return {"rows": problem.rows, "columns": problem.columns}

    def of_size(self, like: Puzzle, size: int) -> Puzzle:
        return make_puzzle(size)

    def describe_family(self, like: Puzzle) -> str:
        return _("It starts from plain square boards, with a queen for each row.")

    def exercise(self, like: Puzzle, chance: Chance, attempt: int, needs_costs: bool) -> Puzzle:
        """Return another start in the same row; and later, more and more blocked cells too."""
        cells = [(row, column) for row in range(like.rows) for column in range(like.columns)]
        most_blocked = min(attempt // like.columns, len(cells) // 4)
        blocked = chance.some_of(cells, chance.any_of(range(most_blocked + 1)))
        start_row, _column = like.start
        start = start_row, chance.any_of(range(like.columns))
        return replace(like.with_blocked(cell for cell in blocked if cell != start), start=start)

    def exercise_size(self, strategy: str) -> int:
        return _EXERCISE_SIZES.get(strategy, _USUAL_EXERCISE_SIZE)
