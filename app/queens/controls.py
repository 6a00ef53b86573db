"""The controls that only queens have: how many, and whether the first one stays."""

from collections.abc import Callable

from app.queens.editing import QueensEditing
from app.shell.game.game import Control
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import check_box, labelled
from solver.queens.puzzle import MAX_QUEENS, Puzzle
from solver.text.translation import N_


class QueensControls:
    """Both of them are under More."""

    def __init__(self, editing: QueensEditing) -> None:
        self._editing = editing
        self._bench = bench = editing.bench
        self._queens = NumberBox("queens", N_("Queens"), 1, MAX_QUEENS)
        self._keep = check_box("keepFirst", N_("Keep the first queen there"))
        self.controls = [
            Control(labelled(N_("Queens (K)"), self._queens)),
            Control(self._keep, applies=lambda: bench.player.frame.main.strategy.uses_start),
        ]
        self._queens.valueChanged.connect(lambda count: self._do(lambda: editing.set_queens(count)))
        self._queens.refused.connect(bench.notified)
        self._keep.clicked.connect(lambda: self._do(editing.toggle_first_pin))
        bench.player.started_over.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        puzzle = self._editing.problem
        self._queens.show_value(puzzle.queens)
        self._keep.setChecked(puzzle.start in puzzle.pins)

    def _do(self, change: Callable[[], None]) -> None:
        # A number that is half typed is reported when its box is hidden for another game's.
        if isinstance(self._bench.editor.document.problem, Puzzle):
            with self._bench.refusals():
                change()
        self.refresh()
