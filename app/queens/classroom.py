"""Mark a class in the window. Choosing a line of its table puts that student's board on show."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QSpinBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.queens.answer_list import AnswerList
from app.queens.hand import Hand
from app.shell.actions.saving import save_bytes
from app.shell.export import spreadsheet
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import label, worded
from app.shell.widgets.table import fill_table, text_table
from solver.queens.answers.interpret import Known
from solver.queens.puzzle import Puzzle, make_puzzle
from solver.teaching.class_marking import NoCommonPuzzle, mark_class
from solver.teaching.class_report import BYTE_ORDER_MARK, ClassReport, Line
from solver.teaching.homework import Grade, Search
from solver.teaching.submissions import Submission, collect, is_zip
from solver.text.translation import N_, _, language
from solver.timeline.problem import MAX_SIDE

SIGNS: Final = {Grade.RIGHT: "✓", Grade.WRONG: "✕", Grade.UNREADABLE: "?", Grade.CHECK: "⚠"}
LONGEST_CELL: Final = 300  # characters, since the card has room for the whole reason


class Classroom:
    """The classroom asks what the assignment was, has the class marked, and keeps the report."""

    def __init__(self, bench: Workbench, hand: Hand, turn_to_hand: Callable[[], None]) -> None:
        self._bench = bench
        self._hand = hand
        self._turn_to_hand = turn_to_hand
        self.report: ClassReport | None = None
        self.shown = 0  # the index of the line whose board is on show

    def choose(self) -> None:
        """Ask for the folder of a class, and mark it."""
        title = _("Choose the folder with the answers (for a zip, use Open)")
        dialogs.choose_file(
            self._bench.window, title, {}, lambda path: self.mark([path]), wants_a_folder=True
        )

    def mark(self, paths: Sequence[Path]) -> None:
        """Ask which puzzle was set, and mark these files, folders and zips against it."""
        document = self._bench.editor.latest("queens").without_guest()
        on_show = document.problem
        assert isinstance(on_show, Puzzle)
        question = _("Which puzzle was the class set? For another, cancel and set it up first.")
        box = dialogs.message_box(self._bench.window, question, QMessageBox.Icon.Question)
        demand = _("Accept only the solution that {strategy} finds &first")
        demands_first = QCheckBox(demand.format(strategy=document.strategy), box)
        demands_first.setObjectName("demandFirst")
        box.setCheckBox(demands_first)

        def chosen(puzzle: Puzzle | None) -> None:
            search = Search(document.strategy, document.values)
            self._mark(paths, puzzle, search if demands_first.isChecked() else None)

        for name, title, puzzle in (
            ("forThisBoard", on_show.description(), on_show),
            ("forAnyBoard", _("The one that most files answer"), None),
        ):
            button = box.addButton(title, QMessageBox.ButtonRole.AcceptRole)
            button.setObjectName(name)
            button.clicked.connect(lambda _checked=False, puzzle=puzzle: chosen(puzzle))
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        dialogs.present(box, "askPuzzle", _("Mark a class"))

    def show(self, index: int) -> None:
        """Put the board of one line on show, or say why it has none."""
        if not self.report:
            return
        self.shown = index
        line = self.report.lines[index]
        if line.mark.marking:
            self._hand.show_answers(line.mark.marking)
        else:
            self._hand.show_refusal(line.name, line.reason)
        self._turn_to_hand()

    def show_answer(self, index: int) -> None:
        """Put another of the same file's boards on show."""
        hand = self._hand
        if hand.marking and index != hand.answer_shown:
            hand.show_answer(hand.marking, index)
            self._turn_to_hand()

    def export(self) -> None:
        """Ask for a file, and write the report there as CSV."""
        report = self.report
        if not report:
            return

        def chosen(path: Path) -> None:
            save_bytes(self._bench, path, partial(_spreadsheet_of, report))

        kinds = {"CSV (*.csv)": "csv"}
        dialogs.choose_file(self._bench.window, _("Mark a class"), kinds, chosen, _("marks"))

    def panel(self) -> QWidget:
        """Make the panel with the report's table."""
        return ClassPanel(self._bench, self, self._hand)

    def _mark(self, paths: Sequence[Path], puzzle: Puzzle | None, search: Search | None) -> None:
        """Mark in the background. With no `puzzle`, take the one that most files answer."""
        known = Known(shown_base=self._bench.settings.base)
        if puzzle:
            known = known.assigning(puzzle)

        def work() -> Iterator[ClassReport | NoCommonPuzzle]:
            try:
                yield from mark_class(_with_short_names(paths), known, search)
            except NoCommonPuzzle as error:  # which is a question, and no failure
                yield error

        def describe(progress: ClassReport | NoCommonPuzzle) -> tuple[str, None]:
            return progress.counts() if isinstance(progress, ClassReport) else "", None

        def done(result: ClassReport | NoCommonPuzzle) -> None:
            if isinstance(result, NoCommonPuzzle):
                self._ask_for_size(result.why, partial(self._mark, paths, search=search))
                return
            self.report = result
            self.show(0)
            self._bench.notified.emit(result.counts())

        dialog = dialogs.JobDialog(self._bench.window)
        dialogs.present(dialog, "progress", _("Mark a class"))
        dialog.run(self._bench.jobs, work(), describe, done, closes=True)

    def _ask_for_size(self, why: str, mark_against: Callable[[Puzzle], None]) -> None:
        side = QSpinBox()
        side.setObjectName("classSize")
        side.setAccessibleName(_("Queens, rows and columns"))
        side.setRange(1, MAX_SIDE)
        side.setValue(self._hand.verdict.puzzle.rows)
        side.selectAll()
        dialog = dialogs.FormDialog(self._bench.window, accepted=lambda: None)
        dialog.accepted.connect(lambda: mark_against(make_puzzle(side.value())))
        dialog.form.addRow(side.accessibleName(), side)
        dialog.note.setText(why)
        side.setFocus()
        dialogs.present(dialog, "askSize", _("Mark a class"))


def _with_short_names(paths: Sequence[Path]) -> Iterator[Submission]:
    """Collect the files, and drop from their names the folder or zip that they all share."""
    paths = [path.absolute() for path in paths]
    first = paths[0]
    holders = [first, *first.parents] if first.is_dir() or is_zip(first) else first.parents
    shared = (each for each in holders if all(path.is_relative_to(each) for path in paths))
    prefix = f"{next(shared, '')}{os.sep}"  # paths on two drives share nothing
    for submission in collect(paths):
        yield submission._replace(name=submission.name.removeprefix(prefix))


def _spreadsheet_of(report: ClassReport) -> bytes:
    """Return the CSV as the system's spreadsheet likes it, always with one byte-order mark."""
    text = "".join(spreadsheet.suited([report.as_csv()])).removeprefix(BYTE_ORDER_MARK)
    return (BYTE_ORDER_MARK + text).encode(errors="replace")


class ClassPanel(Panel):
    """This panel shows the report as a table and, under it, the chosen file's several boards."""

    def __init__(self, bench: Workbench, classroom: Classroom, hand: Hand) -> None:
        super().__init__(bench)
        self._hand = hand
        self._classroom = classroom
        self._listed: ClassReport | None = None
        self._language = language()
        self._table = by_tab_only(text_table("class", N_("Class"), [], []), NAVIGATION)
        self._table.currentItemChanged.connect(self._chosen)
        self._boards = AnswerList(bench, hand, classroom.show_answer, "classAnswers")
        self._boards.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        self._summary = label("classSummary", "muted", wrap=True)
        export = worded(
            QPushButton(), "exportClass", text=N_("Export…"), accessibleName=N_("Export…")
        )
        export.clicked.connect(lambda: classroom.export())
        below = QHBoxLayout()
        below.addWidget(self._summary, 1)
        below.addWidget(by_tab_only(export))
        column = QVBoxLayout(self)
        column.addWidget(self._table)
        column.addWidget(self._boards)
        column.addLayout(below)

    def refresh(self) -> None:
        """Fill the table again, if the report or the language has changed."""
        marking = self._hand.marking
        self._boards.setVisible(marking is not None and len(marking.readings) > 1)
        report = self._classroom.report
        if not report or (report is self._listed and language() == self._language):
            return
        self._listed = report
        self._language = language()
        headings = [_("Verdict"), _("File"), _("Vector"), _("Reason")]
        with QSignalBlocker(self._table):
            fill_table(self._table, headings, [_cells_of(line) for line in report.lines])
            self._table.setCurrentIndex(self._table.model().index(self._classroom.shown, 0))
        self._summary.setText(report.summary())

    def _chosen(self, item: QTreeWidgetItem | None, _before: QTreeWidgetItem | None) -> None:
        if item:
            self._classroom.show(self._table.indexOfTopLevelItem(item))


def _cells_of(line: Line) -> list[str]:
    grade = line.mark.grade
    cells = [f"{SIGNS[grade]} {_(grade.value)}", line.name, line.vector_text, line.reason]
    return [cell[:LONGEST_CELL] for cell in cells]
