"""What the user does on the board: the tool in use, their own queens, answers and hints."""

from dataclasses import replace
from enum import Enum

from PySide6.QtCore import QObject, Signal

from app.state.editor import Editor
from app.state.jobs import Job, Jobs
from app.state.player import Player
from solver.queens.answers.interpret import Reading
from solver.queens.answers.marking import Marking
from solver.queens.checking import Verdict, check
from solver.queens.hints import Hint, hint
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _


class Tool(Enum):
    """What a click on the board does."""

    START = "start"
    PIN = "pin"
    BLOCK = "block"
    HAND = "hand"  # the board shows the user's own queens; the run waits behind them


class Hand(QObject):
    changed = Signal()
    notified = Signal(str)

    def __init__(self, editor: Editor, player: Player, jobs: Jobs) -> None:
        super().__init__(editor)
        self._editor, self._player, self._jobs = editor, player, jobs
        self.tool = Tool.START
        self.verdict: Verdict  # on the queens placed by hand
        self.marking: Marking | None = None  # if they came from a text
        self.answer_shown = 0  # which of its answers
        self.solution_shown = 0  # its number, while one from the list stands in for them
        self.hint: Hint | None = None
        self.hint_job: Job | None = None
        self.check()

    @property
    def is_shown(self) -> bool:
        """The board shows queens that are not the run's."""
        return self.tool is Tool.HAND or bool(self.solution_shown)

    @property
    def reading(self) -> Reading | None:
        return self.marking.readings[self.answer_shown] if self.marking else None

    def check(self) -> None:
        if self.hint_job:
            self.hint_job.cancel()
        self.marking = self.hint = self.hint_job = None
        self.solution_shown = 0
        document = self._editor.document
        self.verdict = check(document.puzzle, document.puzzle.pins | document.by_hand)

    def use(self, tool: Tool) -> None:
        if self.solution_shown:
            self.check()
        if tool is Tool.HAND:
            self._player.pause()
        self.tool = tool
        self.changed.emit()

    def watch(self) -> None:
        """Bring the run back into view."""
        if self.is_shown:
            self.use(Tool.START if self.tool is Tool.HAND else self.tool)

    def touch(self, cell: Cell, base: int) -> None:
        """A click or a key on a cell."""
        editor = self._editor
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
            elif self._player.frame.index or self._player.playing:
                self.notified.emit(_("Reset the run to move the start."))
            else:
                editor.move_start(cell, base)
        except InputError as error:
            self.notified.emit(str(error))

    def paint(self, cells: list[Cell], blocked: bool, gesture: object) -> None:
        self._editor.edit(gesture, puzzle=self._editor.puzzle.with_blocked(cells, blocked))

    def show_answers(self, marking: Marking) -> None:
        """Start on the first that is wrong. The window counts as they do."""

        def counted(latest: Marking) -> None:
            if self.marking is marking:
                self.marking = latest
                self.changed.emit()

        wrong = (index for index, each in enumerate(marking.readings) if not each.valid)
        self._show_answer(marking, next(wrong, 0))
        self._jobs.start(marking.counting(), counted)

    def show_answer(self, index: int) -> None:
        if self.marking and index != self.answer_shown:
            self._show_answer(self.marking, index)

    def show_solution(self, number: int, queens: tuple[Cell, ...]) -> None:
        self._player.pause()
        self.check()
        self.solution_shown, self.verdict = number, check(self._editor.puzzle, queens)
        self.changed.emit()

    def ask_for_hint(self) -> None:
        self.use(Tool.HAND)
        if not self.verdict.sound:
            self.notified.emit(_("First lift a queen that is attacked or out of place."))
        elif not self.verdict.valid and not self.hint_job:
            work = hint(self._editor.puzzle, self._editor.document.by_hand)
            self.hint_job = self._jobs.start(
                work, self._hinted, failed=lambda _e: self._hinted(None)
            )
            self.hint = None
            self.changed.emit()

    def _show_answer(self, marking: Marking, index: int) -> None:
        verdict = marking.readings[index].verdict
        self._editor.open(
            replace(
                self._editor.document, puzzle=verdict.puzzle, by_hand=frozenset(verdict.queens)
            ),
            base=marking.base,
        )
        self.marking, self.answer_shown = marking, index
        self.use(Tool.HAND)

    def _hinted(self, answer: Hint | None) -> None:
        self.hint, self.hint_job = answer, None
        self.changed.emit()
