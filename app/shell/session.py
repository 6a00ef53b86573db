"""The workbench, with the game of whichever problem is on it."""

from collections.abc import Mapping

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from app.board.drawing import Drawing
from app.shell.game.display import Display
from app.shell.game.entry import Entry
from app.shell.game.game import Game
from app.shell.game.mark_message import mark_message
from app.shell.game.messages import Message
from app.shell.game.practice_message import practice_message
from app.shell.game.task import MarkedClass
from app.shell.state.editor import Origin
from app.shell.state.start import Start
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.kinds import KINDS
from solver.teaching.class_report import Line
from solver.text.translation import _
from solver.timeline.problem import Place


class Session(Workbench):
    """It answers for the game on show, unless the student's practice comes first."""

    def __init__(self, store: QSettings, window: QWidget, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self._games: dict[str, Game] = {}
        self._last_prompt = ""
        self.marked_class: MarkedClass | None = None
        super().__init__(store, window)

    @property
    def kind(self) -> str:
        return self.editor.document.problem.kind

    @property
    def game(self) -> Game:
        return self.game_of(self.kind)

    @property
    def display(self) -> Display:
        return self.game.display

    @property
    def keeps_result(self) -> bool:
        return self.game.editing.keeps_result

    @property
    def is_asking(self) -> bool:
        """Tell whether a click on the board is a student's answer."""
        return self.practice.is_on and self.display.shows_run

    @property
    def shows_race(self) -> bool:
        return len(self.player.frame.snapshots) > 1 and self.display.shows_run

    @property
    def line_on_show(self) -> Line | None:
        """Return the line of a class whose work is on the board, unless that has been edited."""
        origin = self.editor.origin
        is_as_marked = origin.line and self.editor.document == origin.clean
        return origin.line if is_as_marked and self.display.shows_run else None

    def _students_route(self) -> tuple[Place, ...]:
        """Return the route that is drawn in place of a run that has not begun, if any is."""
        line = self.line_on_show
        if not line or not line.mark.scene or self.player.frame.index or self.is_asking:
            return ()
        return line.mark.scene.route

    def game_of(self, kind: str) -> Game:
        if kind not in self._games:
            self._games[kind] = self.entries[kind].new_game(self)
        return self._games[kind]

    def drawing(self, lane: int = 0) -> Drawing:
        if route := self._students_route():
            return self.display.thumbnail(route)
        drawing = self.display.drawing(lane)
        return drawing.without_hints() if self.is_asking else drawing

    def message(self) -> Message:
        if self.is_asking:
            return practice_message(self.practice, self.player.frame.main)
        if line := self.line_on_show:
            return mark_message(line)
        return self.game.messages.message()

    def sentence(self) -> str:
        """Return what has just happened, or the question that the student is to answer."""
        frame = self.player.frame
        strategy = frame.main.strategy
        if self.shows_race or not self.display.shows_run or self._students_route():
            return ""
        if self.is_asking and not frame.main.ending:
            if quiz := self.practice.quiz:  # Between two questions, the last one stays.
                self._last_prompt = quiz.prompt
            return self._last_prompt
        if not self.player.is_readable:  # Nobody could read it, and it would only flicker.
            return _(strategy.summary)
        return strategy.narrator.explain(frame.main, self.settings.base, frame.tries).sentence

    def practise(self, is_on: bool) -> None:
        if is_on:
            self.editor.race_against(None)
        self.display.show_run()
        self.practice.switch(is_on)

    def begin(self, start: Start) -> None:
        """Open what was asked for. Only a bare start brings back the last problem and its base."""
        self.preferences.override("language", start.language)
        self.autosave.take_over(self.settings.last_document)
        self.preferences.set(last_document="")
        if start.document or start.file:
            self.preferences.set(base=1 if start.base is None else start.base)
        if document := start.document:
            self.open(document.rewound() if start.stop_at is not None else document)
        elif not start.file:
            last_kind = self.settings.problem
            self._open_last(last_kind if last_kind in self.entries else self.kind)
        if start.stop_at:
            self.player.seek(start.stop_at)
        self.editor.forget_history()

    def open(self, document: Document, origin: Origin | None = None) -> None:
        super().open(document, origin)
        if document.step or document.node:
            self.display.show_run()

    def switch_to(self, kind: str) -> None:
        """Show another kind of problem. Each keeps its own board."""
        if kind != self.kind and not self.editor.go_back_to(kind):
            self._open_last(kind)

    def _open_last(self, kind: str) -> None:
        first, last = Document(KINDS[kind].first()), self.autosave.last(kind)
        if last or kind != self.kind:
            self.open(last or first, Origin(first, kept=last))

    def _edited(self, before: Document, origin: Origin) -> None:
        self.game.editing.edited(before, is_new=origin is not self.editor.origin)
        super()._edited(before, origin)
        self.preferences.set(problem=self.kind)
