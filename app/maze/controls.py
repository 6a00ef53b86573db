"""The controls that only mazes have: making one, and the ways to move."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations

from PySide6.QtWidgets import QComboBox, QWidget

from app.shell.state.workbench import Workbench
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import check_box, fill, labelled, worded
from solver.maze.making import DEAREST, MAKERS
from solver.maze.maze import ARROWS, STRAIGHT, Maze, parse_order
from solver.text.translation import N_, _


class MazeControls:
    def __init__(self, bench: Workbench, make: Callable[[], None]) -> None:
        self._bench = bench
        self.kind = worded(QComboBox(), "mazeKind", accessibleName=N_("Kind of maze"))
        self.seed = NumberBox("mazeSeed", N_("Seed"), 0, 2**31 - 1)
        self.cost = NumberBox("mazeCost", N_("Cost of the ground"), 2, DEAREST)
        self.cost.show_value(5)
        self._order = worded(QComboBox(), "order", accessibleName=N_("Order of the neighbours"))
        self._diagonal = check_box("diagonal", N_("Diagonal moves"))
        self.widgets: list[QWidget] = [
            labelled(N_("New maze"), self.kind, self.seed),
            labelled(N_("Order"), self._order, self._diagonal),
            labelled(N_("Cost"), self.cost, width=44),
        ]
        for box in (self.kind, self._order):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for typed in (self.seed, self.cost):
            typed.refused.connect(bench.notified)
        self.kind.currentIndexChanged.connect(lambda: make())
        self.seed.valueChanged.connect(lambda: make())
        self._order.currentIndexChanged.connect(lambda: self._set_moves())
        self._diagonal.clicked.connect(lambda: self._set_moves())
        bench.player.started_over.connect(self.refresh)
        bench.preferences.changed.connect(lambda: self.refresh())
        self.refresh()

    def refresh(self) -> None:
        if not isinstance(maze := self._bench.editor.latest("maze").problem, Maze):
            return
        name, seed = maze.recipe or (self.kind.currentData() or "loops", self.seed.value())
        fill(self.kind, [(_(title), key) for key, (title, _make) in MAKERS.items()], name)
        self.seed.show_value(min(max(seed, 0), self.seed.maximum()))
        orders = dict.fromkeys([*permutations(STRAIGHT), maze.order])
        items = [(" ".join(ARROWS[move] for move in each), ",".join(each)) for each in orders]
        fill(self._order, items, ",".join(maze.order))
        self._diagonal.setChecked(maze.diagonal)

    def _set_moves(self) -> None:
        editor, order = self._bench.editor, parse_order(self._order.currentData())
        if isinstance(maze := editor.document.problem, Maze):
            editor.edit(problem=replace(maze, order=order, diagonal=self._diagonal.isChecked()))
