"""The document being worked on: where it came from, and its undo and redo."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Final

from PySide6.QtCore import QObject, Signal

from solver.queens.document import Document
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.text.cells import Cell
from solver.text.errors import InputError

MOST_UNDO: Final = 2000


@dataclass(eq=False)
class Origin:
    """Shared by a document and all its edits, and by nothing else. Undo brings it back too."""

    clean: Document  # as opened or last saved
    path: Path | None = None  # the only file that Save may write it to
    stamp: object = None  # of that file, to notice that something else has changed it
    base: int | None = None  # how it counts, if it has a way of its own
    kept: Document | None = None  # a state that is among the unsaved boards already
    draft: Path | None = None  # where its unsaved changes are being kept


class Editor(QObject):
    changed = Signal(object, object)  # the document as it was before, and its origin

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document = Document(make_puzzle())
        self.origin = Origin(self.document)
        self._undo: deque[tuple[Document, Origin]] = deque(maxlen=MOST_UNDO)
        self._redo: deque[tuple[Document, Origin]] = deque(maxlen=MOST_UNDO)
        self._gesture: object = None

    @property
    def puzzle(self) -> Puzzle:
        return self.document.puzzle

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
        document = _editable(document)
        self._change(document, replace(Origin(document), **origin))
        if self.origin.path:
            self.give_file(self.origin, self.origin.path)

    def give_file(self, owner: Origin, path: Path) -> None:
        """A file holds one document, so any other that had it loses it."""
        for _document, origin in (*self._undo, *self._redo, (None, self.origin)):
            if origin.path == path:
                origin.path = None
        owner.path = path

    def edit(self, gesture: object = None, **changes: Any) -> None:
        """Changes that name the same `gesture`, such as one drag, are undone together."""
        document = _editable(replace(self.document, **changes))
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
        self._undo.clear()
        self._redo.clear()

    def resize(self, rows: int, columns: int, queens: int) -> None:
        before = self.puzzle
        after = before.resized(rows, columns, queens)
        if before.start in before.pins and after.start not in after.pins:
            with suppress(InputError):  # the first queen follows her cell inside, where she can
                after = after.with_pins(after.pins | {after.start}, 1)
        same_board = (rows, columns) == (before.rows, before.columns)
        self.edit(puzzle=after, by_hand=self.document.by_hand if same_board else frozenset())

    def move_start(self, cell: Cell, base: int) -> None:
        """A first queen that is being kept moves with it."""
        puzzle = self.puzzle
        if puzzle.start in puzzle.pins:
            puzzle = puzzle.with_pins(puzzle.pins - {puzzle.start} | {cell}, base)
        self.edit(puzzle=replace(puzzle, start=cell))

    def toggle_pin(self, cell: Cell, base: int) -> None:
        self.edit(puzzle=self.puzzle.with_pins(self.puzzle.pins ^ {cell}, base))

    def free_the_board(self) -> None:
        self.edit(puzzle=replace(self.puzzle, pins=frozenset(), blocked=(0,) * self.puzzle.rows))

    def _change(self, document: Document, origin: Origin, gesture: object = None) -> None:
        if gesture is None or gesture is not self._gesture:
            self._undo.append((self.document, self.origin))
        self._redo.clear()
        self._show(document, origin, gesture)

    def _show(self, document: Document, origin: Origin, gesture: object = None) -> None:
        before = self.document, self.origin
        self.document, self.origin, self._gesture = document, origin, gesture
        self.changed.emit(*before)


def _editable(document: Document) -> Document:
    by_hand = frozenset(filter(document.puzzle.contains, document.by_hand)) - document.puzzle.pins
    return replace(document, step=0, by_hand=by_hand)
