"""The registry: every strategy for queens that the window and the command line offer."""

from solver.queens.strategies import bfs, dfs, ids, min_conflicts, mrv
from solver.queens.strategy import QueensStrategy

_IN_ORDER: tuple[type[QueensStrategy], ...] = (
    dfs.DepthFirst,
    bfs.BreadthFirst,
    ids.Deepening,
    mrv.FewestCells,
    min_conflicts.MinConflicts,
)

STRATEGIES = {strategy.name: strategy for strategy in _IN_ORDER}
