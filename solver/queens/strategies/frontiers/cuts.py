"""List the subtrees at one level, in `dfs`'s order, by running `dfs` and skipping every one."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.queens.compiled.subtree import NOTHING, Census, Subtree, subtree_at
from solver.queens.levels import Levels
from solver.queens.strategies.frontiers.boards import Board, Counters
from solver.queens.strategies.frontiers.stack import SavedStack, Stack
from solver.search.events import LOOK
from solver.search.tree_search import tree_search


class Cut(NamedTuple):
    board: Board
    subtree: Subtree


class Cuts:
    def __init__(self, levels: Levels, level: int, start: SavedStack | None = None) -> None:
        self._stack, self._level = Stack(levels), level
        self._stack.restore(start, Counters(levels))
        self._stack.skip = self._collect
        self._cut: Cut | None = None

    def __iter__(self) -> Iterator[Cut | None]:
        """Each subtree that the census can take, and None between them, to let callers stop."""
        for event, _board in tree_search(self._stack):
            if event != LOOK:
                cut, self._cut = self._cut, None
                yield cut

    def _collect(self, board: Board) -> Census | None:
        levels, level = self._stack.levels, board.depth
        subtree = (
            subtree_at(levels, level, board.placed, board.lines) if level >= self._level else None
        )
        if subtree is None:
            return None
        self._cut = Cut(board, subtree)
        return NOTHING
