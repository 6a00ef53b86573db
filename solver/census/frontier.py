"""List the subtrees at one level, in `dfs`'s order, by running `dfs` and skipping every one."""

from collections import deque
from collections.abc import Iterator

from solver.census.subtree import NOTHING, Census, Subtree, subtree_at
from solver.levels import Levels
from solver.moves import Position
from solver.strategies.dfs import DepthFirst

Place = tuple[int, int]  # a level and the board's lines; together they fix a subtree


class Frontier:
    def __init__(self, levels: Levels, level: int, start: Position | None = None) -> None:
        self.search = DepthFirst(levels)
        self.search.skip = self._collect
        self._level = level
        self._moves = self.search.moves(start)
        self._found: deque[tuple[Place, Subtree]] = deque()

    def __iter__(self) -> Iterator[tuple[Place, Subtree] | None]:
        """Each subtree that the census can take, and None between moves, to let callers stop."""
        for _move in self._moves:
            yield self._found.popleft() if self._found else None
        yield from self._found

    def _collect(self, level: int, lines: int) -> Census | None:
        if level < self._level:
            return None
        subtree = subtree_at(self.search.levels, level, len(self.search.path), lines)
        if subtree is None:
            return None
        self._found.append(((level, lines), subtree))
        return NOTHING
