"""The strategy's rules, with the one at work marked, and a sentence on what just happened."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from app.panels.panel import Panel
from app.state.session import Session
from app.widgets.parts import label, set_tone, worded
from solver.queens.strategies import STRATEGIES
from solver.text.translation import N_, _


class StepsPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        most = max(len(strategy.rules) for strategy in STRATEGIES.values())
        self._rules = [label(f"rule{index + 1}", "rule", wrap=True) for index in range(most)]
        self._sentence = label("narration", "narration", wrap=True)
        self._sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        content = worded(QWidget(), "content")
        column = QVBoxLayout(content)
        column.setSpacing(4)
        self._headings = [
            label(role="section", text=text) for text in (N_("The rules"), N_("What just happened"))
        ]
        column.addWidget(self._headings[0])
        for rule in self._rules:
            column.addWidget(rule)
        column.addWidget(self._headings[1])
        column.addWidget(self._sentence, 1)
        scroll = QScrollArea()
        scroll.setWidget(content)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        outer = QVBoxLayout(self)
        outer.setContentsMargins(2, 2, 2, 2)
        outer.addWidget(scroll)

    def refresh(self) -> None:
        frame, base = self.session.player.frame, self.session.settings.base
        snapshot = frame.main
        explanation = snapshot.strategy.explain(snapshot, base, frame.tries)
        sentence, active = explanation.sentence, explanation.rule
        if self.session.hand.is_shown:
            sentence, active = _("The run is waiting: Play or Step brings it back."), None
        self._sentence.setText(sentence)
        rules = snapshot.strategy.rules
        for index, text in enumerate(rules):
            self._rules[index].setText(f"{index + 1}. {_(text)}")
            set_tone(self._rules[index], "active", index == active)
        roomy = self._has_room_for(self._rules[: len(rules)])
        for index, rule in enumerate(self._rules):
            rule.setVisible(index < len(rules) if roomy else index == active)
        for heading in self._headings:
            heading.setVisible(roomy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _has_room_for(self, rules: list[QLabel]) -> bool:
        """In a low window only the rule at work is shown, so that the sentence always is."""
        above = sum(each.heightForWidth(self.width() - 24) + 4 for each in rules)
        above += sum(heading.sizeHint().height() for heading in self._headings)
        return above + 4 * self._sentence.fontMetrics().lineSpacing() + 20 <= self.height()
