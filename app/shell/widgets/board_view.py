"""A board that follows the session, and takes the mouse and the keyboard."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from app.grid.drag import Drag
from app.grid.view import GridView
from app.shell.game import Stroke
from app.shell.session import Session
from app.shell.state.speed import steps_per_second
from app.shell.widgets.parts import ARROWS, ENTER, Key, is_override, worded
from solver.text.cells import Cell
from solver.text.translation import N_

LONGEST_MOTION_MS = 240
FASTEST_ANIMATED = 15  # steps a second

_DIRECTIONS = dict(zip(ARROWS, ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True))


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """A quick drag reports few points; this fills the gaps."""
    rows, columns = end[0] - start[0], end[1] - start[1]
    steps = max(abs(rows), abs(columns), 1)
    return [
        (start[0] + round(rows * i / steps), start[1] + round(columns * i / steps))
        for i in range(steps + 1)
    ]


class Board(GridView):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__(session.drawing(index), session.theme)
        self._session, self._index = session, index
        self._step = 0
        self._drag: Drag | None = None
        self._stroke: Stroke | None = None
        self._painted: Cell | None = None
        worded(
            self,
            "rivalBoard" if index else "board",
            accessibleName=N_("Second board") if index else N_("Board"),
        )
        self.viewport().setMouseTracking(True)

    def refresh(self) -> None:
        session = self._session
        at, motion = session.player.frame.snapshots[self._index], None
        rate = steps_per_second(session.settings.speed) if session.player.playing else 1
        if at.step != self._step:
            is_animated = (
                session.settings.animate and at.step == self._step + 1 and rate <= FASTEST_ANIMATED
            )
            motion = int(min(LONGEST_MOTION_MS, 800 / rate)) if is_animated else 0
        self._step = at.step
        self.show_drawing(session.drawing(self._index), session.theme, motion)
        if session.player.playing and not session.is_asking:
            self.cursor_cell = None
        else:
            self._describe()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cursor_cell = None
        self._drag = Drag(event.position(), self.mapToScene(0, 0))
        self._painted = cell = self.cell_at(event.position())
        if cell and event.button() == Qt.MouseButton.LeftButton and not self._session.is_asking:
            self._stroke = self._session.game.stroke(cell)
            self._paint_to(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        if self._stroke and cell and cell != self._painted:
            self._paint_to(cell)
        elif self._drag and not self._stroke:
            travel = self._drag.travel(event.position())
            if travel is not None:
                self.scroll_to(self._drag.offset - travel)
        if cell != self.hovered:
            self.hovered = cell
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        clicked = self._drag and not self._drag.moved and not self._stroke
        self._drag = self._stroke = None
        if cell and clicked and event.button() == Qt.MouseButton.LeftButton:
            self._touch(cell)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.redraw()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.move_cursor(self.cursor_cell or self.drawing.problem.start)
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.redraw()

    def event(self, event: QEvent) -> bool:
        # Left and Right step the run until a cursor is on the board; then they move that.
        if isinstance(event, QKeyEvent) and is_override(event):
            event.setAccepted(
                self.cursor_cell is not None and event.key() in (*ARROWS, Key.Key_Escape)
            )
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor, problem = Key(event.key()), self.cursor_cell, self.drawing.problem
        if key == Key.Key_Escape and cursor:
            self.move_cursor(None)
        elif key not in (*ARROWS, *ENTER):
            event.ignore()
        elif cursor is None:
            self.move_cursor(problem.start)
        elif key in ENTER:
            self._touch(cursor)
        else:
            stride = 10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            down, across = _DIRECTIONS[key]
            row = min(max(cursor[0] + down * stride, 0), problem.rows - 1)
            self.move_cursor((row, min(max(cursor[1] + across * stride, 0), problem.columns - 1)))

    def _paint_to(self, cell: Cell) -> None:
        if self._stroke and self._painted:
            cells = list(filter(self.drawing.problem.contains, cells_between(self._painted, cell)))
            self._painted = cell
            with self._session.refusals():
                self._stroke(cells)

    def _touch(self, cell: Cell) -> None:
        with self._session.refusals():
            session = self._session
            (session.practice.click if session.is_asking else session.game.touch)(cell)

    def move_cursor(self, cell: Cell | None) -> None:
        self.cursor_cell, self.hovered = cell, None
        if cell:
            self.ensureVisible(self.cell_layout().square(cell), 50, 50)
            self._session.notified.emit(self.drawing.cell_text(cell))
        self._describe()
        self.redraw()

    def _describe(self) -> None:
        """Screen readers cannot see what is painted."""
        cell = self.cursor_cell and self.drawing.cell_text(self.cursor_cell)
        self.setAccessibleDescription(f"{cell or ''} {self.drawing.text()}".strip())
