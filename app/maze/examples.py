"""Mazes that each make one point. Each is a file in `resources/examples`."""

from typing import Final

from app.shell.example import Example
from solver.text.translation import N_

MAZE_EXAMPLES: Final = (
    Example(
        "wander",
        N_("Maze: DFS wanders"),
        N_(
            "DFS keeps the first route that it meets. BFS spreads evenly, so its route is shortest."
        ),
        rival="bfs",
    ),
    Example(
        "swamp",
        N_("Maze: the swamp"),
        N_("BFS counts moves, and wades straight across. UCS counts the cost, and goes round."),
        rival="ucs",
    ),
    Example(
        "trap",
        N_("Maze: a trap for the greedy"),
        N_("Greedy search takes whatever looks nearer. A* also minds how far it has come."),
        rival="astar",
    ),
    Example(
        "compass",
        N_("Maze: A* has a compass"),
        N_("Both find the cheapest route. UCS looks everywhere; A* looks towards the goal."),
        rival="astar",
    ),
)
