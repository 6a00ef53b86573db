"""The controls that only mazes have: making one, and the ways to move."""

from dataclasses import replace
from itertools import permutations

from PySide6.QtWidgets import QComboBox

from app.maze.editing import MOST_SEEDS, MazeEditing
from app.shell.game.game import Control
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import check_box, fill, labelled, worded
from solver.maze.making import DEAREST, MAKERS
from solver.maze.maze import ARROWS, STRAIGHT, Recipe, parse_order
from solver.text.translation import N_, _


class MazeControls:
    """All of them are under More."""

    def __init__(self, editing: MazeEditing) -> None:
        self._editing = editing
        bench = editing.bench
        self._maker = worded(QComboBox(), "mazeKind", accessibleName=N_("Kind of maze"))
        self._seed = NumberBox("mazeSeed", N_("Seed"), 0, MOST_SEEDS - 1)
        self._cost = NumberBox("mazeCost", N_("Cost of the ground"), 2, DEAREST)
        self._cost.show_value(editing.cost)
        self._order = worded(QComboBox(), "order", accessibleName=N_("Order of the neighbours"))
        self._diagonal = check_box("diagonal", N_("Diagonal moves"))
        self.controls = [
            Control(labelled(N_("New maze"), self._maker, self._seed)),
            Control(labelled(N_("Order"), self._order, self._diagonal)),
            Control(labelled(N_("Cost"), self._cost, width=44)),
        ]
        for box in (self._maker, self._order):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for typed in (self._seed, self._cost):
            typed.refused.connect(bench.notified)
        self._maker.currentIndexChanged.connect(lambda: self._make())
        self._seed.valueChanged.connect(lambda: self._make())
        self._cost.valueChanged.connect(self._set_cost)
        self._order.currentIndexChanged.connect(lambda: self._set_moves())
        self._diagonal.clicked.connect(lambda: self._set_moves())
        bench.player.started_over.connect(self.refresh)
        bench.language_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        maze, recipe = self._editing.problem, self._editing.recipe
        fill(self._maker, [(_(maker.title), name) for name, maker in MAKERS.items()], recipe.maker)
        self._seed.show_value(min(max(recipe.seed, 0), self._seed.maximum()))
        orders = dict.fromkeys([*permutations(STRAIGHT), maze.order])
        items = [(" ".join(ARROWS[move] for move in order), ",".join(order)) for order in orders]
        fill(self._order, items, ",".join(maze.order))
        self._diagonal.setChecked(maze.diagonal)

    @property
    def _is_on_show(self) -> bool:
        """Tell whether a maze is. A half-typed number is reported when its box is hidden."""
        return self._editing.editor.document.problem is self._editing.problem

    def _make(self) -> None:
        if self._is_on_show:
            self._editing.make(Recipe(self._maker.currentData(), self._seed.value()))

    def _set_cost(self, cost: int) -> None:
        self._editing.cost = cost

    def _set_moves(self) -> None:
        if self._is_on_show:
            order, diagonal = parse_order(self._order.currentData()), self._diagonal.isChecked()
            maze = replace(self._editing.problem, order=order, diagonal=diagonal)
            self._editing.editor.edit(problem=maze)
