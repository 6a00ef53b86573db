"""What the card says of a graph, and what it offers."""

from collections.abc import Callable
from functools import partial

from app.graph.editing import DRAW, MOVE, GraphEditing
from app.shell.game.messages import Message, Messages, Offer
from solver.routes.strategy import RouteStrategy
from solver.text.translation import N_, _


class GraphMessages(Messages):
    """Before a run, its buttons lead to the ways of changing the graph."""

    def __init__(self, editing: GraphEditing, show_text: Callable[[], None]) -> None:
        super().__init__(editing.bench, editing)
        self._graph_editing = editing
        self._draw = Offer("drawOn", N_("Draw"), partial(editing.use, DRAW))
        self._type = Offer("typeGraph", N_("Edit as text"), show_text)
        self._blank = Offer("blankGraph", N_("Blank sheet"), editing.begin_a_drawing)
        self._done = Offer("doneDrawing", N_("Done"), partial(editing.use, MOVE))

    @property
    def _uses_h(self) -> bool:
        strategy = self.bench.player.frame.main.strategy
        return isinstance(strategy, RouteStrategy) and strategy.audit is not None

    def goal(self) -> str:
        graph = self._graph_editing.graph
        if self._uses_h and not graph.h:
            return graph.question() + " " + _("The graph has no h, so h is 0.")
        return graph.question()

    def ways_out(self) -> tuple[Offer, ...]:
        return self._draw, self._type

    def message(self) -> Message:
        message = super().message()
        if self._graph_editing.tool != MOVE:
            return message._replace(offers=(self._done,))
        if message.gives_way and not self.bench.rival:
            return message._replace(offers=(self._draw, self._type, self._blank))
        return message
