"""The graph's line in the window's list of problems, with its examples."""

from typing import Final

from app.board.drawing import Drawing
from app.shell.game.entry import Entry, Example, Topic
from app.shell.game.game import Game
from app.shell.state.workbench import Workbench
from solver.routes.tape import RouteSnapshot
from solver.text.translation import N_
from solver.timeline.snapshot import Snapshot


def _new_game(bench: Workbench) -> Game:
    from app.graph.game import GraphGame

    return GraphGame(bench)


def _draw(snapshot: Snapshot, base: int, tries: int, shaded: bool) -> Drawing:
    from app.graph.drawing import drawing_of

    assert isinstance(snapshot, RouteSnapshot)
    return drawing_of(snapshot, base)


_GRAPHS: Final = (
    Example(
        "graph-romania",
        N_("Romania: from Arad to Bucharest"),
        N_("Each road has its length in km, and h is the straight line to Bucharest."),
        panel="frontier",
    ),
    Example(
        "graph-overestimate",
        N_("An h that overestimates"),
        N_("The cheapest route goes through A, but h makes A look too far to try."),
        panel="frontier",
    ),
    Example(
        "graph-inconsistent",
        N_("An h that is admissible, but not consistent"),
        N_(
            "A* expands C before it has found the cheapest way there. Here it never "
            "reopens a node; you can change that under More."
        ),
        panel="frontier",
    ),
)
_CREDIT: Final = N_(
    "The roads and distances of Romania are from Russell and Norvig's “Artificial Intelligence: "
    "A Modern Approach”."
)

GRAPH_ENTRY: Final = Entry(
    _new_game, _draw, (Topic(N_("Heuristics, on a graph"), _GRAPHS),), ("tsv",), _CREDIT
)
