"""The classroom trace: `dfs` comparison by comparison, derived from its stream of moves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice, pairwise
from statistics import median_high

from solver.formats.writers import stopped_line, vector_of, vector_text
from solver.i18n import _
from solver.levels import Levels
from solver.moves import COMPLETE, PLACE, PUT_BACK, REMOVE, Position
from solver.outcome import reason
from solver.puzzle import Puzzle, attackers, cell_name
from solver.run import Run, finish, stopped
from solver.snapshot import Ending, Snapshot
from solver.strategies.dfs import DepthFirst

ACTIONS = {PLACE: "place", COMPLETE: "place", REMOVE: "remove", PUT_BACK: "put-back"}


class Tracer:
    def __init__(self, levels: Levels, base: int) -> None:
        self._levels, self._base = levels, base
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

    def closing(self, end: Snapshot) -> str:
        if end.outcome.status == "no-solution":
            return _("therefore there is no solution") + "\n"
        if end.outcome is Ending.ALL_FOUND:
            return _("therefore there are no more solutions") + "\n"
        vector = vector_of(end.queens, end.puzzle.rows, self._base)
        line = _("q: at {row} = {x}")
        lines = [line.format(row=row + self._base, x=x) for row, x in enumerate(vector)]
        if end.outcome.status != "solved":
            return "\n".join(lines) + "\n" + stopped_line(reason(end))
        lines.append(_("therefore {vector}").format(vector=vector_text(vector, self._base)))
        return "\n".join(lines) + "\n"

    def steps(self, start: Position | None = None) -> Iterator[str]:
        """The lines of each step after `start`, and last those tried after the final step."""
        levels, base = self._levels, self._base
        height, width = levels.puzzle.rows, levels.puzzle.columns
        search = DepthFirst(levels)
        moves = search.moves(start)
        scan = search.position().scan
        if scan is None:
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

        filled = {row for row, _column in search.path}
        for row, column in search.path:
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


def trace_text(run: Run, last_step: int, base: int, halt: bool = True) -> Iterator[str]:
    """The trace of a fresh `dfs` run: to its end, to a step or, with `halt`, to a solution."""
    tracer = Tracer(run.levels, base)
    yield tracer.opening()
    steps = tracer.steps()
    for count in _stretches(run, last_step, halt):
        yield "".join(islice(steps, count))
        if run.snapshot.ending is Ending.SOLVED and run.step < last_step and not halt:
            yield tracer.closing(run.snapshot)
    if run.snapshot.ending in (Ending.EXHAUSTED, Ending.ALL_FOUND):
        yield from steps
    yield tracer.closing(stopped(run.snapshot, Ending.STEP_LIMIT))


def answer_key(run: Run, last_step: int, base: int, halt: bool = True) -> Iterator[str]:
    """A CSV line for each step of a fresh run of any strategy."""
    yield "step,action,row,column,vector\n"
    start = run.snapshot
    vector = vector_of(start.puzzle.pins, start.puzzle.rows, base)
    moves = enumerate(start.strategy(start.levels, start.seed).moves(), 1)
    for count in _stretches(run, last_step, halt):
        lines = []
        for step, (kind, row, column) in islice(moves, count):
            vector[row] = base - 1 if kind == REMOVE else column + base
            board = vector_text(vector, base)
            lines.append(f'{step},{ACTIONS[kind]},{row + base},{column + base},"{board}"\n')
        yield "".join(lines)
    end = stopped(run.snapshot, Ending.STEP_LIMIT)
    if end.outcome.status == "stopped":
        yield stopped_line(reason(end))


def expected_size(run: Run, last_step: int, base: int, as_key: bool) -> Iterator[int]:
    """Take a fresh run to a step or, for 0, to its end. Yield the size of its steps so far."""
    puzzle, tracer = run.levels.puzzle, Tracer(run.levels, base)
    sizes, due = [0.0], 1
    for _slice in chain(run.seek(last_step) if last_step else run.advance(), [None]):
        if run.step >= due:  # a trace's steps grow with the depth, so sample them on the way
            due, position = 2 * run.step, run.snapshot.position
            if as_key:
                vector = vector_text(vector_of(run.snapshot.queens, puzzle.rows, base), base)
                sizes = [
                    len(f"{run.step},remove,{puzzle.rows},{puzzle.columns},") + len(vector) + 3
                ]
            elif sample := list(islice(tracer.steps(position), _stretch(puzzle))):
                sizes = [*sizes[-2:], sum(map(len, sample)) / len(sample)]
        yield int(run.step * median_high(sizes))


def _stretch(puzzle: Puzzle) -> int:
    return max(20_000 // (puzzle.rows * puzzle.columns), 1)


def _stretches(run: Run, last_step: int, halt: bool) -> Iterator[int]:
    """Let the run, which knows when to end, go a little ahead; yield how many steps it made."""
    run.never_skip()
    while run.step < last_step and run.snapshot.upcoming and not (halt and run.snapshot.ending):
        before = run.step
        finish(run.advance(min(before + _stretch(run.levels.puzzle), last_step)))
        yield run.step - before
