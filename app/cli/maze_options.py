"""The options of a maze."""

import os
import re
import shlex
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from app.cli.kind_options import KindOptions, Option, Size, note_given_twice, note_no_effect
from app.cli.values import read_late
from app.process.messages import say
from solver.document import Document
from solver.maze.making import MAKERS
from solver.maze.maze import USUAL_SIZE, Maze, Recipe, make_maze, parse_order
from solver.text.cells import Cell, parse_cell
from solver.text.errors import InputError
from solver.text.translation import N_, _


class MazeOptions(KindOptions):
    """A maze is read from a file, or made from a seed."""

    kind = Maze.kind
    heading = N_("mazes")
    file_option = Option("maze", N_("read a maze; - is standard input"), N_("FILE"), Path)
    new_option = Option(
        "new-maze", N_("make one from --seed: {choices}"), N_("KIND"), choices=tuple(MAKERS)
    )
    own_options = (
        Option("goal", N_("the cell to reach"), N_("R,C"), is_repeated=True),
        Option("order", N_("in which to try the neighbours (up,down,left,right)"), N_("ORDER")),
        Option("diagonal", N_("allow diagonal moves")),
        Option("walls", N_("the symbols of the file that are walls, or none"), N_("SYMBOLS")),
    )

    def document(
        self, options: Namespace, base: int, size: Size, source: Document | str | None
    ) -> Document:
        order = None if options.order is None else read_late("order", parse_order, options.order)
        if options.walls is not None and not isinstance(source, str):
            note_no_effect("walls")
        if source is not None and (size.rows or options.new_maze):
            raise InputError(_("A maze from a file has its own size and walls."))
        start = parse_cell(options.start, base) if options.start else None
        goal = _goal(options.goal, base)
        if isinstance(source, str):
            source = Document(_read(source, options.walls, start, goal, base))
        elif source is None:
            source = Document(_new_maze(options, size))
        assert isinstance(source.problem, Maze)
        maze = source.problem.with_ends(start, goal, base)
        maze = replace(maze, order=order or maze.order, diagonal=options.diagonal or maze.diagonal)
        return replace(source, problem=maze)

    def refuse_if_bad(self, text: str) -> None:
        from solver.maze.reading.reader import UnsureReading, read_maze

        with suppress(UnsureReading):  # The window asks.
            read_maze(text)

    def check_many_runs(self, options: Namespace) -> None:
        if options.start or options.goal:
            message = _("Each run makes its own maze, where --start and --goal could be walls.")
            raise InputError(message)


def _goal(texts: list[str], base: int) -> Cell | None:
    """Return the last of the goals given, since a maze has only one."""
    if len(set(texts)) > 1:
        note_given_twice("--goal")
    return parse_cell(texts[-1], base) if texts else None


def _new_maze(options: Namespace, size: Size) -> Maze:
    maker, seed = options.new_maze or Recipe().maker, options.seed or 0
    if size.rows is None:
        return make_maze(maker, seed, USUAL_SIZE)
    columns = size.rows if size.columns is None else size.columns
    return make_maze(maker, seed, (size.rows, columns))


def _read(text: str, walls: str | None, start: Cell | None, goal: Cell | None, base: int) -> Maze:
    """Return the file's maze, and say how it was read. To ask is to refuse with a proposal."""
    # The reader is slow to load, and most commands have no file.
    from solver.maze.reading.reader import Choices, UnsureReading, read_maze

    try:
        reading = read_maze(text, Choices(walls, start, goal), base)
    except UnsureReading as question:
        proposal = _("If {guess}, add:").format(guess=question.guess(base))
        to_add = _as_options(*question.asked, base)
        raise InputError(f"{question} {proposal}\n  {to_add}") from None
    if walls is not None and not reading.used_walls_choice:
        note_no_effect("walls")
    if not (start and goal):
        say(reading.description(base) + " " + _("--start and --goal change or swap them."))
    return reading.maze


def _as_options(walls: str | None, start: Cell | None, goal: Cell | None, base: int) -> str:
    """Return the choices as they would be typed in this system's shell."""
    options = []
    if walls is not None:
        joint = "=" if walls.startswith("-") else " "  # Else it would be another option.
        options.append(f"--walls{joint}{_quoted(walls)}")
    for name, cell in (("start", start), ("goal", goal)):
        if cell:
            row, column = cell
            options.append(f"--{name} {row + base},{column + base}")
    return " ".join(options)


def _quoted(text: str) -> str:
    if os.name == "nt":  # Its command prompt knows only double quotes.
        return text if re.fullmatch(r"\w+", text) else f'"{text}"'
    return shlex.quote(text)
