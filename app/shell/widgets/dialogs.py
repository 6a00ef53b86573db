"""Dialogs. None runs an event loop of its own, so the window goes on behind them."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from app.shell.state.jobs import Jobs
from app.shell.widgets.parts import label, set_tone
from solver.text.errors import InputError
from solver.text.translation import _

T = TypeVar("T")
D = TypeVar("D", bound=QDialog)

Button = QDialogButtonBox.StandardButton


def present(dialog: D, name: str, title: str) -> D:
    """Open a dialog over the window, and delete it once it is closed."""
    dialog.setObjectName(name)
    dialog.setWindowTitle(title)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    return dialog


def message_box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    """Return a box that never takes its text for markup."""
    box = QMessageBox(parent)
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def show_error(parent: QWidget, error: Exception) -> None:
    if isinstance(error, InputError):  # Any other has gone to the crash reporter.
        present(message_box(parent, str(error), QMessageBox.Icon.Warning), "error", "Reinas")


def ask(
    parent: QWidget,
    name: str,
    question: str,
    choices: Mapping[str, tuple[str, Callable[[], object]]],
) -> None:
    """Ask a question. Each choice is a button's name, its title, and what it does."""
    box = message_box(parent, question, QMessageBox.Icon.Question)
    for button_name, (title, choose) in choices.items():
        button = box.addButton(title, QMessageBox.ButtonRole.AcceptRole)
        button.setObjectName(button_name)
        button.clicked.connect(lambda _checked=False, choose=choose: choose())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))  # A stray key is safe.
    present(box, name, "Reinas")


def choose_file(
    parent: QWidget,
    title: str,
    kinds: dict[str, str],
    chosen: Callable[[Path], object],
    name: str = "",
    folder: Path | None = None,
    wants_a_folder: bool = False,
    over: QDialog | None = None,
) -> None:
    """Ask for a file to open or, given a `name`, to save. `kinds` has each filter's suffix.

    The parent remembers the last folder. A dialog that asks gives itself as `over`.
    """
    dialog = QFileDialog(over or parent, title, str(folder or parent.property("lastFolder") or ""))
    dialog.setNameFilters(list(kinds))
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.selectFile(name)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds.get(kind, "")))
    else:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.Directory if wants_a_folder else modes.ExistingFile)

    def selected(text: str) -> None:
        path, suffix = Path(text), dialog.defaultSuffix()
        if not folder:
            parent.setProperty("lastFolder", str(path.parent))
        typed = path.suffix[1:].lower()
        if not suffix or typed in kinds.values():
            chosen(path)
        elif (
            len(kinds) > 1 and typed.isalpha() and len(typed) in (3, 4)
        ):  # It names another format.
            message = _("The file's name must end in one of .{extensions}.")
            show_error(parent, InputError(message.format(extensions=", .".join(kinds.values()))))
        elif os.path.lexists(path := Path(f"{text}.{suffix}")):  # Qt took the 2 of "1.2" for it.
            question = _("{name} already exists. Replace it?").format(name=path.name)
            ask(parent, "askReplace", question, {"replace": (_("Replace"), lambda: chosen(path))})
        else:
            chosen(path)

    dialog.fileSelected.connect(selected)
    present(dialog, "fileDialog", title)


class FormDialog(QDialog):
    """A form that stays open, with the reason, while `accepted` raises an InputError."""

    def __init__(self, parent: QWidget, accepted: Callable[[], None]) -> None:
        super().__init__(parent)
        self._accepted = accepted
        self.form = QFormLayout()
        self.note = label("note", "muted", wrap=True)
        self.note.setMinimumSize(380, 3 * self.fontMetrics().lineSpacing())
        self.buttons = buttons = QDialogButtonBox(Button.Ok | Button.Cancel, self)
        buttons.accepted.connect(self._try)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(self.form)
        column.addWidget(self.note)
        column.addWidget(buttons)

    def add_text(self, name: str, title: str, value: str) -> QLineEdit:
        """Add a row for a typed value. The first row gets the focus."""
        field = QLineEdit(value)
        field.setObjectName(name)
        field.setAccessibleName(title)
        field.selectAll()
        self.form.addRow(title, field)
        if self.form.rowCount() == 1:
            field.setFocus()
        return field

    def refuse(self, error: InputError) -> None:
        """Show why the form cannot be accepted as it is."""
        self.note.setText(str(error))
        set_tone(self.note, "role", "refusal")

    def _try(self) -> None:
        try:
            self._accepted()
        except InputError as error:
            self.refuse(error)
        else:
            self.accept()


class JobDialog(QDialog):
    """It shows a job's progress. Closing it cancels the job."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self._text = label("progressText", wrap=True)
        self._text.setMinimumSize(440, 3 * self.fontMetrics().lineSpacing())
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(_("Progress"))
        self._buttons = QDialogButtonBox(Button.Cancel, self)
        self._buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (self._text, self._bar, self._buttons):
            column.addWidget(widget)

    def run(
        self,
        jobs: Jobs,
        work: Iterator[T],
        describe: Callable[[T], tuple[str, float | None]],
        done: Callable[[T], object],
        closes: bool = False,
    ) -> None:
        """Start the work. `describe` gives the text and the fraction for each of its items."""

        def finished(item: T) -> None:
            if closes:
                self.accept()
            done(item)

        job = jobs.start(work, finished, lambda item: self._show(*describe(item)), self._failed)
        self.rejected.connect(lambda: job.cancel())

    def show_result(self, text: str) -> None:
        self._show(text, 1.0)
        set_tone(self._text, "role", "heading")
        self._buttons.setStandardButtons(Button.Close)
        self._buttons.button(Button.Close).setFocus()

    def _show(self, text: str, fraction: float | None) -> None:
        self._text.setText(text)
        self._bar.setRange(0, 0 if fraction is None else 1000)
        self._bar.setValue(int(1000 * (fraction or 0)))

    def _failed(self, error: Exception) -> None:
        self.accept()
        show_error(self._parent, error)
