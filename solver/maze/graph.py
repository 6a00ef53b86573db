"""A maze as the searches meet it: each cell is a number, with a wall all round."""

import math
from functools import cached_property
from typing import Final

from solver.maze.ground import WALL
from solver.maze.maze import Maze
from solver.search.best_first import Estimate, Moves
from solver.text.cells import Cell

# With few enough bits that sums are exact, so that equal costs tie in whatever order they add up.
ROOT_TWO: Final = round(math.sqrt(2) * 2**28) / 2**28


class Graph:
    def __init__(self, maze: Maze) -> None:
        self.maze, self.width = maze, maze.columns + 2
        self.size = self.width * (maze.rows + 2)
        self.start, self.goal = self.number(maze.start), self.number(maze.goal)

    def number(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, number: int) -> Cell:
        return number // self.width - 1, number % self.width - 1

    @cached_property
    def moves(self) -> Moves:
        """From a cell: each neighbour in the order to try it, and the price of going there."""
        maze, width, wall = self.maze, self.width, bytes([WALL])
        rows = (maze.ground[at * maze.columns : (at + 1) * maze.columns] for at in range(maze.rows))
        ground = wall * (width + 1) + (wall * 2).join(rows) + wall * (width + 1)
        offsets = [down * width + across for down, across in maze.directions]
        if not maze.diagonal:
            return lambda cell: [(to, ground[to]) for by in offsets if ground[to := cell + by]]
        # A straight move passes only the cell that it enters, and the one that it leaves.
        ways = [(d * width, a, ROOT_TWO if d and a else 1.0) for d, a in maze.directions]
        return lambda cell: [
            (to, ground[to] * length)
            for down, across, length in ways
            if ground[to := cell + down + across] and ground[cell + down] and ground[cell + across]
        ]

    @cached_property
    def estimate(self) -> Estimate:
        """h: the cost to the goal if all were plain floor."""
        (row, column), width = divmod(self.goal, self.width), self.width
        down = [abs(each - row) for each in range(self.maze.rows + 2)]
        across = [abs(each - column) for each in range(width)]

        def octile(cell: int) -> float:
            one, other = down[cell // width], across[cell % width]
            return one + other - (2 - ROOT_TWO) * (one if one < other else other)

        if self.maze.diagonal:
            return octile
        return lambda cell: down[cell // width] + across[cell % width]
