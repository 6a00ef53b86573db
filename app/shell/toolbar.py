"""The controls above the board: one row for what every lesson needs, and the rest under More."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QWidget

from app.shell.actions.table import Actions
from app.shell.game.game import Control, Prominence
from app.shell.session import Session
from app.shell.widgets.flow import BETWEEN_LINES, wrapped
from app.shell.widgets.parameter_form import ParameterForm
from app.shell.widgets.parts import action_button, children_of, fill, labelled, worded
from app.shell.widgets.strategy_box import StrategyBox
from solver.kinds import KINDS
from solver.text.translation import N_, _

ACROSS: Final = 10  # This margin, the next and the spacing are in pixels.
DOWN: Final = 5
SPACING: Final = 10


class Toolbar(QWidget):
    """It shows only the controls that apply. What does not fit in its row goes under More."""

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._session = session
        self._actions = actions
        self._problem = worded(QComboBox(), "problem", accessibleName=N_("Problem"))
        self._problem.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._strategy = StrategyBox("strategy", N_("Strategy"))
        self._rival = StrategyBox("rival", N_("Compare with"), N_("Nothing"))
        self._rival_holder = labelled(N_("Compare with"), self._rival)
        self._parameters = ParameterForm(session)
        self._more = action_button(actions["more"])
        self._practise = action_button(actions["practise"])
        self._of_games: dict[str, list[Control]] = {}
        self._controls: list[Control] = []  # These apply now, and are in their order.
        self._adopted: list[QWidget] = []
        self._tab_order: list[QWidget] = []

        self._on_choice(self._problem, session.switch_to)
        self._on_choice(self._strategy, self._set_strategy)
        self._on_choice(self._rival, self._set_rival)
        actions["more"].toggled.connect(lambda: self._arrange())
        session.editor.changed.connect(lambda: self.refresh())
        session.preferences.changed.connect(lambda: self.refresh())
        self.refresh()

    def refresh(self) -> None:
        session, document = self._session, self._session.editor.document
        problems = [(_(KINDS[name].title), name) for name in session.entries]
        fill(self._problem, problems, session.kind)
        self._strategy.show_choice(document.strategies, document.strategy)
        self._rival.show_choice(document.strategies, session.rival, but=document.strategy)
        own = self._controls_of_the_game()
        can_practise = session.player.frame.main.strategy.quizzer is not None
        controls = [
            Control(self._problem, Prominence.ALWAYS),
            *(each for each in own if each.prominence is not Prominence.UNDER_MORE),
            Control(self._strategy, Prominence.ALWAYS),
            *self._parameters.controls(),
            Control(self._practise, Prominence.IF_IT_FITS, lambda: can_practise),
            Control(self._more, Prominence.ALWAYS),
            Control(self._rival_holder),
            *(each for each in own if each.prominence is Prominence.UNDER_MORE),
        ]
        for control in controls:
            if control.widget not in self._adopted:
                self._adopted.append(control.widget)
                control.widget.setParent(self)
        self._controls = [each for each in controls if not each.applies or each.applies()]
        self._arrange()

    def take_focus(self) -> None:
        """Focus the first control after the choice of problem, which is seldom what is wanted."""
        self._tab_order[1].setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # Some control wants another size.
            self._arrange()
        return super().event(event)

    def _controls_of_the_game(self) -> list[Control]:
        kind = self._session.kind
        if kind not in self._of_games:
            tools = [action_button(action) for action in self._actions.tools_of(kind)]
            own = self._session.game.controls()
            self._of_games[kind] = [*own, Control(labelled(N_("A click"), *tools))]
        return self._of_games[kind]

    def _arrange(self) -> None:
        first_row = self._first_row()
        rest = [each.widget for each in self._controls if each.widget not in first_row]
        shown = first_row + rest if self._actions["more"].isChecked() else first_row
        area = QRect(ACROSS, DOWN, self.width() - 2 * ACROSS, 0)
        boxes = wrapped([widget.sizeHint() for widget in first_row], area, SPACING)
        gap = area.right() - boxes[-1].right()
        for widget, box in zip(first_row, boxes, strict=True):
            if widget in (self._practise, self._more):
                box.translate(gap, 0)
        area.moveTop(boxes[-1].bottom() + 1 + BETWEEN_LINES)
        boxes += wrapped([each.sizeHint() for each in shown[len(first_row) :]], area, SPACING)
        for widget, box in zip(shown, boxes, strict=True):
            widget.setGeometry(box)
        for widget in self._adopted:
            widget.setVisible(widget in shown)
        self.setFixedHeight(boxes[-1].bottom() + 2 + DOWN)
        self._set_tab_order(shown)

    def _first_row(self) -> list[QWidget]:
        """Return the controls of the first row. Of those that may give way, the last go first."""
        row = [each for each in self._controls if each.prominence is not Prominence.UNDER_MORE]
        may_go = [each for each in row if each.prominence is Prominence.IF_IT_FITS]
        if len(may_go) > 2 and may_go[-1].widget is self._practise:
            may_go.insert(1, may_go.pop())  # A strategy's parameters give way before it.
        while may_go and _width_of(row) > self.width() - 2 * ACROSS:
            row.remove(may_go.pop())
        return [each.widget for each in row]

    def _set_tab_order(self, shown: Sequence[QWidget]) -> None:
        order = []
        for widget in shown:
            parts = [widget] if widget.accessibleName() else children_of(widget, QWidget)
            order += [part for part in parts if part.accessibleName()]
        if order != self._tab_order:
            self._tab_order = order
            for earlier, later in pairwise(order):
                self.setTabOrder(earlier, later)

    def _on_choice(self, box: QComboBox, choose: Callable[[str], None]) -> None:
        def apply() -> None:
            with self._session.refusals():
                choose(box.currentData())
            self.refresh()

        box.currentIndexChanged.connect(apply)

    def _set_strategy(self, name: str) -> None:
        self._session.editor.edit(strategy=name)
        self._session.display.show_run()

    def _set_rival(self, name: str | None) -> None:
        self._session.editor.race_against(name)
        self._session.display.show_run()


def _width_of(row: Sequence[Control]) -> int:
    return sum(control.widget.sizeHint().width() + SPACING for control in row) - SPACING
