"""Read a route that is drawn on its maze with stars, as `reinas solve` prints it."""

from typing import Final

from solver.maze.maze import Maze
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _

_MARKS: Final = "*AB"
_MOST_TRIES: Final = 200_000


def marked_cells(text: str, maze: Maze) -> set[Cell]:
    """Return the cells that are marked on a drawing of this maze, if the text has one."""
    lines, own_lines = text.split(), maze.lines()
    for first in range(len(lines) - maze.rows + 1):
        rows = range(maze.rows)
        if all(_is_drawn_over(lines[first + row], own_lines[row]) for row in rows):
            return {
                (row, column)
                for row in rows
                for column, symbol in enumerate(lines[first + row])
                if symbol in _MARKS
            }
    return set()


def _is_drawn_over(line: str, own_line: str) -> bool:
    pairs = zip(line, own_line, strict=True)
    return len(line) == len(own_line) and all(drawn in (own, *_MARKS) for drawn, own in pairs)


def route_through(cells: set[Cell], maze: Maze) -> list[Cell] | None:
    """Return a route from the start to the goal over exactly these cells, or None if none is.

    A drawing has no order, so this looks for one by backtracking.
    """
    space = maze.space(maze.safe_heuristic)
    [goal] = space.goals
    unused = set(map(maze.numbering.state_of, cells)) - {space.start}
    path = [space.start]
    untried = [iter(space.moves(space.start))]
    for _try in range(_MOST_TRIES):
        if path[-1] == goal and not unused:
            return list(map(maze.numbering.cell_of, path))
        state = next((state for state, _cost in untried[-1] if state in unused), None)
        if state is not None:
            unused.remove(state)
            path.append(state)
            untried.append(iter(() if state == goal else space.moves(state)))
        elif len(path) == 1:
            return None
        else:
            unused.add(path.pop())
            untried.pop()
    raise InputError(_("The order of the marked cells is not plain to see: list them in order."))
