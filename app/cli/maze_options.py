"""From the maze options to a maze."""

import os
import re
import shlex
from argparse import Namespace
from dataclasses import replace
from typing import Final, cast

from app.process.messages import say
from solver.document import Document
from solver.maze.maze import USUAL_SIZE, Maze, make_maze
from solver.maze.reading.reader import Choices, UnsureReading, read_maze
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
        source = Document(_read(source, Choices(options.walls, start, goal), base))
    elif source is None:
        sides = USUAL_SIZE if rows is None else (rows, rows if columns is None else columns)
        source = Document(make_maze(options.new_maze, options.seed or 0, sides))
    maze = cast(Maze, source.problem).with_ends(start, goal, base)
    order, diagonal = options.order or maze.order, options.diagonal or maze.diagonal
    return replace(source, problem=replace(maze, order=order, diagonal=diagonal))


def _read(text: str, choices: Choices, base: int) -> Maze:
    """Return the file's maze, and say how it was read. To ask is to refuse with a proposal."""
    try:
        reading = read_maze(text, choices, base)
    except UnsureReading as question:
        proposal = _("If {guess}, add:").format(guess=question.guess(base))
        raise InputError(f"{question} {proposal}\n  {_as_options(question.asked, base)}") from None
    if choices.walls is not None and not reading.used_walls_choice:
        say(_("--{option} has no effect here.").format(option="walls"))
    if not (choices.start and choices.goal):
        say(reading.description(base) + " " + _("--start and --goal change or swap them."))
    return reading.maze


def _as_options(choices: Choices, base: int) -> str:
    """Return the choices as they would be typed in this system's shell."""
    options = []
    if choices.walls is not None:
        joint = "=" if choices.walls.startswith("-") else " "  # Else it would be another option.
        options.append(f"--walls{joint}{_quoted(choices.walls)}")
    for name, cell in (("start", choices.start), ("goal", choices.goal)):
        if cell:
            row, column = cell
            options.append(f"--{name} {row + base},{column + base}")
    return " ".join(options)


def _quoted(text: str) -> str:
    if os.name == "nt":  # Its command prompt knows only double quotes.
        return text if re.fullmatch(r"\w+", text) else f'"{text}"'
    return shlex.quote(text)
