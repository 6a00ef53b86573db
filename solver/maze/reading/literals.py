"""Find a grid that is written as a literal of some programming language. Nothing is run."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final, NamedTuple

from solver.maze.maze import Maze
from solver.maze.reading.grid import Row
from solver.maze.reading.other_lines import is_prose
from solver.maze.reading.splitting import is_cell, list_items

_BRACKETED: Final = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_QUOTED: Final = re.compile(r"""\"([^"\n]*)"|'([^'\n]*)'""")
# Commas, comments and a call such as list(...) may stand between two rows.
_BETWEEN_ROWS: Final = re.compile(
    r"(?:[\s,;+()]|(?:#|//)[^\n]*\n|/\*[^*]*\*/|list|new \w+|\.toCharArray\(\))*"
)
_LONGEST_GAP: Final = 300
_MOST_PIECES: Final = 8 * Maze.most_side


class Literal(NamedTuple):
    """A literal is rows that follow one another in a text, from `start` to `end`."""

    rows: list[Row]
    start: int
    end: int

    @property
    def is_wide(self) -> bool:
        """Tell it from a list of pairs, such as the four directions or a route."""
        return len(self.rows) > 1 and max(map(len, self.rows)) > 2


def literals_in(text: str) -> list[Literal]:
    """Return every list of lists or of strings that could be a grid, the largest first."""
    found = [each for each in _runs(text, _BRACKETED, list_items) if _holds_cells(each)]
    if not any(each.is_wide for each in found):
        found += [each for each in _runs(text, _QUOTED, str) if _holds_lines(each)]
    return sorted(found, key=lambda each: (each.is_wide, sum(map(len, each.rows))), reverse=True)


def _runs(text: str, piece: re.Pattern[str], split: Callable[[str], Row]) -> Iterator[Literal]:
    """Yield each run of pieces that have nothing but punctuation between them."""
    rows: list[Row] = []
    start = end = 0
    for match in islice(piece.finditer(text), _MOST_PIECES):
        row = split(match[match.lastindex or 0])
        if not row:  # As in int[][].
            continue
        gap = text[end : min(match.start(), end + _LONGEST_GAP)]
        if rows and (len(gap) == _LONGEST_GAP or not _BETWEEN_ROWS.fullmatch(gap)):
            yield Literal(rows, start, end)
            rows = []
        if not rows:
            start = match.start()
        rows.append(row)
        end = match.end()
    if rows:
        yield Literal(rows, start, end)


def _holds_cells(literal: Literal) -> bool:
    """Tell whether most rows are cells. One bad cell is then refused, and not passed over."""
    rows = [row for row in literal.rows if len(row) > 1 and all(map(is_cell, set(row)))]
    return 2 * len(rows) > len(literal.rows)


def _holds_lines(literal: Literal) -> bool:
    """Tell whether the strings are rows, rather than words or the cells of a spreadsheet."""
    rows = [row for row in literal.rows if len(row) > 2 and not is_prose("".join(row))]
    return len(rows) > 1 and 2 * len(rows) > len(literal.rows)
