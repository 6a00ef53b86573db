"""The boxes that every grid has: N, M and the start."""

from collections.abc import Callable

from app.grid.editing import GridEditing
from app.shell.game.game import Control, Prominence
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import labelled
from solver.text.translation import N_

# Two games have such boxes. Only those of the game on show answer to these names.
_NAMES = ("rows", "columns", "startRow", "startColumn")


class GridControls:
    """M follows N until the two are set apart."""

    def __init__(self, editing: GridEditing) -> None:
        self._editing = editing
        self._bench = bench = editing.bench
        self._columns_follow = True
        most = editing.problem.most_side
        self._rows = self._new_box(N_("Rows"), most, self._set_rows)
        self._columns = self._new_box(N_("Columns"), most, self._set_columns)
        self._start_row = self._new_box(N_("Start row"), most, self._move_start)
        self._start_column = self._new_box(N_("Start column"), most, self._move_start)
        start = labelled(N_("Start"), self._start_row, self._start_column, width=54)
        self.controls = [
            Control(labelled("N", self._rows), Prominence.ALWAYS),
            Control(labelled("M", self._columns), Prominence.ALWAYS),
            Control(start, Prominence.IF_IT_FITS, self._is_start_used),
        ]
        bench.player.started_over.connect(self.refresh)
        bench.preferences.changed.connect(lambda: self.refresh())
        self.refresh()

    def refresh(self) -> None:
        problem, base = self._editing.problem, self._bench.settings.base
        boxes = self._rows, self._columns, self._start_row, self._start_column
        for box, name in zip(boxes, _NAMES, strict=True):
            box.setObjectName(name if self._is_on_show() else "")
        if not self._is_on_show():
            return
        rows, columns = self._editing.size
        if (rows, columns) != (self._rows.value(), self._columns.value()):
            self._columns_follow = rows == columns
        self._rows.show_value(rows)
        self._columns.show_value(columns)
        start_row, start_column = problem.start
        self._start_row.show_value(start_row + base, base, problem.rows - 1 + base)
        self._start_column.show_value(start_column + base, base, problem.columns - 1 + base)

    def _new_box(self, title: str, most: int, change: Callable[[], None]) -> NumberBox:
        def apply() -> None:
            # A number that is half typed is reported when its box is hidden for another game's.
            if self._is_on_show():
                with self._bench.refusals():
                    change()
            self.refresh()

        box = NumberBox("", title, 1, most)
        box.valueChanged.connect(apply)
        box.refused.connect(self._bench.notified)
        box.lineEdit().textEdited.connect(self._bench.changed)  # Play is offered while typing.
        return box

    def _is_on_show(self) -> bool:
        return self._bench.editor.document.problem.kind == self._editing.problem.kind

    def _is_start_used(self) -> bool:
        return any(snapshot.strategy.uses_start for snapshot in self._bench.player.frame.snapshots)

    def _set_rows(self) -> None:
        rows = self._rows.value()
        self._editing.resize(rows, rows if self._columns_follow else self._columns.value())

    def _set_columns(self) -> None:
        self._columns_follow = self._columns.value() == self._rows.value()
        self._editing.resize(self._rows.value(), self._columns.value())

    def _move_start(self) -> None:
        base = self._bench.settings.base
        self._editing.move_start(
            (self._start_row.value() - base, self._start_column.value() - base)
        )
