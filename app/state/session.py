"""Ties the kinds of state together. Widgets read it, and redraw when it says so."""

from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from app.drawing.picture import Picture, picture_by_hand, picture_of
from app.drawing.theme import LIGHT
from app.state.editor import Editor, Origin
from app.state.jobs import Job, Jobs
from app.state.keeper import Keeper
from app.state.player import Player
from app.state.preferences import Preferences, Settings
from app.state.speed import steps_per_second
from app.state.start import Start
from solver.checking import Verdict, check
from solver.errors import InputError
from solver.forecast import Forecast, forecast
from solver.formats.document import Document
from solver.formats.writers import Report
from solver.i18n import _
from solver.puzzle import Cell
from solver.queens.answers.interpret import Reading
from solver.queens.answers.marking import Marking
from solver.solutions import Hint, hint


class Tool(Enum):
    """What a click on the board does."""

    START = "start"
    PIN = "pin"
    BLOCK = "block"
    HAND = "hand"  # the board shows the user's own queens; the run waits behind them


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
        self.tool = Tool.START
        self.rival: str | None = None
        self.forecast: Forecast | None = None
        self.verdict: Verdict  # on the queens placed by hand
        self.marking: Marking | None = None  # if they came from a text
        self.answer_shown = 0  # which of its answers
        self.solution_shown = 0  # its number, while one from the list stands in for them
        self.hint: Hint | None = None
        self.hint_job: Job | None = None
        self._is_shut_down = False
        self._check_hand()
        self._apply_settings()
        self.editor.changed.connect(self._edited)
        self.preferences.changed.connect(self._apply_settings)
        self.player.started_over.connect(self._forecast)
        self.player.changed.connect(self.changed)

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def by_hand(self) -> bool:
        """The board shows queens that are not the run's."""
        return self.tool is Tool.HAND or bool(self.solution_shown)

    @property
    def reading(self) -> Reading | None:
        return self.marking.readings[self.answer_shown] if self.marking else None

    def reports(self) -> list[Report]:
        """The boards on show."""
        if self.by_hand:
            return [self.verdict.report(self.settings.base)]
        return [Report.of(snapshot) for snapshot in self.player.frame.snapshots]

    def picture(self, board: int = 0) -> Picture:
        frame, settings = self.player.frame, self.settings
        if self.by_hand:
            picture = picture_by_hand(
                frame.main.levels, self.verdict, settings.base, settings.shade
            )
            return replace(picture, suggested=self.hint.queen if self.hint else None)
        snapshot = frame.snapshots[min(board, len(frame.snapshots) - 1)]
        return picture_of(snapshot, settings.base, frame.cells_visited, settings.shade)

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
        self.use(Tool.HAND if document.by_hand and not document.step else Tool.START)
        if self.player.frame.main.levels is old_run:  # else loading has started a new one
            self.player.reset()
        if document.step:
            self.player.restore(document.step)

    def show_answers(self, marking: Marking) -> None:
        """Start on the first that is wrong. The window counts as they do."""

        def counted(latest: Marking) -> None:
            if self.marking is marking:
                self.marking = latest
                self.changed.emit()

        wrong = (index for index, each in enumerate(marking.readings) if not each.valid)
        self._show_answer(marking, next(wrong, 0))
        self.jobs.start(marking.counting(), counted)

    def show_answer(self, index: int) -> None:
        if self.marking and index != self.answer_shown:
            self._show_answer(self.marking, index)

    def _show_answer(self, marking: Marking, index: int) -> None:
        verdict = marking.readings[index].verdict
        document = replace(
            self.editor.document, puzzle=verdict.puzzle, by_hand=frozenset(verdict.queens)
        )
        self.editor.open(document, base=marking.base)
        self.marking, self.answer_shown = marking, index
        self.use(Tool.HAND)

    def show_solution(self, number: int, queens: tuple[Cell, ...]) -> None:
        self.player.pause()
        self._check_hand()
        puzzle = self.editor.puzzle
        self.solution_shown, self.verdict = number, check(puzzle, (*puzzle.pins, *queens))
        self.changed.emit()

    def use(self, tool: Tool) -> None:
        if self.solution_shown:
            self._check_hand()
        if tool is Tool.HAND:
            self.player.pause()
        self.tool = tool
        self.changed.emit()

    def watch(self) -> None:
        """Bring the run back into view."""
        if self.by_hand:
            self.use(Tool.START if self.tool is Tool.HAND else self.tool)

    def compare_with(self, rival: str | None) -> None:
        rival = None if rival == self.editor.document.strategy else rival
        if rival != self.rival:
            self.rival = rival
            self.watch()
            self.player.load(self.editor.document, rival)

    def touch(self, cell: Cell) -> None:
        """A click or a key on a cell."""
        editor, base = self.editor, self.settings.base
        try:
            if self.solution_shown:
                self.use(self.tool)
            elif self.tool is Tool.HAND and cell in editor.puzzle.pins:
                self.notified.emit(_("That queen is pinned."))
            elif self.tool is Tool.HAND:
                editor.edit(by_hand=editor.document.by_hand ^ {cell})
            elif self.tool is Tool.PIN:
                editor.toggle_pin(cell, base)
            elif self.tool is Tool.BLOCK:
                self.paint([cell], not editor.puzzle.is_blocked(cell), None)
            elif self.player.frame.index or self.player.playing:
                self.notified.emit(_("Reset the run to move the start."))
            else:
                editor.move_start(cell, base)
        except InputError as error:
            self.notified.emit(str(error))

    def paint(self, cells: list[Cell], blocked: bool, gesture: object) -> None:
        self.editor.edit(gesture, puzzle=self.editor.puzzle.with_blocked(cells, blocked))

    def ask_for_hint(self) -> None:
        self.use(Tool.HAND)
        if not self.verdict.sound:
            self.notified.emit(_("First lift a queen that is attacked or out of place."))
        elif not self.verdict.valid and not self.hint_job:
            work = hint(self.editor.puzzle, self.editor.document.by_hand)
            self.hint, self.hint_job = (
                None,
                self.jobs.start(work, self._hinted, failed=lambda _error: self._hinted(None)),
            )
            self.changed.emit()

    def shut_down(self) -> None:
        if self._is_shut_down:
            return
        self._is_shut_down = True
        self.keeper.shut_down()
        self.preferences.save()
        self.player.shut_down()
        self.jobs.shut_down()

    def _hinted(self, answer: Hint | None) -> None:
        self.hint, self.hint_job = answer, None
        self.changed.emit()

    def _check_hand(self) -> None:
        if self.hint_job:
            self.hint_job.cancel()
        self.marking = self.hint = self.hint_job = None
        self.solution_shown = 0
        document = self.editor.document
        self.verdict = check(document.puzzle, document.puzzle.pins | document.by_hand)

    def _edited(self, before: Document, origin: Origin) -> None:
        self._check_hand()
        now = self.editor.document
        if self.rival == now.strategy:  # a race against itself shows nothing, so they change sides
            self.rival = before.strategy
        if replace(before, by_hand=now.by_hand) != now:
            self.player.load(now, self.rival)
        else:
            self.use(Tool.HAND if before.by_hand != now.by_hand else self.tool)
        if origin is not self.editor.origin:
            self.preferences.override("base", self.editor.origin.base)

    def _forecast(self) -> None:
        outlooks = map(forecast, self.player.frame.snapshots)
        self.forecast = next(filter(None, outlooks), None)

    def _apply_settings(self) -> None:
        self.player.set_rate(steps_per_second(self.settings.speed))
        self.player.set_cell_by_cell(self.settings.cell_by_cell)
        self.changed.emit()
