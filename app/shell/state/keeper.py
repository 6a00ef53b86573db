"""Keep the board on disk as it changes, so that no way of leaving loses it.

The last board of each kind comes back at a bare start. Each board with unsaved marks also has a
file of its own in `unsaved/`. A window removes only the one that it wrote, or what has been saved.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Signal

from app.shell.state.editor import Editor, Origin
from app.shell.state.timers import one_shot
from solver.document import Document, dump_document, saved_document
from solver.text.errors import InputError
from solver.text.files import read_file, write_errors, write_text
from solver.text.translation import _

DELAY_MS: Final = 500


class Unsaved(NamedTuple):
    time: float
    size: str
    path: Path


class Keeper(QObject):
    failed = Signal(str)

    def __init__(self, folder: Path, editor: Editor, parent: QObject) -> None:
        super().__init__(parent)
        self.folder, self._editor = folder / "unsaved", editor
        self._writer = ThreadPoolExecutor(1, "keeper")  # one, so that writes stay in order
        self._timer = one_shot(self, DELAY_MS, self._keep_current)
        self._marked = False  # by hand, since the last change that took many marks away
        editor.changed.connect(self._changed)

    def last(self, kind: str) -> Document | None:
        self._writer.submit(int).result()
        with suppress(InputError):  # missing, damaged, or from a newer version
            document = saved_document(read_file(self._last(kind)))
            return document and replace(document, step=0)
        return None

    def take_over(self, text: str) -> None:
        """The first release kept the last board among the settings, and nowhere else."""
        with suppress(InputError):
            if document := saved_document(text):
                self._keep(replace(document, step=0), Origin(self._editor.document))

    def unsaved(self) -> list[Unsaved]:
        """The newest first."""
        found = []
        for path in self.folder.glob("*.reinas"):
            with suppress(OSError):  # another window has just removed it
                size = path.name.partition("-")[0].replace("x", "×")
                found.append(Unsaved(path.stat().st_mtime, size, path))
        return sorted(found, reverse=True)

    def saved(self, origin: Origin, document: Document) -> None:
        """It has its own file now, and so has the unsaved board that it was made from."""
        superseded = [each for each in (origin.kept, document) if each]
        origin.clean, origin.kept = document, None

        def remove() -> None:
            texts = {dump_document(each) for each in superseded}
            sizes = set(map(len, texts))
            for path in (each.path for each in self.unsaved()):
                with suppress(OSError, InputError):
                    if path.stat().st_size in sizes and read_file(path) in texts:
                        path.unlink()

        self._later(remove)
        if origin is self._editor.origin:
            self._keep_current()

    def shut_down(self) -> None:
        self._editor.changed.disconnect(self._changed)
        self._keep_current()
        self._writer.shutdown()

    def _changed(self, before: Document, origin: Origin) -> None:
        now = self._editor.document
        is_wiped = before.marks - now.marks > 1 and (
            not now.marks or now.problem.size != before.problem.size
        )
        if origin is not self._editor.origin:
            if self._timer.isActive():
                self._keep(before, origin)
        elif is_wiped and self._marked:  # Undo has it, but only until the window closes
            self._keep(before, origin)
            origin.kept, origin.draft = before, None
        self._marked = (self._marked and not is_wiped) or now.marks > before.marks
        if not self._timer.isActive():
            self._timer.start()

    def _keep_current(self) -> None:
        self._timer.stop()
        self._keep(self._editor.document, self._editor.origin)

    def _last(self, kind: str) -> Path:
        return self.folder.with_name(f"last-{kind}.reinas")

    def _keep(self, document: Document, origin: Origin) -> None:
        safe = [(each.problem, each.by_hand) for each in (origin.clean, origin.kept) if each]
        old, origin.draft = origin.draft, None
        if document.marks and (document.problem, document.by_hand) not in safe:
            name = f"{document.problem.size.replace('×', 'x')}-{os.urandom(6).hex()}.reinas"
            origin.draft = self.folder / name
        new = origin.draft

        def write() -> None:
            text = dump_document(document)
            for path in filter(None, (new, self._last(document.problem.kind))):
                write_text(path, text)
            if old:
                with suppress(OSError):
                    old.unlink()

        self._later(write)

    def _later(self, write: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                with write_errors(self.folder):
                    self.folder.mkdir(parents=True, exist_ok=True)
                write()
            except InputError as error:
                self.failed.emit(_("Your board is not being kept. {cause}").format(cause=error))

        self._writer.submit(attempt)
