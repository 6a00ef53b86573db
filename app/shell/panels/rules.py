"""All of the strategy's rules, with the one at work marked."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.widgets.parts import column_in, label, set_tone, worded
from solver.text.translation import N_, _


class Rules(Panel):
    """A rule is at work when the last step's event is one of its own."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        worded(self, "rules", accessibleName=N_("Rules"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._session = session
        self._labels: list[QLabel] = []
        self._column = column_in(self)

    def refresh(self) -> None:
        session = self._session
        frame = session.player.frame
        strategy = frame.main.strategy
        rules = strategy.rules if session.display.shows_run else ()
        event = strategy.narrator.explain(frame.main, session.settings.base, frame.tries).event
        if session.is_asking:  # The rule for a dead end would give the next move away.
            event = None
        while len(self._labels) < len(rules):
            self._labels.append(label(f"rule{len(self._labels) + 1}", "rule", wrap=True))
            self._column.addWidget(self._labels[-1])
        for index, rule in enumerate(rules):
            self._labels[index].setText(f"{index + 1}. {_(rule.text)}")
            self._labels[index].show()
            _mark(self._labels[index], event in rule.events)
        for spare in self._labels[len(rules) :]:
            spare.hide()
            spare.clear()
            _mark(spare, is_at_work=False)
        self.setAccessibleDescription(" ".join(each.text() for each in self._labels).strip())


def _mark(rule: QWidget, is_at_work: bool) -> None:
    set_tone(rule, "active", is_at_work)
    rule.setAccessibleDescription(_("The rule at work") if is_at_work else "")
