"""A grid of walls and floor, with a start, a goal and the ways to move."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Final

from solver.maze.ground import MAKERS, PLAIN, WALL
from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError, excerpt
from solver.text.translation import _
from solver.timeline.chance import Chance
from solver.timeline.problem import Problem

USUAL_SIZE: Final = 15, 21

STRAIGHT: Final = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONAL: Final = {
    "up-left": (-1, -1),
    "up-right": (-1, 1),
    "down-left": (1, -1),
    "down-right": (1, 1),
}
ARROWS: Final = dict(zip([*STRAIGHT, *DIAGONAL], "↑↓←→↖↗↙↘", strict=True))
_OTHER_NAMES: Final = {
    "up": "u north n arriba norte",
    "down": "d south s abajo sur",
    "left": "l west w izquierda oeste",
    "right": "r east e derecha este",
}
_SYMBOLS: Final = bytes.maketrans(bytes(range(10)), b"#.23456789")


@dataclass(frozen=True)
class Maze(Problem):
    kind = "maze"
    most_side = 1024  # Moving AI's maps are this large.

    rows: int
    columns: int
    ground: bytes = field(repr=False)  # row after row
    start: Cell
    goal: Cell
    order: tuple[str, ...] = tuple(STRAIGHT)
    diagonal: bool = False
    recipe: tuple[str, int] | None = field(default=None, compare=False)  # until it is drawn on

    @property
    def marks(self) -> int:
        return len(self.ground) - self.ground.count(PLAIN)

    @property
    def directions(self) -> list[Cell]:
        return [(STRAIGHT | DIAGONAL)[name] for name in self._ways]

    @property
    def arrows(self) -> str:
        return " ".join(ARROWS[name] for name in self._ways)

    @property
    def _ways(self) -> list[str]:
        return [
            n for n in dict.fromkeys([*self.order, *DIAGONAL]) if self.diagonal or n in STRAIGHT
        ]

    def exercise(self, chance: Chance, attempt: int) -> Maze:
        """Other walls, if a seed made these; and other ends."""
        maze = self.variant(int(chance.random() * 10**6))
        floor = [divmod(at, maze.columns) for at, cost in enumerate(maze.ground) if cost]
        start = maze.start if self.recipe and attempt < 50 else chance.any_of(floor)
        return replace(maze, start=start, goal=maze.goal if attempt < 200 else chance.any_of(floor))

    def description(self) -> str:
        return _("A maze of {size}").format(size=self.size)

    def question(self) -> str:
        return _("Find a route from A to B.")

    def conditions(self, base: int) -> str:
        text = _(
            "Try the neighbours in the order {order}. Ties go to the oldest. "
            "A cell costs 1, or its number."
        )
        counted = _("A node is each cell whose neighbours you look at, so never B.")
        slanted = _("A diagonal move costs √2 times as much, and never cuts a wall's corner.")
        return " ".join([text.format(order=self.arrows), *[slanted] * self.diagonal, counted])

    def of_size(self, side: int) -> Maze:
        return self._made(self._maker, 0, (side, side))

    def family(self) -> str:
        return _("It uses new square mazes: {kind}.").format(kind=_(MAKERS[self._maker][0]))

    @property
    def _maker(self) -> str:
        return self.recipe[0] if self.recipe else "terrain" if max(self.ground) > PLAIN else "loops"

    @property
    def is_from_a_seed(self) -> bool:
        return bool(self.recipe)

    def variant(self, seed: int) -> Maze:
        return self._made(self.recipe[0], seed, (self.rows, self.columns)) if self.recipe else self

    def _made(self, name: str, seed: int, size: tuple[int, int]) -> Maze:
        return replace(make_maze(name, seed, size), order=self.order, diagonal=self.diagonal)

    def at(self, cell: Cell) -> int:
        return self.ground[cell[0] * self.columns + cell[1]]

    def cost_of(self, route: Sequence[Cell]) -> float:
        straight = slanted = 0
        for before, cell in pairwise(route):
            if before[0] == cell[0] or before[1] == cell[1]:
                straight += self.at(cell)
            else:
                slanted += self.at(cell)
        return straight + slanted * math.sqrt(2) if slanted else straight

    def lines(self) -> list[str]:
        text, width = self.ground.translate(_SYMBOLS).decode(), self.columns
        return [text[at : at + width] for at in range(0, len(text), width)]

    def with_ends(self, start: Cell | None, goal: Cell | None, base: int) -> Maze:
        start, goal = start or self.start, goal or self.goal
        self.require_inside(start, _("The start {cell} is outside the {size} board"), base)
        self.require_inside(goal, _("The goal {cell} is outside the {size} board"), base)
        for cell, message in (
            (start, _("The start {cell} is in a wall.")),
            (goal, _("The goal {cell} is in a wall.")),
        ):
            if self.at(cell) == WALL:
                raise InputError(message.format(cell=cell_name(cell, base)))
        is_same = (start, goal) == (self.start, self.goal)
        return self if is_same else replace(self, start=start, goal=goal, recipe=None)

    def painted(self, cells: Iterable[Cell], value: int) -> Maze:
        """No wall is built on the start or the goal."""
        ground = bytearray(self.ground)
        for cell in cells:
            if value != WALL or cell not in (self.start, self.goal):
                ground[cell[0] * self.columns + cell[1]] = value
        return replace(self, ground=bytes(ground), recipe=None)

    def resized(self, rows: int, columns: int) -> Maze:
        """Cut off, or add floor. The start and the goal move inside."""
        kept, floor = min(columns, self.columns), bytes([PLAIN])
        lines = [self.ground[row * self.columns :][:kept] for row in range(min(rows, self.rows))]
        ground = b"".join(line.ljust(columns, floor) for line in lines).ljust(rows * columns, floor)
        start, goal = ((min(r, rows - 1), min(c, columns - 1)) for r, c in (self.start, self.goal))
        maze = replace(self, rows=rows, columns=columns, ground=ground, start=start, goal=goal)
        return maze.painted([end for end in (start, goal) if maze.at(end) == WALL], PLAIN)


def maze_of(ground: bytes, columns: int) -> Maze:
    """From the first floor cell to the last."""
    wall = bytes([WALL])
    first, last = len(ground) - len(ground.lstrip(wall)), len(ground.rstrip(wall)) - 1
    if last < 0:
        raise InputError(_("The maze is all wall."))
    ends = divmod(first, columns), divmod(last, columns)
    return Maze(len(ground) // columns, columns, ground, *ends)


def make_maze(name: str = "loops", seed: int = 0, size: tuple[int, int] = USUAL_SIZE) -> Maze:
    Maze.require_size(*size)
    ground = MAKERS[name][1](*size, Chance(seed))
    return replace(maze_of(bytes(ground), size[1]), recipe=(name, seed))


def parse_order(text: str) -> tuple[str, ...]:
    known = {word: name for name, words in _OTHER_NAMES.items() for word in words.split()}
    words = re.split(r"[\s,;]+", text.strip().lower())
    order = tuple("-".join(known.get(part, part) for part in word.split("-")) for word in words)
    if sorted(order) not in (sorted(STRAIGHT), sorted(STRAIGHT | DIAGONAL)):
        message = _("“{text}” is not an order: name each of {names} once.")
        raise InputError(message.format(text=excerpt(text), names=",".join(STRAIGHT)))
    return order
