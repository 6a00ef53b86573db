"""The registry: every strategy that the window and the command line offer."""

from solver.search import Search
from solver.strategies import bfs, dfs, min_conflicts, mrv

_IN_ORDER: tuple[type[Search], ...] = (
    dfs.DepthFirst,
    bfs.BreadthFirst,
    mrv.FewestCells,
    min_conflicts.MinConflicts,
)

STRATEGIES = {strategy.name: strategy for strategy in _IN_ORDER}
