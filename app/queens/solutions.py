"""Every solution as a thumbnail, found as the list is scrolled."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from app.board.thumbnail import draw_thumbnail
from app.look import art
from app.queens.drawing import QueensDrawing
from app.queens.editing import QueensEditing
from app.shell.panels.panel import Panel
from app.shell.state.jobs import Job
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.parts import check_box, label, worded
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import QueensSnapshot
from solver.queens.strategies.dfs import DepthFirst
from solver.queens.strategies.mrv import FewestCells
from solver.queens.strategies.solutions import Listing
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.walk import PLAIN_STEPS

TILE: Final = QSize(100, 120)
BATCH: Final = 300
BATCH_SECONDS: Final = 0.2
QUICK_FOR_DFS: Final = 16  # With more rows, `mrv` finds solutions far sooner.

Index = QModelIndex | QPersistentModelIndex


Stream = Iterator[tuple[Cell, ...] | None]


class _Source(NamedTuple):
    """What the list is of."""

    puzzle: Puzzle
    is_distinct: bool


class _Batch(NamedTuple):
    """A batch holds the solutions that one job has found."""

    found: list[tuple[Cell, ...]]
    is_last: bool


def _stream(source: _Source) -> Stream:
    strategy = DepthFirst if source.puzzle.rows <= QUICK_FOR_DFS else FewestCells
    # Nobody scrolls faster than plain steps can find them.
    yield from Listing(strategy(source.puzzle), source.is_distinct, PLAIN_STEPS).boards()


def _batch(stream: Stream) -> Iterator[_Batch]:
    found: list[tuple[Cell, ...]] = []
    deadline = perf_counter() + BATCH_SECONDS
    for queens in stream:
        if queens:
            found.append(queens)
        yield _Batch(found, is_last=False)
        if len(found) == BATCH or perf_counter() > deadline:
            return
    yield _Batch(found, is_last=True)


class SolutionsPanel(Panel):
    """A click on a solution puts it on the board."""

    def __init__(self, editing: QueensEditing) -> None:
        bench = editing.bench
        super().__init__(bench)
        self._editing = editing
        self.found: list[tuple[Cell, ...]] = []
        self._source: _Source | None = None
        self._stream: Stream | None = None  # It is None once all are found.
        self._job: Job | None = None
        self._failed = False
        self._theme = bench.theme

        self._distinct = check_box("distinct", N_("One per symmetry class"))
        self._count = label("solutionCount", "muted", wrap=True)
        self._model = QStringListModel(self)  # It is in C++, so laying thousands out is quick.
        view = self._view = by_tab_only(
            worded(QListView(), "solutions", accessibleName=N_("Solutions")), NAVIGATION
        )
        view.setModel(self._model)
        view.setItemDelegate(_Tiles(self))
        view.setFlow(QListView.Flow.LeftToRight)
        view.setWrapping(True)
        view.setUniformItemSizes(True)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        view.setMinimumHeight(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 2, 6, 2)
        for widget in (self._distinct, view, self._count):
            column.addWidget(widget)

        self._distinct.toggled.connect(lambda: self.refresh())
        view.verticalScrollBar().valueChanged.connect(lambda: self._fetch())
        view.clicked.connect(self._show_on_board)
        view.activated.connect(self._show_on_board)

    @property
    def puzzle(self) -> Puzzle:
        return self._editing.problem

    def refresh(self) -> None:
        source = _Source(self.puzzle, self._distinct.isChecked())
        if source != self._source:
            if self._job:
                self._job.cancel()
            self._source = source
            self._stream = _stream(source)
            self._job = None
            self.found = []
            self._failed = False
            self._model.setStringList([])
        if self._theme is not self.bench.theme:
            self._theme = self.bench.theme
            self._view.viewport().update()
        self._fetch()

    def _fetch(self) -> None:
        """Search only while the end of the list is near."""
        bar, count = self._view.verticalScrollBar(), len(self.found)
        near_end = count < BATCH or bar.maximum() - bar.value() < 2 * self._view.height()
        if self._stream and not self._job and near_end and self.isVisible():
            self._job = self.bench.jobs.start(_batch(self._stream), self._add, failed=self._fail)
        if self._failed:
            text = _("{count} so far; the search has failed").format(count=number(count))
        elif not self._stream:
            text = ngettext("{n} solution", "{n} solutions", count)
        elif self._job:
            text = _("{count} so far; searching…").format(count=number(count))
        else:
            text = _("{count} so far; scroll for more").format(count=number(count))
        self._count.setText(text)

    def _add(self, batch: _Batch) -> None:
        found, last = batch
        self._job = None
        if self._source and self._source.puzzle != self.puzzle:
            self._source = None  # The puzzle has changed while the panel was hidden.
            return
        first = len(self.found)
        self.found += found
        if found:
            self._model.insertRows(first, len(found))
            self._model.blockSignals(True)  # The rows are not on screen yet.
            for row in range(first, len(self.found)):
                self._model.setData(self._model.index(row), str(row + 1))
            self._model.blockSignals(False)
            self._view.doItemsLayout()
        if last:
            self._stream = None
        self._fetch()

    def _fail(self, _error: Exception) -> None:
        self._failed = True
        self._job = None
        self._stream = None
        self._fetch()

    def _show_on_board(self, index: QModelIndex) -> None:
        self._editing.show_solution(index.row() + 1, self.found[index.row()])


class _Tiles(QStyledItemDelegate):
    """It draws each solution as a small board with its number."""

    def __init__(self, panel: SolutionsPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return TILE

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        bench, box = self._panel.bench, QRectF(option.rect)
        theme, snapshot = bench.theme, bench.player.frame.main
        if not isinstance(snapshot, QueensSnapshot):
            return
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.setPen(art.pen(theme.accent, 2))
            painter.setBrush(QColor(theme.accent_tint))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        queens = tuple({*self._panel.found[index.row()]} - snapshot.puzzle.pins)
        draw_thumbnail(
            painter, box.adjusted(2, 4, -2, -20), QueensDrawing(snapshot.levels, queens), theme
        )
        painter.setPen(QColor(theme.text))
        painter.setFont(art.font(12))
        painter.drawText(
            box.adjusted(0, box.height() - 22, 0, -2),
            Qt.AlignmentFlag.AlignCenter,
            number(index.row() + 1),
        )
        painter.restore()
