"""The controls that only queens have: how many, and whether the first one stays."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.shell.state.workbench import Workbench
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import check_box, labelled
from solver.queens.puzzle import MAX_QUEENS, Puzzle
from solver.text.translation import N_


class QueensControls(QWidget):
    def __init__(self, bench: Workbench, resize: Callable[[int, int, int], None]) -> None:
        super().__init__()
        self._bench, self._resize = bench, resize
        self._queens = NumberBox("queens", N_("Queens"), 1, MAX_QUEENS)
        self._keep = check_box("keepFirst", N_("Keep the first queen there"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(labelled(N_("Queens (K)"), self._queens))
        row.addWidget(self._keep)
        self._queens.valueChanged.connect(lambda value: self._change(self._set_queens, value))
        self._queens.refused.connect(bench.notified)
        self._keep.clicked.connect(lambda: self._change(self._toggle_first))
        bench.player.started_over.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if isinstance(puzzle := self._bench.editor.document.problem, Puzzle):
            self._queens.show_value(puzzle.queens)
            self._keep.setChecked(puzzle.start in puzzle.pins)

    def _change(self, change: Callable[..., None], *values: int) -> None:
        # A number half typed is reported when its box is hidden, by which time a maze is on show.
        if isinstance(puzzle := self._bench.editor.document.problem, Puzzle):
            with self._bench.refusals():
                change(puzzle, *values)
        self.refresh()

    def _set_queens(self, puzzle: Puzzle, queens: int) -> None:
        replace(puzzle, queens=queens).with_pins(puzzle.pins, 1)  # refuse, rather than drop a pin
        self._resize(puzzle.rows, puzzle.columns, queens)

    def _toggle_first(self, puzzle: Puzzle) -> None:
        pins = puzzle.pins ^ {puzzle.start}
        self._bench.editor.edit(problem=puzzle.with_pins(pins, self._bench.settings.base))
