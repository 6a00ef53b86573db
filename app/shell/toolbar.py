"""The controls above the board: the few that every lesson needs, and the rest a click away."""

from collections.abc import Callable

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtWidgets import QComboBox, QFrame, QVBoxLayout, QWidget

from app.shell.actions.table import Actions
from app.shell.session import Session
from app.shell.widgets.flow import Flow
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parameter_form import ParameterForm
from app.shell.widgets.parts import action_button, fill, labelled, worded
from app.shell.widgets.strategy_box import StrategyBox
from solver.kinds import KINDS
from solver.text.translation import N_, _
from solver.timeline.problem import MAX_SIDE


class Toolbar(QWidget):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session, self._actions = session, actions
        self._columns_follow = True  # the rows, until they are set apart
        self._problem = worded(QComboBox(), "problem", accessibleName=N_("Problem"))
        self._rows = NumberBox("rows", N_("Rows"), 1, MAX_SIDE)
        self._columns = NumberBox("columns", N_("Columns"), 1, MAX_SIDE)
        self._start_row = NumberBox("startRow", N_("Start row"), 1, MAX_SIDE)
        self._start_column = NumberBox("startColumn", N_("Start column"), 1, MAX_SIDE)
        self._strategy = StrategyBox("strategy", N_("Strategy"))
        self._rival = StrategyBox("rival", N_("Compare with"), N_("Nothing"))
        self._parts: dict[str, list[QWidget]] = {}  # each game's
        first, self._more = QWidget(), worded(QFrame(), "more")
        row = Flow(
            first,
            self._problem,
            labelled("N", self._rows),
            labelled("M", self._columns),
            labelled(N_("Start"), self._start_row, self._start_column),
            self._strategy,
            more := action_button(actions["more"]),
        )
        row.setContentsMargins(10, 6, 6, 6)
        self._parameters = ParameterForm(session, row, more)
        self._more_row = Flow(self._more, labelled(N_("Compare with"), self._rival))
        self._more_row.setContentsMargins(10, 0, 6, 6)
        self._more.hide()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(first)
        column.addWidget(self._more)
        self.setObjectName("toolbar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

        self._on(
            self._problem.currentIndexChanged,
            lambda: session.switch_to(self._problem.currentData()),
        )
        self._on(self._rows.valueChanged, self._set_rows)
        self._on(self._columns.valueChanged, self._set_columns)
        self._on(self._start_row.valueChanged, self._move_start)
        self._on(self._start_column.valueChanged, self._move_start)
        self._on(self._strategy.currentIndexChanged, self._set_strategy)
        self._on(self._rival.currentIndexChanged, self._set_rival)
        for box in (self._rows, self._columns, self._start_row, self._start_column):
            box.refused.connect(session.notified)
            box.lineEdit().textEdited.connect(session.changed)  # Play is offered while typing
        actions["more"].toggled.connect(self._more.setVisible)
        session.player.started_over.connect(self.refresh)
        session.preferences.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session, base = self._session, self._session.settings.base
        document = session.editor.document
        problem = document.problem
        rows, columns = session.game.size
        if (rows, columns) != (self._rows.value(), self._columns.value()):
            self._columns_follow = rows == columns
        self._rows.show_value(rows, 1, problem.most_side)
        self._columns.show_value(columns, 1, problem.most_side)
        self._start_row.show_value(problem.start[0] + base, base, problem.rows - 1 + base)
        self._start_column.show_value(problem.start[1] + base, base, problem.columns - 1 + base)
        for box in (self._start_row, self._start_column):
            box.setEnabled(any(at.strategy.uses_start for at in session.player.frame.snapshots))
        fill(
            self._problem, [(_(KINDS[name].title), name) for name in session.entries], session.kind
        )
        self._strategy.show_choice(document.strategies, document.strategy)
        self._rival.show_choice(document.strategies, session.rival, but=document.strategy)
        if session.kind not in self._parts:
            self._add_game(session.kind)
        for kind, parts in self._parts.items():
            for part in parts:
                part.setVisible(kind == session.kind)

    def take_focus(self) -> None:
        self._rows.setFocus(Qt.FocusReason.TabFocusReason)

    def _add_game(self, kind: str) -> None:
        tools = [action_button(action) for action in self._actions.tools_of(kind)]
        self._parts[kind] = [*self._session.game.controls(), labelled(N_("A click"), *tools)]
        for part in self._parts[kind]:
            self._more_row.addWidget(part)

    def _on(self, signal: SignalInstance, change: Callable[[], None]) -> None:
        def apply() -> None:
            with self._session.refusals():
                change()
            self.refresh()

        signal.connect(apply)

    def _set_rows(self) -> None:
        rows = self._rows.value()
        self._session.game.resize(rows, rows if self._columns_follow else self._columns.value())

    def _set_columns(self) -> None:
        self._columns_follow = self._columns.value() == self._rows.value()
        self._session.game.resize(self._rows.value(), self._columns.value())

    def _move_start(self) -> None:
        base = self._session.settings.base
        self._session.game.move_start(
            (self._start_row.value() - base, self._start_column.value() - base)
        )

    def _set_strategy(self) -> None:
        self._session.editor.edit(strategy=self._strategy.currentData())
        self._session.game.watch()

    def _set_rival(self) -> None:
        self._session.compare_with(self._rival.currentData())
        self._session.game.watch()
