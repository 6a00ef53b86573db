"""From the maze options to a maze."""

from argparse import Namespace
from dataclasses import replace
from typing import Final, cast

from app.process.messages import say
from solver.document import Document
from solver.maze.maze import USUAL_SIZE, Maze, make_maze
from solver.maze.reading import read_maze
from solver.text.cells import parse_cell
from solver.text.errors import InputError
from solver.text.translation import _

MAZE_OPTIONS: Final = ("goal", "order", "diagonal", "walls")


def maze_document(
    options: Namespace,
    base: int,
    size: tuple[int | None, int | None],
    source: Document | str | None,
) -> Document:
    """`source` is what the file held, if there is one."""
    rows, columns = size
    if source is not None and (rows or options.new_maze):
        raise InputError(_("A maze from a file has its own size and walls."))
    start, goal = (text and parse_cell(text, base) for text in (options.start, options.goal))
    if isinstance(source, str):
        reading = read_maze(source, options.walls, has_goal=bool(goal))
        if not (start and goal):
            say(reading.description(base) + " " + _("--start and --goal change or swap them."))
        source = Document(reading.maze)
    elif source is None:
        sides = USUAL_SIZE if rows is None else (rows, rows if columns is None else columns)
        source = Document(make_maze(options.new_maze, options.seed or 0, sides))
    maze = cast(Maze, source.problem).with_ends(start, goal, base)
    order, diagonal = options.order or maze.order, options.diagonal or maze.diagonal
    return replace(source, problem=replace(maze, order=order, diagonal=diagonal))
