"""A grid of walls and floor, with a start, a goal and the ways to move."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Final, NamedTuple

from solver.maze.making import MAKERS, PLAIN, WALL
from solver.maze.space import HEURISTICS, Numbering, distance_to, moves_in
from solver.routes.heuristics import ROUNDING, Audit, Overestimate
from solver.routes.problem import RouteProblem
from solver.search.space import Space
from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError, excerpt
from solver.text.translation import _
from solver.timeline.chance import Chance
from solver.timeline.problem import GridProblem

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
    "up": ("u", "north", "n", "arriba", "norte"),
    "down": ("d", "south", "s", "abajo", "sur"),
    "left": ("l", "west", "w", "izquierda", "oeste"),
    "right": ("r", "east", "e", "derecha", "este"),
}
_SYMBOLS: Final = bytes.maketrans(bytes(range(10)), b"#.23456789")


class Recipe(NamedTuple):
    """What makes a new maze of any size."""

    maker: str = "loops"
    seed: int = 0


@dataclass(frozen=True)
class Maze(GridProblem, RouteProblem):
    """Each cell is a wall, or floor that costs from 1 to 9 to enter."""

    kind = "maze"
    most_side = 1024  # Moving AI's maps are this large.
    tie_rules = ("closest", "oldest")
    repeat_rules = ("closed", "reopen")
    a_star_repeats = "closed"
    separator = ","
    key_headings = ("row", "column")
    has_exact_figures = False

    rows: int
    columns: int
    ground: bytes = field(repr=False)  # It holds the cells, row after row.
    start: Cell
    goal: Cell
    order: tuple[str, ...] = tuple(STRAIGHT)
    diagonal: bool = False
    recipe: Recipe | None = field(default=None, compare=False)  # Drawing on the maze ends this.

    def at(self, cell: Cell) -> int:
        row, column = cell
        return self.ground[row * self.columns + column]

    def lines(self) -> list[str]:
        text = self.ground.translate(_SYMBOLS).decode()
        return [text[first : first + self.columns] for first in range(0, len(text), self.columns)]

    @property
    def marks(self) -> int:
        return len(self.ground) - self.ground.count(PLAIN)

    @property
    def has_costs(self) -> bool:
        return self.ground.count(WALL) + self.ground.count(PLAIN) < len(self.ground)

    def description(self) -> str:
        return _("A maze of {size}").format(size=self.size)

    def question(self) -> str:
        return _("Find a route from A to B.")

    def conditions(self, base: int) -> list[str]:
        sentences = [_("Entering a cell costs 1, or its number.")]
        if self.diagonal:
            sentences.append(
                _("A diagonal move costs √2 times as much, and never cuts a wall's corner.")
            )
        return sentences

    @property
    def is_from_a_seed(self) -> bool:
        return self.recipe is not None

    def variant(self, seed: int) -> Maze:
        if self.recipe is None:
            return self
        return self.remade(Recipe(self.recipe.maker, seed), (self.rows, self.columns))

    def remade(self, recipe: Recipe, size: tuple[int, int]) -> Maze:
        """Return a new maze, with the same ways to move."""
        return replace(make_maze(*recipe, size), order=self.order, diagonal=self.diagonal)

    # The maze as a state space.

    @property
    def numbering(self) -> Numbering:
        return Numbering(self.rows, self.columns)

    def space(self, heuristic: str) -> Space:
        numbering = self.numbering
        directions = [(STRAIGHT | DIAGONAL)[name] for name in self._move_names()]
        return Space(
            size=numbering.size,
            start=numbering.state_of(self.start),
            goals={numbering.state_of(self.goal)},
            moves=moves_in(self.ground, numbering, directions),
            estimate=distance_to(self.goal, numbering, heuristic),
            name=lambda state, base: cell_name(numbering.cell_of(state), base),
        )

    def _move_names(self) -> list[str]:
        names = dict.fromkeys([*self.order, *DIAGONAL])
        return [name for name in names if self.diagonal or name in STRAIGHT]

    @property
    def heuristics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.safe_heuristic, *HEURISTICS]))

    @property
    def safe_heuristic(self) -> str:
        return "octile" if self.diagonal else "manhattan"

    @property
    def has_equal_costs(self) -> bool:
        return not self.diagonal and not self.has_costs

    def audit(self, heuristic: str, weight: float) -> Audit:
        """Judge a distance by geometry, since a second search of a large maze would be slow."""
        suits_the_moves = not self.diagonal or heuristic != "manhattan"
        if heuristic == "zero" or weight == 0 or (suits_the_moves and weight <= 1):
            return Audit(is_admissible=True, is_consistent=True)
        space = self.space(heuristic)
        [goal] = space.goals
        for neighbour, _cost_back in space.moves(goal):
            cost = dict(space.moves(neighbour))[goal]
            estimate = weight * space.estimate(neighbour)
            if estimate > cost + ROUNDING:
                return Audit(False, False, (Overestimate(neighbour, estimate, cost),))
        return Audit(is_admissible=None, is_consistent=None)

    def describe_heuristic(self, heuristic: str) -> str:
        return _(HEURISTICS[heuristic])

    def move_order(self) -> str:
        return " ".join(ARROWS[name] for name in self._move_names())

    def place_of(self, space: Space, state: int) -> Cell:
        return self.numbering.cell_of(state)

    def state_at(self, space: Space, place: Cell) -> int:
        return self.numbering.state_of(place)

    def obstacle_at(self, place: Cell, base: int) -> str:
        if self.at(place) != WALL:
            return ""
        return _("{cell} is a wall.").format(cell=cell_name(place, base))

    def listed_name(self, space: Space, state: int, base: int) -> str:
        row, column = self.numbering.cell_of(state)
        return f"({row + base},{column + base})"

    def key_cells(self, space: Space, state: int, base: int) -> list[str]:
        return [str(index + base) for index in self.numbering.cell_of(state)]

    def cost_of(self, route: Sequence[Cell]) -> float:
        """Return what a route costs, with the true square root of two for its diagonal moves."""
        straight = diagonal = 0
        for (row, column), (next_row, next_column) in pairwise(route):
            if row == next_row or column == next_column:
                straight += self.at((next_row, next_column))
            else:
                diagonal += self.at((next_row, next_column))
        return straight + diagonal * math.sqrt(2) if diagonal else straight

    # Edits, each of which returns a new maze.

    def with_ends(self, start: Cell | None, goal: Cell | None, base: int) -> Maze:
        """Return the maze with another start or goal. None keeps the one that it has."""
        start = start or self.start
        goal = goal or self.goal
        self.require_inside(start, _("The start {cell} is outside the {size} board"), base)
        self.require_inside(goal, _("The goal {cell} is outside the {size} board"), base)
        for cell, message in (
            (start, _("The start {cell} is in a wall.")),
            (goal, _("The goal {cell} is in a wall.")),
        ):
            if self.at(cell) == WALL:
                raise InputError(message.format(cell=cell_name(cell, base)))
        if (start, goal) == (self.start, self.goal):
            return self
        return replace(self, start=start, goal=goal, recipe=None)

    def painted(self, cells: Iterable[Cell], value: int) -> Maze:
        """Return the maze with walls or a cost on some cells. No wall is built on an end."""
        ground = bytearray(self.ground)
        for row, column in cells:
            if value != WALL or (row, column) not in (self.start, self.goal):
                ground[row * self.columns + column] = value
        return replace(self, ground=bytes(ground), recipe=None)

    def resized(self, rows: int, columns: int) -> Maze:
        """Return the maze cut off, or with more floor. The start and the goal move inside."""

        def inside(cell: Cell) -> Cell:
            row, column = cell
            return min(row, rows - 1), min(column, columns - 1)

        floor = bytes([PLAIN])
        kept = min(columns, self.columns)
        firsts = range(0, min(rows, self.rows) * self.columns, self.columns)
        lines = (self.ground[first : first + kept].ljust(columns, floor) for first in firsts)
        ground = b"".join(lines).ljust(rows * columns, floor)
        start, goal = inside(self.start), inside(self.goal)
        maze = replace(self, rows=rows, columns=columns, ground=ground, start=start, goal=goal)
        return maze.painted([end for end in (start, goal) if maze.at(end) == WALL], PLAIN)


def maze_of(ground: bytes, columns: int) -> Maze:
    """Return the maze that goes from the first floor cell of this ground to the last."""
    wall = bytes([WALL])
    first = len(ground) - len(ground.lstrip(wall))
    last = len(ground.rstrip(wall)) - 1
    if last < 0:
        raise InputError(_("The maze is all wall."))
    rows = len(ground) // columns
    return Maze(rows, columns, ground, divmod(first, columns), divmod(last, columns))


def make_maze(maker: str = "loops", seed: int = 0, size: tuple[int, int] = USUAL_SIZE) -> Maze:
    rows, columns = size
    Maze.require_size(rows, columns)
    ground = MAKERS[maker].make(rows, columns, Chance(seed))
    return replace(maze_of(bytes(ground), columns), recipe=Recipe(maker, seed))


def parse_order(text: str) -> tuple[str, ...]:
    """Return the order of moves in a text such as "up,down,left,right" or "n s e w"."""
    known = {word: name for name, words in _OTHER_NAMES.items() for word in words}
    words = re.split(r"[\s,;]+", text.strip().lower())
    order = tuple("-".join(known.get(part, part) for part in word.split("-")) for word in words)
    if sorted(order) not in (sorted(STRAIGHT), sorted(STRAIGHT | DIAGONAL)):
        message = _("“{text}” is not an order: name each of {names} once.")
        raise InputError(message.format(text=excerpt(text), names=",".join(STRAIGHT)))
    return order
