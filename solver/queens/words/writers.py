"""A board as text, in each format."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from string import ascii_lowercase
from typing import Final

from solver.queens.puzzle import VECTOR_OPENINGS, Puzzle, vector_of
from solver.queens.snapshot import QueensSnapshot
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import Status, result_text
from solver.timeline.parameter import SEED

WIDEST_BOARD: Final = 38  # This many columns fit in 80 characters.
TALLEST_BOARD: Final = 60


@dataclass(frozen=True)
class Report:
    """A board, and what may be claimed of it."""

    puzzle: Puzzle
    queens: tuple[Cell, ...]
    status: Status
    headline: str
    reason: str
    counters: dict[str, object] = field(default_factory=dict)  # A board made by hand has none.
    remarks: tuple[str, ...] = ()

    def vector(self, base: int) -> list[int]:
        if len({row for row, _column in self.queens}) < len(self.queens):
            raise InputError(_("A vector cannot hold two queens in one row."))
        return vector_of(self.queens, self.puzzle.rows, base)


def report_of(snapshot: QueensSnapshot, base: int) -> Report:
    """Return a run's board with its counters, in the form that the writers take."""
    strategy, narrator = snapshot.strategy, snapshot.strategy.narrator
    counters: dict[str, object] = {
        "strategy": strategy.name,
        "nodes": snapshot.nodes,
        "tried": snapshot.tried,
        "steps": snapshot.step,
        "seed": SEED.value(snapshot.puzzle, strategy.values),
        "most_held": snapshot.most_held,
        "attacks": snapshot.attacks,
    }
    figures = [ngettext("{n} node", "{n} nodes", snapshot.nodes)]
    if snapshot.tried is not None:
        figures.append(ngettext("{n} cell tried", "{n} cells tried", snapshot.tried))
    figures.append(ngettext("{n} step", "{n} steps", snapshot.step))
    return Report(
        snapshot.puzzle,
        snapshot.queens,
        snapshot.status,
        narrator.headline(snapshot),
        narrator.explain_ending(snapshot),
        counters,
        (*narrator.notes(base), " · ".join(figures)),
    )


def short_vector(queens: Sequence[Cell], base: int, rows: int = 0) -> str:
    """Return a node as students write it: down to its last queen, or to so many rows."""
    rows = max([rows, *(row + 1 for row, _column in queens)])
    return f"[{','.join(map(str, vector_of(queens, rows, base)))}]"


def givens(puzzle: Puzzle, base: int) -> dict[str, object]:
    """Return the start, the pins and the blocked cells, for JSON."""
    return {
        "start": [index + base for index in puzzle.start],
        "pins": [[row + base, column + base] for row, column in sorted(puzzle.pins)],
        "blocked": [[row + base, column + base] for row, column in puzzle.blocked_cells()],
    }


def _text(report: Report, base: int) -> str:
    puzzle = report.puzzle
    lines = []
    if report.status is not Status.NO_SOLUTION:
        if puzzle.columns <= WIDEST_BOARD and puzzle.rows <= TALLEST_BOARD:
            lines = [" ".join(row) for row in _grid(report)]
        lines.append(VECTOR(report, base))
    if report.status is not Status.STOPPED:
        lines.append(f"{report.headline}. {report.reason}")
    return "\n".join([*lines, *report.remarks])


def _json(report: Report, base: int) -> str:
    puzzle = report.puzzle
    fields: dict[str, object] = {
        "status": report.status.value,
        "rows": puzzle.rows,
        "columns": puzzle.columns,
        "queens": puzzle.queens,
        "strategy": None,
        "base": base,
        "vector": None if report.status is Status.NO_SOLUTION else report.vector(base),
        "nodes": None,
        "tried": None,
        "steps": None,
        "reason": report.reason,
        "seed": None,
    }
    return json.dumps(fields | givens(puzzle, base) | report.counters)


def _csv(report: Report, base: int) -> str:
    lines = [f"{row + base},{column + base}" for row, column in sorted(report.queens)]
    return "\n".join(["row,column" if base else "row0,column0", *lines])


@dataclass(frozen=True)
class RowByRow:
    """A format with one entry for each row, which lets millions of boards be spelled at once."""

    entry: Callable[
        [Puzzle, int, list[int], int], str
    ]  # It is given a row, its columns and the base.
    separator: str
    opening: Mapping[int, str] = field(default_factory=lambda: {0: "", 1: ""})  # It goes by base.
    closing: str = ""

    def __call__(self, report: Report, base: int) -> str:
        columns: list[list[int]] = [[] for _row in range(report.puzzle.rows)]
        for row, column in sorted(report.queens):
            columns[row].append(column)
        entries = (self.entry(report.puzzle, row, own, base) for row, own in enumerate(columns))
        return self.opening[base] + self.separator.join(filter(None, entries)) + self.closing


def _column(_puzzle: Puzzle, _row: int, columns: list[int], base: int) -> str:
    if len(columns) > 1:
        raise InputError(_("A vector cannot hold two queens in one row."))
    return str(columns[0] + base if columns else base - 1)


def _squares(puzzle: Puzzle, row: int, columns: list[int], _base: int) -> str:
    require_letters(puzzle)
    return " ".join(f"{ascii_lowercase[column]}{puzzle.rows - row}" for column in columns)


def _rank(puzzle: Puzzle, _row: int, columns: list[int], _base: int) -> str:
    if puzzle.rows == 1 and not columns:
        raise InputError(_("FEN cannot hold a single empty row: it would read as a vector."))
    gaps = (right - left - 1 for left, right in pairwise([-1, *columns, puzzle.columns]))
    return "Q".join(str(gap or "") for gap in gaps)


VECTOR: Final = RowByRow(_column, ",", VECTOR_OPENINGS, "]")


def _grid(report: Report) -> list[list[str]]:
    symbols = str.maketrans("01", ".x")
    width = report.puzzle.columns
    grid = [list(f"{mask:0{width}b}"[::-1].translate(symbols)) for mask in report.puzzle.blocked]
    for row, column in report.queens:
        grid[row][column] = "Q"
    return grid


WRITERS: Final[dict[str, Callable[[Report, int], str]]] = {
    "text": _text,
    "vector": VECTOR,
    "json": _json,
    "csv": _csv,
    "chess": RowByRow(_squares, " "),
    "fen": RowByRow(_rank, "/"),
}


def require_letters(puzzle: Puzzle) -> None:
    """Refuse a board that is too wide for the letters of chess squares."""
    if puzzle.columns > len(ascii_lowercase):
        message = _("Chess squares cannot hold {columns} columns: the letters end at 26.")
        raise InputError(message.format(columns=number(puzzle.columns)))


def render(report: Report, format_name: str, base: int) -> str:
    """Return a board in a format, marked if it is unfinished."""
    write = partial(WRITERS[format_name], report, base)
    return result_text(write, format_name, report.status, report.headline, report.reason)
