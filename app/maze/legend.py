"""What each mark in a maze means, shown by the painter itself."""

from app.maze.picture import MazePicture, drawing_of
from app.shell.game import Legend
from solver.maze.blind import BreadthFirst
from solver.maze.maze import maze_of
from solver.text.translation import _
from solver.timeline.run import Run, finish


def maze_legend() -> Legend:
    maze = maze_of(bytes([1] * 11 + [0, 1, 1, 1, 1, 1, 1, 5, 1]), 4)
    run, bare = Run(BreadthFirst(maze)), MazePicture(maze)
    finish(run.seek(13))
    searched = drawing_of(run.snapshot, 1)
    marks = [
        (bare, maze.start, _("the start")),
        (bare, maze.goal, _("the goal")),
        (bare, (2, 3), _("a wall")),
        (bare, (4, 2), _("costly ground, and what it costs to enter")),
        (searched, (0, 1), _("explored: the later, the deeper the colour")),
        (searched, (2, 1), _("in the frontier")),
        (
            MazePicture(maze, path=((1, 0), (1, 3))),
            (1, 1),
            _("the current path, and at last the route"),
        ),
    ]
    words = [
        (_("step"), _("a cell added to the frontier, or taken off it")),
        (_("expanded"), _("cells whose neighbours were looked at")),
        ("g", _("the cost from the start")),
        ("h", _("the distance to the goal, as if there were no walls")),
    ]
    return Legend(marks, words)
