"""Every strategy for queens that the window and the command line offer."""

from typing import Any, Final

from solver.queens.strategies import (
    annealing,
    arc_consistency,
    bfs,
    dfs,
    forward_checking,
    genetic,
    hill_climbing,
    ids,
    min_conflicts,
    mrv,
)
from solver.queens.strategies.strategy import QueensStrategy

_IN_ORDER: Final[tuple[type[QueensStrategy[Any]], ...]] = (
    dfs.DepthFirst,
    bfs.BreadthFirst,
    ids.Deepening,
    forward_checking.ForwardChecking,
    arc_consistency.ArcConsistency,
    mrv.FewestCells,
    hill_climbing.HillClimbing,
    annealing.Annealing,
    genetic.Genetic,
    min_conflicts.MinConflicts,
)

STRATEGIES: Final = {strategy.name: strategy for strategy in _IN_ORDER}
