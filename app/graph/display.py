"""What is on the board when the problem is a graph, and what its marks mean."""

from dataclasses import replace
from itertools import pairwise

from app.graph.drawing import GraphDrawing, drawing_of
from app.graph.editing import GraphEditing
from app.graph.marks import Figures, Marks, figures_of
from app.shell.game.display import Display, Legend, Sample
from solver.graph import edits
from solver.graph.edge import Edge
from solver.graph.graph import graph_of
from solver.graph.sheet import Point, Sheet
from solver.routes.tape import RouteSnapshot
from solver.text.translation import _


class GraphDisplay(Display):
    """It draws the run's marks on the nodes where they are now, which may be since it began."""

    def __init__(self, editing: GraphEditing) -> None:
        super().__init__(editing.bench)
        self._editing = editing

    def drawing_of(
        self, snapshot: RouteSnapshot, base: int, tries: int = 0, shaded: bool = True
    ) -> GraphDrawing:
        graph = self._editing.graph
        is_on_show = graph.is_searched_like(snapshot.tape.problem)
        return drawing_of(snapshot, base, graph.sheet if is_on_show else None)

    def drawing(self, lane: int = 0) -> GraphDrawing:
        snapshot = self.snapshot(lane)
        assert isinstance(snapshot, RouteSnapshot)
        drawing = self.drawing_of(snapshot, self.bench.settings.base)
        return replace(drawing, sketch=self._editing.sketch)

    def thumbnail(self, path: tuple[str, ...]) -> GraphDrawing:
        graph = self._editing.graph
        if path[:1] != (graph.start,):
            path = (graph.start, *path)
        if not all(way in graph.line_of for way in pairwise(path)):  # It is the end of a long path.
            path = path[1:]
        return GraphDrawing(
            figures_of(graph), graph.sheet, Marks(explored=frozenset(path), path=path)
        )

    def legend(self) -> Legend:
        return _legend()


def _legend() -> Legend:
    """Return samples from one small graph, whose nodes are too far apart to be seen together."""
    edge = Edge("A", "G", 3, is_two_way=True)
    graph = graph_of("SABG", [edge], "S", ["G"], {"S": 0, "A": 9, "B": 0, "G": 0})
    positions = {"S": Point(3, 3), "B": Point(3, 9), "A": Point(9, 3), "G": Point(15, 3)}
    graph = edits.placed(graph, Sheet(18, 12, ()), positions)
    bare = GraphDrawing(Figures(graph, {}), graph.sheet)
    audited = replace(bare, figures=Figures(graph, {}, graph.audit("table", 1)))
    only_b = frozenset("B")
    samples = [
        Sample(bare, "S", _("the start")),
        Sample(bare, "G", _("a goal")),
        Sample(replace(bare, marks=Marks(frontier=only_b)), "B", _("in the frontier")),
        Sample(replace(bare, marks=Marks(explored=only_b)), "B", _("explored")),
        Sample(
            replace(bare, marks=Marks(parents={"G": "A"})),
            edge,
            _("an edge by which a node was reached, and its cost"),
        ),
        Sample(
            replace(bare, marks=Marks(path=("A", "G"))),
            edge,
            _("the current path, and at last the route"),
        ),
        Sample(
            audited,
            edge,
            _(
                "h, times any weight, is at fault. On an edge, it falls by more than the edge "
                "costs (not consistent); "
                "at a node, it is more than the true cost (not admissible)"
            ),
        ),
    ]
    words = {
        _("step"): _("a node added to the frontier, or taken off it"),
        _("expanded"): _("nodes whose neighbours were looked at"),
        "g": _("the cost from the start"),
        "h": _("an estimate of the cost from the node to a goal"),
    }
    return Legend(samples, words)
