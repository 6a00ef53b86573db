"""The puzzle being worked on, with undo and redo."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from PySide6.QtCore import QObject, Signal

from solver.errors import InputError
from solver.formats.document import Document
from solver.puzzle import Cell, Puzzle, make_puzzle

MOST_UNDO: Final = 2000


class Editor(QObject):
    changed = Signal(object)  # the document as it was before

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document = Document(make_puzzle())
        self._undo: deque[Document] = deque(maxlen=MOST_UNDO)
        self._redo: deque[Document] = deque(maxlen=MOST_UNDO)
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

    def load(self, document: Document, gesture: object = None) -> None:
        """Changes that name the same `gesture`, such as one drag, are undone together."""
        puzzle = document.puzzle
        by_hand = frozenset(filter(puzzle.contains, document.by_hand)) - puzzle.pins
        document = replace(document, step=0, by_hand=by_hand)
        if document == self.document:
            return
        if gesture is None or gesture is not self._gesture:
            self._undo.append(self.document)
        self._redo.clear()
        self._show(document, gesture)

    def edit(self, gesture: object = None, **changes: Any) -> None:
        self.load(replace(self.document, **changes), gesture)

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.document)
            self._show(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.document)
            self._show(self._redo.pop())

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

    def _show(self, document: Document, gesture: object = None) -> None:
        before, self.document, self._gesture = self.document, document, gesture
        self.changed.emit(before)
