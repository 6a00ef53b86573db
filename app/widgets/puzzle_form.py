"""The controls that set the puzzle, the strategy and what a click on the board does."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QEvent, Qt, SignalInstance
from PySide6.QtGui import QAction, QStandardItemModel
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from app.state.session import Session
from app.widgets.number_box import NumberBox
from app.widgets.parameter_form import ParameterForm
from app.widgets.parts import action_button, by_tab_only, children_of, label, worded
from solver.queens.puzzle import MAX_QUEENS, MAX_SIDE
from solver.queens.strategies import STRATEGIES
from solver.text.errors import InputError
from solver.text.translation import N_, _


class PuzzleForm(QScrollArea):
    def __init__(self, session: Session, tools: list[QAction]) -> None:
        super().__init__()
        self._session, self._editor = session, session.editor
        self._columns_follow = self._queens_follow = True
        self._editing = False

        self._rows = NumberBox("rows", N_("Rows"), 1, MAX_SIDE)
        self._columns = NumberBox("columns", N_("Columns"), 1, MAX_SIDE)
        self._queens = NumberBox("queens", N_("Queens"), 1, MAX_QUEENS)
        self._start_row = NumberBox("startRow", N_("Start row"), 1, MAX_SIDE)
        self._start_column = NumberBox("startColumn", N_("Start column"), 1, MAX_SIDE)
        keep = N_("Keep the first queen there")
        self._keep = by_tab_only(worded(QCheckBox(), "keepFirst", text=keep, accessibleName=keep))
        self._strategy = worded(QComboBox(), "strategy", accessibleName=N_("Strategy"))
        self._rival = worded(QComboBox(), "rival", accessibleName=N_("Compare with"))
        self._rival.addItem("", None)
        for name in STRATEGIES:
            self._strategy.addItem("", name)
            self._rival.addItem("", name)
        self._summary = label("strategySummary", "muted", wrap=True)
        self._lay_out(tools)

        self._on(self._rows.valueChanged, self._resize)
        self._on(self._columns.valueChanged, self._set_columns)
        self._on(self._queens.valueChanged, self._set_queens)
        self._on(self._start_row.valueChanged, self._move_start)
        self._on(self._start_column.valueChanged, self._move_start)
        self._on(self._keep.toggled, self._keep_first)
        self._on(self._strategy.currentIndexChanged, self._set_strategy)
        self._on(
            self._rival.currentIndexChanged, lambda: session.compare_with(self._rival.currentData())
        )
        for box in children_of(self, NumberBox):
            box.refused.connect(session.notified)
            box.lineEdit().textEdited.connect(session.changed)  # Play is offered while typing
        session.player.started_over.connect(self.refresh)
        session.preferences.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        document, base = self._editor.document, self._session.settings.base
        puzzle = document.puzzle
        if not self._editing and (puzzle.rows, puzzle.columns, puzzle.queens) != self._sizes():
            self._columns_follow = puzzle.columns == puzzle.rows
            self._queens_follow = puzzle.queens == min(puzzle.rows, puzzle.columns)
        self._rows.show_value(puzzle.rows)
        self._columns.show_value(puzzle.columns)
        self._queens.show_value(puzzle.queens)
        self._start_row.show_value(puzzle.start[0] + base, base, puzzle.rows - 1 + base)
        self._start_column.show_value(puzzle.start[1] + base, base, puzzle.columns - 1 + base)
        for control in (self._keep, self._strategy, self._rival):
            control.blockSignals(True)
        self._keep.setChecked(puzzle.start in puzzle.pins)
        for box, chosen in (
            (self._strategy, document.strategy),
            (self._rival, self._session.rival),
        ):
            for index in range(box.count()):
                name = box.itemData(index)
                box.setItemText(index, _(STRATEGIES[name].title) if name else _("Nothing"))
            box.setCurrentIndex(max(box.findData(chosen), 0))
        for control in (self._keep, self._strategy, self._rival):
            control.blockSignals(False)
        rivals = cast(QStandardItemModel, self._rival.model())
        for index in range(rivals.rowCount()):  # a race against itself shows nothing
            rivals.item(index).setEnabled(self._rival.itemData(index) != document.strategy)
        self._summary.setText(_(STRATEGIES[document.strategy].summary))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # as wide as the language and the font need
            bar = self.verticalScrollBar()
            needed = max(self._content.minimumSizeHint().width(), 236)
            self.setFixedWidth(needed + (bar.sizeHint().width() if bar.maximum() else 0))
        return super().event(event)

    def _sizes(self) -> tuple[int, int, int]:
        return self._rows.value(), self._columns.value(), self._queens.value()

    def _on(self, signal: SignalInstance, change: Callable[[], None]) -> None:
        def apply() -> None:
            self._editing = True
            try:
                change()
            except InputError as error:
                self._session.notified.emit(str(error))
            finally:
                self.refresh()
                self._editing = False

        signal.connect(apply)

    def _set_columns(self) -> None:
        self._columns_follow = self._columns.value() == self._rows.value()
        self._resize()

    def _set_queens(self) -> None:
        rows, columns, queens = self._sizes()
        self._queens_follow = queens == min(rows, columns)
        self._resize()

    def _resize(self) -> None:
        rows, columns, queens = self._sizes()
        columns = rows if self._columns_follow else columns
        self._editor.resize(rows, columns, min(rows, columns) if self._queens_follow else queens)

    def _move_start(self) -> None:
        base = self._session.settings.base
        self._editor.move_start(
            (self._start_row.value() - base, self._start_column.value() - base), base
        )

    def _keep_first(self) -> None:
        self._editor.toggle_pin(self._editor.puzzle.start, self._session.settings.base)

    def _set_strategy(self) -> None:
        self._editor.edit(strategy=self._strategy.currentData())
        self._session.hand.watch()

    def _lay_out(self, tools: list[QAction]) -> None:
        self._content = QWidget()
        form = self._form = QFormLayout(self._content)
        form.setContentsMargins(14, 12, 6, 6)
        form.setVerticalSpacing(6)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        start = QHBoxLayout()
        start.addWidget(self._start_row)
        start.addWidget(self._start_column)
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, action in enumerate(tools):
            button = action_button(action)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            grid.addWidget(button, *divmod(index, 2))
        for box in (
            self._rows,
            self._columns,
            self._queens,
            self._start_row,
            self._start_column,
        ):
            box.setMinimumWidth(62)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

        form.addRow(label(role="section", text=N_("Puzzle")))
        form.addRow(label(text=N_("Rows (N)")), self._rows)
        form.addRow(label(text=N_("Columns (M)")), self._columns)
        form.addRow(label(text=N_("Queens (K)")), self._queens)
        form.addRow(label(text=N_("Start cell")), start)
        form.addRow(self._keep)
        form.addRow(label(role="section", text=N_("Strategy")))
        form.addRow(self._strategy)
        form.addRow(self._summary)
        form.addRow(ParameterForm(self._session))
        form.addRow(label(role="section", text=N_("Compare with")))
        form.addRow(self._rival)
        form.addRow(label(role="section", text=N_("A click on the board")))
        form.addRow(grid)

        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.verticalScrollBar().rangeChanged.connect(self._content.updateGeometry)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
