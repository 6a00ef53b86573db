"""Mazes as one kind of problem."""

from dataclasses import replace
from itertools import product
from typing import Final

from solver.maze.making import MAKERS, PLAIN, WALL
from solver.maze.maze import STRAIGHT, Maze, Recipe, make_maze, maze_of, parse_order
from solver.maze.writers import WRITERS
from solver.routes.kind import RouteKind
from solver.routes.tape import RouteSnapshot
from solver.text.fields import bad_field, cell_of
from solver.text.translation import N_, _
from solver.timeline.chance import Chance
from solver.timeline.kind import Fields
from solver.timeline.parameter import Values

_VALUES: Final = bytes.maketrans(b"#.123456789", bytes([WALL, PLAIN, *range(1, 10)]))
_EXAM_COSTS: Final = (PLAIN, PLAIN, PLAIN, PLAIN, 2, 3, 4, 5)  # Each cell gets one of these.


class MazeKind(RouteKind[Maze]):
    """How a maze is saved, written and varied."""

    name = "maze"
    title = N_("Maze")
    noun = N_("a maze")
    keys = ("maze", "start", "goal", "order", "diagonal")
    usual_sizes = "11..101:10"

    def first(self) -> Maze:
        return make_maze()

    def dump(self, problem: Maze) -> Fields:
        return {
            "maze": problem.lines(),
            "start": [index + 1 for index in problem.start],
            "goal": [index + 1 for index in problem.goal],
            "order": ",".join(problem.order),
            "diagonal": problem.diagonal,
        }

    def load(self, fields: Fields) -> Maze:
        lines = fields.get("maze")
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise bad_field("maze")
        diagonal = fields.get("diagonal", False)
        if not isinstance(diagonal, bool):
            raise bad_field("diagonal")
        order = parse_order(str(fields.get("order", ",".join(STRAIGHT))))
        maze = replace(_maze_of_lines(lines), order=order, diagonal=diagonal)
        return maze.with_ends(cell_of(fields, "start", 1), cell_of(fields, "goal", 1), 1)

    def old_defaults(self, version: int, strategy: str) -> Values:
        return (("ties", "oldest"),) if version < 3 else ()

    def is_surely(self, text: str) -> bool:
        # The reader is slow to load, and most commands have no file.
        from solver.maze.reading.reader import is_surely_a_maze

        return is_surely_a_maze(text)

    def write(self, snapshot: RouteSnapshot, format_name: str, base: int) -> str:
        return WRITERS[format_name](snapshot, base)

    def size_fields(self, problem: Maze) -> dict[str, int]:
        return {"rows": problem.rows, "columns": problem.columns}

    def of_size(self, like: Maze, size: int) -> Maze:
        return like.remade(Recipe(_maker_of(like)), (size, size))

    def describe_family(self, like: Maze) -> str:
        return _("It uses new square mazes: {kind}.").format(kind=_(MAKERS[_maker_of(like)].title))

    def exercise(self, like: Maze, chance: Chance, attempt: int, needs_costs: bool) -> Maze:
        """Return a maze with other ends and, if a seed made its walls, with other walls."""
        maze = like.variant(int(chance.random() * 10**6))
        cells = list(product(range(maze.rows), range(maze.columns)))
        if like.recipe:  # Along a bare corridor, a search has nothing to choose.
            walls = [cell for cell in cells if maze.at(cell) == WALL]
            maze = maze.painted(chance.some_of(walls, len(walls) // 3), PLAIN)
        floor = [cell for cell in cells if maze.at(cell) != WALL]
        start = chance.any_of(floor)
        goal = maze.goal if attempt < 200 and not like.recipe else chance.any_of(floor)
        if needs_costs and not maze.has_costs:
            costs = [WALL if cell == WALL else chance.any_of(_EXAM_COSTS) for cell in maze.ground]
            maze = replace(maze, ground=bytes(costs))
        # The letters A and B hide the costs of their cells.
        return replace(maze, start=start, goal=goal).painted([start, goal], PLAIN)

    def exercise_size(self, strategy: str) -> int:
        return {"ids": 4, "greedy": 7}.get(strategy, 6)


def _maker_of(maze: Maze) -> str:
    if maze.recipe:
        return maze.recipe.maker
    return "terrain" if maze.has_costs else "loops"


def _maze_of_lines(lines: list[str]) -> Maze:
    """Return the maze that `Maze.lines` wrote. A short line ends in floor."""
    columns = max(map(len, lines), default=0)
    Maze.require_size(len(lines), columns)
    text = "".join(line.ljust(columns, ".") for line in lines)
    if not set(text) <= set("#.123456789"):
        raise bad_field("maze")
    return maze_of(text.encode().translate(_VALUES), columns)
