"""A route as text, in each format."""

import json
from collections.abc import Callable, Iterable
from typing import Final

from solver.maze.trail import Place
from solver.text.cells import Cell
from solver.text.translation import _, number
from solver.timeline.ending import SOLVED, Status

WIDEST: Final = 200  # a larger maze is not drawn in text


def amount(cost: float) -> str:
    return number(cost, 2 if cost % 1 else 0)


def cells_text(cells: Iterable[Cell], base: int) -> str:
    return ",".join([f"({row + base},{column + base})" for row, column in cells])


def _vector(at: Place, base: int) -> str:
    return f"[{cells_text(at.route, base)}]"


def _text(at: Place, base: int) -> str:
    maze, strategy, lines = at.trail.graph.maze, at.strategy, []
    route = [] if at.status is Status.NO_SOLUTION else at.route
    if max(maze.rows, maze.columns) <= WIDEST:
        grid = [list(line) for line in maze.lines()]
        ends = (maze.goal, "B"), (maze.start, "A")
        for (row, column), symbol in (*((cell, "*") for cell in route), *ends):
            grid[row][column] = symbol
        lines = list(map("".join, grid))
    if at.status is not Status.STOPPED:
        lines.append(f"{strategy.headline(at)}. {strategy.reason(at)}")
    counters = strategy.figures(at)[0], _("steps {steps}").format(steps=number(at.step))
    return "\n".join([*lines, " · ".join(counters)])


def _json(at: Place, base: int) -> str:
    maze, route = at.trail.graph.maze, at.route if at.ending is SOLVED else None

    def shown(cell: Cell) -> list[int]:
        return [cell[0] + base, cell[1] + base]

    fields = {"status": at.status.value, "problem": maze.kind, "strategy": at.strategy.name}
    size = {"rows": maze.rows, "columns": maze.columns, "base": base}
    result: dict[str, object] = {
        "path": [shown(cell) for cell in route] if route else None,
        "moves": route and len(route) - 1,
        "cost": route and maze.cost_of(route),
        "expanded": at.nodes,
        "steps": at.step,
        "most_held": at.most_held,
        "reason": at.strategy.reason(at),
        "start": shown(maze.start),
        "goal": shown(maze.goal),
        **({"maze": maze.lines()} if max(maze.rows, maze.columns) <= WIDEST else {}),
    }
    return json.dumps({**fields, **size, **result})


def _csv(at: Place, base: int) -> str:
    lines = [f"{row + base},{column + base}" for row, column in at.route]
    return "\n".join(["row,column" if base else "row0,column0", *lines])


WRITERS: Final[dict[str, Callable[[Place, int], str]]] = {
    "text": _text,
    "vector": _vector,
    "json": _json,
    "csv": _csv,
}
