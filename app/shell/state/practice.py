"""The student's turn: ask for each next move, judge it, and keep the score."""

from itertools import count
from time import time_ns

from PySide6.QtCore import QObject, Signal

from app.shell.state.editor import Editor
from app.shell.state.player import Player
from app.shell.state.preferences import Preferences
from solver.text.errors import InputError
from solver.text.translation import _, language
from solver.timeline.problem import Place
from solver.timeline.quiz import RIGHT, Quiz, Reply


class Practice(QObject):
    """While it is on, the run goes forward only when the student names its next move."""

    changed = Signal()
    switched = Signal()

    def __init__(
        self, editor: Editor, player: Player, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.is_on = False
        self.reply: Reply | None = None  # The last answer got this.
        self.move_shown = ""  # The student gave up, and was told this.
        self._editor = editor
        self._player = player
        self._preferences = preferences
        self._first_answers: dict[tuple[object, int], bool] = {}  # Only these count.
        self._quiz: Quiz | None = None
        self._quiz_is_for: tuple[object, ...] = ()
        self._seeds = count(time_ns() % 100_000)
        player.changed.connect(self._go_on)

    @property
    def right(self) -> int:
        """Return how many questions were answered rightly at the first try."""
        return sum(self._first_answers.values())

    @property
    def asked(self) -> int:
        return len(self._first_answers)

    @property
    def quiz(self) -> Quiz | None:
        """Return the question to answer. There is none while the run moves, or once it is over."""
        snapshot, base = self._player.frame.main, self._preferences.now.base
        quizzer = snapshot.strategy.quizzer
        if not self.is_on or self._player.busy or snapshot.ending or not quizzer:
            return None
        moment = snapshot.strategy, snapshot.step, base, language()
        if moment != self._quiz_is_for:
            self._quiz_is_for = moment
            self._quiz = quizzer(snapshot, base)
        return self._quiz

    def switch(self, is_on: bool) -> None:
        """Turn it on or off, with a new score."""
        self.is_on = is_on
        self.reply = None
        self.move_shown = ""
        self._first_answers.clear()
        self._player.pause()
        if is_on and self._player.frame.main.ending:
            self._player.reset()
        elif self._player.frame.tries:
            self._player.seek(self._player.frame.index)
        self._go_on()
        self.switched.emit()
        self.changed.emit()

    def answer_with_place(self, place: Place) -> None:
        """Take a click on the board as the answer."""
        quiz = self.quiz
        if quiz and quiz.judge_place:
            self.answer(quiz.judge_place(place))
        elif quiz:
            raise InputError(_("Answer with a button, or in the tree."))

    def answer_with_path(self, path: tuple[Place, ...]) -> bool:
        """Take a node of the tree as the answer. Return False if no node is asked for."""
        quiz = self.quiz
        if not quiz or not quiz.judge_path:
            return False
        self.answer(quiz.judge_path(path))
        return True

    def answer(self, reply: Reply) -> None:
        """Score an answer that has been judged, and make its move if it is right."""
        quiz = self.quiz
        if not quiz:
            return
        self.reply = reply
        self.move_shown = ""
        self._score(reply.is_right)
        if reply.is_right and reply.goes_on_from:
            self._editor.edit(problem=reply.goes_on_from)
        elif reply.is_right:
            self._player.seek(quiz.step)
        self.changed.emit()

    def show_the_move(self) -> None:
        """Make the move for the student, which counts as a miss."""
        quiz = self.quiz
        if not quiz:
            return
        now = self._player.frame.main
        then = next(later for later in now.strategy.steps_after(now) if later.step == quiz.step)
        self._score(is_right=False)
        self.answer(RIGHT)
        self.reply = None
        self.move_shown = now.strategy.narrator.describe_move(then, self._preferences.now.base)
        self.changed.emit()

    def new_exercise(self) -> None:
        from solver.teaching.exercises import to_practise

        self._editor.open(to_practise(self._editor.document, next(self._seeds)))
        self.switch(True)

    def _score(self, is_right: bool) -> None:
        snapshot = self._player.frame.main
        self._first_answers.setdefault((snapshot.strategy, snapshot.step), is_right)

    def _go_on(self) -> None:
        """Pass over a step that has no question, and stop if the run can no longer ask any."""
        can_ask = self._player.frame.main.strategy.quizzer and not self._editor.document.rival
        if not can_ask:
            self.is_on = False
        elif (quiz := self.quiz) and not quiz.prompt:
            self._player.seek(quiz.step)
