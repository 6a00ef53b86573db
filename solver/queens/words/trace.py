"""The classroom trace: `dfs` comparison by comparison, derived from its stream of moves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice, pairwise
from typing import cast

from solver.queens.puzzle import attackers
from solver.queens.strategies.frontiers.walk import TreeWalk
from solver.queens.strategy import COMPLETE, REMOVE, Position, QueensStrategy
from solver.queens.words.writers import vector_of, vector_text
from solver.text.cells import cell_name
from solver.text.translation import N_, _
from solver.timeline.ending import ALL_FOUND, Status, stopped_line
from solver.timeline.strategy import Hurry
from solver.timeline.transcript import Transcript


class Tracer(Transcript):
    title = N_("Classroom trace")
    suffix = "txt"

    def __init__(self, strategy: QueensStrategy, base: int) -> None:
        self._strategy, self._levels, self._base = strategy, strategy.levels, base
        # The same few lines come up millions of times, so each is made once.
        self._comparisons = lru_cache(128)(self._comparison_lines)
        self._changes = lru_cache(128)(self._change_lines)
        self._assign = _("assign x={x} at level {level}") + "\n"
        self._erase = _("erase x={x} at level {level}") + "\n"

    def opening(self) -> str:
        levels, base = self._levels, self._base
        line = _("initializing q: at {row} = {empty}")
        lines = [line.format(row=row + base, empty=base - 1) for row in range(levels.puzzle.rows)]
        line = _("pinning x={x} in row {row}")
        lines += [line.format(x=x + base, row=row + base) for row, x in sorted(levels.puzzle.pins)]
        if levels.rows != list(range(len(levels.rows))):
            line = _("level {level} is row {row}")
            lines += [line.format(level=i + base, row=r + base) for i, r in enumerate(levels.rows)]
        return "\n".join(lines) + "\n"

    def closing(self, end: Position) -> str:
        if end.status is Status.NO_SOLUTION:
            return _("therefore there is no solution") + "\n"
        if end.outcome is ALL_FOUND:
            return _("therefore there are no more solutions") + "\n"
        vector = vector_of(end.queens, end.puzzle.rows, self._base)
        line = _("q: at {row} = {x}")
        lines = [line.format(row=row + self._base, x=x) for row, x in enumerate(vector)]
        if end.status is not Status.SOLVED:
            return "\n".join(lines) + "\n" + stopped_line(end.strategy.reason(end))
        lines.append(_("therefore {vector}").format(vector=vector_text(vector, self._base)))
        return "\n".join(lines) + "\n"

    def steps(self, start: Position | None = None) -> Iterator[str]:
        """The lines of each step after `start`, and last those tried after the final step."""
        levels, base = self._levels, self._base
        height, width = levels.puzzle.rows, levels.puzzle.columns
        walk = cast(TreeWalk, self._strategy.walk(Hurry(allowed=False)))
        if start:
            walk.resume(start)
        path, scan, moves = walk.snapshot.path, walk.snapshot.ahead.start, walk.later_moves()
        if self._strategy.ending_at_once() or (start and not start.goes_on):
            return
        # The level of the queen on each line; `height` where there is none.
        in_column, falling, rising = [height] * width, *([height] * (height + width) for _i in "ab")

        def mark(row: int, column: int, level: int) -> None:
            in_column[column] = falling[row - column] = rising[row + column] = level

        def candidates(first: int, end: int) -> Iterator[str]:
            while first < end:
                level, index = divmod(first, width)
                row, offset = levels.rows[level], 0 if level else levels.first_column
                changes, (text, ends, failures) = self._changes(level), self._comparisons(level)
                if index == 0 and level and levels.rows[level - 1] not in filled:
                    yield _("leaving level {level} empty").format(level=level - 1 + base) + "\n"
                for tried in range(index, min(end - level * width, width)):
                    x = (tried + offset) % width
                    culprit = min(in_column[x], falling[row - x], rising[row + x], level)
                    if levels.open[row] >> x & 1:
                        yield changes[tried] + text[: ends[culprit]] + failures[culprit]
                    else:
                        yield changes[tried] + self._closed_line(level, x)
                first = (level + 1) * width

        def end_of(queens: int) -> int:
            """Where the scan ends when no cell is safe: past every row that can stay empty."""
            return (queens + levels.spare + 1) * width

        filled = {row for row, _column in path}
        for row, column in path:
            mark(row, column, levels.level_of[row])
        solved = len(filled) == levels.missing
        for kind, row, column in moves:
            level = levels.level_of[row]
            after = level * width + levels.tried_up_to(level, column)
            end = after if kind != REMOVE else scan if solved else end_of(len(filled))
            text = "".join(candidates(scan, end))
            if kind == REMOVE:
                filled.remove(row)
                mark(row, column, height)
                scan, line = after, self._erase
            else:
                filled.add(row)
                mark(row, column, level)
                scan, line = after if kind == COMPLETE else (level + 1) * width, self._assign
            solved = kind == COMPLETE
            yield text + line.format(x=column + base, level=level + base)
        yield "".join(candidates(scan, end_of(0)))

    def bytes_a_step(self, at: Position) -> float:
        sample = list(
            islice(self.steps(at), max(20_000 // (at.puzzle.rows * at.puzzle.columns), 1))
        )
        return sum(map(len, sample)) / max(len(sample), 1)

    def _comparison_lines(self, level: int) -> tuple[str, list[int], list[str]]:
        """A level's comparisons as one text, where each ends, and the line for its failure."""
        passed, failed = (
            _("test loop at {i} level {level}"),
            _("failed test loop {i} level {level}"),
        )
        distances, shown = range(level, -1, -1), level + self._base
        lines = [passed.format(i=i, level=shown) + "\n" for i in distances]
        failures = [failed.format(i=i, level=shown) + "\n" if i else "" for i in distances]
        return "".join(lines), list(accumulate(map(len, lines))), failures

    def _change_lines(self, level: int) -> list[str]:
        width, line = self._levels.puzzle.columns, _("change mx from {a} to {b} at level {level}")
        scans = range(level * width, (level + 1) * width)
        xs = [self._levels.scanned_cell(scan)[1] + self._base for scan in scans]
        shown = level + self._base
        return ["", *(line.format(a=a, b=b, level=shown) + "\n" for a, b in pairwise(xs))]

    def _closed_line(self, level: int, x: int) -> str:
        puzzle, base, cell = self._levels.puzzle, self._base, (self._levels.rows[level], x)
        if puzzle.is_blocked(cell):
            return (
                _("blocked cell x={x} at level {level}").format(x=x + base, level=level + base)
                + "\n"
            )
        pin = cell_name(min(attackers(cell, puzzle.pins)), base)
        return (
            _("failed against the pin on {pin} level {level}").format(pin=pin, level=level + base)
            + "\n"
        )
