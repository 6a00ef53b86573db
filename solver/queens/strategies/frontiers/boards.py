"""A node of the tree, and what a stack and a queue of them have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

from solver.queens.compiled.loader import Engine
from solver.queens.levels import EMPTY, Levels
from solver.queens.strategy import Position
from solver.text.cells import Cell
from solver.timeline.strategy import FOREVER, Goal, Hurry, Waiting


@dataclass(slots=True, eq=False)
class Board:
    """Its parent and one branch more. It never changes, so checkpoints share it."""

    parent: Board | None
    cell: Cell  # whose column is EMPTY where the row has been left so
    depth: int
    placed: int
    lines: int
    number: int = 0  # in a queue

    def lineage(self) -> list[Board]:
        boards = [self]
        while parent := boards[-1].parent:
            boards.append(parent)
        return boards[::-1]

    def queens(self) -> tuple[Cell, ...]:
        return tuple(board.cell for board in self.lineage() if board.cell[1] != EMPTY)


ROOT: Final = Board(None, (-1, EMPTY), 0, 0, 0)


class Counters:
    """A walk's counters. It counts what it shows, and a frontier adds what it has skipped."""

    def __init__(self, levels: Levels, at: Position | None = None, shown: Board = ROOT) -> None:
        self.steps, self.nodes = (at.step, at.nodes) if at else (0, 0)
        self.nodes_by_row = list(at.nodes_by_row) if at else [0] * levels.puzzle.rows
        self.solutions = at.solutions if at else int(levels.missing == 0)
        self.most_held = at.most_held if at else 1
        self.shown = shown.lineage()
        self.goal = Goal(0)

    def room(self) -> tuple[int, int]:
        """The steps and the nodes that may be skipped, leaving the last to the generator."""
        return self.goal.step - self.steps - 1, self.goal.nodes - self.nodes - 1


class OutOfMemory(Exception):
    """Its argument is the ending."""


class Boards(ABC):
    """The textbook's frontier, with the means to save it, restore it and hurry it."""

    def __init__(self, levels: Levels) -> None:
        self.levels = levels
        self.restore(None, Counters(levels))

    def is_goal(self, board: Board) -> bool:
        return board.placed == self.levels.missing

    def child(self, board: Board, row: int, column: int, number: int = 0) -> Board:
        if column == EMPTY:
            return Board(board, (row, column), board.depth + 1, board.placed, board.lines, number)
        lines = board.lines | self.levels.through[row] << column
        return Board(board, (row, column), board.depth + 1, board.placed + 1, lines, number)

    def restore(self, saved: Any, counters: Counters) -> None:
        """From what `save` gave, or from the start."""
        self.counters = counters

    @abstractmethod
    def save(self) -> object: ...

    @abstractmethod
    def waiting(self, most: int, base: int) -> Waiting: ...

    @abstractmethod
    def after(self, event: int) -> Iterator[Board] | None:
        """If this event ends a node's turn, the nodes that a textbook would now have waiting."""

    @abstractmethod
    def has_children(self) -> bool:
        """The board whose turn it is."""

    @abstractmethod
    def measure(self) -> tuple[int, int]:
        """The depth of the search, and the length of the frontier."""

    @abstractmethod
    def extremes(self, before: Position, saved: Any) -> list[tuple[int, int]]:
        """Measures between which all have lain since then."""

    def is_cut_off(self, board: Board) -> bool:
        """It is at a depth limit, so its children are not looked for."""
        return False

    def moves_to(self, board: Board) -> int:
        """The queens to lift and put back, to show it."""
        changes = set(self.counters.shown).symmetric_difference(board.lineage())
        return sum(each.cell[1] != EMPTY for each in changes)

    def scan(self) -> tuple[int, int] | None:
        """How many cells have been tried, and which is next, as `Levels.scanned_cell` counts."""
        return None

    def patience(self, hurry: Hurry) -> int:
        """How many steps to make at full speed before loading Numba, which takes half a second."""
        return FOREVER

    def kernel(self, hurry: Hurry) -> str | None:
        """Which one could help from here on."""
        return None

    def speed_up(self, engine: Engine, hurry: Hurry) -> None:
        raise NotImplementedError
