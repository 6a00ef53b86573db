"""Depth-first search: go down while a cell is safe, and back up when none is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solver import narration
from solver.census.subtree import Census
from solver.i18n import N_
from solver.levels import EMPTY
from solver.moves import COMPLETE, PLACE, REMOVE, Move, Position
from solver.search import Search
from solver.snapshot import Snapshot

Level = tuple[int, tuple[int, ...], tuple[int, ...]]  # row, branches, the step of each one taken


class Stack(NamedTuple):
    """The cursor."""

    open: tuple[Level, ...]
    closed: int  # how many levels have been searched to their end


class DepthFirst(Search):
    name = "dfs"
    title = N_("Depth-first (DFS)")
    summary = N_("Dives down one path, and backs up at a dead end.")
    rules = (
        N_("Place the first queen."),
        N_("In the next row, place a queen on the first safe cell."),
        N_("If there is none, go back, lift the last queen and try her next cell."),
    )
    complete = True
    scans_cells = True

    # Given (level, lines), it may answer with the census of the subtree there, to save the walk.
    skip: Callable[[int, int], Census | None] | None = None

    def search(self, cursor: Stack | None) -> Iterator[Move]:
        path, through, missing = self.path, self.levels.through, self.levels.missing
        stack, lines = self.stack, self.levels.lines_of(path)
        while stack:
            row, branches, taken = stack[-1]
            if path and path[-1][0] == row:  # back from below: lift this row's queen
                column = path.pop()[1]
                lines ^= through[row] << column
                self.steps += 1
                yield REMOVE, row, column

            if len(taken) == len(branches) or (self.skip and not taken and self._skipped(lines)):
                stack.pop()  # nothing is left to try here, so go back a level
                self.closed += 1
                continue

            column = branches[len(taken)]  # the next safe cell
            stack[-1] = row, branches, (*taken, self.steps + 1)
            if column == EMPTY:
                self._descend(lines)
                continue

            path.append((row, column))
            lines ^= through[row] << column
            self.steps += 1
            self.nodes_by_row[row] += 1
            if len(path) == missing:
                self.solutions += 1
                yield COMPLETE, row, column
            else:
                self._descend(lines)
                yield PLACE, row, column

    def next_level(self, level: int, lines: int) -> tuple[int, tuple[int, ...]]:
        """The row to fill next, and its branches."""
        return self.levels.rows[level], self.levels.branches(level, len(self.path), lines)

    def _descend(self, lines: int) -> None:
        level = len(self.stack)
        row, branches = self.next_level(level, lines)
        self.stack.append((row, branches, ()))
        if level == self.most_held:
            self.most_held += 1

    def _skipped(self, lines: int) -> bool:
        level = len(self.stack) - 1
        census = self.skip(level, lines) if self.skip else None
        if census is None:
            return False
        for row, nodes in zip(self.levels.rows[level:], census.nodes_by_level, strict=False):
            self.nodes_by_row[row] += nodes
        self.steps += 2 * census.nodes  # each of them is placed and removed
        self.solutions += census.solutions
        self.closed += census.entered - 1  # `search` closes the top level itself
        self.most_held = max(self.most_held, level + census.depth)
        return True

    def _restore(self, start: Position | None) -> None:
        super()._restore(start)
        cursor: Stack = start.cursor if start else Stack((), 0)
        self.stack = list(cursor.open)
        self.closed = cursor.closed
        if start is None and 0 < self.levels.missing <= len(self.levels.rows):
            self._descend(0)

    def position(self, last: Move | None = None) -> Position:
        cursor = Stack(tuple(self.stack), self.closed)
        if not self.scans_cells:
            return self._position(last, cursor)
        # No cell is counted singly: a closed level has tried all, an open one up to its branch.
        width, tried_up_to = self.levels.puzzle.columns, self.levels.tried_up_to
        tried = [
            tried_up_to(level, branches[len(taken) - 1]) if taken else 0
            for level, (_row, branches, taken) in enumerate(self.stack)
        ]
        scan = (len(tried) - 1) * width + tried[-1] if tried else None
        return self._position(last, cursor, self.closed * width + sum(tried), scan)

    @classmethod
    def explain(cls, snapshot: Snapshot, base: int) -> narration.Explanation:
        return narration.depth_first(snapshot, base)
