"""Draw a graph with the mouse, or open one from its text."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Final

from app.graph.drawing import Sketch
from app.graph.forms import EdgeForm, NodeForm
from app.graph.opening import REPLY, GraphQuestion
from app.shell.game.editing import Editing, Gesture, Pointer, Tool
from app.shell.state.editor import Origin, Story
from app.shell.state.workbench import Workbench
from solver.document import Document
from solver.graph import edits
from solver.graph.edge import Edge
from solver.graph.graph import Graph
from solver.graph.names import unused_name
from solver.graph.reading.reader import (
    Choices,
    GraphText,
    MissingEnd,
    UnsureDirection,
    is_h_of,
    with_h_from,
)
from solver.graph.sheet import Point
from solver.text.translation import N_, _

MOVE: Final = "moveNode"
DRAW: Final = "drawGraph"
START: Final = "startNode"
GOAL: Final = "goalNode"
ERASE: Final = "eraseGraph"

_SLIP: Final = 0.3  # A press that moves no further, in units, is a click.


class GraphEditing(Editing):
    """Every change to the graph goes through `apply`, so that it can be undone."""

    tools = (
        Tool(
            MOVE, N_("A drag moves a node, and a double click changes it"), N_("Moves nodes"), "M"
        ),
        Tool(
            DRAW,
            N_("A click adds a node, and a drag joins two"),
            N_("Draws"),
            "J",
            N_(
                "Click an empty spot to add a node. Drag from one node to another to join them. "
                "Click a node or an edge to change it."
            ),
        ),
        Tool(
            START,
            N_("A click sets the start"),
            N_("Sets the start"),
            "E",
            N_("Click a node to make it the start."),
        ),
        Tool(
            GOAL,
            N_("A click adds or removes a goal"),
            N_("Sets a goal"),
            "G",
            N_("Click a node to make it a goal, or a goal to make it an ordinary node."),
        ),
        Tool(
            ERASE,
            N_("A click deletes a node or an edge"),
            N_("Deletes"),
            "X",
            N_("Click a node or an edge to delete it."),
        ),
    )
    keeps_result = True

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.sketch: Sketch | None = None

    @property
    def graph(self) -> Graph:
        graph = self.editor.latest(Graph.kind).problem
        assert isinstance(graph, Graph)
        return graph

    @property
    def is_on_show(self) -> bool:
        return self.editor.document.problem.kind == Graph.kind

    def apply(self, graph: Graph) -> None:
        """Show an edited graph, unless another kind of problem has been opened meanwhile."""
        if self.is_on_show:
            self.editor.edit(problem=graph)

    def show_sketch(self, sketch: Sketch | None) -> None:
        self.sketch = sketch
        self.bench.changed.emit()

    def open(self, graph: Graph, story: Story | None = None) -> None:
        """Show another graph. The strategy and the conventions belong to the course, and stay."""
        graph = replace(graph, order=self.graph.order, own_sheet=graph.sheet)
        document = replace(self.editor.latest(Graph.kind), problem=graph)
        self.bench.open(document, Origin(document, story=story))

    def begin_a_drawing(self) -> None:
        self.open(edits.blank_graph())
        self.use(DRAW)

    def edited(self, before: Document, is_new: bool) -> None:
        self.sketch = None
        if is_new:
            self.tool = MOVE

    # The mouse, and Enter on the cursor's node.

    def press(self, pointer: Pointer) -> Gesture | None:
        if isinstance(pointer.place, str) and self.tool in (MOVE, DRAW):
            return _Drag(self, pointer.place, pointer)
        return None

    def click(self, pointer: Pointer) -> None:
        graph, place = self.graph, pointer.place
        if self.tool == ERASE and isinstance(place, Edge):
            self.apply(edits.without_edge(graph, place))
        elif self.tool == ERASE and place is not None:
            self.apply(edits.without_node(graph, place))
        elif self.tool == START and isinstance(place, str):
            self.apply(edits.with_start(graph, place))
        elif self.tool == GOAL and isinstance(place, str):
            self.apply(edits.with_goal(graph, place, place not in graph.goals))
        elif self.tool not in (MOVE, DRAW):
            return
        elif isinstance(place, str):  # With MOVE, this is a double click or Enter.
            NodeForm(self.bench.window, graph, place, False, self.apply)
        elif self.tool == DRAW or pointer.is_second_click:
            self._add_a_node_or_change_an_edge(pointer)

    def _add_a_node_or_change_an_edge(self, pointer: Pointer) -> None:
        graph, point = self.graph, _point_of(pointer)
        if isinstance(pointer.place, Edge):
            EdgeForm(self.bench.window, graph, pointer.place, False, self.apply)
        elif 0 <= point.x <= graph.sheet.width and 0 <= point.y <= graph.sheet.height:
            name = unused_name(graph.states)
            NodeForm(self.bench.window, edits.with_node(graph, name, point), name, True, self.apply)

    def join(self, tail: str, head: str) -> None:
        """Ask for the cost of a new edge. It has the direction that the last edge has."""
        graph = self.graph
        line = graph.line_of.get((tail, head))
        is_two_way = graph.edges[-1].is_two_way if graph.edges else True
        if (head, tail) in graph.line_of:  # Two-way, it would replace that edge.
            is_two_way = False
        new = Edge(tail, head, 1, is_two_way)
        form = EdgeForm(self.bench.window, graph, line or new, line is None, self.apply)
        form.finished.connect(lambda: self.show_sketch(None))

    # A text that is pasted, dropped or opened.

    def understand(self, text: str, replies: Mapping[str, object]) -> Callable[[], None]:
        if self.is_on_show and is_h_of(self.graph, text):
            return partial(self._take_h, text)
        reading = GraphText(text)
        choices = replies.get(REPLY)
        try:
            graph = reading.read(choices if isinstance(choices, Choices) else Choices())
        except (MissingEnd, UnsureDirection) as unsure:
            raise GraphQuestion(reading) from unsure
        story = Story(graph.description(), " ".join([graph.question(), *reading.notes]))
        return partial(self.open, edits.laid_out_again(graph), story)

    def _take_h(self, text: str) -> None:
        with self.bench.refusals():
            self.apply(with_h_from(self.graph, text))
            self.bench.notified.emit(_("The text was read as this graph's table of h."))


class _Drag(Gesture):
    """A drag from a node. It is only a sketch until it ends, so the graph changes once."""

    def __init__(self, editing: GraphEditing, node: str, pointer: Pointer) -> None:
        self._editing = editing
        self._graph = editing.graph
        self._node = node
        self._pressed_at = _point_of(pointer)
        self._is_joining = editing.tool == DRAW
        self._has_moved = False

    @property
    def _is_outdated(self) -> bool:
        """Tell whether a key has changed the graph in the middle of the drag."""
        return self._editing.editor.document.problem is not self._graph

    def move(self, pointer: Pointer) -> None:
        point = _point_of(pointer)
        self._has_moved |= math.dist(point, self._pressed_at) > _SLIP
        if not self._has_moved or self._is_outdated:
            return
        if not self._is_joining:
            point = self._new_position(point)
        elif isinstance(pointer.place, str):
            point = self._graph.positions[pointer.place]
        self._editing.show_sketch(Sketch(self._node, point, self._is_joining))

    def release(self, pointer: Pointer) -> None:
        editing = self._editing
        if self._is_outdated:
            return
        has_target = isinstance(pointer.place, str) and pointer.place != self._node
        if self._is_joining and has_target:
            editing.join(self._node, str(pointer.place))
            return
        if not self._has_moved and (self._is_joining or pointer.is_second_click):
            editing.click(pointer)
        elif self._has_moved and not self._is_joining:
            position = self._new_position(_point_of(pointer))
            editing.apply(edits.with_node_moved(self._graph, self._node, position))
        editing.show_sketch(None)

    def _new_position(self, point: Point) -> Point:
        """Return where the node is when the mouse is here. It is held where it was taken."""
        old = self._graph.positions[self._node]
        return Point(old.x + point.x - self._pressed_at.x, old.y + point.y - self._pressed_at.y)


def _point_of(pointer: Pointer) -> Point:
    return Point(pointer.point.x(), pointer.point.y())
