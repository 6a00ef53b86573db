"""The cells that are still possible for each row's queen, and the ways to run out of them."""

from __future__ import annotations

from typing import Final, NamedTuple

from solver.queens.levels import Levels, cached_columns_in
from solver.queens.masks import by_columns, falling, rising, union
from solver.queens.strategies.frontiers.board import Board
from solver.text.translation import N_, _


class Revision(NamedTuple):
    """Some cells that left a row's domain, since no cell of another row agreed with them."""

    row: int
    cells: int
    other_row: int
    other_domain: int  # This is what the other row had left at that moment.


class Domains(dict[int, int]):
    """The domain of each row that is still to be decided, in the order of the search's levels.

    A domain is a bit mask: bit 0 is set if the row's queen can still stand in column 0, and so on.
    """

    __slots__ = ("board", "levels", "missing", "revisions")
    board: Board
    levels: Levels
    missing: int  # So many queens are still to be placed.
    revisions: list[Revision]  # The narrator retells these.

    @staticmethod
    def before_inference(levels: Levels, board: Board) -> Domains:
        """Return the free cells of a board's open rows, as if its newest queen attacked nothing."""
        decided = {each.row for each in board.lineage()}
        lines = board.parent.lines if board.parent else 0
        domains = Domains(
            {row: levels.free(row, lines) for row in levels.rows if row not in decided}
        )
        domains.board = board
        domains.levels = levels
        domains.missing = levels.missing - board.placed
        domains.revisions = []
        return domains

    def copy_for(self, child: Board) -> Domains:
        """Return the domains of a child, which are its parent's until inference prunes them."""
        domains = Domains(self)
        del domains[child.row]
        domains.board = child
        domains.levels = self.levels
        domains.missing = self.levels.missing - child.placed
        domains.revisions = []
        return domains

    def remove(self, row: int, cells: int, because_of: int) -> None:
        """Take some cells out of a row's domain, and note the other row that rules them out."""
        self[row] &= ~cells
        self.revisions.append(Revision(row, cells, because_of, self[because_of]))

    def size(self, row: int) -> int:
        return self[row].bit_count()

    def columns(self, row: int) -> tuple[int, ...]:
        """Return the columns of a row's domain, from the left."""
        return cached_columns_in(self[row])

    def sizes(self) -> dict[int, int]:
        """Return the size of each domain that is not empty."""
        return {row: domain.bit_count() for row, domain in self.items() if domain}

    def count_columns(self) -> int:
        """Return how many columns are in the domain of some row."""
        return union(self.values()).bit_count()

    def count_attacks(self, row: int) -> dict[int, int]:
        """Return, for each column of a row's domain, how many cells of the others it attacks."""
        height, width = self.levels.puzzle.rows, self.levels.puzzle.columns
        others = [0 if other == row else self.get(other, 0) for other in range(height)]
        # Each of these has a mask for each line of its direction, with that line's cells.
        in_column = by_columns(others, width)
        on_rising = by_columns(rising(others), width + height)
        on_falling = by_columns(falling(others), width + height)
        rows_below = height - 1 - row
        return {
            column: in_column[column].bit_count()
            + on_rising[column + row].bit_count()
            + on_falling[column + rows_below].bit_count()
            for column in self.columns(row)
        }


class DeadEnd(NamedTuple):
    """Why a board was given up without trying a cell. The narrator only repeats this."""

    reason: str  # It is a clause that is marked for translation, and may name the two rows.
    row: int | None = None  # This row has no cell left.
    other_row: int | None = None  # No cell of this one agreed with its last cells.

    def clause(self, base: int) -> str:
        """Return the reason in the user's language, to be put into a sentence."""
        row = None if self.row is None else self.row + base
        other = None if self.other_row is None else self.other_row + base
        return _(self.reason).format(row=row, other=other)


_EMPTY_DOMAIN: Final = N_("row {row} has no safe cell")
_TOO_FEW_ROWS: Final = N_("too few rows have a free cell")
TOO_FEW_COLUMNS: Final = DeadEnd(N_("too few columns have a free cell"))


def too_few_rows(domains: Domains, empty_rows: list[int]) -> DeadEnd:
    """Return the dead end for some empty domains. One is reason enough if no row can be spared."""
    row = empty_rows[0] if empty_rows else None
    if domains.levels.spare == 0:
        return DeadEnd(_EMPTY_DOMAIN, row)
    return DeadEnd(_TOO_FEW_ROWS, row)
