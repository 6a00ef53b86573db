"""The answers of a text that holds several. Choosing one puts it on the board."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QListView, QVBoxLayout

from app.queens.hand import Hand
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import worded
from solver.text.translation import N_


class AnswerList(Panel):
    """This panel lists the answers of the text on show, each with its sign."""

    def __init__(
        self,
        bench: Workbench,
        hand: Hand,
        show_answer: Callable[[int], None],
        name: str = "answers",
    ) -> None:
        super().__init__(bench)
        self._hand = hand
        self._show_answer = show_answer
        self._listed: list[str] = []
        self._model = QStringListModel(self)
        self._view = worded(QListView(), name, accessibleName=N_("Answers"))
        self._view.setModel(self._model)
        self._view.setUniformItemSizes(True)
        self._view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._view.selectionModel().currentChanged.connect(self._chosen)
        self.setFocusProxy(self._view)
        QVBoxLayout(self).addWidget(by_tab_only(self._view, NAVIGATION))

    def refresh(self) -> None:
        """List the answers, unless they are listed already, and select the one on show."""
        marking = self._hand.marking
        if not marking:
            return
        if marking.titles is not self._listed:
            self._listed = marking.titles
            self._model.setStringList(marking.titles)
        self._view.setCurrentIndex(self._model.index(self._hand.answer_shown))

    def _chosen(self, index: QModelIndex, _before: QModelIndex) -> None:
        if index.isValid():
            self._show_answer(index.row())
