"""The board with its sentence and its vector; in a race, two of them, each with its tree."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.shell.game import SIGNS, TONES
from app.shell.panels.chart import ChartPanel
from app.shell.panels.tree import TreePanel
from app.shell.session import Session
from app.shell.widgets.board import Board
from app.shell.widgets.parts import (
    announce,
    check_box,
    label,
    scrolled,
    take_leftover_width,
    worded,
)
from app.shell.widgets.readouts import VectorBar
from solver.text.translation import N_, _


class Lane(QWidget):
    def __init__(self, session: Session, index: int, buttons: list[QAction]) -> None:
        super().__init__()
        self._session, self._index = session, index
        self.board = Board(session, index)
        self._title, self._score = (
            label(f"raceTitle{index}", "heading"),
            label(f"raceScore{index}", "score"),
        )
        self._show_tree = check_box(f"showTree{index}", N_("Tree"))
        self._is_wide: bool | None = None
        self._show_tree.clicked.connect(lambda: session.changed.emit())
        self.chart_box = check_box(f"showChart{index}", N_("Chart"))
        self._tree: TreePanel | None = None
        self.narration = label("rivalNarration" if index else "narration", "narration", wrap=True)
        self.narration.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._sentence = scrolled(self.narration, N_("What just happened"))
        self.vector = VectorBar(session, index, buttons)
        heading, self._middle = QHBoxLayout(), QBoxLayout(QBoxLayout.Direction.LeftToRight)
        heading.addWidget(self._title, 1)
        heading.addWidget(self._show_tree)
        self._middle.addWidget(self.board, 5)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(heading)
        below = QHBoxLayout()
        below.addWidget(self._score, 1)
        below.addWidget(self.chart_box)
        column.addLayout(below)
        column.addLayout(self._middle, 1)
        column.addWidget(self._sentence)
        column.addWidget(self.vector)
        self._score.setMinimumHeight(self.chart_box.sizeHint().height() + 4)
        for text in (self._title, self._score):
            take_leftover_width(text)

    def refresh(self, racing: bool, presenting: bool) -> None:
        session, frame = self._session, self._session.player.frame
        at = frame.snapshots[self._index]
        if self._is_wide != (is_wide := at.strategy.problem.columns > at.strategy.problem.rows):
            self._is_wide = is_wide
            self._show_tree.setChecked(not is_wide)  # a wide board needs the room
        self.board.refresh()
        self.vector.refresh(presenting)
        self._title.setVisible(racing or presenting)
        self._score.setVisible(racing)
        self.chart_box.setVisible(racing and not self._index)
        self._sentence.setVisible(not racing)
        self._show_tree.setVisible(racing and at.strategy.has_tree)
        sign = SIGNS[TONES[at.status]] if at.ending and racing else ""
        self._title.setText(sign + _(at.strategy.title))
        with_tree = racing and at.strategy.has_tree and self._show_tree.isChecked()
        if with_tree and not self._tree:
            self._tree = TreePanel(session, self._index, f"raceTree{self._index}")
            self._middle.addWidget(self._tree, 4)
        if self._tree:
            self._tree.setVisible(with_tree)
        if racing:
            self._score.setText(at.strategy.score(at))
        elif (sentence := self._sentence_now()) != self.narration.text():
            self.narration.setText(sentence)
            if not session.player.playing:
                announce(self.narration, sentence)

    def _sentence_now(self) -> str:
        session, frame = self._session, self._session.player.frame
        at = frame.main
        if not session.game.shows_run:
            return _("The run is waiting: Play or Step brings it back.")
        if session.is_asking and not at.ending:
            quiz = session.practice.quiz
            return quiz.prompt if quiz else self.narration.text()
        if not session.player.is_readable:  # nobody could read it, and it would only flicker
            return _(at.strategy.summary)
        return at.strategy.explain(at, session.settings.base, frame.tries).sentence

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        self.narration.ensurePolished()
        metrics, direction = self.narration.fontMetrics(), QBoxLayout.Direction
        lines = (
            2
            if self.width() > 62 * metrics.averageCharWidth() or self.window().height() < 600
            else 3
        )
        self._sentence.setFixedHeight(lines * metrics.lineSpacing() + 4)
        self._middle.setDirection(
            direction.LeftToRight if self.width() > 1.1 * self.height() else direction.TopToBottom
        )


class Stage(QWidget):
    def __init__(self, session: Session, buttons: list[QAction]) -> None:
        super().__init__()
        self._session = session
        self.presenting = False
        self.lanes = [Lane(session, 0, buttons)]
        self.lanes[0].chart_box.clicked.connect(lambda: session.changed.emit())
        self._chart: QWidget | None = None
        self._column, self._row = QVBoxLayout(self), QHBoxLayout()
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(self._row, 5)
        self._row.setSpacing(16)
        self._row.addWidget(self.lanes[0], 1)
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        racing = len(self._session.player.frame.snapshots) > 1 and self._session.game.shows_run
        if racing and len(self.lanes) == 1:
            self.lanes.append(Lane(self._session, 1, []))
            self._row.addWidget(self.lanes[1], 1)
        if racing and self.lanes[0].chart_box.isChecked() and not self._chart:
            self._chart = worded(ChartPanel(self._session), "raceChart")
            self._column.addWidget(self._chart, 3)
        if self._chart:
            self._chart.setVisible(racing and self.lanes[0].chart_box.isChecked())
        for index, lane in enumerate(self.lanes):
            lane.setVisible(racing or not index)
            if racing or not index:
                lane.refresh(racing, self.presenting)

    def zoom(self, factor: float) -> None:
        for lane in self.lanes:
            lane.board.zoom(factor)
