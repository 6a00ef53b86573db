"""The classroom trace: `dfs` comparison by comparison, worked out from its stream of moves."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from solver.queens.levels import Levels
from solver.queens.puzzle import attackers, vector_of, vector_text
from solver.queens.snapshot import COMPLETE, REMOVE, BareMove, QueensSnapshot
from solver.queens.words.narration import Q
from solver.text.cells import Cell, cell_name
from solver.text.translation import N_, _
from solver.timeline.ending import ALL_FOUND, Status
from solver.timeline.transcript import Transcript


class Continuation(NamedTuple):
    """A search from some step on."""

    path: tuple[Cell, ...]
    next_cell: int  # This one is tried next. It is numbered as in `Levels.scanned_cell`.
    moves: Iterator[BareMove]


class _Comparisons(NamedTuple):
    """The lines for comparing one cell of a level with each queen above it, the topmost first."""

    passed: str  # This is all of them, as one text.
    ends: list[int]  # The line for the queen of each level ends here.
    failures: list[str]  # This line follows, if that queen attacks the cell.


class _Queens:
    """The queens on the board, with the level of the one on each line."""

    def __init__(self, levels: Levels) -> None:
        height, width = levels.puzzle.rows, levels.puzzle.columns
        self._nobody = height  # It is beyond every level.
        self.rows: set[int] = set()
        self.in_column = [height] * width
        self.falling = [height] * (height + width)
        self.rising = [height] * (height + width)

    def place(self, row: int, column: int, level: int) -> None:
        self.rows.add(row)
        self.in_column[column] = self.falling[row - column] = self.rising[row + column] = level

    def lift(self, row: int, column: int) -> None:
        self.place(row, column, self._nobody)
        self.rows.remove(row)


class Trace(Transcript[Q]):
    """In Spanish, its lines are those of the tutorial that students follow."""

    title = N_("Classroom trace")
    suffix = "txt"

    def __init__(
        self,
        levels: Levels,
        go_on_from: Callable[[QueensSnapshot | None], Continuation | None],
        base: int,
    ) -> None:
        self._levels = levels
        self._go_on_from = go_on_from
        self._base = base
        # The same few lines come up millions of times, so each is made once.
        self._comparisons = lru_cache(128)(self._comparison_lines)
        self._changes = lru_cache(128)(self._change_lines)

    def opening(self) -> str:
        levels, base = self._levels, self._base
        line = _("initializing q: at {row} = {empty}")
        lines = [line.format(row=row + base, empty=base - 1) for row in range(levels.puzzle.rows)]
        line = _("pinning x={x} in row {row}")
        lines += [line.format(x=x + base, row=row + base) for row, x in sorted(levels.puzzle.pins)]
        if levels.rows != list(range(len(levels.rows))):
            line = _("level {level} is row {row}")
            for level, row in enumerate(levels.rows):
                lines.append(line.format(level=level + base, row=row + base))
        return "\n".join(lines) + "\n"

    def closing(self, end: Q) -> str:
        if end.status is Status.NO_SOLUTION:
            return _("therefore there is no solution") + "\n"
        if end.outcome is ALL_FOUND:
            return _("therefore there are no more solutions") + "\n"
        vector = vector_of(end.queens, end.puzzle.rows, self._base)
        line = _("q: at {row} = {x}")
        lines = [line.format(row=row + self._base, x=x) for row, x in enumerate(vector)]
        if end.status is Status.SOLVED:
            lines.append(_("therefore {vector}").format(vector=vector_text(vector, self._base)))
        return "\n".join(lines) + "\n" + super().closing(end)

    def steps(self, start: QueensSnapshot | None = None) -> Iterator[str]:
        """Yield the lines of each step after `start`, and then those tried after the last step."""
        search = self._go_on_from(start)
        if search is None:
            return
        levels, base, width = self._levels, self._base, self._levels.puzzle.columns
        assign = _("assign x={x} at level {level}") + "\n"
        erase = _("erase x={x} at level {level}") + "\n"
        queens = _Queens(levels)
        for row, column in search.path:
            queens.place(row, column, levels.level_of[row])
        scan = search.next_cell
        for kind, row, column in search.moves:
            level = levels.level_of[row]
            after_her = level * width + levels.tried_up_to(level, column)
            if kind == REMOVE:
                is_solved = len(queens.rows) == levels.missing
                text = "" if is_solved else self._tries(queens, scan, self._end_of_scan(queens))
                queens.lift(row, column)
                scan = after_her
                yield text + erase.format(x=column + base, level=level + base)
            else:
                text = self._tries(queens, scan, after_her)
                queens.place(row, column, level)
                scan = after_her if kind == COMPLETE else (level + 1) * width
                yield text + assign.format(x=column + base, level=level + base)
        yield self._tries(queens, scan, self._end_of_scan(queens))

    def bytes_per_step(self, near: QueensSnapshot) -> float:
        cells = near.puzzle.rows * near.puzzle.columns
        sample = list(islice(self.steps(near), max(20_000 // cells, 1)))
        return sum(map(len, sample)) / max(len(sample), 1)

    def _end_of_scan(self, queens: _Queens) -> int:
        """Return where trying ends when no cell is safe: past every row that can stay empty."""
        return (len(queens.rows) + self._levels.spare + 1) * self._levels.puzzle.columns

    def _tries(self, queens: _Queens, first: int, end: int) -> str:
        """Return the lines for trying the cells from one number up to another."""
        levels, width = self._levels, self._levels.puzzle.columns
        in_column, falling, rising = queens.in_column, queens.falling, queens.rising
        lines = []
        while first < end:
            level, first_index = divmod(first, width)
            row, open_cells = levels.rows[level], levels.open[levels.rows[level]]
            first_column = levels.first_column if level == 0 else 0
            changes = self._changes(level)
            passed, ends, failures = self._comparisons(level)
            if first_index == 0 and level > 0 and levels.rows[level - 1] not in queens.rows:
                text = _("leaving level {level} empty")
                lines.append(text.format(level=level - 1 + self._base) + "\n")
            for index in range(first_index, min(end - level * width, width)):
                x = (first_column + index) % width
                attacker = min(in_column[x], falling[row - x], rising[row + x], level)
                if open_cells >> x & 1:
                    lines.append(changes[index] + passed[: ends[attacker]] + failures[attacker])
                else:
                    lines.append(changes[index] + self._closed_line(level, x) + "\n")
            first = (level + 1) * width
        return "".join(lines)

    def _comparison_lines(self, level: int) -> _Comparisons:
        passed, failures = [], []
        for distance in range(level, -1, -1):
            figures = {"i": distance, "level": level + self._base}
            passed.append(_("test loop at {i} level {level}").format(**figures) + "\n")
            failures.append(_("failed test loop {i} level {level}").format(**figures) + "\n")
        failures[-1] = ""  # At a distance of 0, the cell has passed every queen.
        return _Comparisons("".join(passed), list(accumulate(map(len, passed))), failures)

    def _change_lines(self, level: int) -> list[str]:
        """Return the line that comes before each cell of a level. The first has none."""
        width = self._levels.puzzle.columns
        cells = map(self._levels.scanned_cell, range(level * width, (level + 1) * width))
        columns = [column + self._base for _row, column in cells]
        line = _("change mx from {a} to {b} at level {level}") + "\n"
        return [
            "",
            *(line.format(a=a, b=b, level=level + self._base) for a, b in pairwise(columns)),
        ]

    def _closed_line(self, level: int, x: int) -> str:
        puzzle, base = self._levels.puzzle, self._base
        cell = self._levels.rows[level], x
        if puzzle.is_blocked(cell):
            return _("blocked cell x={x} at level {level}").format(x=x + base, level=level + base)
        pin = cell_name(min(attackers(cell, puzzle.pins)), base)
        return _("failed against the pin on {pin} level {level}").format(
            pin=pin, level=level + base
        )
