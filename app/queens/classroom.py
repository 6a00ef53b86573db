"""The tasks that only a class on queens has. A student's board is shown as one placed by hand."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtWidgets import QSpinBox, QWidget

from app.queens.answer_list import AnswerList
from app.queens.editing import HAND, QueensEditing
from app.shell.game.task import Choices, Task
from app.shell.widgets import dialogs
from app.shell.widgets.question import Question
from solver.queens.answers.interpret import Known
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.teaching.board_marking import BoardAssignment, NoCommonPuzzle
from solver.teaching.class_marking import mark_class
from solver.teaching.class_report import ClassReport, Line
from solver.teaching.homework import BoardMark, Search
from solver.teaching.marks import Submission
from solver.text.translation import _
from solver.timeline.problem import MAX_SIDE


class BoardTask(Task):
    """Each answer is a board. With no `puzzle`, it is for the one that most files answer."""

    can_demand_search = True

    def __init__(self, editing: QueensEditing, puzzle: Puzzle | None) -> None:
        super().__init__(editing.bench)
        self._editing = editing
        self._puzzle = puzzle
        self._rows_on_show = editing.problem.rows
        if puzzle:
            self.name = "forThisBoard"
            self.title = _("Solve {puzzle}, as on show.").format(puzzle=puzzle.description())
        else:
            self.name = "forAnyBoard"
            self.title = _("Solve the puzzle that most of the files answer.")

    def mark(self, submissions: Iterable[Submission], choices: Choices) -> Iterator[ClassReport]:
        known = Known(shown_base=self.base)
        size = choices.replies.get("size")
        if puzzle := make_puzzle(size) if isinstance(size, int) else self._puzzle:
            known = known.assigning(puzzle)
        search = Search(self.document.strategy, self.document.values)
        assignment = BoardAssignment(known, search if choices.demands_search else None)
        try:
            yield from mark_class(submissions, assignment)
        except NoCommonPuzzle as error:
            raise _SizeQuestion(error.why, self._rows_on_show) from error

    def show(self, line: Line) -> None:
        hand = self._editing.hand
        if isinstance(line.mark, BoardMark) and line.mark.marking:
            hand.show_answers(line.mark.marking)
        else:
            hand.show_refusal(line.name, line.reason)
        self._editing.use(HAND)

    def hides_the_run(self) -> bool:
        editing = self._editing
        is_of_a_file = bool(editing.hand.marking or editing.hand.refusal)
        is_on_queens = self.bench.editor.document.problem.kind == Puzzle.kind
        return is_on_queens and is_of_a_file and not editing.shows_run

    def details(self) -> QWidget:
        return _BoardsOfAFile(self._editing)


class _BoardsOfAFile(AnswerList):
    """It is in view only while the chosen file has several boards."""

    def __init__(self, editing: QueensEditing) -> None:
        super().__init__(editing.bench, editing.hand, editing.show_answer, "classAnswers")
        self.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        self.bench.changed.connect(self._show_if_wanted)
        if not self._is_wanted:
            self.hide()

    @property
    def _is_wanted(self) -> bool:
        marking = self._hand.marking
        return marking is not None and len(marking.readings) > 1

    def _show_if_wanted(self) -> None:
        self.setVisible(self._is_wanted)


class _SizeQuestion(Question):
    """The files do not show which puzzle was set, so the teacher gives its size."""

    def __init__(self, why: str, usual_side: int) -> None:
        super().__init__("askSize", why, "size", {})
        self._usual_side = usual_side

    def ask(self, window: QWidget, answered: Callable[[dict[str, object]], None]) -> None:
        side = QSpinBox()
        side.setObjectName("classSize")
        side.setAccessibleName(_("Queens, rows and columns"))
        side.setRange(1, MAX_SIDE)
        side.setValue(self._usual_side)
        side.selectAll()
        dialog = dialogs.FormDialog(window, accepted=lambda: None)
        dialog.accepted.connect(lambda: answered({self.key: side.value()}))
        dialog.form.addRow(side.accessibleName(), side)
        dialog.note.setText(str(self))
        side.setFocus()
        dialogs.present(dialog, self.name, _("Mark a class"))
