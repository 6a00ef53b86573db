"""The kinds of state, tied together. Widgets and games read it, and redraw when it says so."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from app.look.theme import LIGHT
from app.shell.state.autosave import Autosave
from app.shell.state.editor import Editor, Origin
from app.shell.state.jobs import Jobs
from app.shell.state.player import Player
from app.shell.state.practice import Practice
from app.shell.state.preferences import Preferences, Settings
from app.shell.state.speed import steps_per_second
from solver.document import Document
from solver.text.errors import InputError


class Workbench(QObject):
    """It starts a new run whenever the document calls for one."""

    changed = Signal()  # Something on show has changed.
    language_changed = Signal()  # Texts that were not set by `worded` must be made again.
    notified = Signal(str)  # It gives a passing message for the status line.

    def __init__(self, store: QSettings, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.theme = LIGHT
        self.preferences = Preferences(store, self)
        self.editor = Editor(self)
        self.jobs = Jobs(self)
        self.player = Player(self.editor.document, self.jobs, self)
        self.autosave = Autosave(Path(store.fileName()).absolute().parent, self.editor, self)
        self.practice = Practice(self.editor, self.player, self.preferences, self)
        self._is_shut_down = False
        self._apply_settings()
        self.editor.changed.connect(self._edited)
        self.preferences.changed.connect(self._apply_settings)
        self.practice.switched.connect(self._apply_cell_by_cell)
        self.player.changed.connect(self._apply_cell_by_cell)  # A new run may end the practice.
        self.practice.changed.connect(self.changed)
        self.player.changed.connect(self.changed)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def keeps_result(self) -> bool:
        """Tell whether an edit to a finished run shows the new end at once."""
        return False

    @property
    def rival(self) -> str | None:
        return self.editor.document.rival

    def document(self) -> Document:
        """Return the document as Save writes it, with the point that its run has reached."""
        frame = self.player.frame
        node = frame.index if self.rival else 0
        return replace(self.editor.document, step=frame.main.step, node=node)

    def open(self, document: Document, origin: Origin | None = None) -> None:
        """Show a document, and take its run to the point at which it was saved."""
        self.editor.open(document, origin)
        if document.rival and document.node:
            self.player.seek(document.node)
        elif document.step and not document.rival:
            self.player.restore(document.step)

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Tell in passing of a small edit that cannot be made."""
        try:
            yield
        except InputError as error:
            self.notified.emit(str(error))

    def shut_down(self) -> None:
        if not self._is_shut_down:
            self._is_shut_down = True
            self.autosave.shut_down()
            self.preferences.save()
            self.player.shut_down()
            self.jobs.shut_down()

    def _edited(self, before: Document, origin: Origin) -> None:
        now = self.editor.document
        if origin is not self.editor.origin:
            self.player.load(now)
            self.preferences.override("base", self.editor.origin.base)
        elif not now.has_the_run_of(before):
            is_same_search = (now.strategy, now.rival) == (before.strategy, before.rival)
            self.player.load(now, is_same_search and self.keeps_result and self.player.is_over)
        self.changed.emit()

    def _apply_settings(self) -> None:
        self.player.set_rate(steps_per_second(self.settings.speed))
        self._apply_cell_by_cell()
        self.changed.emit()

    def _apply_cell_by_cell(self) -> None:
        """Take whole steps while the student practises, since a try would give the move away."""
        self.player.set_cell_by_cell(self.settings.cell_by_cell and not self.practice.is_on)
