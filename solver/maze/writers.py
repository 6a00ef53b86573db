"""A route through a maze as text, in each format."""

import json
from collections.abc import Callable
from typing import Final

from solver.maze.maze import Maze
from solver.routes.kind import outcome_lines, result_fields
from solver.routes.tape import RouteSnapshot
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Status

WIDEST: Final = 200  # A larger maze is not drawn in text.


def maze_in(snapshot: RouteSnapshot) -> Maze:
    assert isinstance(snapshot.tape.problem, Maze)
    return snapshot.tape.problem


def route_cells(snapshot: RouteSnapshot) -> list[Cell]:
    return list(map(maze_in(snapshot).numbering.cell_of, snapshot.route))


def _text(end: RouteSnapshot, base: int) -> str:
    maze = maze_in(end)
    lines = []
    if max(maze.rows, maze.columns) <= WIDEST:
        route = [] if end.status is Status.NO_SOLUTION else route_cells(end)
        symbols = dict.fromkeys(route, "*") | {maze.goal: "B"} | {maze.start: "A"}
        grid = [list(line) for line in maze.lines()]
        for (row, column), symbol in symbols.items():
            grid[row][column] = symbol
        lines = ["".join(row) for row in grid]
    return "\n".join([*lines, *outcome_lines(end, base)])


def _vector(end: RouteSnapshot, base: int) -> str:
    return f"[{','.join(end.tape.listed_name(state, base) for state in end.route)}]"


def _json(end: RouteSnapshot, base: int) -> str:
    def shown(cell: Cell) -> list[int]:
        return [index + base for index in cell]

    maze = maze_in(end)
    route = route_cells(end) if end.ending is SOLVED else []
    fields = {
        "status": end.status.value,
        "problem": maze.kind,
        "strategy": end.strategy.name,
        "rows": maze.rows,
        "columns": maze.columns,
        **result_fields(end, [shown(cell) for cell in route], maze.cost_of(route), base),
        "start": shown(maze.start),
        "goal": shown(maze.goal),
    }
    if max(maze.rows, maze.columns) <= WIDEST:
        fields["maze"] = maze.lines()
    return json.dumps(fields)


def _csv(end: RouteSnapshot, base: int) -> str:
    lines = [f"{row + base},{column + base}" for row, column in route_cells(end)]
    return "\n".join(["row,column" if base else "row0,column0", *lines])


WRITERS: Final[dict[str, Callable[[RouteSnapshot, int], str]]] = {
    "text": _text,
    "vector": _vector,
    "json": _json,
    "csv": _csv,
}
