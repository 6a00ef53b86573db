"""The maze's line in the window's list of problems, with its examples."""

from typing import Final

from app.board.drawing import Drawing
from app.shell.game.entry import Entry, Example, Topic
from app.shell.game.game import Game
from app.shell.state.workbench import Workbench
from solver.routes.tape import RouteSnapshot
from solver.text.translation import N_
from solver.timeline.snapshot import Snapshot


def _new_game(bench: Workbench) -> Game:
    from app.maze.game import MazeGame

    return MazeGame(bench)


def _draw(snapshot: Snapshot, base: int, tries: int, shaded: bool) -> Drawing:
    from app.maze.drawing import drawing_of

    assert isinstance(snapshot, RouteSnapshot)
    return drawing_of(snapshot, base, tries, shaded)


_MAZES: Final = (
    Example(
        "wander",
        N_("DFS wanders"),
        N_(
            "DFS keeps the first route that it meets. BFS spreads evenly, so its route is shortest."
        ),
        rival="bfs",
    ),
    Example(
        "swamp",
        N_("The swamp"),
        N_("BFS counts moves, and wades straight across. UCS counts the cost, and goes round."),
        rival="ucs",
    ),
    Example(
        "trap",
        N_("A trap for the greedy"),
        N_("Greedy search takes whatever looks nearer. A* also minds how far it has come."),
        rival="astar",
    ),
    Example(
        "compass",
        N_("A* has a compass"),
        N_("Both find the cheapest route. UCS looks everywhere; A* looks towards the goal."),
        rival="astar",
    ),
)

MAZE_ENTRY: Final = Entry(_new_game, _draw, (Topic(N_("Mazes"), _MAZES),), suffixes=("lay", "map"))
