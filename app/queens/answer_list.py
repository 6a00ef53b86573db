"""The answers of a text that holds several. Choosing one puts it on the board."""

from collections.abc import Callable

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QListView, QVBoxLayout

from app.queens.hand import Hand
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.parts import NAVIGATION, by_tab_only, worded
from solver.text.translation import N_


class AnswerList(Panel):
    def __init__(self, bench: Workbench, hand: Hand, show: Callable[[int], None]) -> None:
        super().__init__(bench)
        self._hand = hand
        self._listed: object = None
        self._model = QStringListModel(self)
        view = self._view = worded(QListView(), "answers", accessibleName=N_("Answers"))
        view.setModel(self._model)
        view.setUniformItemSizes(True)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.selectionModel().currentChanged.connect(
            lambda index: show(index.row()) if index.isValid() else None
        )
        QVBoxLayout(self).addWidget(by_tab_only(view, NAVIGATION))

    def refresh(self) -> None:
        if marking := self._hand.marking:
            if marking.readings is not self._listed:
                self._listed = marking.readings
                self._model.setStringList(marking.titles)
            self._view.setCurrentIndex(self._model.index(self._hand.answer_shown))
