"""Ask what the symbols of a maze's file mean, beside a picture of the maze that they would make."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.board.thumbnail import draw_thumbnail
from app.look.theme import Theme
from app.maze.drawing import MazeDrawing
from app.shell.state.workbench import Workbench
from app.shell.widgets import dialogs
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import fill, label, labelled, set_tone
from app.shell.widgets.question import Question
from app.shell.widgets.scrolling import scrolled
from solver.maze.maze import Maze
from solver.maze.reading.reader import Choices, UnsureReading, symbol_names
from solver.maze.reading.roles import COSTS, name_of_walls
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import N_, _, ngettext

WALL, FLOOR, START, GOAL = "wall", "floor", "start", "goal"
PICTURE_SIDE: Final = 360
SCROLL_BAR: Final = 20


class SymbolsQuestion(Question):
    """The reader's doubt about a maze, which takes a whole dialog to settle."""

    def __init__(self, unsure: UnsureReading, bench: Workbench) -> None:
        super().__init__("askSymbols", str(unsure), "maze", {})
        self._unsure = unsure
        self._bench = bench

    def ask(self, window: QWidget, answered: Callable[[dict[str, object]], None]) -> None:
        dialog = SymbolsDialog(window, self._unsure, self._bench.settings.base, self._bench.theme)
        dialog.accepted.connect(lambda: answered({self.key: dialog.choices()}))
        dialogs.present(dialog, self.name, _("How should this maze be read?"))


class MazePreview(QWidget):
    """A picture of the maze as it would be opened."""

    def __init__(self, maze: Maze, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setObjectName("mazePreview")
        self.setAccessibleName(_("The maze as it would be read"))
        self.setMinimumSize(PICTURE_SIDE, PICTURE_SIDE * 3 // 4)
        self.show_maze(maze)

    def show_maze(self, maze: Maze) -> None:
        self.maze = maze
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_thumbnail(painter, QRectF(self.rect()), MazeDrawing(self.maze), self._theme)


class SymbolsDialog(QDialog):
    """A role to choose for each symbol, and the two ends. It opens on the reader's proposal."""

    def __init__(self, window: QWidget, unsure: UnsureReading, base: int, theme: Theme) -> None:
        super().__init__(window)
        self._file = unsure.file
        self._grid = unsure.file.grid
        self._base = base
        self._walls = set(unsure.proposal.walls.symbols)
        self._ends = {START: unsure.proposal.start.cell, GOAL: unsure.proposal.goal.cell}
        self._preview = MazePreview(unsure.proposal.maze, theme)
        self._problem = label("symbolsProblem", "muted", wrap=True)
        self._buttons = QDialogButtonBox(dialogs.Button.Ok | dialogs.Button.Cancel, self)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)

        choices = QWidget()
        self._form = QFormLayout(choices)
        self._roles = {symbol: self._add_role_box(symbol) for symbol in sorted(self._grid.counts)}
        self._cells = {
            START: self._add_cell_boxes(START, N_("Start"), N_("Start row"), N_("Start column")),
            GOAL: self._add_cell_boxes(GOAL, N_("Goal"), N_("Goal row"), N_("Goal column")),
        }
        self._refresh()
        self._lay_out(str(unsure), choices)
        next(iter(self._roles.values())).setFocus()

    def choices(self) -> Choices:
        return Choices(name_of_walls(self._walls), self._ends[START], self._ends[GOAL])

    def _lay_out(self, doubt: str, choices: QWidget) -> None:
        question = label("symbolsQuestion", wrap=True)
        question.setText(doubt + " " + _("Check the picture, and correct what is wrong."))
        beside = scrolled(choices, N_("The role of each symbol"))
        beside.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        beside.setFixedWidth(choices.sizeHint().width() + SCROLL_BAR)
        middle = QHBoxLayout()
        middle.addWidget(self._preview, 1)
        middle.addWidget(beside)
        column = QVBoxLayout(self)
        column.addWidget(question)
        column.addLayout(middle, 1)
        column.addWidget(self._problem)
        column.addWidget(self._buttons)

    def _add_role_box(self, symbol: str) -> QComboBox:
        cells = ngettext("{n} cell", "{n} cells", self._grid.counts[symbol])
        title = label()
        title.setText(f"{symbol_names([symbol])} ({cells})")
        box = QComboBox()
        box.setObjectName(f"role_{symbol}")
        box.setAccessibleName(title.text())
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.currentIndexChanged.connect(lambda: self._set_role(symbol, box.currentData()))
        self._form.addRow(title, box)
        return box

    def _add_cell_boxes(
        self, end: str, title: str, row_title: str, column_title: str
    ) -> tuple[NumberBox, NumberBox]:
        base = self._base
        row = NumberBox(f"{end}RowInFile", row_title, base, self._grid.height - 1 + base)
        column = NumberBox(f"{end}ColumnInFile", column_title, base, self._grid.width - 1 + base)
        for box in (row, column):
            box.valueChanged.connect(partial(self._move_end, end))
        self._form.addRow(labelled(title, row, column))
        return row, column

    def _set_role(self, symbol: str, role: str) -> None:
        self._walls.discard(symbol)
        if role == WALL:
            self._walls.add(symbol)
        elif role in self._ends:
            self._put_end(role, self._grid.place_of(symbol))
        self._refresh()

    def _put_end(self, end: str, cell: Cell) -> None:
        """Put one end on a cell. If the other was there, the two change places."""
        other = GOAL if end == START else START
        if self._ends[other] == cell:
            self._ends[other] = self._ends[end]
        self._ends[end] = cell

    def _move_end(self, end: str, _value: int) -> None:
        row, column = self._cells[end]
        self._ends[end] = row.value() - self._base, column.value() - self._base
        self._refresh()

    def _refresh(self) -> None:
        for symbol, box in self._roles.items():
            fill(box, self._roles_for(symbol), self._role_of(symbol))
        for end, boxes in self._cells.items():
            for number_box, value in zip(boxes, self._ends[end], strict=True):
                number_box.show_value(value + self._base)
        try:
            maze = self._file.read(self.choices(), self._base).maze
        except InputError as error:
            self._show_note(str(error), is_refusal=True)
        else:
            self._preview.show_maze(maze)
            self._show_note(maze.description() + ".", is_refusal=False)

    def _show_note(self, text: str, is_refusal: bool) -> None:
        self._problem.setText(text)
        set_tone(self._problem, "role", "refusal" if is_refusal else "muted")
        self._buttons.button(dialogs.Button.Ok).setEnabled(not is_refusal)

    def _roles_for(self, symbol: str) -> list[tuple[str, str]]:
        floor = _("Floor")
        if symbol in COSTS and not any(map(str.isdigit, self._walls)):
            floor = _("Floor that costs {cost}").format(cost=symbol)
        roles = [(_("Wall"), WALL), (floor, FLOOR)]
        if self._grid.counts[symbol] == 1:
            roles += [(_("Start"), START), (_("Goal"), GOAL)]
        return roles

    def _role_of(self, symbol: str) -> str:
        if symbol in self._walls:
            return WALL
        for end, cell in self._ends.items():
            if self._grid.counts[symbol] == 1 and self._grid.at(cell) == symbol:
                return end
        return FLOOR
