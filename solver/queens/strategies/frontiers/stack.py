"""The frontier of depth-first search: the boards of one path, each with its branches."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solver.queens.compiled.subtree import Census, Subtree, subtree_at
from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.domains import DeadEnd
from solver.queens.strategies.frontiers.frontier import (
    BoardFrontier,
    Counters,
    Extent,
    Scan,
    TreeSnapshot,
)
from solver.search.events import ADD, GOAL, LOOK, PRUNE
from solver.text.translation import _
from solver.timeline.frontier import FrontierPictures, PicturedNode


@dataclass(slots=True, eq=False)
class Branches:
    """What comes below a board: the row to fill next, and its columns in the order to try them."""

    board: Board
    row: int
    columns: tuple[int, ...]
    dead_end: DeadEnd | None = None


class SavedStack(NamedTuple):
    """A stack at one moment. Each level has its branches, and the step that took each so far."""

    branches: tuple[Branches, ...]
    taken: tuple[tuple[int, ...], ...]
    closed: int  # So many boards have had all their branches tried.
    last_closed: Branches | None  # This is the newest of those that had a queen of their own.
    limit: int | None
    was_cut_off: bool


StackSnapshot = TreeSnapshot[SavedStack]


class Stack(BoardFrontier[SavedStack]):
    """The boards from the empty one down to the newest, each with the branches that it has left."""

    limit: int | None = None  # A board at this depth has no children.
    has_cut_off = False
    _last_closed: Branches | None
    # This may answer with the census of the subtree under a board, which saves walking it.
    skip: Callable[[Board], Census | None] | None = None
    node_cost = 1  # The census takes so many times as long for a node as for one of plain dfs.
    can_be_listed = True  # Compiled code can list its solutions, with their counters.

    def __bool__(self) -> bool:
        return bool(self.branches)

    def peek(self) -> Board:
        return self.branches[-1].board

    def next_child(self, board: Board) -> Board | None:
        top, taken = self.branches[-1], self.taken[-1]
        if len(taken) == len(top.columns):
            return None
        if self.skip and not taken and self._skip_subtree(board):
            return None
        self.taken[-1] = (*taken, self.counters.steps + 1)
        return self.child(board, top.row, top.columns[len(taken)])

    def push(self, board: Board) -> None:
        self.push_branches(self.branches_of(board))

    def push_root(self) -> None:
        """Begin the search, with the empty board."""
        self.push(ROOT)

    def pop(self) -> None:
        top = self.branches.pop()
        if top.board.column != EMPTY:
            self._last_closed = top
        self.taken.pop()
        self.closed += 1

    def branches_of(self, board: Board) -> Branches:
        """Return the next row, and its safe cells from the left."""
        columns = self.levels.branches(board.depth, board.placed, board.lines)
        return Branches(board, self.levels.rows[board.depth], columns)

    def subtree_under(self, board: Board) -> Subtree | None:
        """Return what the census must count to skip a board, or None if it cannot."""
        return subtree_at(self.levels, board.depth, board.placed, board.lines)

    def push_branches(self, branches: Branches) -> None:
        self.branches.append(branches)
        self.taken.append(())
        if len(self.branches) > self._longest:
            self._note_length(len(self.branches))

    def restore(self, saved: SavedStack | None, counters: Counters) -> None:
        super().restore(saved, counters)
        self.branches: list[Branches] = list(saved.branches) if saved else []
        self.taken: list[tuple[int, ...]] = list(saved.taken) if saved else []
        self.closed = saved.closed if saved else 0
        self._last_closed = saved.last_closed if saved else None
        self._longest = len(self.branches)  # It counts since `extents_since` was last asked.
        if saved:
            self.limit, self.has_cut_off = saved.limit, saved.was_cut_off
        elif 0 < self.levels.missing <= len(self.levels.rows):
            self.push_root()

    def save(self) -> SavedStack:
        return SavedStack(
            tuple(self.branches),
            tuple(self.taken),
            self.closed,
            self._last_closed,
            self.limit,
            self.has_cut_off,
        )

    def _untried(self) -> Iterator[tuple[Branches, tuple[int, ...]]]:
        """Yield each level from the top of the stack, with the columns that it has left."""
        for branches, taken in zip(reversed(self.branches), reversed(self.taken), strict=True):
            yield branches, branches.columns[len(taken) :]

    def pictures(self, most: int, base: int) -> FrontierPictures:
        nodes = []
        first_with_a_branch = len(self.branches)
        for index, (branches, columns) in enumerate(self._untried()):
            if columns:
                first_with_a_branch = min(first_with_a_branch, index)
            if index < most:
                names = ["–" if column == EMPTY else str(column + base) for column in columns[:9]]
                note = _("try {columns}").format(columns=" ".join(names))
                nodes.append(
                    PicturedNode(branches.board.queens(), note if names else _("none left"))
                )
        title = _("Stack, newest first")
        return FrontierPictures(title, len(self.branches), nodes, first_with_a_branch)

    def waiting_after(self, event: int) -> Iterator[Board] | None:
        is_first_look = event == LOOK and not self.taken[0]
        if event not in (ADD, PRUNE, GOAL) and not is_first_look:
            return None
        return (
            self.child(branches.board, branches.row, column)
            for branches, columns in self._untried()
            for column in columns
        )

    def has_children(self) -> bool:
        return bool(self.branches[-1].columns)

    def scan(self) -> Scan | None:
        """Work it out without counting: a closed board has tried all, an open one to its branch."""
        width = self.levels.puzzle.columns
        tried = self.closed * width
        in_last_level = 0
        for branches, taken in zip(self.branches, self.taken, strict=True):
            in_last_level = 0
            if taken:
                column = branches.columns[len(taken) - 1]
                in_last_level = self.levels.tried_up_to(branches.board.depth, column)
            tried += in_last_level
        return Scan(tried, max(len(self.branches) - 1, 0) * width + in_last_level)

    def extent(self) -> Extent:
        return Extent(len(self.counters.shown) - 1, len(self.branches))

    def extents_since(self, before: StackSnapshot) -> list[Extent]:
        shortest = 0  # It has backed up as far as the two stacks differ.
        for then, now in zip(before.frontier.branches, self.branches, strict=False):
            if then.board is not now.board:
                break
            shortest += 1
        longest, self._longest = self._longest, len(self.branches)
        extremes = [Extent(max(length - 1, 0), length) for length in (shortest, longest)]
        return [self.extent(), *extremes]

    def _note_length(self, length: int) -> None:
        self._longest = max(self._longest, length)
        self.counters.most_held = max(self.counters.most_held, length)

    def _skip_subtree(self, board: Board) -> bool:
        """Add the census of a board's subtree to the counters, if there is one to be had."""
        census = self.skip(board) if self.skip else None
        if census is None:
            return False
        counters = self.counters
        for row, nodes in zip(self.levels.rows[board.depth :], census.nodes_by_level, strict=False):
            counters.nodes_by_row[row] += nodes
        counters.nodes += census.nodes
        counters.steps += 2 * census.nodes  # Each of them is placed and removed.
        counters.solutions += census.solutions
        self._note_length(board.depth + census.depth)
        self.has_cut_off |= census.is_cut_off
        self.closed += census.entered - 1  # The search pops the board itself.
        return True
