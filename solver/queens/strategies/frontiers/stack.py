"""The frontier of depth-first search: the boards of one path, each with its branches."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from solver.queens.compiled.subtree import Census
from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.boards import ROOT, Board, Boards, Counters
from solver.queens.strategy import Position
from solver.search.events import ADD, GOAL, LOOK
from solver.text.translation import _
from solver.timeline.strategy import Waiting
from solver.timeline.tree import Shape, Tree, TreeNode, folded, label_width

# A board, the row to fill below it, its branches, and the step of each one taken so far.
Entry = tuple[Board, int, tuple[int, ...], tuple[int, ...]]


class SavedStack(NamedTuple):
    entries: tuple[Entry, ...]
    closed: int  # how many boards have had all their branches tried
    more: tuple[int, ...] = ()  # whatever a kind of stack adds


class Stack(Boards):
    # It may answer with the census of the subtree under a board, to save the walk.
    skip: Callable[[Board], Census | None] | None = None

    def __bool__(self) -> bool:
        return bool(self.entries)

    def peek(self) -> Board:
        return self.entries[-1][0]

    def next_child(self, board: Board) -> Board | None:
        _board, row, branches, taken = self.entries[-1]
        if len(taken) == len(branches) or (self.skip and not taken and self._skipped(board)):
            return None
        self.entries[-1] = board, row, branches, (*taken, self.counters.steps + 1)
        return self.child(board, row, branches[len(taken)])

    def push(self, board: Board) -> None:
        self.entries.append((board, *self.branches(board), ()))
        if board.depth >= self._peak:
            self._note_peak(board.depth + 1)

    def pop(self) -> None:
        self.entries.pop()
        self.closed += 1

    def branches(self, board: Board) -> tuple[int, tuple[int, ...]]:
        """The row to fill next, and its columns in the order to try them."""
        levels = self.levels
        return levels.rows[board.depth], levels.branches(board.depth, board.placed, board.lines)

    def restore(self, saved: SavedStack | None, counters: Counters) -> None:
        super().restore(saved, counters)
        self.entries: list[Entry] = list(saved.entries) if saved else []
        self._peak = len(self.entries)  # since `extremes` was last asked
        self.closed = saved.closed if saved else 0
        if not saved and 0 < self.levels.missing <= len(self.levels.rows):
            self.push(ROOT)

    def save(self) -> SavedStack:
        return SavedStack(tuple(self.entries), self.closed)

    def waiting(self, most: int, base: int) -> Waiting:
        shown, entries = [], self.entries[::-1]
        for board, _row, branches, taken in entries[:most]:
            left = ["–" if c == EMPTY else str(c + base) for c in branches[len(taken) :][:9]]
            note = _("try {columns}").format(columns=" ".join(left)) if left else _("none left")
            shown.append((board.queens(), note))
        spent = sum(1 for _entry in takewhile(lambda each: len(each[2]) == len(each[3]), entries))
        return Waiting(_("Stack, newest first"), len(entries), shown, spent)

    def after(self, event: int) -> Iterator[Board] | None:
        untried = (
            self.child(board, row, column)
            for board, row, branches, taken in reversed(self.entries)
            for column in branches[len(taken) :]
        )
        return (
            untried if event in (ADD, GOAL) or (event == LOOK and not self.entries[0][3]) else None
        )

    def has_children(self) -> bool:
        return bool(self.entries[-1][2])

    def scan(self) -> tuple[int, int] | None:
        # No cell is counted singly: a closed board has tried all, an open one up to its branch.
        width, tried_up_to = self.levels.puzzle.columns, self.levels.tried_up_to
        tried = [
            tried_up_to(board.depth, branches[len(taken) - 1]) if taken else 0
            for board, _row, branches, taken in self.entries
        ]
        return self.closed * width + sum(tried), max(len(tried) - 1, 0) * width + sum(tried[-1:])

    def measure(self) -> tuple[int, int]:
        return len(self.counters.shown) - 1, len(self.entries)

    def extremes(self, before: Position, saved: SavedStack) -> list[tuple[int, int]]:
        """It has backed up as far as the two stacks differ."""
        pairs = zip(saved.entries, self.entries, strict=False)
        kept = sum(1 for _pair in takewhile(lambda pair: pair[0][0] is pair[1][0], pairs))
        peak, self._peak = self._peak, len(self.entries)
        return [self.measure(), *((max(length - 1, 0), length) for length in (kept, peak))]

    def _note_peak(self, length: int) -> None:
        self._peak = max(self._peak, length)
        self.counters.most_held = max(self.counters.most_held, length)

    def _skipped(self, board: Board) -> bool:
        census, counters = self.skip and self.skip(board), self.counters
        if not census:
            return False
        for row, nodes in zip(self.levels.rows[board.depth :], census.nodes_by_level, strict=False):
            counters.nodes_by_row[row] += nodes
        counters.nodes += census.nodes
        counters.steps += 2 * census.nodes  # each of them is placed and removed
        counters.solutions += census.solutions
        self._note_peak(board.depth + census.depth)
        self.closed += census.entered - 1  # the search pops the board itself
        return True


def folded_tree(at: Position, saved: SavedStack) -> Tree:
    """The path as a spine. Two steps a node turn the steps between siblings into exact sizes."""
    current = TreeNode()
    nodes, path = [current], set(at.path)
    if not saved.entries:  # the whole tree has been searched
        current.shape, current.size = Shape.SUBTREE, at.nodes
    for _board, row, branches, taken in saved.entries:
        parent, x = current, 0.0
        ends = [*taken[1:], at.step + 1]
        for column, step, end in reversed(list(zip(branches, taken, ends, strict=False))):
            node = parent.add(row, column, step)
            if column == EMPTY or (row, column) in path:
                current, node.step = node, min(step, at.step)
            else:
                node.shape, node.size = Shape.SUBTREE, (end - step) // 2
                x = node.x = (x or -0.5) - label_width(node.size)
            nodes.append(node)
    return folded(nodes, current, len(at.levels.rows))
