"""Every solution as a thumbnail, found as the list is scrolled."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, Final, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from app.grid.thumbnail import draw_thumbnail
from app.look import art
from app.queens.picture import Picture
from app.shell.panels.panel import Panel
from app.shell.state.jobs import Job
from app.shell.state.workbench import Workbench
from app.shell.widgets.parts import NAVIGATION, by_tab_only, check_box, label, worded
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.dfs import DepthFirst
from solver.queens.strategies.mrv import FewestCells
from solver.queens.strategies.solutions import Listing
from solver.queens.strategy import Position
from solver.text.cells import Cell
from solver.text.translation import N_, _, ngettext, number

TILE: Final = QSize(100, 120)
BATCH: Final = 300
BATCH_SECONDS: Final = 0.2
QUICK_FOR_DFS: Final = 16  # rows; beyond them `mrv` finds solutions far sooner

Index = QModelIndex | QPersistentModelIndex


Stream = Iterator[tuple[Cell, ...] | None]


def _stream(puzzle: Puzzle, distinct: bool) -> Stream:
    strategy = DepthFirst if puzzle.rows <= QUICK_FOR_DFS else FewestCells
    yield from Listing(strategy(puzzle), distinct, allowed=False).boards()  # nobody scrolls faster


def _batch(stream: Stream) -> Iterator[tuple[list[tuple[Cell, ...]], bool]]:
    """Some more solutions, and whether they are the last."""
    found: list[tuple[Cell, ...]] = []
    deadline = perf_counter() + BATCH_SECONDS
    for queens in stream:
        if queens:
            found.append(queens)
        yield found, False
        if len(found) == BATCH or perf_counter() > deadline:
            return
    yield found, True


class SolutionsPanel(Panel):
    def __init__(self, bench: Workbench, show: Callable[[int, tuple[Cell, ...]], None]) -> None:
        super().__init__(bench)
        self._show = show
        self.found: list[tuple[Cell, ...]] = []
        self._source: tuple[Puzzle, bool] | None = None
        self._stream: Stream | None = None  # None once all are found
        self._job: Job | None = None
        self._failed = False
        self._theme = bench.theme

        self._distinct = check_box("distinct", N_("One per symmetry class"))
        self._count = label("solutionCount", "muted", wrap=True)
        self._model = QStringListModel(self)  # in C++, so that laying out thousands calls no Python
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
        return cast(Puzzle, self.bench.editor.latest("queens").problem)

    def refresh(self) -> None:
        source = self.puzzle, self._distinct.isChecked()
        if source != self._source:
            if self._job:
                self._job.cancel()
            self._source, self._stream, self._job, self.found = source, _stream(*source), None, []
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

    def _add(self, batch: tuple[list[tuple[Cell, ...]], bool]) -> None:
        found, last = batch
        self._job = None
        if self._source and self._source[0] != self.puzzle:
            self._source = None  # it changed while hidden
            return
        first = len(self.found)
        self.found += found
        if found:
            self._model.insertRows(first, len(found))
            self._model.blockSignals(True)  # the rows are not on screen yet
            for row in range(first, len(self.found)):
                self._model.setData(self._model.index(row), str(row + 1))
            self._model.blockSignals(False)
            self._view.doItemsLayout()
        if last:
            self._stream = None
        self._fetch()

    def _fail(self, _error: Exception) -> None:
        self._failed, self._job, self._stream = True, None, None
        self._fetch()

    def _show_on_board(self, index: QModelIndex) -> None:
        self._show(index.row() + 1, self.found[index.row()])


class _Tiles(QStyledItemDelegate):
    def __init__(self, panel: SolutionsPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return TILE

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        bench, box = self._panel.bench, QRectF(option.rect)
        theme, at = bench.theme, bench.player.frame.main
        if not isinstance(at, Position):
            return
        painter.save()
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.setPen(art.pen(theme.accent, 2))
            painter.setBrush(QColor(theme.accent_tint))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
        queens = tuple({*self._panel.found[index.row()]} - at.puzzle.pins)
        draw_thumbnail(painter, box.adjusted(2, 4, -2, -20), Picture(at.levels, queens), theme)
        painter.setPen(QColor(theme.text))
        painter.setFont(art.font(12))
        painter.drawText(
            box.adjusted(0, box.height() - 22, 0, -2),
            Qt.AlignmentFlag.AlignCenter,
            number(index.row() + 1),
        )
        painter.restore()
