"""The middle of the window: one board, or two that race."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from app.state.session import Session
from app.widgets.board import Board
from app.widgets.parts import label, take_leftover_width
from solver.text.translation import _, number


class Stage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.with_bars = False
        self.boards = [Board(session, index) for index in range(2)]
        self._titles = [label(f"raceTitle{index}", "heading") for index in range(2)]
        self._scores = [label(f"raceScore{index}") for index in range(2)]
        grid = self._grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setRowStretch(2, 1)
        for index, board in enumerate(self.boards):
            for row, text in enumerate((self._titles[index], self._scores[index])):
                text.setAlignment(Qt.AlignmentFlag.AlignCenter)
                take_leftover_width(text)
                grid.addWidget(text, row, index)
            grid.addWidget(board, 2, index)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session = self._session
        snapshots = session.player.frame.snapshots
        racing = len(snapshots) > 1 and not session.hand.is_shown
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, int(racing))
        for widget in (self.boards[1], *self._titles, *self._scores):
            widget.setVisible(racing)
        self.boards[0].refresh(self.with_bars and not racing)
        if not racing:
            return
        self.boards[1].refresh(False)
        for snapshot, title, score in zip(snapshots, self._titles, self._scores, strict=True):
            name = _(snapshot.strategy.title)
            title.setText(
                f"{name} · {snapshot.strategy.headline(snapshot)}" if snapshot.ending else name
            )
            figures = _("Nodes: {nodes}\nMost boards held at once: {held}")
            score.setText(
                figures.format(nodes=number(snapshot.nodes), held=number(snapshot.most_held))
            )

    def zoom(self, factor: float) -> None:
        for board in self.boards:
            board.zoom(factor)
