"""Is this board a solution? If not, what is wrong with it?"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Final

from solver.queens.puzzle import Puzzle, attacking_pairs, is_at_peace, shared_line
from solver.queens.words.writers import Report
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, listed, ngettext, number
from solver.timeline.ending import Status

MOST_ATTACKS: Final = 10_000


@dataclass(frozen=True)
class Verdict:
    """All that is wrong with some queens as an answer to a puzzle."""

    puzzle: Puzzle
    queens: tuple[Cell, ...]  # These are those on the board, each once.
    attacks: tuple[tuple[Cell, Cell], ...]
    outside: tuple[Cell, ...]
    repeated: tuple[Cell, ...]

    @property
    def on_blocked(self) -> list[Cell]:
        return [queen for queen in self.queens if self.puzzle.is_blocked(queen)]

    @property
    def missing(self) -> int:
        return self.puzzle.queens - len(self.queens)

    @property
    def sound(self) -> bool:
        """Tell whether nothing is wrong, though queens may be missing."""
        faults = self.attacks or self.outside or self.repeated or self.on_blocked
        return not faults and self.missing >= 0 and self.puzzle.pins.issubset(self.queens)

    @property
    def valid(self) -> bool:
        return self.sound and self.missing == 0

    def problems(self, base: int, most: int = MOST_ATTACKS) -> list[str]:
        """Return a sentence for each fault, up to so many of each kind."""
        found = [_attack_text(*pair, base) for pair in self.attacks[:most]]
        if len(self.attacks) > most or len(self.attacks) == MOST_ATTACKS:
            found.append(_("There are more attacks than these."))
        for cells, message in (
            (self.outside, _("The queen on {cell} is outside the {size} board.")),
            (self.repeated, _("The cell {cell} is given more than once.")),
            (self.on_blocked, _("The queen on {cell} is on a blocked cell.")),
            (sorted(self.puzzle.pins.difference(self.queens)), _("The pin on {cell} is missing.")),
        ):
            size = self.puzzle.size
            found += [message.format(cell=cell_name(c, base), size=size) for c in cells[:most]]
        if self.missing < 0:
            found.append(
                ngettext(
                    "There is {n} queen too many.", "There are {n} queens too many.", -self.missing
                )
            )
        elif self.missing > len(self.outside):
            found.append(self._missing_text(base))
        return found

    def report(self, base: int) -> Report:
        """Return the board in the form that the writers take."""
        if self.valid:
            return Report(
                self.puzzle,
                self.queens,
                Status.SOLVED,
                _("Correct"),
                _("No two queens attack each other."),
            )
        headline = _("Incomplete") if self.sound else _("Not a solution")
        return Report(
            self.puzzle, self.queens, Status.STOPPED, headline, " ".join(self.problems(base, 3))
        )

    def _missing_text(self, base: int) -> str:
        text = ngettext("{n} queen is missing.", "{n} queens are missing.", self.missing)
        empty = sorted(set(range(self.puzzle.rows)) - {row for row, _column in self.queens})
        if len(empty) != self.missing or len(empty) > 6:
            return text
        rows = listed([number(row + base) for row in empty])
        return f"{text} " + ngettext(
            "Row {rows} is empty.", "Rows {rows} are empty.", len(empty)
        ).format(rows=rows)


def check(puzzle: Puzzle, queens: Iterable[Cell]) -> Verdict:
    """Judge any queens, even some that are off the board or given twice."""
    inside: set[Cell] = set()
    outside, repeated = [], []
    for queen in queens:
        if not puzzle.contains(queen):
            outside.append(queen)
        elif queen in inside:
            repeated.append(queen)
        else:
            inside.add(queen)
    attacks = []
    if not is_at_peace(inside):
        attacks = sorted(islice(attacking_pairs(inside), MOST_ATTACKS))
    return Verdict(puzzle, tuple(sorted(inside)), tuple(attacks), tuple(outside), tuple(repeated))


def _attack_text(one: Cell, other: Cell, base: int) -> str:
    message = {
        "row": _("The queens on {one} and {other} share a row."),
        "column": _("The queens on {one} and {other} share a column."),
    }.get(shared_line(one, other), _("The queens on {one} and {other} share a diagonal."))
    return message.format(one=cell_name(one, base), other=cell_name(other, base))
