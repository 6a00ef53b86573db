"""The registry: every strategy for queens that the window and the command line offer."""

from solver.queens.strategies import (
    annealing,
    bfs,
    dfs,
    forward_checking,
    genetic,
    hill_climbing,
    ids,
    min_conflicts,
    mrv,
)
from solver.queens.strategy import QueensStrategy

_IN_ORDER: tuple[type[QueensStrategy], ...] = (
    dfs.DepthFirst,
    bfs.BreadthFirst,
    ids.Deepening,
    forward_checking.ForwardChecking,
    mrv.FewestCells,
    hill_climbing.HillClimbing,
    annealing.Annealing,
    genetic.Genetic,
    min_conflicts.MinConflicts,
)

STRATEGIES = {strategy.name: strategy for strategy in _IN_ORDER}
