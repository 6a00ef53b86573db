"""What the words of a statement say about its data: they may say that it is no answer."""

from typing import Final

from solver.queens.answers.kinds import WORDS, Kind
from solver.queens.answers.patterns import Pattern, Statement
from solver.queens.answers.pieces import Piece, Queen, Row
from solver.queens.answers.refusals import not_queens, unreadable

# "The start cell (1, 1) is blocked", or "(1, 1) after 3 steps".
_CELL_OF_THE_SEARCH: Final = Pattern("START | ^ [^GROUP]* GROUP ANY* COUNTER")
# "blocks = [[1, 1], [2, 3]]".
_OTHER_CELLS: Final = Pattern("CONSTRAINT LINK? [GROUP NUMBER]")
# "Nodes per level: [4, 6, 4, 2]".
_LIST_OF_COUNTERS: Final = Pattern(
    "^ (COUNTER [COUNTER PLAIN_WORD]* | TOTAL) LINK? (GROUP COMMA* | [NUMBER COMMA]+) $"
)


def as_labelled(data: list[Piece], statement: Statement) -> list[Piece]:
    """Return the data with their label, or nothing if the words show them to be prose."""
    if not data:
        return data
    first = data[0]
    only_queen = first if len(data) == 1 and isinstance(first, Queen) else None
    if only_queen and _CELL_OF_THE_SEARCH.is_in(statement):
        return []
    if _OTHER_CELLS.is_in(statement):
        name = _OTHER_CELLS.spans_in(statement)[0].start
        raise not_queens(statement.tokens[name].text)
    if only_queen and statement.has(Kind.MOVE):  # "Removing the queen at (1, 2)"
        raise unreadable(statement.source)
    if only_queen:
        only_queen.is_alone = True
        only_queen.label += tuple(kind for kind in statement.kinds if kind in WORDS)
    if isinstance(first, Row) and not first.label:
        kinds = statement.kinds
        first.label = kinds[: kinds.index(Kind.GROUP)] if Kind.GROUP in kinds else kinds
    return [] if _LIST_OF_COUNTERS.is_in(statement) else data
