"""Breadth-first search: the same tree as `dfs`, level by level, through a queue."""

from array import array
from collections.abc import Iterator
from functools import cache
from typing import Final, NamedTuple

from solver import narration
from solver.i18n import N_
from solver.levels import EMPTY, Levels
from solver.moves import COMPLETE, PLACE, PUT_BACK, REMOVE, Move, Position
from solver.puzzle import Cell
from solver.search import Search
from solver.snapshot import Ending, Snapshot

BYTES_PER_BOARD: Final = 6


@cache
def memory_budget() -> int:
    import psutil  # only this strategy pays for the import

    return min(2**30, psutil.virtual_memory().total // 4)


class Queue(NamedTuple):
    """The cursor. Boards are numbered as queued; those from `head` to `tail` are waiting."""

    head: int = 0
    tail: int = 1
    level: int = 0  # of the board at the head
    level_end: int = 1  # the first board of the next level
    branches_taken: int = 0
    cells_tried: int = 0
    lineage: tuple[tuple[int, int], ...] = ()  # number and branch of the head and its ancestors


class BreadthFirst(Search):
    name = "bfs"
    title = N_("Breadth-first (BFS)")
    summary = N_("Sweeps the tree level by level, keeping a queue of boards.")
    rules = (
        N_("Take the oldest board from the queue."),
        N_("Place a queen on the next safe cell of its row."),
        N_("If that is no solution, queue the new board and lift the queen."),
    )
    complete = True
    scans_cells = True

    # As in `Queue`.
    head: int
    tail: int
    level: int
    level_end: int
    branches_taken: int
    cells_tried: int

    def __init__(self, levels: Levels, seed: int = 0) -> None:
        super().__init__(levels, seed)
        # A board is its parent plus one branch. Boards stay after their turn: they are the
        # ancestors of those still waiting, and going back in time needs them again.
        self.parents = array("I", [0])
        self.columns = array("h", [EMPTY])

    def search(self, cursor: Queue | None) -> Iterator[Move]:
        levels, path = self.levels, self.path
        capacity = memory_budget() // BYTES_PER_BOARD
        while self.head < self.tail:
            board, lines = self._board_at_head()
            if path != board:
                yield from self._show(board)
            row = levels.rows[self.level]
            branches = levels.branches(self.level, len(board), lines)
            for column in branches[self.branches_taken :]:
                if self.tail >= capacity:
                    self.ending = Ending.MEMORY
                    return
                self.branches_taken += 1
                self.cells_tried = levels.tried_up_to(self.level, column)
                if column == EMPTY:
                    self._enqueue(column)
                    continue
                path.append((row, column))
                self.steps += 1
                self.nodes_by_row[row] += 1
                if len(path) == levels.missing:
                    self.solutions += 1
                    yield COMPLETE, row, column
                else:
                    self._enqueue(column)
                    yield PLACE, row, column
                path.pop()
                self.steps += 1
                yield REMOVE, row, column
            self._dequeue()
        yield from self._show([])

    def _board_at_head(self) -> tuple[list[Cell], int]:
        """Its queens, from the top, and their lines."""
        parents, columns, through = self.parents, self.columns, self.levels.through
        queens, lines, board = [], 0, self.head
        for row in reversed(self.levels.rows[: self.level]):
            if (column := columns[board]) != EMPTY:
                queens.append((row, column))
                lines |= through[row] << column
            board = parents[board]
        queens.reverse()
        return queens, lines

    def _show(self, board: list[Cell]) -> Iterator[Move]:
        """Lift queens back to those that both boards begin with, then put the others back."""
        path = self.path
        while path != board[: len(path)]:
            row, column = path.pop()
            self.steps += 1
            yield REMOVE, row, column
        for row, column in board[len(path) :]:
            path.append((row, column))
            self.steps += 1
            yield PUT_BACK, row, column

    def _enqueue(self, column: int) -> None:
        if self.tail == len(self.parents):  # else this is a replay, and the board is there
            self.parents.append(self.head)
            self.columns.append(column)
        self.tail += 1
        if self.tail - self.head > self.most_held:
            self.most_held += 1

    def _dequeue(self) -> None:
        self.head += 1
        self.branches_taken = self.cells_tried = 0
        if self.head == self.level_end:
            self.level += 1
            self.level_end = self.tail

    def _restore(self, start: Position | None) -> None:
        super()._restore(start)
        cursor: Queue = start.cursor if start else Queue()
        self.head = cursor.head
        self.tail = cursor.tail
        self.level = cursor.level
        self.level_end = cursor.level_end
        self.branches_taken = cursor.branches_taken
        self.cells_tried = cursor.cells_tried

    def position(self, last: Move | None = None) -> Position:
        lineage, board = [], self.head if self.head < self.tail else 0
        while board:
            lineage.append((board, self.columns[board]))
            board = self.parents[board]
        place = self.head, self.tail, self.level, self.level_end
        cursor = Queue(*place, self.branches_taken, self.cells_tried, tuple(reversed(lineage)))
        width = self.levels.puzzle.columns
        tried, scan = self.head * width, self.level * width
        return self._position(last, cursor, tried + self.cells_tried, scan + self.cells_tried)

    @classmethod
    def explain(cls, snapshot: Snapshot, base: int) -> narration.Explanation:
        return narration.breadth_first(snapshot, base)
