"""A class's answers as a table. Choosing a student puts their board on show."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTreeWidgetItem, QVBoxLayout, QWidget

from app.queens.hand import Hand
from app.shell.actions.saving import save_texts
from app.shell.panels.panel import Panel
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from app.shell.widgets.parts import NAVIGATION, by_tab_only, label, worded
from app.shell.widgets.table import fill_table, text_table
from solver.queens.answers.interpret import Known
from solver.queens.answers.marking import Marking
from solver.queens.puzzle import Puzzle
from solver.teaching import homework
from solver.text.translation import N_, _, language

_SIGNS = {"right": "✓", "wrong": "✕", "unreadable": "?"}


class Classroom:
    def __init__(self, bench: Workbench, hand: Hand, turn_to_hand: Callable[[], None]) -> None:
        self._bench, self._hand, self._turn_to_hand = bench, hand, turn_to_hand
        self.entries: list[homework.Entry] = []
        self.shown = 0

    def choose(self) -> None:
        title = _("Choose the folder with the answers")
        dialogs.choose_file(
            self._bench.window, title, {}, lambda path: self.mark([path]), wants_a_folder=True
        )

    def mark(self, paths: Sequence[Path]) -> None:
        puzzle, known = (
            self._bench.editor.latest("queens").problem,
            Known(shown_base=self._bench.settings.base),
        )
        assert isinstance(puzzle, Puzzle)
        choices = {
            "forThisBoard": (puzzle.description(), partial(self._mark, paths, known.on(puzzle))),
            "forAnyBoard": (_("Each chose their own"), partial(self._mark, paths, known)),
        }
        question = _("Which puzzle was the class set? For another, cancel and set it up first.")
        dialogs.ask(self._bench.window, "askPuzzle", question, choices)

    def _mark(self, paths: Sequence[Path], known: Known) -> None:
        bench = self._bench

        def work() -> Iterator[list[homework.Entry]]:
            entries, top = [], os.path.commonpath([p if p.is_dir() else p.parent for p in paths])
            for entry in homework.mark_class(
                paths, lambda text: Marking.of(homework.answers_in(text, known.rows), known)
            ):
                entries.append(entry._replace(file=os.path.relpath(entry.file, top or ".")))
                yield entries

        def done(entries: list[homework.Entry]) -> None:
            self.entries = entries
            self.show(0)
            bench.notified.emit(homework.summary(entries))

        dialogs.present(dialogs.JobDialog(bench.window), "progress", _("Mark a class")).run(
            bench.jobs, work(), lambda entries: (homework.summary(entries), None), done, closes=True
        )

    def show(self, index: int) -> None:
        entry, self.shown = self.entries[index], index
        name, _verdict, _vector, reason = entry.cells()
        if entry.marking:
            self._hand.show_answers(entry.marking)
        else:
            self._hand.show_refusal(name, reason)
        self._turn_to_hand()

    def export(self) -> None:
        def chosen(path: Path) -> None:
            save_texts(self._bench, path, [homework.as_text(self.entries, "csv")])

        dialogs.choose_file(
            self._bench.window, _("Mark a class"), {"CSV (*.csv)": "csv"}, chosen, _("marks")
        )

    def panel(self) -> QWidget:
        return ClassPanel(self._bench, self)


class ClassPanel(Panel):
    def __init__(self, bench: Workbench, classroom: Classroom) -> None:
        super().__init__(bench)
        self._classroom = classroom
        self._listed: object = None
        self._table = by_tab_only(text_table("class", N_("Class"), [], []), NAVIGATION)
        self._table.currentItemChanged.connect(self._chosen)
        self._summary = label("classSummary", "muted", wrap=True)
        export = worded(
            QPushButton(), "exportClass", text=N_("Export…"), accessibleName=N_("Export…")
        )
        export.clicked.connect(lambda: classroom.export())
        column, below = QVBoxLayout(self), QHBoxLayout()
        below.addWidget(self._summary, 1)
        below.addWidget(by_tab_only(export))
        column.addWidget(self._table)
        column.addLayout(below)

    def refresh(self) -> None:
        entries = self._classroom.entries
        if self._listed != (id(entries), language()):
            self._listed = id(entries), language()
            rows = [
                [_SIGNS[e.verdict], *(e.cells()[at][:300] for at in (0, 2, 3))] for e in entries
            ]
            fill_table(self._table, ["", _("File"), _("Vector"), _("Reason")], rows)
            self._summary.setText(homework.summary(entries))
            with QSignalBlocker(self._table):
                self._table.setCurrentIndex(self._table.model().index(self._classroom.shown, 0))

    def _chosen(self, item: QTreeWidgetItem | None, _before: object) -> None:
        if item:
            self._classroom.show(self._table.indexOfTopLevelItem(item))
