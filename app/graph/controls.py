"""The controls that only graphs have: making one from a seed, and the order of neighbours."""

from dataclasses import replace
from typing import Final

from PySide6.QtWidgets import QComboBox

from app.graph.editing import GraphEditing
from app.shell.game.game import Control
from app.shell.widgets.number_box import NumberBox
from app.shell.widgets.parts import fill, labelled, worded
from solver.graph.graph import MOST_NODES, ORDERS, USUAL_NODES, make_graph
from solver.text.translation import N_, _

_SEEDS: Final = 2**31


class GraphControls:
    """They follow the graph on show. Changing the size or the seed opens a new graph."""

    def __init__(self, editing: GraphEditing) -> None:
        self._editing = editing
        self._size = NumberBox("graphSize", N_("Nodes of a new graph"), 2, MOST_NODES)
        self._size.show_value(USUAL_NODES)
        self._seed = NumberBox("graphSeed", N_("Seed"), 0, _SEEDS - 1)
        self._order = worded(
            QComboBox(), "graphOrder", accessibleName=N_("Order of the neighbours")
        )
        self._order.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._order.currentIndexChanged.connect(lambda: self._set_order())
        self.controls = [
            Control(labelled(N_("Order"), self._order)),
            Control(labelled(N_("New graph: nodes"), self._size)),
            Control(labelled(N_("Seed"), self._seed)),
        ]
        bench = editing.bench
        for box in (self._size, self._seed):
            box.refused.connect(bench.notified)
            box.valueChanged.connect(lambda: self._make_as_chosen())
        bench.player.started_over.connect(self._refresh)
        bench.language_changed.connect(self._refresh)
        self._refresh()

    def make_another(self) -> None:
        """Open a new graph of the chosen size, from the next seed."""
        self._seed.show_value((self._seed.value() + 1) % _SEEDS)
        self._make_as_chosen()

    def _make_as_chosen(self) -> None:
        # A number that is half typed is reported when its box is hidden.
        if self._editing.is_on_show:
            self._editing.open(make_graph(self._size.value(), self._seed.value()))

    def _set_order(self) -> None:
        self._editing.apply(replace(self._editing.graph, order=self._order.currentData()))

    def _refresh(self) -> None:
        graph = self._editing.graph
        fill(self._order, [(_(title), name) for name, title in ORDERS.items()], graph.order)
        if graph.seed is not None:
            self._size.show_value(len(graph.nodes))
            self._seed.show_value(min(max(graph.seed, 0), _SEEDS - 1))
