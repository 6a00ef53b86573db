"""A view that follows the session, and takes the mouse and the keyboard."""

from typing import Final

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from app.board.drag import Drag
from app.board.drawing import Direction
from app.board.view import DrawingView
from app.shell.game.editing import Gesture, Pointer
from app.shell.session import Session
from app.shell.state.speed import steps_per_second
from app.shell.widgets.keys import ARROWS, ENTER, Key, is_override
from app.shell.widgets.parts import worded
from solver.text.translation import N_
from solver.timeline.problem import Place

LONGEST_MOTION_MS: Final = 240
FASTEST_ANIMATED: Final = 15  # steps a second

_DIRECTIONS: Final = {
    Key.Key_Left: Direction(-1, 0),
    Key.Key_Right: Direction(1, 0),
    Key.Key_Up: Direction(0, -1),
    Key.Key_Down: Direction(0, 1),
}


class BoardView(DrawingView):
    """The board of one lane. What a click or a drag means is the game's business."""

    def __init__(self, session: Session, lane: int) -> None:
        super().__init__(session.drawing(lane), session.theme)
        self._session = session
        self._lane = lane
        self._step = 0
        self._drag: Drag | None = None
        self._gesture: Gesture | None = None
        self._is_second_click = False
        if lane == 0:
            worded(self, "board", accessibleName=N_("Board"))
        else:
            worded(self, "rivalBoard", accessibleName=N_("Second board"))
        self.viewport().setMouseTracking(True)

    def refresh(self) -> None:
        session = self._session
        step = session.display.snapshot(self._lane).step
        self.show_drawing(session.drawing(self._lane), session.theme)
        if step != self._step:
            self.animate(self._motion_ms() if step == self._step + 1 else 0)
        self._step = step
        if session.player.playing and not session.is_asking:
            self.cursor_place = None
        else:
            self._describe()

    def move_cursor(self, place: Place | None) -> None:
        """Put the keyboard's cursor on a place and say what is there, or with None hide it."""
        self.cursor_place = place
        self.hovered = None
        if place is not None:
            self.ensureVisible(self.projection().to_pixels(self.drawing.area_of(place)), 50, 50)
            self._session.notified.emit(self.drawing.place_text(place))
        self._describe()
        self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cursor_place = None
        self._drag = Drag(event.position(), self.mapToScene(0, 0))
        self._is_second_click = event.type() == QEvent.Type.MouseButtonDblClick
        if event.button() == Qt.MouseButton.LeftButton and not self._session.is_asking:
            pointer = self._pointer(event)
            with self._session.refusals():
                self._gesture = self._session.game.editing.press(pointer)
                if self._gesture:
                    self._gesture.move(pointer)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            with self._session.refusals():
                self._gesture.move(self._pointer(event))
        elif self._drag and (travel := self._drag.travel(event.position())) is not None:
            self.scroll_to(self._drag.offset - travel)
        place = self._pointer(event).place
        if place != self.hovered:
            self.hovered = place
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, gesture = self._drag, self._gesture
        self._drag = None
        self._gesture = None
        if gesture:
            with self._session.refusals():
                gesture.release(self._pointer(event))
        elif drag and not drag.has_moved and event.button() == Qt.MouseButton.LeftButton:
            self._click(self._pointer(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.redraw()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            cursor = self.cursor_place
            self.move_cursor(self.drawing.first_place() if cursor is None else cursor)
        self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.redraw()

    def event(self, event: QEvent) -> bool:
        # Left and Right step the run until a cursor is on the board. Then they move that.
        if isinstance(event, QKeyEvent) and is_override(event):
            has_cursor = self.cursor_place is not None
            event.setAccepted(has_cursor and event.key() in (*ARROWS, Key.Key_Escape))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = Key(event.key()), self.cursor_place
        if key == Key.Key_Escape and cursor is not None:
            self.move_cursor(None)
        elif key not in (*ARROWS, *ENTER):
            event.ignore()
        elif cursor is None:
            self.move_cursor(self.drawing.first_place())
        elif key in ENTER:
            self._click(Pointer(self.drawing.area_of(cursor).center(), cursor))
        else:
            is_far = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.move_cursor(self.drawing.place_beside(cursor, _DIRECTIONS[key], is_far))

    def _motion_ms(self) -> int:
        """Return how long the animation of one step may take, at the speed of the run."""
        settings = self._session.settings
        rate = steps_per_second(settings.speed) if self._session.player.playing else 1
        if not settings.animate or rate > FASTEST_ANIMATED:
            return 0
        return int(min(LONGEST_MOTION_MS, 800 / rate))

    def _pointer(self, event: QMouseEvent) -> Pointer:
        point = self.point_under(event.position())
        return Pointer(point, self.drawing.place_at(point), self._is_second_click)

    def _click(self, pointer: Pointer) -> None:
        session = self._session
        with session.refusals():
            if not session.is_asking:
                session.game.editing.click(pointer)
            elif pointer.place is not None:
                session.practice.answer_with_place(pointer.place)

    def _describe(self) -> None:
        """Put the board into words, since a screen reader cannot see what is painted."""
        texts = [self.drawing.text()]
        if self.cursor_place is not None:
            texts.insert(0, self.drawing.place_text(self.cursor_place))
        self.setAccessibleDescription(" ".join(texts))
