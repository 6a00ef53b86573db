"""List the subtrees at one level, in `dfs`'s order, by running `dfs` and skipping every one."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from solver.census.subtree import NOTHING, Census, Subtree, subtree_at
from solver.levels import Levels
from solver.moves import Position
from solver.puzzle import Cell
from solver.strategies.dfs import DepthFirst

Place = tuple[int, int]  # a level and the board's lines; together they fix a subtree


class Found(NamedTuple):
    place: Place
    queens: tuple[Cell, ...]
    subtree: Subtree


class Frontier:
    def __init__(self, levels: Levels, level: int, start: Position | None = None) -> None:
        self.search = DepthFirst(levels)
        self.search.skip = self._collect
        self._level = level
        self._moves = self.search.moves(start)
        self._found: deque[Found] = deque()

    def __iter__(self) -> Iterator[Found | None]:
        """Each subtree that the census can take, and None between moves, to let callers stop."""
        for _move in self._moves:
            yield self._found.popleft() if self._found else None
        yield from self._found

    def _collect(self, level: int, lines: int) -> Census | None:
        levels, placed = self.search.levels, len(self.search.path)
        subtree = subtree_at(levels, level, placed, lines) if level >= self._level else None
        if subtree is None and placed + 1 == levels.missing:
            # Each free cell is a solution. This is what counts a few queens on a very wide board.
            free = [levels.free(row, lines).bit_count() for row in levels.rows[level:]]
            return Census(free, sum(free), len(free), len(free), sum(free))
        if subtree is None:
            return None
        self._found.append(Found((level, lines), tuple(self.search.path), subtree))
        return NOTHING
