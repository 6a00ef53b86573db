"""The class's table. Choosing a line puts that student's work on show."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.shell.export import spreadsheet
from app.shell.export.saving import save_bytes
from app.shell.game.task import MarkedClass
from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.widgets import dialogs
from app.shell.widgets.keys import Key, by_tab_only
from app.shell.widgets.parts import label, worded
from app.shell.widgets.table import fill_table, text_table
from solver.teaching.class_report import BYTE_ORDER_MARK, ClassReport, Line
from solver.teaching.marks import Grade
from solver.text.translation import N_, _, language

SIGNS: Final = {Grade.RIGHT: "✓", Grade.WRONG: "✕", Grade.UNREADABLE: "?", Grade.CHECK: "⚠"}
# Left and Right are not among these, so they step through the chosen student's search.
_ROW_KEYS: Final = (Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End)
LONGEST_CELL: Final = 300  # characters, since the card has room for the whole reason


class ClassPanel(Panel):
    """It shows the report as a table and, under that, whatever details the task has."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._listed: MarkedClass | None = None
        self._language = language()
        self._details: QWidget | None = None
        self._was_chosen_by_the_press = False
        self._table = by_tab_only(text_table("class", N_("Class"), [], []), _ROW_KEYS)
        self._table.currentItemChanged.connect(self._chosen)
        self._table.itemClicked.connect(self._clicked)
        self._summary = label("classSummary", "muted", wrap=True)
        export = worded(
            QPushButton(), "exportClass", text=N_("Export…"), accessibleName=N_("Export…")
        )
        export.clicked.connect(lambda: self._export())
        below = QHBoxLayout()
        below.addWidget(self._summary, 1)
        below.addWidget(by_tab_only(export))
        self._column = QVBoxLayout(self)
        self._column.addWidget(self._table)
        self._column.addLayout(below)

    def refresh(self) -> None:
        """Fill the table again, if the class or the language has changed."""
        marked = self._session.marked_class
        if not marked or (marked is self._listed and language() == self._language):
            return
        if marked is not self._listed:
            self._show_details(marked.task.details())
            self._table.setFocus()
        self._listed = marked
        self._language = language()
        headings = [_("Verdict"), _("File"), _("Answer"), _("Reason")]
        with QSignalBlocker(self._table):
            fill_table(self._table, headings, [_cells_of(line) for line in marked.report.lines])
            self._table.setCurrentIndex(self._table.model().index(marked.shown, 0))
        self._summary.setText(marked.report.summary())

    def _show_details(self, details: QWidget | None) -> None:
        if self._details:
            self._details.hide()
            self._details.deleteLater()
        self._details = details
        if details:
            self._column.insertWidget(1, details)
            self.setTabOrder(self._table, details)

    def _chosen(self, item: QTreeWidgetItem | None) -> None:
        if item and self._listed:
            self._listed.show(self._table.indexOfTopLevelItem(item))
            self._was_chosen_by_the_press = bool(QApplication.mouseButtons())

    def _clicked(self, item: QTreeWidgetItem) -> None:
        """Bring the chosen student's work back, since the teacher may have stepped away from it."""
        if not self._was_chosen_by_the_press:
            self._chosen(item)
        self._was_chosen_by_the_press = False

    def _export(self) -> None:
        """Ask for a file, and write the report there as CSV."""
        assert self._listed
        make = partial(_spreadsheet_of, self._listed.report)

        def chosen(path: Path) -> None:
            save_bytes(self.bench, path, make)

        kinds = {"CSV (*.csv)": "csv"}
        dialogs.choose_file(self.bench.window, _("Mark a class"), kinds, chosen, _("marks"))


def _cells_of(line: Line) -> list[str]:
    grade = line.mark.grade
    cells = [f"{SIGNS[grade]} {_(grade.value)}", line.name, line.mark.summary, line.reason]
    return [cell[:LONGEST_CELL] for cell in cells]


def _spreadsheet_of(report: ClassReport) -> bytes:
    """Return the CSV as the system's spreadsheet likes it, always with one byte-order mark."""
    text = "".join(spreadsheet.suited([report.as_csv()])).removeprefix(BYTE_ORDER_MARK)
    return (BYTE_ORDER_MARK + text).encode(errors="replace")
