"""Random mazes, a naive solver for them, and short ways to a search's result."""

import csv
import json
import math
import re
from dataclasses import replace
from itertools import permutations

from hypothesis import strategies as st

from solver.document import Document
from solver.kinds import kind_of
from solver.maze.maze import STRAIGHT, maze_of
from solver.timeline.run import Run
from solver.timeline.walk import finish
from tests.solver.runs import transcript

OPEN_GROUND = maze_of(bytes([1]) * 400, 20)


@st.composite
def mazes(draw):
    rows, columns = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    cells = st.sampled_from([0, 0, 1, 1, 1, 1, 2, 9])
    ground = draw(st.lists(cells, min_size=rows * columns, max_size=rows * columns))
    ends = [draw(st.integers(0, len(ground) - 1)) for _end in "AB"]
    for end in ends:
        ground[end] = ground[end] or 1
    start, goal = (divmod(end, columns) for end in ends)
    order, diagonal = draw(st.sampled_from([*permutations(STRAIGHT)])), draw(st.booleans())
    maze = maze_of(bytes(ground), columns)
    return replace(maze, start=start, goal=goal, order=order, diagonal=diagonal)


def price(maze, one, other):
    """Return the cost of one move, which is endless if there is no such move."""
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    passed = [other, (one[0], other[1]), (other[0], one[1])]
    if max(down, across) != 1 or (down and across and not maze.diagonal):
        return math.inf
    return maze.at(other) * math.hypot(down, across) if all(map(maze.at, passed)) else math.inf


def neighbours(maze, cell):
    """Return the cells that one move leads to, in the maze's order."""
    steps = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
    ways = [*map(steps.get, maze.order), (-1, -1), (-1, 1), (1, -1), (1, 1)]
    cells = [(cell[0] + down, cell[1] + across) for down, across in ways]
    return [each for each in cells if maze.contains(each) and price(maze, cell, each) < math.inf]


def floor_of(maze):
    return [(r, c) for r in range(maze.rows) for c in range(maze.columns) if maze.at((r, c))]


def costs_to_goal(maze, weigh=lambda price: price):
    """Return the least cost from each floor cell, by relaxing every move until nothing changes."""
    moves = [(a, b, weigh(price(maze, a, b))) for a in floor_of(maze) for b in neighbours(maze, a)]
    best = dict.fromkeys(floor_of(maze), math.inf) | {maze.goal: 0}
    while better := [(a, best[b] + w) for a, b, w in moves if best[b] + w < best[a] - 1e-9]:
        best |= better
    return best


def least(maze, weigh=lambda price: price):
    return costs_to_goal(maze, weigh)[maze.start]


def run_of(maze, strategy, **values):
    return Run(Document(maze, strategy).with_values(**values).search())


def end_of(maze, strategy, **values):
    run = run_of(maze, strategy, **values)
    finish(run.advance())
    return run.snapshot


def result_of(maze, strategy, **values):
    """Return the JSON of a whole run, with cells counted from 0."""
    end = end_of(maze, strategy, **values)
    finish(end.strategy.review(end))
    return json.loads(kind_of(maze).write(end, "json", 0))


def table_of(maze, strategy, **values):
    """Return each line of the frontier table as the cell taken, the open list and the closed."""

    def cells(text):
        return [(int(row), int(column)) for row, column in re.findall(r"\((\d+),(\d+)\)", text)]

    text = transcript(run_of(maze, strategy, **values), "frontier", 0)
    _headings, *lines = csv.reader(text.splitlines())
    return [(*cells(taken), cells(waiting), cells(closed)) for taken, waiting, closed in lines]
