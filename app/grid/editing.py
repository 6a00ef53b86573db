"""How the mouse and the number boxes change a problem on a grid."""

from abc import abstractmethod
from collections.abc import Callable

from app.shell.game.editing import Editing, Gesture, Pointer
from solver.text.cells import Cell
from solver.timeline.problem import GridProblem

Paint = Callable[[list[Cell]], None]  # It is given the cells that a drag has passed over.


class GridEditing(Editing):
    """It turns the pointer into cells."""

    @property
    @abstractmethod
    def problem(self) -> GridProblem:
        """Return the game's problem, whether it is on show or not."""

    @property
    def size(self) -> tuple[int, int]:
        """Return the rows and columns that were last asked for, which may still be on their way."""
        return self.problem.rows, self.problem.columns

    @abstractmethod
    def resize(self, rows: int, columns: int) -> None: ...

    @abstractmethod
    def move_start(self, cell: Cell) -> None: ...

    @abstractmethod
    def click_cell(self, cell: Cell) -> None: ...

    @abstractmethod
    def paint_from(self, cell: Cell) -> Paint | None:
        """Return what a drag from this cell does. With None, it pans."""

    def press(self, pointer: Pointer) -> Gesture | None:
        paint = None if pointer.place is None else self.paint_from(pointer.place)
        return _Stroke(paint) if paint else None

    def click(self, pointer: Pointer) -> None:
        if pointer.place is not None:
            self.click_cell(pointer.place)


class _Stroke(Gesture):
    """A quick drag reports few points, so this paints the cells between them too."""

    def __init__(self, paint: Paint) -> None:
        self._paint = paint
        self._last: Cell | None = None

    def move(self, pointer: Pointer) -> None:
        cell = pointer.place
        if cell is not None and cell != self._last:
            cells = _line_of_cells(self._last or cell, cell)
            self._last = cell
            self._paint(cells)


def _line_of_cells(start: Cell, end: Cell) -> list[Cell]:
    (row, column), (last_row, last_column) = start, end
    down, across = last_row - row, last_column - column
    steps = max(abs(down), abs(across), 1)
    return [
        (row + round(down * step / steps), column + round(across * step / steps))
        for step in range(steps + 1)
    ]
