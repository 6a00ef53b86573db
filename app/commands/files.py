"""Open, paste, drop and save."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Final

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import resources
from app.state.jobs import Job
from app.state.session import Session
from app.widgets import dialogs
from solver.errors import InputError
from solver.formats.answer import Answer, Form
from solver.formats.document import Document, dump_document
from solver.formats.files import read_file, write_text
from solver.formats.interpret import AmbiguousBase, Known, Reading, interpret
from solver.formats.reader import read
from solver.i18n import N_, _

# File name, title, and the strategy to compare with.
EXAMPLES: Final = (
    ("tutorial-4", N_("The tutorial's 4×4"), None),
    ("tutorial-5", N_("The tutorial's 5×5"), None),
    ("tutorial-20", N_("The tutorial's 20×20"), None),
    ("no-solution", N_("3×3: no solution"), None),
    ("tall", N_("8×4: DFS against BFS"), "bfs"),
    ("nauck", N_("Nauck's puzzle of 1850"), None),
    ("courtyard", N_("The courtyard: blocked cells"), None),
)


class FileCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session
        self._saved: Path | None = None
        self._reading: Job | None = None

    def choose_and_open(self) -> None:
        kinds = {
            _("Boards and answers") + " (*.reinas *.txt *.json *.csv *.param *.fen *.chess)": "",
            _("All files") + " (*)": "",
        }
        dialogs.choose_file(self._window, _("Open"), kinds, self.open)

    def open(self, path: Path) -> None:
        self.take(lambda: read_file(path), path)

    def open_example(self, name: str, rival: str | None) -> None:
        document = read(read_file(resources.FOLDER / "examples" / f"{name}.reinas"))
        assert isinstance(document, Document)
        self._show(document, None)
        self._session.compare_with(rival)

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            dialogs.show_error(self._window, InputError(_("Give one file at a time.")))
        elif files:
            self.open(Path(files[0]))
        else:
            text = data.text() if data else ""
            self.take(lambda: text)

    def take(
        self, text: Callable[[], str], path: Path | None = None, base: int | None = None
    ) -> None:
        """Read in the background. Until that has gone well, the board stays as it is."""
        session = self._session
        known = Known(base=base, shown_base=session.settings.base, on_screen=session.editor.puzzle)

        def work() -> Iterator[Document | Reading]:
            content = read(text(), 1 if known.on_screen and known.on_screen.rows == 1 else None)
            if isinstance(content, Answer) and content.form is Form.BOARD and content.puzzle:
                content = replace(
                    session.editor.document, puzzle=content.puzzle, by_hand=frozenset()
                )
            yield content if isinstance(content, Document) else interpret(content, known)

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousBase):
                self._ask_base(lambda chosen: self.take(text, path, chosen))
            else:
                dialogs.show_error(self._window, error)

        if self._reading:
            self._reading.cancel()
        self._reading = session.jobs.start(
            work(), lambda content: self._show(content, path), failed=failed
        )

    def save(self) -> None:
        if self._saved:
            self._save_to(self._saved)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._session.player.pause()
        name = (
            str(self._saved) if self._saved else self._session.editor.puzzle.size.replace("×", "x")
        )
        kinds = {_("Reinas boards") + " (*.reinas)": "reinas"}
        dialogs.choose_file(self._window, _("Save"), kinds, self._save_to, name)

    def _save_to(self, path: Path) -> None:
        document = self._session.document()

        def work() -> Iterator[None]:
            write_text(path, dump_document(document))
            yield

        def saved(_nothing: None) -> None:
            self._remember(path, own=True)
            self._session.notified.emit(_("Saved {path}").format(path=path))

        self._session.jobs.start(
            work(), saved, failed=lambda error: dialogs.show_error(self._window, error)
        )

    def _show(self, content: Document | Reading, path: Path | None) -> None:
        if isinstance(content, Document):
            self._session.open(content)
        else:
            self._session.show_answer(content)
        # Save goes back only to a `.reinas` file, never over someone's answer.
        own = (
            isinstance(content, Document) and path is not None and path.suffix.lower() == ".reinas"
        )
        self._remember(path, own)

    def _remember(self, path: Path | None, own: bool) -> None:
        self._saved = path.absolute() if path and own else None
        name = self._saved and self._saved.name.replace("[*]", "[*][*]")  # Qt's mark for "modified"
        self._window.setWindowTitle(f"{name} — Reinas" if name else "Reinas")
        if path:
            self._session.preferences.add_recent(str(path.absolute()))

    def _ask_base(self, chosen: Callable[[int], None]) -> None:
        text = _("A 0 in this answer may be the first column, or an empty row. How does it count?")
        box = dialogs.message_box(self._window, text, QMessageBox.Icon.Question)
        for base, title in enumerate((_("From 0"), _("From 1"))):
            button = box.addButton(title, QMessageBox.ButtonRole.AcceptRole)
            button.setObjectName(f"base{base}")
            button.clicked.connect(lambda _checked=False, base=base: chosen(base))
        box.addButton(QMessageBox.StandardButton.Cancel)
        dialogs.present(box, "askBase", "Reinas")
