"""Mazes as one kind of problem."""

from dataclasses import replace
from typing import Any, Final

from solver.maze.blind import BreadthFirst, Deepening, DepthFirst
from solver.maze.ground import PLAIN, WALL
from solver.maze.informed import AStar, Greedy, UniformCost
from solver.maze.maze import STRAIGHT, Maze, make_maze, maze_of, parse_order
from solver.maze.reading.reader import is_surely_a_maze
from solver.text.fields import bad_field, cell_of
from solver.text.translation import N_
from solver.timeline.problem import Kind

_VALUES: Final = bytes.maketrans(b"#.123456789", bytes([WALL, PLAIN, *range(1, 10)]))


def _dump(maze: Maze) -> dict[str, Any]:
    return {
        "maze": maze.lines(),
        "start": [maze.start[0] + 1, maze.start[1] + 1],
        "goal": [maze.goal[0] + 1, maze.goal[1] + 1],
        "order": ",".join(maze.order),
        "diagonal": maze.diagonal,
    }


def _maze_of_lines(lines: list[str]) -> Maze:
    """Return the maze that `Maze.lines` wrote. A short line ends in floor."""
    columns = max(map(len, lines), default=0)
    Maze.require_size(len(lines), columns)
    text = "".join(line.ljust(columns, ".") for line in lines)
    if not set(text) <= set("#.123456789"):
        raise bad_field("maze")
    return maze_of(text.encode().translate(_VALUES), columns)


def _load(fields: dict[str, Any]) -> Maze:
    lines, order = fields.get("maze"), fields.get("order", ",".join(STRAIGHT))
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise bad_field("maze")
    if not isinstance(diagonal := fields.get("diagonal", False), bool):
        raise bad_field("diagonal")
    maze = replace(_maze_of_lines(lines), order=parse_order(str(order)), diagonal=diagonal)
    return maze.with_ends(cell_of(fields, "start", 1), cell_of(fields, "goal", 1), 1)


MAZE_KIND: Final = Kind(
    N_("Maze"),
    {each.name: each for each in (DepthFirst, BreadthFirst, Deepening, UniformCost, Greedy, AStar)},
    make_maze,
    ("maze", "start", "goal", "order", "diagonal"),
    _dump,
    _load,
    is_surely_a_maze,
)
