"""Open, paste, drop and save."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

import resources
from app.shell.game.entry import Example
from app.shell.session import Session
from app.shell.state.editor import Origin, Story
from app.shell.state.jobs import Job
from app.shell.widgets import dialogs
from app.shell.widgets.question import Question
from solver.document import Document
from solver.kinds import likeliest_kind
from solver.saved_file import dump_document, saved_document
from solver.text.errors import InputError
from solver.text.files import read_file, write_text
from solver.text.translation import _


class Stamp(NamedTuple):
    """It changes whenever something writes to a file."""

    modified: int
    size: int


class FileCommands:
    """It reads and writes in the background. Until a reading has gone well, the board stays."""

    def __init__(self, window: QWidget, session: Session) -> None:
        self._window = window
        self._session = session
        self._reading: Job | None = None

    def choose_and_open(self, folder: Path | None = None) -> None:
        entries = self._session.entries.values()
        suffixes = dict.fromkeys(
            ["reinas", *(each for entry in entries for each in entry.suffixes), "zip"]
        )
        patterns = " ".join(f"*.{suffix}" for suffix in suffixes)
        kinds = {_("Boards and answers") + f" ({patterns})": "", _("All files") + " (*)": ""}
        dialogs.choose_file(self._window, _("Open"), kinds, self.open, folder=folder)

    def open(self, *paths: Path) -> None:
        """Mark a class, or hand a file to the game that claims it, or else read it."""
        if is_a_class(paths):
            self.mark_a_class(*paths)
            return
        for kind, entry in self._session.entries.items():
            if entry.claims and entry.claims(paths):
                self._session.game_of(kind).editing.take_files(paths)
                return
        self.take(lambda: read_file(paths[0]), paths[0])

    def mark_a_class(self, *paths: Path) -> None:
        from app.shell.actions.class_dialog import ask_what_to_mark  # It loads every reader.

        ask_what_to_mark(self._session, paths)

    def open_example(self, example: Example) -> None:
        path = resources.FOLDER / "examples" / f"{example.name}.reinas"
        document = saved_document(read_file(path))
        assert document
        document = replace(document, rival=example.rival)
        story = Story(example.title, example.story)
        self._session.open(document, Origin(document, base=example.base, story=story))
        if example.panel:
            self._session.preferences.open_panel(example.panel)

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Open the files or the text that have been pasted or dropped."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(*map(Path, files))
        else:
            text = data.text() if data else ""
            self.take(lambda: text)

    def take(
        self,
        read: Callable[[], str],
        path: Path | None = None,
        is_first: bool = False,
        replies: Mapping[str, object] | None = None,
    ) -> None:
        """Show the text that `read` returns. The `replies` answer earlier questions about it."""
        session, on_show, answered = self._session, self._session.kind, dict(replies or {})

        def sort_the_text() -> Iterator[Callable[[], None]]:
            stamp = _stamp_of(path) if path else None
            text = read()
            if document := saved_document(text):
                yield partial(show, partial(self._show_saved, document, stamp, path))
            else:
                yield partial(hand_over, likeliest_kind(text, on_show), text)

        def hand_over(kind: str, text: str) -> None:
            editing = session.game_of(kind).editing  # A game must be made on the window's thread.

            def understand() -> Iterator[Callable[[], None]]:
                yield editing.understand(text, answered)

            self._reading = session.jobs.start(understand(), show, failed=failed)

        def show(put_on_show: Callable[[], None]) -> None:
            put_on_show()
            if path and path.absolute().parent != session.autosave.folder:
                session.preferences.add_recent(str(path.absolute()))
            if is_first:
                session.editor.forget_history()

        def failed(error: Exception) -> None:
            if isinstance(error, Question):
                error.ask(self._window, lambda new: self.take(read, path, is_first, answered | new))
            else:
                dialogs.show_error(self._window, error)

        if self._reading:
            self._reading.cancel()
        self._reading = session.jobs.start(sort_the_text(), lambda go_on: go_on(), failed=failed)

    def save(self) -> None:
        self._require_no_guest()
        origin = self._session.editor.origin
        if origin.path and _stamp_of(origin.path) in (origin.stamp, None):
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
            origin.stamp = _stamp_of(path)  # A second Save may come before `saved`.
            yield None

        def saved(_nothing: object) -> None:
            session.editor.give_file(origin, path)
            session.autosave.saved(origin, document.rewound())
            session.preferences.add_recent(str(path))
            session.changed.emit()
            session.notified.emit(_("Saved {path}").format(path=path))

        session.jobs.start(work(), saved, in_turn=True)

    def _show_saved(self, document: Document, stamp: Stamp | None, path: Path | None) -> None:
        session = self._session
        path = path.absolute() if path else None
        if path and path.parent == session.autosave.folder:  # It is recovered, and still unsaved.
            session.open(document, Origin(Document(document.kind.first()), kept=document))
        elif path and path.suffix.lower() == ".reinas":  # Save goes back to no other kind of file.
            session.open(document, Origin(document, path, stamp))
        else:
            session.open(document)


def is_a_class(paths: Sequence[Path]) -> bool:
    """Tell whether these are the answers of a class: several files, a folder or a zip."""
    return len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() == ".zip"


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size)
