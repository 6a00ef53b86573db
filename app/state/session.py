"""Ties the kinds of state together. Widgets read it, and redraw when it says so."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from app.drawing.picture import Picture, picture_by_hand, picture_of
from app.drawing.theme import LIGHT
from app.state.editor import Editor, Origin
from app.state.hand import Hand, Tool
from app.state.jobs import Jobs
from app.state.keeper import Keeper
from app.state.player import Player
from app.state.preferences import Preferences, Settings
from app.state.speed import steps_per_second
from app.state.start import Start
from solver.queens.document import Document
from solver.queens.writers import Report


class Session(QObject):
    changed = Signal()  # anything on show
    notified = Signal(str)  # a passing message

    def __init__(self, store: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = Preferences(store, self)
        self.editor = Editor(self)
        self.player = Player(self.editor.document, self)
        self.jobs = Jobs(self)
        self.keeper = Keeper(Path(store.fileName()).absolute().parent, self.editor, self)
        self.keeper.failed.connect(self.notified)
        self.theme = LIGHT
        self.hand = Hand(self.editor, self.player, self.jobs)
        self.hand.changed.connect(self.changed)
        self.hand.notified.connect(self.notified)
        self.rival: str | None = None
        self._is_shut_down = False
        self._apply_settings()
        self.editor.changed.connect(self._edited)
        self.preferences.changed.connect(self._apply_settings)
        self.player.changed.connect(self.changed)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    def reports(self) -> list[Report]:
        """The boards on show."""
        if self.hand.is_shown:
            return [self.hand.verdict.report(self.settings.base)]
        return [Report.of(snapshot) for snapshot in self.player.frame.snapshots]

    def picture(self, board: int = 0) -> Picture:
        frame, settings = self.player.frame, self.settings
        if self.hand.is_shown:
            picture = picture_by_hand(
                frame.main.levels, self.hand.verdict, settings.base, settings.shade
            )
            return replace(picture, suggested=self.hand.hint.queen if self.hand.hint else None)
        snapshot = frame.snapshots[min(board, len(frame.snapshots) - 1)]
        return picture_of(snapshot, settings.base, frame.tries, settings.shade)

    def document(self) -> Document:
        return replace(self.editor.document, step=self.player.frame.main.step)

    def begin(self, start: Start) -> None:
        """Only a start with no arguments brings back the last puzzle and its base."""
        self.preferences.override("language", start.language)
        last = self.keeper.last(self.settings.last_document)
        self.preferences.set(last_document="")
        if start.document or start.file:
            self.preferences.set(base=1 if start.base is None else start.base)
        if document := start.document:
            self.open(replace(document, step=0) if start.stop_at is not None else document)
        elif last and not start.file:
            self.open(last, clean=self.editor.document, kept=last)
        if start.stop_at:
            self.player.seek(start.stop_at)
        self.editor.forget_history()

    def open(self, document: Document, **origin: Any) -> None:
        self.compare_with(None)
        old_run = self.player.frame.main.levels
        self.editor.open(document, **origin)
        self.hand.use(Tool.HAND if document.by_hand and not document.step else Tool.START)
        if self.player.frame.main.levels is old_run:  # else loading has started a new one
            self.player.reset()
        if document.step:
            self.player.restore(document.step)

    def compare_with(self, rival: str | None) -> None:
        rival = None if rival == self.editor.document.strategy else rival
        if rival != self.rival:
            self.rival = rival
            self.hand.watch()
            self.player.load(self.editor.document, rival)

    def shut_down(self) -> None:
        if self._is_shut_down:
            return
        self._is_shut_down = True
        self.keeper.shut_down()
        self.preferences.save()
        self.player.shut_down()
        self.jobs.shut_down()

    def _edited(self, before: Document, origin: Origin) -> None:
        self.hand.check()
        now = self.editor.document
        if self.rival == now.strategy:  # a race against itself shows nothing, so they change sides
            self.rival = before.strategy
        if replace(before, by_hand=now.by_hand) != now:
            self.player.load(now, self.rival)
        else:
            self.hand.use(Tool.HAND if before.by_hand != now.by_hand else self.hand.tool)
        if origin is not self.editor.origin:
            self.preferences.override("base", self.editor.origin.base)

    def _apply_settings(self) -> None:
        self.player.set_rate(steps_per_second(self.settings.speed))
        self.player.set_cell_by_cell(self.settings.cell_by_cell)
        self.changed.emit()
