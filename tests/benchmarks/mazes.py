"""Best-first search, with every step kept, against the packages that students would use."""

import gc
from time import process_time

import networkx
import numpy as np
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.dijkstra import DijkstraFinder
from scipy.sparse import coo_array, csgraph

from solver.document import Document
from solver.maze.making import MAKERS
from solver.maze.maze import make_maze
from solver.maze.writers import route_cells
from solver.timeline.run import Run
from solver.timeline.walk import finish
from tests.benchmarks.measure import heading, ms, row


def ours(maze, search):
    strategy, _option, ties = search.partition(" --ties ")
    run = Run(Document(maze, strategy, (("ties", ties),) if ties else ()).search())
    finish(run.advance())
    return maze.cost_of(route_cells(run.snapshot))


def ground_of(maze):
    return np.frombuffer(maze.ground, np.uint8).reshape(maze.rows, maze.columns)


def edges(maze):
    """From, to and cost."""
    costs, cells = ground_of(maze).ravel(), np.arange(len(maze.ground)).reshape(maze.rows, -1)
    one = np.concatenate([cells[:-1].ravel(), cells[:, :-1].ravel()])
    other = np.concatenate([cells[1:].ravel(), cells[:, 1:].ravel()])
    one, other = np.concatenate([one, other]), np.concatenate([other, one])
    is_open = (costs[one] > 0) & (costs[other] > 0)
    return one[is_open], other[is_open], costs[other[is_open]]


def with_pathfinding(maze, strategy):
    grid = Grid(matrix=ground_of(maze).tolist())
    finder = AStarFinder() if strategy != "ucs" else DijkstraFinder()
    path, _runs = finder.find_path(grid.node(*maze.start[::-1]), grid.node(*maze.goal[::-1]), grid)
    return maze.cost_of([(node.y, node.x) for node in path])


def with_networkx(maze, strategy):
    def h(cell, _goal):
        return abs(cell // width - maze.goal[0]) + abs(cell % width - maze.goal[1])

    graph, width = networkx.DiGraph(), maze.columns
    graph.add_weighted_edges_from(zip(*(each.tolist() for each in edges(maze)), strict=True))
    ends = [r * width + c for r, c in (maze.start, maze.goal)]
    if strategy != "ucs":
        return networkx.astar_path_length(graph, *ends, h)
    return networkx.dijkstra_path_length(graph, *ends)


def with_scipy(maze, _strategy):
    one, other, cost = edges(maze)
    graph = coo_array((cost, (one, other)), (len(maze.ground),) * 2).tocsr()
    start, goal = (r * maze.columns + c for r, c in (maze.start, maze.goal))
    return csgraph.dijkstra(graph, indices=start)[goal]


def main():
    heading("Mazes of 500×500, building included, in processor time")
    for name in MAKERS:
        maze = make_maze(name, 2027, (500, 500))
        for strategy in ("ucs", "astar", "astar --ties oldest"):
            times, costs = {}, set()
            for solve in (ours, with_pathfinding, with_networkx, with_scipy) * 2:
                gc.collect()
                began = process_time()
                costs.add(solve(maze, strategy))
                times[solve] = min(times.get(solve, 99), process_time() - began)
            assert len(costs) == 1, costs
            own, *others, compiled = times.values()
            ratios = [each / own for each in others]
            measured = f"{ms(own)}: {ratios[0]:.1f}× pathfinding, {ratios[1]:.1f}× networkx"
            row(
                f"`{strategy}`, {name}", f"{measured}; SciPy {ms(compiled)}", "2×", min(ratios) >= 2
            )
