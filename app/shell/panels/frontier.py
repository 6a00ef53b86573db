"""The frontier in its order: as small boards, or as the open and closed lists of an exam."""

from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QWidget

from app.shell.panels.panel import Panel
from app.shell.panels.tiles import NOTE, Tile, draw_tiles, tile_boxes
from app.shell.session import Session
from app.shell.widgets.keys import NAVIGATION, by_tab_only
from app.shell.widgets.marked_text import MarkedText
from app.shell.widgets.parts import SteadyLabel, column_in, label, worded
from app.shell.widgets.table import fill_table, text_table
from solver.text.translation import N_, _, ngettext
from solver.timeline.frontier import FrontierLists, FrontierPictures

TILE: Final = 78  # A small board has so many pixels a side, or fewer in a narrow panel.
SMALL_TILE: Final = 58
NARROW: Final = 320
MOST_ENTRIES: Final = 60


class FrontierPanel(Panel):
    """It shows whichever form of the frontier the strategy gives."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        worded(self, "frontier", accessibleName=N_("Frontier"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.shown: FrontierPictures | FrontierLists | None = None
        self._pictures = _Pictures(session)
        self._lists = _Lists()
        column = column_in(self, margin=6)
        column.addWidget(self._pictures)
        column.addWidget(self._lists)

    def refresh(self) -> None:
        snapshot = self.bench.player.frame.main
        lister = snapshot.strategy.frontier
        if lister is None:
            return
        frontier = self.shown = lister(snapshot, MOST_ENTRIES, self.bench.settings.base)
        self._pictures.setVisible(isinstance(frontier, FrontierPictures))
        self._lists.setVisible(isinstance(frontier, FrontierLists))
        if isinstance(frontier, FrontierPictures):
            self.setAccessibleDescription(self._pictures.show_frontier(frontier))
        else:
            self.setAccessibleDescription(frontier.title)
            self._lists.show_frontier(frontier)


class _Pictures(QWidget):
    """The waiting nodes as small boards, with the next one framed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._frontier: FrontierPictures | None = None
        self._heading = SteadyLabel("frontierHeading", "muted")
        column = column_in(self)
        column.addWidget(self._heading)
        column.addStretch()

    def show_frontier(self, frontier: FrontierPictures) -> str:
        """Show it, and return it in words."""
        self._frontier = frontier
        heading = f"{frontier.title}: " + ngettext("{n} node", "{n} nodes", frontier.length)
        texts = [heading]
        if frontier.next < len(frontier.nodes):
            texts.append(self._session.display.thumbnail(frontier.nodes[frontier.next].path).text())
        if frontier.next < min(len(frontier.nodes), len(self._boxes()) - 1):
            heading += ". " + _("The framed one is next.")
        self._heading.show_text(heading)
        self.update()
        return " ".join(texts)

    def paintEvent(self, event: QPaintEvent) -> None:
        frontier, session = self._frontier, self._session
        if not frontier or not session.player.frame.main.strategy.frontier:
            return
        boxes = self._boxes()[:MOST_ENTRIES]
        tiles = []
        for index, node in enumerate(frontier.nodes[: len(boxes)]):
            is_next = index == frontier.next
            note = f"▸ {node.note}" if is_next else node.note
            drawing = session.display.thumbnail(node.path)
            tiles.append(Tile(drawing, note, is_framed=is_next, is_faint=index < frontier.next))
        with QPainter(self) as painter:
            draw_tiles(painter, boxes, tiles, frontier.length, session.theme)

    def _boxes(self) -> list[QRectF]:
        area = QRectF(self.rect()).adjusted(-4, max(self._heading.height(), NOTE) + 4, 4, 0)
        return tile_boxes(area, TILE if self.width() > NARROW else SMALL_TILE)


class _Lists(QWidget):
    """The open list as a sorted table, beside the closed list."""

    def __init__(self) -> None:
        super().__init__()
        self._open_title = label("openTitle", "term", wrap=True)
        self._open = by_tab_only(text_table("openList", N_("Open list"), [], []), NAVIGATION)
        self._open.header().setStretchLastSection(False)
        self._closed = MarkedText("closedList", N_("Closed list"))
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        closed_title = label("closedTitle", "term", wrap=True, text=N_("Closed, in order"))
        for title, content in ((self._open_title, self._open), (closed_title, self._closed)):
            half = QWidget()
            content.setMinimumSize(1, 1)
            column = column_in(half, spacing=2)
            column.addWidget(title)
            column.addWidget(content, 1)
            self._box.addWidget(half, 1)

    def show_frontier(self, lists: FrontierLists) -> None:
        self._open_title.setText(lists.title)
        rows = [*lists.open_rows, ["…"]] if lists.has_more_open else lists.open_rows
        fill_table(self._open, [_("node"), *lists.headings], rows)
        self._open.setHeaderHidden(not lists.headings)
        names = ["…", *lists.closed_names] if lists.has_more_closed else lists.closed_names
        self._closed.setPlainText(";  ".join(name.replace(" ", "\xa0") for name in names))
        self._closed.moveCursor(QTextCursor.MoveOperation.End)

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        is_narrow = self.width() < NARROW
        self._box.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)
