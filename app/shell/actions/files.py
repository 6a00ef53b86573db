"""Open, paste, drop and save."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

import resources
from app.shell.example import Example
from app.shell.panels.side import PANELS
from app.shell.session import Session
from app.shell.state.jobs import Job
from app.shell.widgets import dialogs
from app.shell.widgets.question import Question
from solver.document import Document
from solver.saved_file import dump_document, saved_document
from solver.kinds import likeliest_kind
from solver.text.errors import InputError
from solver.text.files import read_file, write_text
from solver.text.translation import _


class FileCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session
        self._reading: Job | None = None

    def choose_and_open(self, folder: Path | None = None) -> None:
        own = (f" *.{each}" for entry in self._session.entries.values() for each in entry.suffixes)
        known = _("Boards and answers") + f" (*.reinas{''.join(own)})"
        kinds = {known: "", _("All files") + " (*)": ""}
        dialogs.choose_file(self._window, _("Open"), kinds, self.open, folder=folder)

    def open(self, *paths: Path) -> None:
        session = self._session
        if kind := next((k for k, entry in session.entries.items() if entry.claims(paths)), None):
            session.game_of(kind).take_files(paths)
        else:
            self.take(lambda: read_file(paths[0]), paths[0])

    def open_example(self, example: Example) -> None:
        session = self._session
        document = saved_document(
            read_file(resources.FOLDER / "examples" / f"{example.name}.reinas")
        )
        assert document
        document = replace(document, rival=example.rival)
        session.open(document, base=example.base, story=(example.title, example.story))
        if example.panel:
            session.preferences.set(panel=PANELS.index(example.panel))

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(*map(Path, files))
        else:
            text = data.text() if data else ""
            self.take(lambda: text)

    def take(
        self,
        text: Callable[[], str],
        path: Path | None = None,
        is_first: bool = False,
        **answers: Any,
    ) -> None:
        """Read in the background. Until that has gone well, the board stays as it is."""
        session, on_show = self._session, self._session.kind

        def sort() -> Iterator[Callable[[], None]]:
            stamp, content = path and _stamp(path), text()
            if document := saved_document(content):
                yield partial(done, partial(self._show, document, stamp, path))
            else:
                yield partial(hand_over, likeliest_kind(content, on_show), content)

        def hand_over(kind: str, content: str) -> None:
            work = map(session.game_of(kind).understand, [content], [answers])
            self._reading = session.jobs.start(work, done, failed=failed)

        def done(show: Callable[[], None]) -> None:
            show()
            if path and path.absolute().parent != session.keeper.folder:
                session.preferences.add_recent(str(path.absolute()))
            if is_first:
                session.editor.forget_history()

        def failed(error: Exception) -> None:
            if isinstance(error, Question):
                error.ask(
                    self._window, lambda new: self.take(text, path, is_first, **answers | new)
                )
            else:
                dialogs.show_error(self._window, error)

        if self._reading:
            self._reading.cancel()
        self._reading = session.jobs.start(sort(), lambda go_on: go_on(), failed=failed)

    def save(self) -> None:
        self._require_no_guest()
        origin = self._session.editor.origin
        if origin.path and _stamp(origin.path) in (origin.stamp, None):
            self._save_to(origin.path)
            return
        if origin.path:
            message = _("{name} has been changed elsewhere: choose where to save this board.")
            self._session.notified.emit(message.format(name=origin.path.name))
        self.save_as()

    def save_as(self) -> None:
        self._require_no_guest()
        self._session.player.pause()
        editor = self._session.editor
        name = str(editor.origin.path or editor.document.problem.size.replace("×", "x"))
        kinds = {_("Reinas boards") + " (*.reinas)": "reinas"}
        dialogs.choose_file(self._window, _("Save"), kinds, self._save_to, name)

    def _require_no_guest(self) -> None:
        if self._session.editor.document.shows_guest:
            raise InputError(
                _(
                    "A .reinas file never holds a program, so this run cannot be saved in one. "
                    "Keep the program's own file, or use Export for its steps and pictures."
                )
            )

    def _save_to(self, path: Path) -> None:
        session, path = self._session, path.absolute()
        document, origin = session.document(), session.editor.origin

        def work() -> Iterator[object]:
            write_text(path, dump_document(document))
            origin.stamp = _stamp(path)  # at once, for a second Save that comes before `saved`
            yield None

        def saved(_nothing: object) -> None:
            session.editor.give_file(origin, path)
            session.keeper.saved(origin, document.rewound())
            session.preferences.add_recent(str(path))
            session.changed.emit()
            session.notified.emit(_("Saved {path}").format(path=path))

        session.jobs.start(work(), saved, in_turn=True)

    def _show(self, document: Document, stamp: object, path: Path | None) -> None:
        session, path = self._session, path and path.absolute()
        if path and path.parent == session.keeper.folder:
            session.open(document, clean=Document(document.kind.first()), kept=document)
        else:  # Save goes back only to a `.reinas` file
            session.open(
                document,
                path=path if path and path.suffix.lower() == ".reinas" else None,
                stamp=stamp,
            )


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
