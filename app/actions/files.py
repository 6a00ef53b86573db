"""Open, paste, drop and save."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

import resources
from app.state.jobs import Job
from app.state.session import Session
from app.widgets import dialogs
from solver.queens.answers.answer import Contents, Form
from solver.queens.answers.interpret import (
    AmbiguousBase,
    AmbiguousMark,
    Known,
    as_puzzle,
    with_marks_blocked,
)
from solver.queens.answers.marking import Marking, only_answer
from solver.queens.answers.reader import read
from solver.queens.document import Document, dump_document
from solver.queens.puzzle import make_puzzle
from solver.text.errors import InputError
from solver.text.files import read_file, write_text
from solver.text.translation import N_, _


class Example(NamedTuple):
    name: str
    title: str
    rival: str | None = None
    base: int | None = None


EXAMPLES: Final = (
    Example("tutorial-4", N_("The tutorial's 4×4")),
    Example("tutorial-5", N_("The tutorial's 5×5")),
    Example("tutorial-20", N_("The tutorial's 20×20"), base=0),
    Example("no-solution", N_("3×3: no solution")),
    Example("tall", N_("8×4: DFS against BFS"), rival="bfs"),
    Example("nauck", N_("Nauck's puzzle of 1850")),
    Example("courtyard", N_("The courtyard: blocked cells")),
)


class FileCommands:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window, self._session = window, session
        self._reading: Job | None = None

    def choose_and_open(self, folder: Path | None = None) -> None:
        kinds = {
            _("Boards and answers") + " (*.reinas *.txt *.json *.csv *.param *.fen *.chess)": "",
            _("All files") + " (*)": "",
        }
        dialogs.choose_file(self._window, _("Open"), kinds, self.open, folder=folder)

    def open(self, path: Path) -> None:
        self.take(lambda: read_file(path), path)

    def open_example(self, example: Example) -> None:
        document = read(read_file(resources.FOLDER / "examples" / f"{example.name}.reinas"))
        assert isinstance(document, Document)
        self._session.open(document, base=example.base)
        self._session.compare_with(example.rival)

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
        self,
        text: Callable[[], str],
        path: Path | None = None,
        base: int | None = None,
        marks_block: bool | None = None,
        is_first: bool = False,
    ) -> None:
        """Read in the background. Until that has gone well, the board stays as it is."""
        session, document = self._session, self._session.editor.document
        known = Known(base=base, shown_base=session.settings.base, on_screen=document.puzzle)

        def work() -> Iterator[tuple[Document | Marking, object]]:
            stamp = path and _stamp(path)
            content = read(text(), 1 if document.puzzle.rows == 1 else None)
            if isinstance(content, Contents):
                yield _understood(content, known, document, marks_block), stamp
            else:
                yield content, stamp

        def done(result: tuple[Document | Marking, object]) -> None:
            self._show(*result, path)
            if is_first:
                session.editor.forget_history()

        def failed(error: Exception) -> None:
            if isinstance(error, AmbiguousBase):
                question = _(
                    "This answer fits the board counting from 0 and from 1. How does it count?"
                )
                choices = {
                    "base0": (_("From 0"), lambda: self.take(text, path, 0, marks_block, is_first)),
                    "base1": (_("From 1"), lambda: self.take(text, path, 1, marks_block, is_first)),
                }
                dialogs.ask(self._window, "askBase", question, choices)
            elif isinstance(error, AmbiguousMark):
                question = _("What does “{mark}” stand for here?").format(mark=error.symbol)
                choices = {
                    "markQueen": (
                        _("A queen"),
                        lambda: self.take(text, path, base, False, is_first),
                    ),
                    "markBlock": (
                        _("A blocked cell"),
                        lambda: self.take(text, path, base, True, is_first),
                    ),
                }
                dialogs.ask(self._window, "askMark", question, choices)
            else:
                dialogs.show_error(self._window, error)

        if self._reading:
            self._reading.cancel()
        self._reading = session.jobs.start(work(), done, failed=failed)

    def save(self) -> None:
        origin = self._session.editor.origin
        if origin.path and _stamp(origin.path) in (origin.stamp, None):
            self._save_to(origin.path)
            return
        if origin.path:
            message = _("{name} has been changed elsewhere: choose where to save this board.")
            self._session.notified.emit(message.format(name=origin.path.name))
        self.save_as()

    def save_as(self) -> None:
        self._session.player.pause()
        editor = self._session.editor
        name = str(editor.origin.path or editor.puzzle.size.replace("×", "x"))
        kinds = {_("Reinas boards") + " (*.reinas)": "reinas"}
        dialogs.choose_file(self._window, _("Save"), kinds, self._save_to, name)

    def _save_to(self, path: Path) -> None:
        session, path = self._session, path.absolute()
        document, origin = session.document(), session.editor.origin

        def work() -> Iterator[object]:
            write_text(path, dump_document(document))
            origin.stamp = _stamp(path)  # at once, for a second Save that comes before `saved`
            yield None

        def saved(_nothing: object) -> None:
            session.editor.give_file(origin, path)
            session.keeper.saved(origin, replace(document, step=0))
            session.preferences.add_recent(str(path))
            session.changed.emit()
            session.notified.emit(_("Saved {path}").format(path=path))

        session.jobs.start(
            work(),
            saved,
            failed=lambda error: dialogs.show_error(self._window, error),
            in_turn=True,
        )

    def _show(self, content: Document | Marking, stamp: object, path: Path | None) -> None:
        session, path = self._session, path and path.absolute()
        if isinstance(content, Marking):
            session.hand.show_answers(content)
        elif path and path.parent == session.keeper.folder:
            session.open(content, clean=Document(make_puzzle()), kept=content)
            return
        else:  # Save goes back only to a `.reinas` file, never over someone's answer
            own = path if path and path.suffix.lower() == ".reinas" else None
            session.open(content, path=own, stamp=stamp)
        if path:
            session.preferences.add_recent(str(path))


def _understood(
    contents: Contents, known: Known, document: Document, marks_block: bool | None
) -> Document | Marking:
    """A board to search, or answers to check."""
    first = contents.answers[0]
    if first.symbol in ("*", "X") and len(contents.answers) == 1:
        if marks_block is None and first.count != first.givens.rows:
            raise AmbiguousMark(first.symbol)
        first = contents.answers[0] = with_marks_blocked(first) if marks_block else first
    is_board = first.form in (Form.BOARD, Form.SIZE) or (first.givens.blocked and not first.count)
    if not is_board or len(contents.answers) > 1:
        marking = Marking.of(contents, known)
        _made_here = (
            marking.titles,
            marking.summary(),
            marking.solutions,
        )  # not on the window's thread
        return marking
    puzzle, _reading = as_puzzle(only_answer(contents), known._replace(on_screen=None))
    return replace(document, puzzle=puzzle, by_hand=frozenset())


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
