"""The student's turn: ask for each next move, judge it, and keep the score."""

from itertools import count
from time import time_ns

from PySide6.QtCore import QObject, Signal

from app.shell.state.editor import Editor
from app.shell.state.player import Player
from app.shell.state.preferences import Preferences
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _, language
from solver.timeline.quiz import RIGHT, Quiz, Reply


class Practice(QObject):
    changed = Signal()
    switched = Signal()

    def __init__(self, editor: Editor, player: Player, preferences: Preferences, parent: QObject):
        super().__init__(parent)
        self._editor, self._player, self._preferences = editor, player, preferences
        self.is_on = False
        self._marks: dict[tuple[object, int], bool] = {}  # only a question's first answer counts
        self.reply: Reply | None = None  # to the last answer
        self.shown = ""  # the move, if it had to be shown
        self._asked_at: tuple[object, ...] = ()
        self._quiz: Quiz | None = None
        self._seeds = count(time_ns() % 100_000)
        player.changed.connect(self._go_on)

    @property
    def right(self) -> int:
        return sum(self._marks.values())

    @property
    def asked(self) -> int:
        return len(self._marks)

    @property
    def quiz(self) -> Quiz | None:
        """None while the run is moving, and once it is over."""
        at, base = self._player.frame.main, self._preferences.now.base
        if not self.is_on or self._player.busy or at.ending:
            return None
        if (at.strategy, at.step, base, language()) != self._asked_at:
            self._asked_at = at.strategy, at.step, base, language()
            self._quiz = at.strategy.quiz(at, base)
        return self._quiz

    def switch(self, is_on: bool) -> None:
        self.is_on, self.reply, self.shown = is_on, None, ""
        self._marks.clear()
        self._player.pause()
        if is_on and self._player.frame.main.ending:
            self._player.reset()
        elif self._player.frame.tries:
            self._player.seek(self._player.frame.index)
        self._go_on()
        self.switched.emit()
        self.changed.emit()

    def click(self, cell: Cell) -> None:
        if (quiz := self.quiz) and quiz.judge:
            self.answer(quiz.judge(cell))
        elif quiz:
            raise InputError(_("Answer with a button, or in the tree."))

    def pick(self, node: tuple[Cell, ...]) -> bool:
        """False unless the question is which node."""
        if judge := self.quiz and self.quiz.judge_node:
            self.answer(judge(node))
        return bool(judge)

    def answer(self, reply: Reply) -> None:
        if not (quiz := self.quiz):
            return
        self.reply, self.shown = reply, ""
        self._mark(reply.is_right)
        if reply.is_right:
            if reply.goes_on_from:
                self._editor.edit(problem=reply.goes_on_from)
            else:
                self._player.seek(quiz.step)
        self.changed.emit()

    def show(self) -> None:
        if quiz := self.quiz:
            at = self._player.frame.main
            then = next(each for each in at.strategy.after(at) if each.step == quiz.step)
            self._mark(False)
            self.answer(RIGHT)
            self.reply, self.shown = None, at.strategy.told(then, self._preferences.now.base)
            self.changed.emit()

    def new_exercise(self) -> None:
        from solver.teaching.exercises import to_practise

        self._editor.open(to_practise(self._editor.document, next(self._seeds)))
        self.switch(True)

    def _mark(self, is_right: bool) -> None:
        at = self._player.frame.main
        self._marks.setdefault((at.strategy, at.step), is_right)

    def _go_on(self) -> None:
        can_be_asked = self._player.frame.main.strategy.can_be_asked
        if self.is_on and (self._editor.document.rival or not can_be_asked):
            self.is_on = False
        elif (quiz := self.quiz) and not quiz.prompt:
            self._player.seek(quiz.step)
