"""The strategy's rules, with the one at work marked."""

from itertools import accumulate

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.parts import label, scrolled, set_tone, worded
from solver.text.translation import N_, _
from solver.timeline.strategy import EVERY_RULE


class RulesPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._rules: list[QLabel] = []
        content = worded(QWidget(), "content")
        self._column = QVBoxLayout(content)
        self._column.setSpacing(2)
        self._column.setContentsMargins(4, 4, 4, 4)
        self._column.addStretch()
        self._scroll = scrolled(content, N_("Rules"))
        outer = QVBoxLayout(self)
        outer.setContentsMargins(2, 2, 2, 2)
        outer.addWidget(self._scroll)

    def refresh(self) -> None:
        frame = self.bench.player.frame
        at, rules = frame.main, frame.main.strategy.rules
        active = at.strategy.explain(at, self.bench.settings.base, frame.tries).rule
        while len(self._rules) < len(rules):
            self._rules.append(label(f"rule{len(self._rules) + 1}", "rule", wrap=True))
            self._column.insertWidget(len(self._rules) - 1, self._rules[-1])
        for index, rule in enumerate(self._rules):
            rule.setText(f"{index + 1}. {_(rules[index])}" if index < len(rules) else "")
            is_active = active in (index, EVERY_RULE)
            set_tone(rule, "active", is_active)
            rule.setAccessibleDescription(_("The rule at work") * is_active)
        # Where they do not all fit, those nearest to the one at work are shown.
        nearest = sorted(range(len(rules)), key=lambda index: abs(index - (active or 0)))
        heights = accumulate(
            self._rules[at].heightForWidth(self.width() - 16) + 2 for at in nearest
        )
        fitting = sum(height + 12 <= self.height() for height in heights)
        shown = nearest if active == EVERY_RULE else nearest[: max(fitting, 1)]
        for index, rule in enumerate(self._rules):
            rule.setVisible(index in shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
