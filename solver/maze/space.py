"""A maze's cells as numbered states, with their moves and the distances to the goal."""

import math
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from solver.maze.making import WALL
from solver.text.cells import Cell
from solver.text.translation import N_

# It has few enough bits that sums are exact, so equal costs tie in whatever order they add up.
ROOT_TWO: Final = round(math.sqrt(2) * 2**28) / 2**28
HEURISTICS: Final = {
    "manhattan": N_("h is the Manhattan distance to B."),
    "octile": N_("h is the octile distance to B."),
    "euclidean": N_("h is the straight-line distance to B."),
    "zero": N_("h is 0."),
}

Moves = Callable[[int], list[tuple[int, float]]]


class Numbering(NamedTuple):
    """States are the cells in reading order, of the maze with one more wall all round.

    That wall spares every move a test for the edge.
    """

    rows: int
    columns: int

    @property
    def width(self) -> int:
        return self.columns + 2

    @property
    def size(self) -> int:
        return (self.rows + 2) * self.width

    def state_of(self, cell: Cell) -> int:
        row, column = cell
        return (row + 1) * self.width + column + 1

    def cell_of(self, state: int) -> Cell:
        row, column = divmod(state, self.columns + 2)
        return row - 1, column - 1


def moves_in(ground: bytes, numbering: Numbering, directions: Sequence[Cell]) -> Moves:
    """Return the function that lists a state's neighbours in order, each with its cost."""
    wall, width, columns = bytes([WALL]), numbering.width, numbering.columns
    rows = (ground[first : first + columns] for first in range(0, len(ground), columns))
    costs = wall * (width + 1) + (wall * 2).join(rows) + wall * (width + 1)
    offsets = [down * width + across for down, across in directions]
    ways = [
        (down * width, across, ROOT_TWO if down and across else 1) for down, across in directions
    ]

    def straight_moves(state: int) -> list[tuple[int, float]]:
        moves: list[tuple[int, float]] = []
        for offset in offsets:
            cost = costs[state + offset]
            if cost != WALL:
                moves.append((state + offset, cost))
        return moves

    def all_moves(state: int) -> list[tuple[int, float]]:
        moves: list[tuple[int, float]] = []
        for down, across, length in ways:
            cost = costs[state + down + across]
            cuts_a_corner = costs[state + down] == WALL or costs[state + across] == WALL
            if cost != WALL and not cuts_a_corner:
                moves.append((state + down + across, cost * length))
        return moves

    return all_moves if len(directions) > 4 else straight_moves


def distance_to(goal: Cell, numbering: Numbering, heuristic: str) -> Callable[[int], float]:
    """Return h: the cost from a state to the goal, as if there were only plain floor."""
    width = numbering.width
    goal_row, goal_column = divmod(numbering.state_of(goal), width)
    down = [abs(row - goal_row) for row in range(numbering.rows + 2)]
    across = [abs(column - goal_column) for column in range(width)]

    def manhattan(state: int) -> float:
        return down[state // width] + across[state % width]

    def octile(state: int) -> float:
        rows, columns = down[state // width], across[state % width]
        diagonals = min(rows, columns)
        return ROOT_TWO * diagonals + (rows + columns - 2 * diagonals)

    def euclidean(state: int) -> float:
        square = down[state // width] ** 2 + across[state % width] ** 2
        diagonals = math.sqrt(square / 2)
        if diagonals.is_integer():  # It must tie with the cost of that many diagonal moves.
            return ROOT_TWO * diagonals
        return math.sqrt(square)

    def zero(state: int) -> float:
        return 0

    return {"manhattan": manhattan, "octile": octile, "euclidean": euclidean, "zero": zero}[
        heuristic
    ]
