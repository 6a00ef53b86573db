"""Every solution in turn, as boards or as lines of text."""

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from solver.queens.compiled import loader
from solver.queens.levels import EMPTY
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.frontiers.found import Solutions
from solver.queens.strategy import Position, QueensStrategy
from solver.queens.symmetry import symmetries
from solver.queens.words.writers import WRITERS, RowByRow, render, vector_of
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.ending import SOLVED
from solver.timeline.run import Run
from solver.timeline.strategy import FOREVER


class Listing:
    """It goes through the solutions at the pace of compiled code, where that can help."""

    def __init__(self, strategy: QueensStrategy, distinct: bool = False, **hurry: Any) -> None:
        self._found: deque[Solutions] = deque()
        self.run = Run(strategy, found=self._found, **hurry)
        self._puzzle = strategy.puzzle
        self._group = symmetries(self._puzzle)[1:] if distinct else []
        self._expected: set[tuple[int, ...]] = set()  # later members of the classes met so far

    def boards(self) -> Iterator[tuple[Cell, ...] | None]:
        """None now and then, while there is none to give."""
        for found in self._batches(FOREVER):
            if isinstance(found, Solutions):
                yield from map(_queens_of, found.vectors.tolist())
            else:
                yield found.queens if found else None

    def lines(self, format_name: str, base: int, last_step: int = FOREVER) -> Iterator[bytes]:
        """Empty now and then, while there is none to give."""
        if format_name == "csv":
            raise InputError(_("CSV holds one board: choose another format for every solution."))
        writer, like, words = WRITERS[format_name], "", None
        for found in self._batches(last_step):
            if not isinstance(found, Solutions):
                yield self._line(found, format_name, base).encode() if found else b""
                if found and not like:  # a first solution may have a reason of its own
                    like = self._line(replace(found, solutions=2), format_name, base)
            elif isinstance(writer, RowByRow):
                words = _words(writer, self._puzzle, base) if words is None else words
                yield _spelled(found.vectors, words, writer)
            else:
                fields, lines = json.loads(like), []
                columns = (found.vectors + base).tolist(), *(each.tolist() for each in found[1:])
                for values in zip(*columns, strict=True):
                    fields.update(zip(("vector", "nodes", "tried", "steps"), values, strict=True))
                    lines.append(json.dumps(fields) + "\n")
                yield "".join(lines).encode()

    def _line(self, found: Position, format_name: str, base: int) -> str:
        report = found.strategy.report(found, base)
        del report.run["most_held"]  # compiled code does not know it at each solution
        return render(report, format_name, base)

    def _batches(self, last_step: int) -> Iterator[Position | Solutions | None]:
        run = self.run
        while True:
            if run.snapshot.ending is SOLVED:
                vector = vector_of(run.snapshot.queens, self._puzzle.rows, 0)
                yield run.snapshot if self._is_new(vector) else None
            if not run.snapshot.goes_on or run.step >= last_step:
                return
            for _slice in chain(run.advance(last_step), [None]):
                while self._found:
                    found = self._found.popleft()
                    if self._group:
                        kept = [
                            at for at, v in enumerate(found.vectors.tolist()) if self._is_new(v)
                        ]
                        found = Solutions(*(each[kept] for each in found))
                    yield found
                yield None

    def _is_new(self, vector: list[int]) -> bool:
        """Is it the first of its symmetry class?"""
        if not self._group:
            return True
        if tuple(vector) in self._expected:
            self._expected.remove(tuple(vector))
            return False
        images = (each.of(_queens_of(vector), self._puzzle) for each in self._group)
        self._expected |= {tuple(vector_of(image, len(vector), 0)) for image in images} - {
            tuple(vector)
        }
        return True


def _queens_of(vector: list[int]) -> tuple[Cell, ...]:
    return tuple(cell for cell in enumerate(vector) if cell[1] != EMPTY)


def _words(writer: RowByRow, puzzle: Puzzle, base: int) -> Any:
    """What each row adds to a line, for each column."""
    import numpy as np

    def word(row: int, column: int) -> bytes:
        entry = (
            writer.entry(puzzle, row, [column] * (column != EMPTY), base)
            if puzzle.rows > 1 or column != EMPTY
            else ""
        )
        opening = writer.opening[base] * (row == 0)
        if row == puzzle.rows - 1:
            return f"{opening}{entry}{writer.closing}\n".encode()
        return f"{opening}{entry}{writer.separator * bool(entry)}".encode()

    return np.array(
        [[word(r, c) for c in range(EMPTY, puzzle.columns)] for r in range(puzzle.rows)]
    )


def _spelled(vectors: Any, words: Any, writer: RowByRow) -> bytes:
    engine = loader.load("listing").result()
    assert engine  # another kernel has found these
    text: bytes = engine.kernel.spell(vectors, words)
    return text.replace(b" \n", b"\n") if writer.separator == " " else text  # an empty last row
