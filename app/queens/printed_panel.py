"""The panel that shows what a watched program has printed so far."""

from collections.abc import Callable
from typing import Final

from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout

from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.marked_text import MarkedText
from solver.text.translation import N_, _
from solver.watch.diagnosis import Diagnosis

MOST_SHOWN: Final = 20_000  # characters, from the end


class PrintedPanel(Panel):
    """It shows the program's output up to the current step."""

    def __init__(self, bench: Workbench, diagnosis_on_show: Callable[[], Diagnosis | None]) -> None:
        super().__init__(bench)
        self._diagnosis_on_show = diagnosis_on_show
        self._text = MarkedText("printed", N_("Printed"))
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        column = QVBoxLayout(self)
        column.setContentsMargins(3, 3, 3, 3)
        column.addWidget(self._text)

    def refresh(self) -> None:
        diagnosis = self._diagnosis_on_show()
        step = self.bench.player.frame.main.step
        text = diagnosis.printed_by(step)[-MOST_SHOWN:] if diagnosis else ""
        if text != self._text.toPlainText():
            self._text.setPlainText(text)
            bar = self._text.verticalScrollBar()
            bar.setValue(bar.maximum())
        self._text.setPlaceholderText(_("Nothing has been printed by this step."))
