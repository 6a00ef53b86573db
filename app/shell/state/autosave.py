"""Keep the board on disk as it changes, so that no way of leaving loses it.

The last board of each kind comes back at a bare start. Each board with unsaved marks also has a
file of its own in `unsaved/`. A window removes only the one that it wrote, or what has been saved.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Signal

from app.shell.state.editor import Editor, Origin, Version
from app.shell.state.timers import one_shot
from solver.document import Document
from solver.saved_file import dump_document, saved_document
from solver.text.errors import InputError
from solver.text.files import read_file, write_errors, write_text
from solver.text.translation import _

DELAY_MS: Final = 500


class Unsaved(NamedTuple):
    """A board that can be recovered."""

    time: float
    size: str
    path: Path


class Autosave(QObject):
    """It writes the board to the configuration folder shortly after each change."""

    changed = Signal()  # The warning has come or gone.

    def __init__(self, folder: Path, editor: Editor, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = folder / "unsaved"
        self.warning = ""  # While the last write has failed, this says why.
        self._editor = editor
        self._writer = ThreadPoolExecutor(1, "autosave")  # With one thread, writes stay in order.
        self._timer = one_shot(self, DELAY_MS, self._keep_current)
        self._has_new_marks = False  # They were made since many marks last went at once.
        self._not_kept: list[Version] = []  # Only the writer changes this.
        editor.changed.connect(self._changed)

    def last(self, kind: str) -> Document | None:
        """Return the board of this kind that was last on show, if it can be read."""
        self._wait()
        with suppress(InputError):  # It is missing, damaged, or from a newer version.
            document = saved_document(read_file(self._last(kind)))
            return document and document.rewound()
        return None

    def take_over(self, text: str) -> None:
        """Keep the board that the first release stored among the settings, and nowhere else."""
        with suppress(InputError):
            if document := saved_document(text):
                self._keep(document.rewound(), Origin(self._editor.document))

    def unsaved(self) -> list[Unsaved]:
        """Return the boards that can be recovered, the newest first."""
        found = []
        for path in self.folder.glob("*.reinas"):
            with suppress(OSError):  # Another window has just removed it.
                size = path.name.partition("-")[0].replace("x", "×")
                found.append(Unsaved(path.stat().st_mtime, size, path))
        return sorted(found, reverse=True)

    def saved(self, origin: Origin, document: Document) -> None:
        """Drop the copies of a board that now has its own file, and of the one it was made from."""
        superseded = [each for each in (origin.kept, document) if each]
        origin.clean, origin.kept = document, None

        def remove() -> None:
            self._forget(origin)
            sizes = {each.problem.size for each in superseded}
            works = [each.work for each in superseded]
            for board in self.unsaved():
                with suppress(OSError, InputError):
                    copy = saved_document(read_file(board.path)) if board.size in sizes else None
                    if copy and copy.work in works:
                        board.path.unlink()

        self._writer.submit(remove)
        if origin is self._editor.origin:
            self._keep_current()

    def boards_at_risk(self) -> list[Version]:
        """Try once more to keep every board, and return those that closing would lose."""
        self._wait()
        for document, origin in list(self._not_kept):
            if origin is not self._editor.origin:
                self._keep(document, origin)
        self._keep_current()
        self._wait()
        return list(self._not_kept)

    def shut_down(self) -> None:
        self._editor.changed.disconnect(self._changed)
        self._keep_current()
        self._writer.shutdown()

    def _changed(self, before: Document, origin: Origin) -> None:
        now = self._editor.document
        lost = before.marks - now.marks
        is_resized = now.problem.size != before.problem.size
        is_wiped = (is_resized and lost > 0) or (lost > 1 and not now.marks)
        if origin is not self._editor.origin:
            if self._timer.isActive():
                self._keep(before, origin)
            self._has_new_marks = bool(now.marks)
        elif is_wiped:
            if self._has_new_marks:  # Undo has them too, but only until the window closes.
                self._keep(before, origin)
                origin.kept, origin.draft = before, None
            self._has_new_marks = False
        elif lost < 0 or (not is_resized and now.work != before.work):
            self._has_new_marks = True
        if not self._timer.isActive():
            self._timer.start()

    def _keep_current(self) -> None:
        self._timer.stop()
        self._keep(self._editor.document, self._editor.origin)

    def _last(self, kind: str) -> Path:
        return self.folder.with_name(f"last-{kind}.reinas")

    def _keep(self, document: Document, origin: Origin) -> None:
        safe = [each.work for each in (origin.clean, origin.kept) if each]
        old_draft, origin.draft = origin.draft, None
        if document.marks and document.work not in safe:
            name = f"{document.problem.size.replace('×', 'x')}-{os.urandom(6).hex()}.reinas"
            origin.draft = self.folder / name
        self._writer.submit(self._write, document, origin, origin.draft, old_draft)

    def _write(
        self, document: Document, origin: Origin, draft: Path | None, old_draft: Path | None
    ) -> None:
        """Write a board on the writer's thread, and note whether that worked."""
        self._forget(origin)
        text = dump_document(document)
        is_safe = draft is None
        warning = ""
        try:
            with write_errors(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
            if draft:
                write_text(draft, text)
                is_safe = True
            write_text(self._last(document.problem.kind), text)
        except InputError as error:
            warning = _("Your board is not being kept. {cause}").format(cause=error)
        if not is_safe:
            self._not_kept.append(Version(document, origin))
        elif old_draft:
            with suppress(OSError):
                old_draft.unlink()
        if warning != self.warning:
            self.warning = warning
            self.changed.emit()

    def _forget(self, origin: Origin) -> None:
        self._not_kept = [each for each in self._not_kept if each.origin is not origin]

    def _wait(self) -> None:
        """Return when everything that has been given to the writer is written."""
        self._writer.submit(lambda: None).result()
