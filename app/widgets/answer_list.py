"""The answers of a text that holds several. Choosing one puts it on the board."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QListView

from app.state.session import Session
from app.widgets.parts import NAVIGATION, by_tab_only, worded
from solver.queens.answers.interpret import Reading
from solver.text.translation import N_

ROWS_IN_VIEW = 4


class AnswerList(QListView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: list[Reading] | None = None
        self._model = QStringListModel(self)
        by_tab_only(worded(self, "answers", accessibleName=N_("Answers")), NAVIGATION)
        self.setModel(self._model)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(ROWS_IN_VIEW * (self.fontMetrics().lineSpacing() + 2))
        self.selectionModel().currentChanged.connect(
            lambda index: session.hand.show_answer(index.row())
        )
        session.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        session, marking = self._session, self._session.hand.marking
        self.setVisible(bool(session.hand.is_shown and marking and len(marking.readings) > 1))
        if marking and not self.isHidden():
            if marking.readings is not self._listed:
                self._listed = marking.readings
                self._model.setStringList(marking.titles)
            self.setCurrentIndex(self._model.index(session.hand.answer_shown))
