"""The document being worked on: where it came from, and its undo and redo."""

from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Final

from PySide6.QtCore import QObject, Signal

from solver.kinds import KINDS
from solver.document import Document

MOST_UNDO: Final = 2000


@dataclass(eq=False)
class Origin:
    """Shared by a document and all its edits, and by nothing else. Undo brings it back too."""

    clean: Document  # as opened or last saved
    path: Path | None = None  # the only file that Save may write it to
    stamp: object = None  # of that file, to notice that something else has changed it
    base: int | None = None  # how it counts, if it has a way of its own
    story: tuple[str, str] | None = None  # an example's title and text
    kept: Document | None = None  # a state that is among the unsaved boards already
    draft: Path | None = None  # where its unsaved changes are being kept


class Editor(QObject):
    changed = Signal(object, object)  # the document as it was before, and its origin

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document = Document(next(iter(KINDS.values())).first())
        self.origin = Origin(self.document)
        self._undo: deque[tuple[Document, Origin]] = deque(maxlen=MOST_UNDO)
        self._redo: deque[tuple[Document, Origin]] = deque(maxlen=MOST_UNDO)
        self._gesture: object = None
        self._aside: dict[str, tuple[Document, Origin]] = {}

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def modified(self) -> bool:
        document, origin = self.document, self.origin
        return document != origin.clean and bool(origin.path or document.marks)

    def open(self, document: Document, **origin: Any) -> None:
        """Another document, not a change to this one."""
        document = document.rewound()
        self._change(document, replace(Origin(document), **origin))
        if self.origin.path:
            self.give_file(self.origin, self.origin.path)

    def give_file(self, owner: Origin, path: Path) -> None:
        """A file holds one document, so any other that had it loses it."""
        for _document, origin in (
            *self._undo,
            *self._redo,
            *self._aside.values(),
            (None, self.origin),
        ):
            if origin.path == path:
                origin.path = None
        owner.path = path

    def edit(self, gesture: object = None, **changes: Any) -> None:
        """Changes that name the same `gesture`, such as one drag, are undone together."""
        document = replace(self.document, **changes)
        if document.strategy == document.rival:  # A race against itself shows nothing.
            document = replace(document, rival=self.document.strategy)
        document = (
            document if document.problem == self.document.problem else document.without_guest()
        )
        if document != self.document:
            self._change(document, self.origin, gesture)

    def undo(self) -> None:
        if self._undo:
            self._redo.append((self.document, self.origin))
            self._show(*self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append((self.document, self.origin))
            self._show(*self._redo.pop())

    def forget_history(self) -> None:
        self._aside.clear()
        self._undo.clear()
        self._redo.clear()

    def latest(self, kind: str) -> Document:
        """The document of this kind of problem, on show or not."""
        if kind == self.document.problem.kind:
            return self.document
        return self._aside[kind][0] if kind in self._aside else Document(KINDS[kind].first())

    def bring_back(self, document: Document, origin: Origin) -> None:
        """Show a document that has been on show before, with the file that it had."""
        self._change(document, origin)

    def go_back_to(self, kind: str) -> bool:
        """False if no document of that kind has been on show yet."""
        if kind in self._aside:
            self._change(*self._aside[kind])
        return kind in self._aside

    def _change(self, document: Document, origin: Origin, gesture: object = None) -> None:
        if gesture is None or gesture is not self._gesture:
            self._undo.append((self.document, self.origin))
        self._redo.clear()
        self._show(document, origin, gesture)

    def _show(self, document: Document, origin: Origin, gesture: object = None) -> None:
        before = self._aside[self.document.problem.kind] = self.document, self.origin
        self.document, self.origin, self._gesture = document, origin, gesture
        self.changed.emit(*before)
