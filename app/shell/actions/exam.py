"""The dialog that makes an exam. It shows each sheet and key before anything is written."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
)

from app.shell.actions.exam_preview import ExamPreview
from app.shell.export.exam import ExamSheets, usual_paper
from app.shell.export.saving import save
from app.shell.session import Session
from app.shell.state.jobs import Job
from app.shell.state.timers import one_shot
from app.shell.widgets import dialogs
from app.shell.widgets.parts import fill, label, set_tone
from solver.document import Document
from solver.teaching.exam import Exam, keys_beside, most_visits
from solver.teaching.exam_options import LONGEST_TITLE, VARIANTS, checked_title
from solver.teaching.exercises import variants
from solver.teaching.written.searches import require_a_key
from solver.text.translation import _

_LEAST_SIZE: Final = 2
_MOST_SIZE: Final = 30
_MOST_SEED: Final = 999_999
_TYPING_PAUSE: Final = 250  # milliseconds


class _Found(NamedTuple):
    """The variants, and a figure of theirs that is too slow to work out at each key press."""

    variants: list[Document]
    most_visits: int


def ask_for_variants(session: Session) -> None:
    """Open the dialog, unless the strategy on show cannot be set in an exam."""
    document = session.editor.document.without_guest()
    require_a_key(document)
    session.player.pause()
    dialogs.present(_ExamDialog(session, document), "examDialog", _("Make an exam"))


class _ExamDialog(QDialog):
    """It looks for variants in the background, whenever a field that decides them changes."""

    def __init__(self, session: Session, document: Document) -> None:
        super().__init__(session.window)
        self._session = session
        self._document = document
        self._job: Job | None = None
        self._found: _Found | None = None
        self._after_typing = one_shot(self, _TYPING_PAUSE, self._look_for_variants)
        self._form = QFormLayout()
        self._add_the_fields()
        self._note = label("note", "muted", wrap=True)
        self._note.setFixedWidth(300)
        buttons = QDialogButtonBox(dialogs.Button.Save | dialogs.Button.Cancel)
        self._save = buttons.button(dialogs.Button.Save)
        self._save.setObjectName("saveExam")
        self._save.setText(_("Save as…"))
        self._save.clicked.connect(self._choose_a_file)
        buttons.rejected.connect(self.reject)
        self._preview = ExamPreview()

        left = QVBoxLayout()
        left.addLayout(self._form)
        left.addWidget(self._note)
        left.addStretch()
        left.addWidget(buttons)
        whole = QHBoxLayout(self)
        whole.addLayout(left)
        whole.addWidget(self._preview, 1)
        self.resize(min(960, session.window.width()), session.window.height() - 40)
        self.finished.connect(self._stop_looking)
        self._title.setFocus()
        self._look_for_variants()

    def _add_the_fields(self) -> None:
        document = self._document
        self._title = self._add_text("examTitle", _("Title"), _("Exam"))
        self._course = self._add_text("examCourse", _("Course"), "")
        self._paper = QComboBox()
        self._add_row("examPaper", _("Paper"), self._paper)
        fill(self._paper, [("A4", "a4"), (_("Letter"), "letter")], usual_paper())
        self._paper.currentIndexChanged.connect(self._show_preview)
        wanted = int(VARIANTS.value(document.problem, ()))
        self._count = self._add_number("variants", _(VARIANTS.title), 1, int(VARIANTS.most), wanted)
        size = document.kind.exercise_size(document.strategy)
        self._size = self._add_number("examSize", _("Size"), _LEAST_SIZE, _MOST_SIZE, size)
        self._seed = self._add_number("examSeed", _("Seed"), 0, _MOST_SEED, 0)
        self._varies_own = QCheckBox(_("Vary the problem on show"))
        self._varies_own.setObjectName("varyOwn")
        self._varies_own.toggled.connect(self._size.setDisabled)
        self._varies_own.toggled.connect(self._look_for_variants)
        self._form.addRow(self._varies_own)

    def _add_row(self, name: str, title: str, field: QLineEdit | QSpinBox | QComboBox) -> None:
        field.setObjectName(name)
        field.setAccessibleName(title)
        self._form.addRow(title, field)

    def _add_text(self, name: str, title: str, placeholder: str) -> QLineEdit:
        """Add a text. The last one that was saved comes back, until the window closes."""
        field = QLineEdit(self._session.window.property(name) or "")
        field.setMaxLength(LONGEST_TITLE)
        field.setPlaceholderText(placeholder)
        field.textChanged.connect(self._show_preview)
        self._add_row(name, title, field)
        return field

    def _add_number(self, name: str, title: str, least: int, most: int, value: int) -> QSpinBox:
        box = QSpinBox()
        box.setRange(least, most)
        box.setValue(value)
        box.valueChanged.connect(self._number_changed)
        self._add_row(name, title, box)
        return box

    # Looking for the variants.

    def _number_changed(self) -> None:
        self._forget_the_variants()
        self._after_typing.start()

    def _forget_the_variants(self) -> None:
        self._stop_looking()
        self._found = None
        self._save.setEnabled(False)
        self._say(_("Looking for variants…"), "muted")

    def _stop_looking(self) -> None:
        self._after_typing.stop()
        if self._job:
            self._job.cancel()

    def _look_for_variants(self) -> None:
        self._forget_the_variants()
        document, size = self._document, self._size.value()
        varies_own = self._varies_own.isChecked()
        wanted, seed = self._count.value(), self._seed.value()

        def work() -> Iterator[_Found | None]:
            like = document.problem
            problem = like if varies_own else document.kind.of_size(like, size)
            for found in variants(replace(document, problem=problem), wanted, seed):
                yield _Found(found, most_visits(found)) if found else None

        self._job = self._session.jobs.start(work(), self._take, failed=self._refuse)

    def _take(self, found: _Found | None) -> None:
        """Keep the variants, which can now be seen and saved."""
        document = self._document
        self._found = found
        self._save.setEnabled(True)
        self._save.setDefault(True)
        strategy = _(document.strategies[document.strategy].title)
        sentences = [
            _("Strategy: {strategy}.").format(strategy=strategy),
            "" if self._varies_own.isChecked() else document.kind.describe_family(document.problem),
            _("The variants are equally long, within 20%. Their keys go to files of their own."),
        ]
        self._say(" ".join(filter(None, sentences)), "muted")
        self._show_preview()

    def _refuse(self, error: Exception) -> None:
        self._say(str(error), "refusal")
        self._preview.show_exam(None)

    def _say(self, text: str, role: str) -> None:
        self._note.setText(text)
        set_tone(self._note, "role", role)

    # Showing and writing them.

    def _sheets(self) -> ExamSheets:
        title, course = checked_title(self._title.text()), checked_title(self._course.text())
        session, found = self._session, self._found
        assert found
        exam = Exam(found.variants, session.settings.base, title, course)
        draw = session.entries[self._document.problem.kind].draw
        return ExamSheets(exam, self._paper.currentData(), draw, found.most_visits)

    def _show_preview(self) -> None:
        if self._found:
            self._preview.show_exam(self._sheets())

    def _choose_a_file(self) -> None:
        window, kinds = self._session.window, {"PDF (*.pdf)": "pdf"}
        dialogs.choose_file(window, self.windowTitle(), kinds, self._chosen, _("exam"), over=self)

    def _chosen(self, path: Path) -> None:
        """Write the exam. The file dialog has asked about its own file, but not about the keys."""
        taken = [each for each in keys_beside(path) if os.path.lexists(each)]
        if taken and not path.exists():
            question = _("{name} already exists. Replace it?").format(name=taken[0].name)
            choices = {"replace": (_("Replace"), partial(self._write, path))}
            dialogs.ask(self, "askReplace", question, choices)
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        window = self._session.window
        for field in (self._title, self._course):
            window.setProperty(field.objectName(), field.text())
        _pdf, keys = keys_beside(path)
        window.setProperty("lastKeys", str(keys))
        write = partial(save, self._session, path, self._sheets().write(path), self.windowTitle())
        self.accept()
        QTimer.singleShot(0, window, write)
