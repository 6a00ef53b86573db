"""The frontier of breadth-first search, at six bytes a board."""

from array import array
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, Final, NamedTuple

from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.boards import ROOT, Board, Boards, Counters, OutOfMemory
from solver.queens.strategies.frontiers.walk import saved_frontier
from solver.queens.strategy import COMPLETE, PLACE, Position
from solver.search.events import DROP, GOAL
from solver.text.translation import N_, _
from solver.timeline.ending import Ending, Status, memory_budget
from solver.timeline.strategy import Waiting
from solver.timeline.tree import Shape, Tree, TreeNode, folded, label_width

BYTES_PER_BOARD: Final = 6
FIRST_ROOM: Final = 2**18  # boards, before NumPy is loaded and the whole budget is reserved

QUEUE_FULL: Final = Ending(
    Status.STOPPED,
    N_(
        "The queue has filled its memory budget of {budget}. "
        "Try dfs, which holds one path at a time."
    ),
    instead="dfs",
    is_limit=True,
)


class Store:
    """Boards as they were queued, each as its parent's number and a column.

    They stay after their turn: they are the ancestors of those still waiting, and going back in
    time needs them again. A replay writes what is there already, so every walk may share a store.
    """

    def __init__(self) -> None:
        self.parents: Any = array("I", [0])
        self.columns: Any = array("h", [EMPTY])
        self.is_reserved = False

    def put(self, number: int, parent: int, column: int) -> None:
        if number == len(self.columns):
            if number >= min(FIRST_ROOM, capacity()):
                self.reserve()
            else:
                self.parents.append(parent)
                self.columns.append(column)
        self.parents[number], self.columns[number] = parent, column

    def reserve(self) -> None:
        """The system gives the memory only as it is written."""
        import numpy as np

        if not self.is_reserved:
            parents, columns = (np.empty(capacity(), code).data for code in "Ih")
            parents[: len(self.parents)], columns[: len(self.columns)] = self.parents, self.columns
            self.parents, self.columns, self.is_reserved = parents, columns, True


def capacity() -> int:
    return memory_budget() // BYTES_PER_BOARD


class SavedQueue(NamedTuple):
    """The boards from number `head` to `tail` are waiting."""

    store: Store
    head: int = 0
    tail: int = 1
    level: int = 0  # of the board at the head
    level_end: int = 1  # the first board of the next level
    taken: int = 0  # of the head's branches
    board: Board = ROOT  # at the head


class Queue(Boards):
    # It may deal with many boards of the head's level at once.
    sweep: Callable[[], None] | None = None

    # As in `SavedQueue`.
    head: int
    tail: int
    level: int
    level_end: int

    def __bool__(self) -> bool:
        return self.head < self.tail

    def peek(self) -> Board:
        return self._line[-1]

    def next_child(self, board: Board) -> Board | None:
        if self._taken == len(self._branches):
            return None
        if self.tail >= self._capacity:
            raise OutOfMemory(QUEUE_FULL)
        self._taken += 1
        return self.child(
            board, self.levels.rows[self.level], self._branches[self._taken - 1], self.tail
        )

    def push(self, board: Board) -> None:
        self.store.put(self.tail, self.head, board.cell[1])
        self.tail += 1
        if self.tail - self.head > self.counters.most_held:
            self.counters.most_held += 1

    def pop(self) -> None:
        self.head += 1
        if self.sweep:
            self.sweep()
        if self.head == self.level_end:
            self.level, self.level_end = self.level + 1, self.tail
        if self:
            self.line_to(self.head)
        self._open(0)

    def line_to(self, number: int) -> list[Board]:
        """A board of the head's level and its ancestors, keeping those of the last one."""
        line, depth, missing = self._line, self.level, []
        while depth >= len(line) or line[depth].number != number:
            missing.append(number)
            number, depth = self.store.parents[number], depth - 1
        del line[depth + 1 :]
        for number in reversed(missing):
            row = self.levels.rows[len(line) - 1]
            line.append(self.child(line[-1], row, self.store.columns[number], number))
        return line

    def restore(self, saved: SavedQueue | None, counters: Counters) -> None:
        super().restore(saved, counters)
        saved = saved or SavedQueue(
            Store(), tail=int(0 < self.levels.missing <= len(self.levels.rows))
        )
        self.store, self.head, self.tail, self.level, self.level_end = saved[:5]
        self._line, self._capacity = saved.board.lineage(), capacity()
        self._open(saved.taken)

    def save(self) -> SavedQueue:
        place = self.head, self.tail, self.level, self.level_end
        return SavedQueue(self.store, *place, self._taken, self._line[-1])

    def waiting(self, most: int, base: int) -> Waiting:
        is_spent = self._taken == len(self._branches) and self.peek() in self.counters.shown
        boards = [
            (board.queens(), f"#{board.number}" if board.number and not self.levels.spare else "")
            for board in islice(self._boards(), most)
        ]
        return Waiting(_("Queue, oldest first"), self.tail - self.head, boards, int(is_spent))

    def after(self, event: int) -> Iterator[Board] | None:
        return self._boards() if event in (DROP, GOAL) else None

    def _boards(self) -> Iterator[Board]:
        return map(self._remembered, range(self.head, self.tail))

    @cached_property
    def _remembered(self) -> Callable[[int], Board]:
        return lru_cache(256)(self._numbered)  # a table names the same boards on line after line

    def _numbered(self, waiting: int) -> Board:
        numbers, board = [waiting], ROOT
        while numbers[-1]:
            numbers.append(self.store.parents[numbers[-1]])
        for row, number in zip(self.levels.rows, reversed(numbers[:-1]), strict=False):
            board = self.child(board, row, self.store.columns[number], number)
        return board

    def measure(self) -> tuple[int, int]:
        return self.level, self.tail - self.head

    def extremes(self, before: Position, saved: SavedQueue) -> list[tuple[int, int]]:
        record = [(self.level, self.counters.most_held)] * (
            self.counters.most_held > before.most_held
        )
        return [(saved.level, saved.tail - saved.head), self.measure(), *record]

    def has_children(self) -> bool:
        return bool(self._branches)

    def scan(self) -> tuple[int, int]:
        width, taken = self.levels.puzzle.columns, self._taken
        tried = self.levels.tried_up_to(self.level, self._branches[taken - 1]) if taken else 0
        return self.head * width + tried, self.level * width + tried

    def _open(self, taken: int) -> None:
        board, self._taken = self._line[-1], taken
        self._branches = (
            self.levels.branches(board.depth, board.placed, board.lines) if self else ()
        )


def path_and_levels(at: Position, saved: SavedQueue) -> Tree:
    """A large tree as the path to the head, beside the size of each level."""
    current = spine = TreeNode()
    nodes, shown = [current], iter(at.path)
    agree = True  # between two boards, the one on show shares only its first queens with the head
    for board in saved.board.lineage()[1:] if saved.head < saved.tail else ():
        spine = spine.add(*board.cell, 0)
        spine.exists = partial(_has_queued, board.number)
        nodes.append(spine)
        if board.cell[1] != EMPTY and (agree := agree and next(shown, None) == board.cell):
            current = spine
    if at.last and at.last[0] in (PLACE, COMPLETE):
        current = spine.add(*at.last[1:], at.step)
        nodes.append(current)
    for depth, row in enumerate(at.levels.rows, 1):
        if size := at.nodes_by_row[row]:
            x = -0.5 - label_width(size)
            nodes.append(TreeNode(None, row, shape=Shape.LEVEL, size=size, x=x, depth=depth))
    return folded(nodes, current, max(node.depth for node in nodes))


def _has_queued(number: int, at: Position) -> bool:
    saved: SavedQueue = saved_frontier(at)
    return saved.tail > number
