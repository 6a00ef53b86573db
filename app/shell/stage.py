"""The board. In a race there are two, each with its title, its figures and its tree."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QWidget

from app.shell.game.messages import SIGNS, TONES
from app.shell.panels.chart import ChartPanel
from app.shell.panels.tree import TreePanel
from app.shell.session import Session
from app.shell.widgets.board_view import BoardView
from app.shell.widgets.parts import SteadyLabel, check_box, column_in, worded
from app.shell.widgets.vector import VectorBar
from solver.text.translation import N_, _

LEAST_PANEL_HEIGHT = 130  # pixels


class Lane(QWidget):
    """One board, with what stands round it in a race."""

    def __init__(self, session: Session, index: int) -> None:
        super().__init__()
        self._session = session
        self._index = index
        self._is_wide: bool | None = None
        self._tree: TreePanel | None = None
        self.board = BoardView(session, index)
        self._title = SteadyLabel(f"raceTitle{index}", "heading")
        self._score = SteadyLabel(f"raceScore{index}", "score")
        self._tree_box = check_box(f"showTree{index}", N_("Tree"))
        self._tree_box.clicked.connect(lambda: session.changed.emit())
        self.chart_box = check_box(f"showChart{index}", N_("Chart"))
        self.chart_box.clicked.connect(lambda: session.changed.emit())

        self._heading = QWidget()
        title_row = QHBoxLayout()
        title_row.addWidget(self._title, 1)
        title_row.addWidget(self._tree_box)
        title_row.addWidget(self.chart_box)
        heading = column_in(self._heading)
        heading.addLayout(title_row)
        heading.addWidget(self._score)
        self._middle = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._middle.addWidget(self.board, 5)
        self.column = column_in(self, spacing=4)
        self.column.addWidget(self._heading)
        self.column.addLayout(self._middle, 1)

    def refresh(self, is_race: bool) -> None:
        self.board.refresh()
        self._heading.setVisible(is_race)
        snapshot = self._session.display.snapshot(self._index)
        has_tree = snapshot.strategy.tree is not None
        if is_race:
            sign = SIGNS[TONES[snapshot.status]] if snapshot.ending else ""
            self._title.show_text(sign + _(snapshot.strategy.title))
            self._score.show_text(" · ".join(snapshot.strategy.narrator.race_figures(snapshot)))
            self.chart_box.setVisible(self._index == 0)
            self._tree_box.setVisible(has_tree)
            self._leave_a_wide_board_its_room()
        self._show_tree(is_race and has_tree and self._tree_box.isChecked())

    def resizeEvent(self, event: QResizeEvent) -> None:
        directions = QBoxLayout.Direction
        is_wide = self.width() > 1.1 * self.height() and self.width() > 480
        self._middle.setDirection(directions.LeftToRight if is_wide else directions.TopToBottom)

    def _leave_a_wide_board_its_room(self) -> None:
        extent = self.board.drawing.extent
        is_wide = extent.width() > extent.height()
        if is_wide != self._is_wide:
            self._is_wide = is_wide
            self._tree_box.setChecked(not is_wide)

    def _show_tree(self, is_shown: bool) -> None:
        if is_shown and not self._tree:
            self._tree = TreePanel(self._session, self._index, f"raceTree{self._index}")
            self._tree.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._tree.setMinimumHeight(LEAST_PANEL_HEIGHT)
            self._middle.addWidget(self._tree, 4)
        if self._tree:
            self._tree.setVisible(is_shown)


class Stage(QWidget):
    """It has one lane, or two side by side with a chart under them if that is wanted."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.lanes = [Lane(session, 0)]
        self._rival_vector: VectorBar | None = None
        self._chart: QWidget | None = None
        self._row = QHBoxLayout()
        self._row.setSpacing(16)
        self._row.addWidget(self.lanes[0], 1)
        self.column = column_in(self, spacing=6)
        self.column.addLayout(self._row, 5)

    def refresh(self) -> None:
        is_race = self._session.shows_race
        if is_race and len(self.lanes) == 1:
            self._add_the_rival()
        self.lanes[0].refresh(is_race)
        if self._rival_vector:
            self.lanes[1].setVisible(is_race)
            if is_race:
                self.lanes[1].refresh(is_race)
                self._rival_vector.refresh()
        self._show_chart(is_race and self.lanes[0].chart_box.isChecked())

    def _add_the_rival(self) -> None:
        lane = Lane(self._session, 1)
        self._rival_vector = VectorBar(self._session, 1, [])
        lane.column.addWidget(self._rival_vector)
        self.lanes.append(lane)
        self._row.addWidget(lane, 1)

    def _show_chart(self, is_shown: bool) -> None:
        if is_shown and not self._chart:
            self._chart = worded(ChartPanel(self._session), "raceChart")
            self._chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._chart.setMinimumHeight(LEAST_PANEL_HEIGHT)
            self.column.addWidget(self._chart, 3)
        if self._chart:
            self._chart.setVisible(is_shown)
