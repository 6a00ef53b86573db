"""The frontier of breadth-first search, at six bytes a board."""

from array import array
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Final, NamedTuple

from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.frontier import (
    BoardFrontier,
    Counters,
    Extent,
    OutOfMemory,
    Scan,
    TreeSnapshot,
)
from solver.search.events import DROP, GOAL
from solver.text.translation import N_, _
from solver.timeline.ending import Ending, Status, memory_budget
from solver.timeline.frontier import FrontierPictures, PicturedNode

if TYPE_CHECKING:
    Numbers = array[int] | memoryview

BYTES_PER_BOARD: Final = 6
FIRST_ROOM: Final = 2**18  # After so many boards, NumPy is loaded and the whole budget reserved.
QUEUE_FULL: Final = Ending(
    Status.STOPPED,
    N_(
        "The queue has filled its memory budget of {budget}. "
        "Try dfs, which holds one path at a time."
    ),
    better_strategy="dfs",
    is_limit=True,
)


def capacity() -> int:
    """Return how many boards fit in the memory budget."""
    return memory_budget() // BYTES_PER_BOARD


class Store:
    """The boards as they were queued, each as its parent's number and a column.

    They stay after their turn: they are the ancestors of those still waiting, and going back in
    time needs them again. A replay writes what is there already, so every walk may share a store.
    """

    def __init__(self) -> None:
        self.parents: Numbers = array("I", [0])
        self.columns: Numbers = array("h", [EMPTY])

    def put(self, number: int, parent: int, column: int) -> None:
        if number == len(self.columns):
            self._grow()
        self.parents[number] = parent
        self.columns[number] = column

    def _grow(self) -> None:
        is_small = len(self.columns) < min(FIRST_ROOM, capacity())
        if is_small and isinstance(self.parents, array) and isinstance(self.columns, array):
            self.parents.append(0)
            self.columns.append(0)
        else:
            self.reserve()

    def reserve(self) -> None:
        """Take the whole budget. The system gives the memory only as it is written."""
        import numpy as np

        if isinstance(self.parents, array):
            parents = np.empty(capacity(), "I").data
            columns = np.empty(capacity(), "h").data
            parents[: len(self.parents)] = self.parents
            columns[: len(self.columns)] = self.columns
            self.parents, self.columns = parents, columns


class SavedQueue(NamedTuple):
    """A queue at one moment. The boards from number `head` up to `tail` are waiting."""

    store: Store
    head: int = 0
    tail: int = 1
    level: int = 0  # This is the level of the board at the head.
    level_end: int = 1  # This is the first board of the next level.
    taken: int = 0  # So many of the head's branches have been taken.
    board: Board = ROOT  # This one is at the head.

    @property
    def length(self) -> int:
        return self.tail - self.head


QueueSnapshot = TreeSnapshot[SavedQueue]


class Queue(BoardFrontier[SavedQueue]):
    """Only the board at the head exists as an object. The others are rebuilt from the store."""

    # This may give many boards of the head's level their turn at once.
    sweep: Callable[[], None] | None = None
    head: int
    tail: int
    level: int
    level_end: int

    def __bool__(self) -> bool:
        return self.head < self.tail

    def peek(self) -> Board:
        return self._lineage[-1]

    def next_child(self, board: Board) -> Board | None:
        if self._taken == len(self._columns):
            return None
        if self.tail >= self._capacity:
            raise OutOfMemory(QUEUE_FULL)
        column = self._columns[self._taken]
        self._taken += 1
        return self.child(board, self.levels.rows[self.level], column, self.tail)

    def push(self, board: Board) -> None:
        self.store.put(self.tail, self.head, board.column)
        self.tail += 1
        if self.tail - self.head > self.counters.most_held:
            self.counters.most_held += 1

    def pop(self) -> None:
        self.head += 1
        if self.sweep:
            self.sweep()
        if self.head == self.level_end:
            self.level += 1
            self.level_end = self.tail
        if self:
            self.lineage_of(self.head)
        self._open_head(0)

    def lineage_of(self, number: int) -> list[Board]:
        """Return a board of the head's level after its ancestors, reusing those of the last one."""
        lineage, depth = self._lineage, self.level
        missing = []
        while depth >= len(lineage) or lineage[depth].number != number:
            missing.append(number)
            number = self.store.parents[number]
            depth -= 1
        del lineage[depth + 1 :]
        for number in reversed(missing):
            row = self.levels.rows[len(lineage) - 1]
            lineage.append(self.child(lineage[-1], row, self.store.columns[number], number))
        return lineage

    def restore(self, saved: SavedQueue | None, counters: Counters) -> None:
        super().restore(saved, counters)
        if saved is None:
            has_a_tree = 0 < self.levels.missing <= len(self.levels.rows)
            saved = SavedQueue(Store(), tail=1 if has_a_tree else 0)
        self.store = saved.store
        self.head = saved.head
        self.tail = saved.tail
        self.level = saved.level
        self.level_end = saved.level_end
        self._lineage = saved.board.lineage()
        self._capacity = capacity()
        self._open_head(saved.taken)

    def save(self) -> SavedQueue:
        return SavedQueue(
            self.store, self.head, self.tail, self.level, self.level_end, self._taken, self.peek()
        )

    def _open_head(self, taken: int) -> None:
        board = self._lineage[-1]
        self._taken = taken
        self._columns = self.levels.branches(board.depth, board.placed, board.lines) if self else ()

    def pictures(self, most: int, base: int) -> FrontierPictures:
        nodes = []
        for board in islice(self._waiting(), most):
            # An empty row takes a number in the store, but it is no node of the tree.
            has_its_node_number = board.number > 0 and self.levels.spare == 0
            note = f"#{board.number}" if has_its_node_number else ""
            nodes.append(PicturedNode(board.queens(), note))
        is_spent = self._taken == len(self._columns) and self.peek() in self.counters.shown
        title = _("Queue, oldest first")
        return FrontierPictures(title, self.tail - self.head, nodes, 1 if is_spent else 0)

    def waiting_after(self, event: int) -> Iterator[Board] | None:
        return self._waiting() if event in (DROP, GOAL) else None

    def _waiting(self) -> Iterator[Board]:
        return map(self._cached_board, range(self.head, self.tail))

    @cached_property
    def _cached_board(self) -> Callable[[int], Board]:
        return lru_cache(256)(self._board)  # A table names the same boards on line after line.

    def _board(self, number: int) -> Board:
        numbers = []
        while number:
            numbers.append(number)
            number = self.store.parents[number]
        board = ROOT
        for row, number in zip(self.levels.rows, reversed(numbers), strict=False):
            board = self.child(board, row, self.store.columns[number], number)
        return board

    def extent(self) -> Extent:
        return Extent(self.level, self.tail - self.head)

    def extents_since(self, before: QueueSnapshot) -> list[Extent]:
        extents = [Extent(before.frontier.level, before.frontier.length), self.extent()]
        if self.counters.most_held > before.most_held:
            extents.append(Extent(self.level, self.counters.most_held))
        return extents

    def has_children(self) -> bool:
        return bool(self._columns)

    def scan(self) -> Scan:
        width = self.levels.puzzle.columns
        at_the_head = 0
        if self._taken:
            at_the_head = self.levels.tried_up_to(self.level, self._columns[self._taken - 1])
        return Scan(self.head * width + at_the_head, self.level * width + at_the_head)
