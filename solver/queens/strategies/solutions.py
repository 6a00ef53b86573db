"""Every solution in turn, as boards or as lines of text."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any

from solver.queens.compiled import loader
from solver.queens.levels import EMPTY
from solver.queens.puzzle import Puzzle, vector_of
from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.frontiers.found import FoundSolutions
from solver.queens.strategies.strategy import QueensStrategy
from solver.queens.symmetry import symmetries
from solver.queens.words.writers import WRITERS, RowByRow, render, report_of
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _
from solver.timeline.ending import SOLVED
from solver.timeline.run import ON_SCREEN, Run
from solver.timeline.walk import FOREVER, Acceleration

if TYPE_CHECKING:  # NumPy is loaded with the compiled code, and not before.
    from numpy.typing import NDArray


class Listing:
    """It goes through a search's solutions, at the pace of compiled code where that can help.

    With `distinct`, it leaves out those that are turns or reflections of an earlier one.
    """

    def __init__(
        self,
        strategy: QueensStrategy[Any],
        distinct: bool = False,
        acceleration: Acceleration = ON_SCREEN,
    ) -> None:
        self._batches: deque[FoundSolutions] = deque()  # Compiled code leaves its solutions here.
        self.run: Run[QueensSnapshot] = Run(
            strategy, acceleration._replace(on_solutions=self._batches.append)
        )
        self._puzzle = strategy.puzzle
        self._symmetries = symmetries(self._puzzle) if distinct else []
        self._images_to_come: set[tuple[int, ...]] = set()

    def boards(self) -> Iterator[tuple[Cell, ...] | None]:
        """Yield each solution's queens; and None now and then, so that the caller can stop."""
        for found in self._solutions(FOREVER):
            if isinstance(found, FoundSolutions):
                yield from map(_queens_of, found.vectors.tolist())
            else:
                yield found.queens if found else None

    def lines(self, format_name: str, base: int, last_step: int = FOREVER) -> Iterator[bytes]:
        """Yield a line for each solution; and no line now and then, so that the caller can stop."""
        if format_name == "csv":
            raise InputError(_("CSV holds one board: choose another format for every solution."))
        if format_name == "text":  # A whole board would not fit in one line.
            format_name = "vector"
        writer = WRITERS[format_name]
        model_line = ""
        words = None
        for found in self._solutions(last_step):
            if found is None:
                yield b""
            elif isinstance(found, QueensSnapshot):
                yield _line_of(found, format_name, base).encode()
                if not model_line:  # It is of a later solution: the first may have its own reason.
                    model_line = _line_of(replace(found, solutions=2), format_name, base)
            elif isinstance(writer, RowByRow):
                if words is None:
                    words = _words_of(writer, self._puzzle, base)
                yield _spelled(found, words, writer)
            else:
                yield _json_lines(found, model_line, base)

    def _solutions(self, last_step: int) -> Iterator[QueensSnapshot | FoundSolutions | None]:
        """Yield the solutions that the run halts on, and the batches that compiled code passes."""
        run = self.run
        while True:
            if run.snapshot.ending is SOLVED:
                vector = vector_of(run.snapshot.queens, self._puzzle.rows, 0)
                yield run.snapshot if self._is_new(vector) else None
            if not run.snapshot.goes_on or run.step >= last_step:
                return
            for _slice in chain(run.advance(last_step), [None]):
                while self._batches:
                    yield self._new_ones(self._batches.popleft())
                yield None

    def _new_ones(self, found: FoundSolutions) -> FoundSolutions:
        if len(self._symmetries) <= 1:
            return found
        vectors = found.vectors.tolist()
        return found.only([index for index, vector in enumerate(vectors) if self._is_new(vector)])

    def _is_new(self, vector: list[int]) -> bool:
        """Tell whether a solution is no turn or reflection of an earlier one."""
        if len(self._symmetries) <= 1:
            return True
        if tuple(vector) not in self._images_to_come:
            queens = _queens_of(vector)
            for symmetry in self._symmetries[1:]:  # The first is the identity.
                image = vector_of(symmetry.of(queens, self._puzzle), len(vector), 0)
                if image != vector:
                    self._images_to_come.add(tuple(image))
            return True
        self._images_to_come.remove(tuple(vector))
        return False


def _queens_of(vector: list[int]) -> tuple[Cell, ...]:
    return tuple((row, column) for row, column in enumerate(vector) if column != EMPTY)


def _line_of(solution: QueensSnapshot, format_name: str, base: int) -> str:
    report = report_of(solution, base)
    del report.counters["most_held"]  # Compiled code does not know it at each solution.
    return render(report, format_name, base)


def _json_lines(found: FoundSolutions, model_line: str, base: int) -> bytes:
    """Return a copy of a line of JSON for each solution, with its own vector and counters."""
    fields = json.loads(model_line)
    vectors = (found.vectors + base).tolist()
    counters = found.nodes.tolist(), found.tried.tolist(), found.steps.tolist()
    lines = []
    for vector, nodes, tried, steps in zip(vectors, *counters, strict=True):
        fields.update(vector=vector, nodes=nodes, tried=tried, steps=steps)
        lines.append(json.dumps(fields) + "\n")
    return "".join(lines).encode()


def _words_of(writer: RowByRow, puzzle: Puzzle, base: int) -> NDArray[Any]:
    """Return what each row adds to a line: first if it is empty, and then for each column."""
    import numpy as np

    def word(row: int, column: int) -> bytes:
        if column != EMPTY:
            text = writer.entry(puzzle, row, [column], base)
        elif puzzle.rows > 1:
            text = writer.entry(puzzle, row, [], base)
        else:
            text = ""  # No solution leaves its only row empty, and FEN would refuse to write it.
        if row == puzzle.rows - 1:
            text += writer.closing + "\n"
        elif text:
            text += writer.separator
        return (writer.opening[base] + text if row == 0 else text).encode()

    columns = [EMPTY, *range(puzzle.columns)]
    return np.array([[word(row, column) for column in columns] for row in range(puzzle.rows)])


def _spelled(found: FoundSolutions, words: NDArray[Any], writer: RowByRow) -> bytes:
    """Return the lines of a batch, which compiled code puts together from the words."""
    is_usable = loader.LISTING.load().result()
    assert is_usable  # Compiled code has found these solutions.
    from solver.queens.compiled.listing import spell

    text = spell(found.vectors, words)
    if writer.separator == " ":  # An empty last row has left a space at the end of its line.
        return text.replace(b" \n", b"\n")
    return text
