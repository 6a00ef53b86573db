"""The workbench, with the game of whichever problem is on it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from app.grid.drawing import Drawing
from app.shell.asking import practice_message
from app.shell.example import Entry
from app.shell.game import Game, Message
from app.shell.state.editor import Origin
from app.shell.state.start import Start
from app.shell.state.workbench import Workbench
from solver.kinds import KINDS
from solver.document import Document


class Session(Workbench):
    def __init__(self, store: QSettings, window: QWidget, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self._games: dict[str, Game] = {}
        super().__init__(store, window)

    @property
    def kind(self) -> str:
        return self.editor.document.problem.kind

    @property
    def game(self) -> Game:
        return self.game_of(self.kind)

    @property
    def keeps_result(self) -> bool:
        return self.game.keeps_result

    def drawing(self, index: int = 0) -> Drawing:
        drawing = self.game.drawing(index)
        return drawing.without_hints() if self.is_asking else drawing

    @property
    def is_asking(self) -> bool:
        return self.practice.is_on and self.game.shows_run

    def message(self) -> Message:
        return (
            practice_message(self.practice, self.player.frame.main)
            if self.is_asking
            else self.game.message()
        )

    def practise(self, is_on: bool) -> None:
        if is_on:
            self.compare_with(None)
        self.game.watch()
        self.practice.switch(is_on)

    def game_of(self, kind: str) -> Game:
        if kind not in self._games:
            self._games[kind] = self.entries[kind].game()(self)
        return self._games[kind]

    def begin(self, start: Start) -> None:
        """Only a start with no arguments brings back the last problem and its base."""
        self.preferences.override("language", start.language)
        self.keeper.take_over(self.settings.last_document)
        self.preferences.set(last_document="")
        if start.document or start.file:
            self.preferences.set(base=1 if start.base is None else start.base)
        if document := start.document:
            self.open(document.rewound() if start.stop_at is not None else document)
        elif not start.file:
            self._open_last(self.settings.problem if self.settings.problem in KINDS else self.kind)
        if start.stop_at:
            self.player.seek(start.stop_at)
        self.editor.forget_history()

    def open(self, document: Document, **origin: Any) -> None:
        super().open(document, **origin)
        if document.step or document.node:
            self.game.watch()

    def switch_to(self, kind: str) -> None:
        """Each problem keeps its board."""
        if kind != self.kind and not self.editor.go_back_to(kind):
            self._open_last(kind)

    def _open_last(self, kind: str) -> None:
        first, last = Document(KINDS[kind].first()), self.keeper.last(kind)
        if last or kind != self.kind:
            self.open(last or first, clean=first, kept=last)

    def _edited(self, before: Document, origin: Origin) -> None:
        self.game.edited(before, origin is not self.editor.origin)
        super()._edited(before, origin)
        self.preferences.set(problem=self.kind)
