"""Ask where a class's answers are, and what the class was asked for."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
)

from app.shell.actions.class_marking import mark_in_the_background
from app.shell.game.shared_tasks import ExamTask, VisitsTask
from app.shell.game.task import Choices, Task
from app.shell.session import Session
from app.shell.widgets import dialogs
from solver.teaching.exam import require_keys
from solver.teaching.written.searches import require_a_key
from solver.text.errors import InputError
from solver.text.translation import _, ngettext


def ask_what_to_mark(session: Session, paths: Sequence[Path] = ()) -> None:
    """Open the dialog, with any files that have been dropped or opened."""
    session.player.pause()
    dialogs.present(_ClassDialog(session, paths), "classDialog", _("Mark a class"))


class _ClassDialog(dialogs.FormDialog):
    """It offers the tasks of the game on show, and then those that suit any game."""

    def __init__(self, session: Session, paths: Sequence[Path]) -> None:
        super().__init__(session.window, self._begin)
        self._session = session
        self._several = paths if len(paths) > 1 else ()
        self._tasks = [*session.game.tasks(), VisitsTask(session), ExamTask(session)]
        self._add_the_answers(paths)
        self._add_the_tasks()
        self._add_the_keys()
        self.note.setText(_("For another problem or strategy, cancel and set it up first."))
        self.buttons.button(dialogs.Button.Ok).setText(_("Mark"))
        self.setMinimumWidth(620)
        # A teacher who has just made or marked an exam most likely has its answers.
        likeliest = self._exam_button if self._keys.text() else self._choice.button(0)
        likeliest.click()
        if paths:
            likeliest.setFocus()
        else:
            self._answers.setFocus()

    @property
    def _task(self) -> Task:
        return self._tasks[self._choice.checkedId()]

    def _add_the_answers(self, paths: Sequence[Path]) -> None:
        text = str(paths[0]) if len(paths) == 1 else ""
        self._answers = _path_field("classPath", _("Answers"), text)
        self._answers.setPlaceholderText(_("a folder or a zip"))
        if self._several:
            self._answers.setPlaceholderText(ngettext("{n} file", "{n} files", len(paths)))
        row = QHBoxLayout()
        row.addWidget(self._answers, 1)
        row.addWidget(self._chooser("chooseFolder", _("Folder…"), self._answers, {}))
        row.addWidget(self._chooser("chooseZip", _("Zip…"), self._answers, {"Zip (*.zip)": ""}))
        self.form.addRow(self._answers.accessibleName(), row)

    def _add_the_tasks(self) -> None:
        self._choice = QButtonGroup(self)
        column = QVBoxLayout()
        for index, task in enumerate(self._tasks):
            button = QRadioButton(task.title.replace("&", "&&"))
            button.setObjectName(task.name)
            self._choice.addButton(button, index)
            column.addWidget(button)
        self._exam_button = self._choice.buttons()[-1]
        self.form.addRow(_("The task"), column)
        demand = _("Accept only the solution that {strategy} finds &first")
        self._demand = QCheckBox(demand.format(strategy=self._tasks[0].document.strategy))
        self._demand.setObjectName("demandFirst")
        self.form.addRow("", self._demand)
        self._choice.idClicked.connect(self._task_chosen)

    def _add_the_keys(self) -> None:
        last_keys = self._session.window.property("lastKeys") or ""
        self._keys = _path_field("examKeys", _("The exam's keys"), last_keys)
        self._keys.setPlaceholderText(_("only for an exam"))
        self._keys.textChanged.connect(self._exam_button.click)
        kinds = {_("The exam's keys") + " (*.json)": ""}
        row = QHBoxLayout()
        row.addWidget(self._keys, 1)
        row.addWidget(self._chooser("chooseKeys", _("Choose…"), self._keys, kinds))
        self.form.addRow(self._keys.accessibleName(), row)

    def _chooser(
        self, name: str, title: str, field: QLineEdit, kinds: dict[str, str]
    ) -> QPushButton:
        """Return a button that fills a field with a file of these kinds, or with a folder."""

        def choose() -> None:
            dialogs.choose_file(
                self._session.window,
                field.accessibleName(),
                kinds,
                lambda path: field.setText(str(path)),
                wants_a_folder=not kinds,
                over=self,
            )

        button = QPushButton(title)
        button.setObjectName(name)
        button.setAutoDefault(False)
        button.clicked.connect(choose)
        return button

    def _task_chosen(self) -> None:
        self._demand.setEnabled(self._task.can_demand_search)

    def _begin(self) -> None:
        """Refuse what can be mended in this form, and then mark once it has closed."""
        typed, keys, task = self._answers.text().strip(), self._keys.text().strip(), self._task
        paths = [Path(typed)] if typed else self._several
        if not paths or not paths[0].exists():
            raise InputError(_("Choose the folder or the zip that has the answers."))
        if isinstance(task, VisitsTask):
            require_a_key(task.document)
        if isinstance(task, ExamTask):
            if not Path(keys).is_file():
                raise InputError(_("Choose the exam's keys, whose name ends in -keys.json."))
            require_keys(Path(keys))
            self._session.window.setProperty("lastKeys", keys)
        choices = Choices(self._demand.isChecked(), Path(keys), replies={})
        start = partial(mark_in_the_background, self._session, paths, task, choices)
        QTimer.singleShot(0, self._session.window, start)


def _path_field(name: str, title: str, text: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setObjectName(name)
    field.setAccessibleName(title)
    return field
