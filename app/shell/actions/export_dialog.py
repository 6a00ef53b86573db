"""The one dialog for every export: what, in which format, and how it will look."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from app.shell.actions.exportables import EXPORTABLES, Animation, Exportable, Preview
from app.shell.export.kinds import MOST_FRAMES, require_room
from app.shell.session import Session
from app.shell.state.jobs import Job
from app.shell.widgets import dialogs
from app.shell.widgets.parts import fill, label, set_tone, worded
from solver.document import Document
from solver.text.cells import parse_step
from solver.text.errors import InputError
from solver.text.translation import N_, _
from solver.timeline.walk import FOREVER

CHOICES_WIDTH: Final = 250  # pixels
LAST_CHOICE: Final = "lastExport"  # The window has a property of this name.


def ask_what_to_export(session: Session) -> None:
    session.player.pause()
    dialogs.present(ExportDialog(session), "exportDialog", _("Export"))


def _save_unless_changed(chosen: Exportable, previewed: Document, path: Path) -> None:
    """Save what the preview showed, or say that something else has taken its place."""
    if chosen.session.editor.document == previewed:
        chosen.save(path)
    else:
        message = _("The problem changed while you chose the file, so nothing was saved.")
        dialogs.show_error(chosen.session.window, InputError(message))


class _PicturePreview(QLabel):
    """A picture, made small enough to be seen whole."""

    def __init__(self) -> None:
        super().__init__()
        worded(self, "exportPicture", accessibleName=N_("Preview"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._image = QImage()

    def show_image(self, image: QImage) -> None:
        self._image = image
        if not image.isNull():
            ratio = self.devicePixelRatioF()
            keep = Qt.AspectRatioMode.KeepAspectRatio
            smooth = Qt.TransformationMode.SmoothTransformation
            fitted = image.scaled(self.size() * ratio, keep, smooth)
            fitted.setDevicePixelRatio(ratio)
            self.setPixmap(QPixmap.fromImage(fitted))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_image(self._image)


class ExportDialog(QDialog):
    """It lists only what this run has. Enter goes straight on to the file's name."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.window)
        self._session = session
        self._preview_job: Job | None = None
        exportables = (make(session) for make in EXPORTABLES)
        self.exportables = [each for each in exportables if each.applies()]

        self._what = worded(QListWidget(), "exportWhat", accessibleName=N_("What to export"))
        self._what.addItems([_(each.title) for each in self.exportables])
        self._format = worded(QComboBox(), "exportFormat", accessibleName=N_("Format"))
        self._first = worded(QLineEdit("0"), "firstStep", accessibleName=N_("From step"))
        self._last = worded(QLineEdit(), "lastStep", accessibleName=N_("To step"))
        self._last.setText(str(session.player.frame.main.step or ""))
        self._last.setPlaceholderText(_("the end"))
        self._range = QWidget()
        self._text = worded(QPlainTextEdit(), "exportText", accessibleName=N_("Preview"))
        self._text.setReadOnly(True)
        self._picture = _PicturePreview()
        self._previews = QStackedWidget()
        self._note = label("note", "muted", wrap=True)
        self._buttons = QDialogButtonBox(dialogs.Button.Cancel, self)
        self._save = self._buttons.addButton(_("Save…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._save.setObjectName("exportSave")
        self._save.setDefault(True)
        self._lay_out()

        self._what.currentRowChanged.connect(lambda: self._show_formats())
        self._format.currentIndexChanged.connect(lambda: self._start_preview())
        self._buttons.accepted.connect(self._choose_file)
        self._buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: self._stop_preview())
        session.editor.changed.connect(self.reject)  # A slow paste or file may arrive only now.
        self._choose_as_last_time()
        self._what.setFocus()

    @property
    def _chosen(self) -> Exportable:
        return self.exportables[self._what.currentRow()]

    def _lay_out(self) -> None:
        steps = QFormLayout(self._range)
        steps.setContentsMargins(0, 0, 0, 0)
        steps.addRow(_("From step"), self._first)
        steps.addRow(_("To step"), self._last)
        choices = QWidget()
        choices.setFixedWidth(CHOICES_WIDTH)
        left = QVBoxLayout(choices)
        left.setContentsMargins(0, 0, 0, 0)
        for widget in (
            self._what,
            label(role="muted", text=N_("Format")),
            self._format,
            self._range,
        ):
            left.addWidget(widget)
        self._previews.addWidget(self._text)
        self._previews.addWidget(self._picture)
        above, below = QHBoxLayout(), QHBoxLayout()
        above.addWidget(choices)
        above.addWidget(self._previews, 1)
        below.addWidget(self._note, 1)
        below.addWidget(self._buttons)
        column = QVBoxLayout(self)
        column.addLayout(above, 1)
        column.addLayout(below)
        window = self._session.window
        self.resize(min(880, window.width()), min(520, window.height()))

    def _choose_as_last_time(self) -> None:
        name, suffix = self._session.window.property(LAST_CHOICE) or ("", "")
        names = [each.name for each in self.exportables]
        with QSignalBlocker(self._what):
            self._what.setCurrentRow(names.index(name) if name in names else 0)
        self._show_formats(suffix if name in names else None)

    def _show_formats(self, suffix: str | None = None) -> None:
        fill(self._format, self._chosen.formats(), suffix)
        self._range.setVisible(isinstance(self._chosen, Animation))
        self._start_preview()

    def _start_preview(self) -> None:
        self._stop_preview()
        self._show_preview("")
        note = self._session.editor.document.problem.describe_numbering(self._session.settings.base)
        if isinstance(self._chosen, Animation):
            note = _("A range of more than {most} steps is sampled evenly.")
        self._show_note(note.format(most=MOST_FRAMES), "muted")
        self._preview_job = self._chosen.preview(
            self._format.currentData(), self._show_preview, self._show_refusal
        )

    def _stop_preview(self) -> None:
        if self._preview_job:
            self._preview_job.cancel()

    def _show_preview(self, preview: Preview) -> None:
        if isinstance(preview, QImage):
            self._previews.setCurrentWidget(self._picture)
            self._picture.show_image(preview)
        else:
            self._previews.setCurrentWidget(self._text)
            self._text.setPlainText(preview)

    def _show_refusal(self, error: Exception) -> None:
        self._show_note(str(error), "refusal")

    def _show_note(self, text: str, role: str) -> None:
        self._note.setText(text)
        set_tone(self._note, "role", role)

    def _choose_file(self) -> None:
        chosen, suffix = self._chosen, self._format.currentData()
        if isinstance(chosen, Animation):
            try:
                self._set_range(chosen)
            except InputError as error:
                self._show_refusal(error)
                return
        window = self._session.window
        window.setProperty(LAST_CHOICE, [chosen.name, suffix])
        # A name that ends in another of its suffixes picks that format, but a folder has none.
        formats = [each for each in chosen.formats() if bool(each.suffix) == bool(suffix)]
        formats.sort(key=lambda each: each.suffix != suffix)
        kinds = {
            f"{each.title} (*.{each.suffix})" if suffix else f"{each.title} (*)": each.suffix
            for each in formats
        }
        name = "reinas-" + self._session.editor.document.problem.size.replace("×", "x")
        self.accept()
        save = partial(_save_unless_changed, chosen, self._session.editor.document)
        dialogs.choose_file(window, _("Export"), kinds, save, name)

    def _set_range(self, animation: Animation) -> None:
        require_room("gif", self._session.editor.document.problem)
        animation.first = parse_step(self._first.text())
        animation.last = parse_step(self._last.text()) if self._last.text().strip() else FOREVER
        if animation.first > animation.last:
            raise InputError(_("The first step comes after the last."))
