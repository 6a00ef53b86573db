"""The document being worked on: where it came from, and its undo and redo."""

from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Signal

from solver.document import Document
from solver.kinds import KINDS
from solver.teaching.class_report import Line
from solver.text.cells import Cell
from solver.timeline.parameter import Values
from solver.timeline.problem import Problem

MOST_UNDO: Final = 2000


class Story(NamedTuple):
    """What the window says of a document as it was opened, such as an example's lesson."""

    title: str
    text: str


@dataclass(eq=False)
class Origin:
    """Where a document came from. All its edits share this, and undo brings it back too."""

    clean: Document  # This is the document as it was opened or last saved.
    path: Path | None = None  # Save may write it to this file, and to no other.
    stamp: object = None  # It changes if something else writes to that file.
    base: int | None = None  # The document counts from this, whatever the settings say.
    story: Story | None = None
    line: Line | None = None  # It shows the work of the student on this line of a class.
    kept: Document | None = None  # This state is among the unsaved boards already.
    draft: Path | None = None  # Its unsaved changes are being kept here.


class Version(NamedTuple):
    """A document that has been on show, with its origin."""

    document: Document
    origin: Origin


class Editor(QObject):
    """It holds the document on show. Every change goes through here, so that it can be undone."""

    changed = Signal(object, object)  # It gives the document as it was before, and its origin.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        first_kind = next(iter(KINDS.values()))
        self.document = Document(first_kind.first())
        self.origin = Origin(self.document)
        self._undo: deque[Version] = deque(maxlen=MOST_UNDO)
        self._redo: deque[Version] = deque(maxlen=MOST_UNDO)
        self._gesture: object = None
        self._set_aside: dict[str, Version] = {}  # It has the last version of each kind.

    @property
    def version(self) -> Version:
        return Version(self.document, self.origin)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def is_modified(self) -> bool:
        """Tell whether there is a change that is worth saving."""
        document, origin = self.document, self.origin
        return document != origin.clean and bool(origin.path or document.marks)

    def open(self, document: Document, origin: Origin | None = None) -> None:
        """Show another document, which is no edit of this one."""
        origin = origin or Origin(document)
        origin.clean = origin.clean.rewound()
        self._change(Version(document.rewound(), origin))
        if origin.path:
            self.give_file(origin, origin.path)

    def give_file(self, owner: Origin, path: Path) -> None:
        """Give a file to one document, and take it from any other that had it."""
        for _document, origin in (*self._undo, *self._redo, *self._set_aside.values()):
            if origin.path == path:
                origin.path = None
        if self.origin.path == path:
            self.origin.path = None
        owner.path = path

    def edit(
        self,
        gesture: object = None,
        *,
        problem: Problem | None = None,
        strategy: str | None = None,
        values: Values | None = None,
        by_hand: frozenset[Cell] | None = None,
    ) -> None:
        """Change some parts. Edits that name the same `gesture`, such as a drag, undo as one."""
        old = self.document
        new = replace(
            old,
            problem=problem or old.problem,
            strategy=strategy or old.strategy,
            values=old.values if values is None else values,
            by_hand=old.by_hand if by_hand is None else by_hand,
        )
        if new.strategy == new.rival:  # A race against itself shows nothing, so the two swap.
            new = replace(new, rival=old.strategy)
        if new.problem != old.problem:
            new = new.without_guest()
        self._edit(new, gesture)

    def race_against(self, rival: str | None) -> None:
        """Start a race against another strategy, or with None end it."""
        is_itself = rival == self.document.strategy
        self._edit(replace(self.document, rival=None if is_itself else rival))

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.version)
            self._show(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.version)
            self._show(self._redo.pop())

    def forget_history(self) -> None:
        self._set_aside.clear()
        self._undo.clear()
        self._redo.clear()

    def latest(self, kind: str) -> Document:
        """Return the document of this kind of problem, whether it is on show or not."""
        if kind == self.document.problem.kind:
            return self.document
        if kind in self._set_aside:
            return self._set_aside[kind].document
        return Document(KINDS[kind].first())

    def bring_back(self, version: Version) -> None:
        """Show a document that has been on show before, with the file that it had."""
        self._change(version)

    def go_back_to(self, kind: str) -> bool:
        """Show the last document of a kind. Return False if there has been none."""
        if kind not in self._set_aside:
            return False
        self._change(self._set_aside[kind])
        return True

    def _edit(self, document: Document, gesture: object = None) -> None:
        if document != self.document:
            self._change(Version(document, self.origin), gesture)

    def _change(self, version: Version, gesture: object = None) -> None:
        if gesture is None or gesture is not self._gesture:
            self._undo.append(self.version)
        self._redo.clear()
        self._show(version, gesture)

    def _show(self, version: Version, gesture: object = None) -> None:
        before = self.version
        self._set_aside[before.document.problem.kind] = before
        self.document, self.origin = version
        self._gesture = gesture
        self.changed.emit(before.document, before.origin)
