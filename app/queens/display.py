"""What the window shows of queens: the run, or in its place the queens in the hand."""

from collections.abc import Iterator
from dataclasses import replace

from app.board.drawing import Drawing
from app.queens.drawing import QueensDrawing, drawing_by_hand, drawing_of
from app.queens.editing import QueensEditing
from app.queens.legend import queens_legend
from app.shell.game.display import Display, Legend
from solver.queens.levels import Levels
from solver.queens.puzzle import vector_of, vector_text
from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.solutions import Listing
from solver.queens.strategies.strategy import QueensStrategy
from solver.queens.words.writers import render
from solver.text.cells import Cell
from solver.timeline.ending import ALL_FOUND


class QueensDisplay(Display):
    """The hand holds the user's own queens, a pasted answer, or a solution from the list."""

    def __init__(self, editing: QueensEditing) -> None:
        super().__init__(editing.bench)
        self._editing = editing
        self._hand = editing.hand

    @property
    def shows_run(self) -> bool:
        return self._editing.shows_run

    def show_run(self) -> None:
        self._editing.show_run()

    def drawing_of(
        self, snapshot: QueensSnapshot, base: int, tries: int = 0, shaded: bool = True
    ) -> QueensDrawing:
        return drawing_of(snapshot, base, tries, shaded)

    def drawing(self, lane: int = 0) -> Drawing:
        if self.shows_run:
            return super().drawing(lane)
        settings, hint = self.bench.settings, self._hand.hint
        drawing = drawing_by_hand(self._levels, self._hand.verdict, settings.base, settings.shade)
        return replace(drawing, suggested=hint.queen if hint else None)

    def thumbnail(self, path: tuple[Cell, ...]) -> QueensDrawing:
        return QueensDrawing(self._levels, path)

    def legend(self) -> Legend:
        return queens_legend()

    def vector(self, lane: int = 0) -> str:
        if self.shows_run:
            return super().vector(lane)
        queens, base = self._hand.verdict.queens, self.bench.settings.base
        if len({row for row, _column in queens}) < len(queens):  # No vector holds two in a row.
            return " ".join(f"({row + base},{column + base})" for row, column in queens)
        return vector_text(vector_of(queens, self._editing.problem.rows, base), base)

    def longest_vector(self) -> int:
        puzzle, base = self._editing.problem, self.bench.settings.base
        widest = max(puzzle.columns - 1 + base, base - 1, key=lambda entry: len(str(entry)))
        return len(vector_text([], base)) + puzzle.rows * (len(str(widest)) + 1)

    def caption(self, lane: int = 0) -> str:
        return super().caption(lane) if self.shows_run else self._hand.verdict.report(1).headline

    def texts(self, format_name: str) -> Iterator[str]:
        base, end = self.bench.settings.base, self.snapshot()
        if not self.shows_run:
            return (
                render(report, format_name, base) for report in [self._hand.verdict.report(base)]
            )
        if end.ending is ALL_FOUND:  # The board is empty by now, and the solutions are the result.
            assert isinstance(end.strategy, QueensStrategy)
            return map(bytes.decode, Listing(end.strategy).lines(format_name, base))
        return super().texts(format_name)

    @property
    def _levels(self) -> Levels:
        snapshot = self.snapshot()
        assert isinstance(snapshot, QueensSnapshot)
        return snapshot.levels
