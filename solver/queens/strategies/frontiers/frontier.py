"""What a stack and a queue of boards have in common, and the snapshot of a search that has one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from solver.queens.levels import EMPTY, Levels
from solver.queens.snapshot import PLACE, PUT_BACK, REMOVE, Move, QueensSnapshot
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.timeline.ending import Ending
from solver.timeline.frontier import FrontierPictures
from solver.timeline.walk import StopAt

Saved = TypeVar("Saved")


@dataclass(frozen=True, kw_only=True)
class TreeSnapshot(QueensSnapshot, Generic[Saved]):
    """A tree search at one step. It holds all that is needed to go on from there."""

    frontier: Saved
    board: Board  # This one is on show.
    upcoming: Move | None = None
    # These cells are tried in vain before the next step. They are numbered as `Levels` does it.
    scans_ahead: range = range(0)

    @property
    def is_dead_end(self) -> bool:
        """Tell whether a queen has just come down, and is the next to be lifted."""
        if self.last is None or self.upcoming is None:
            return False
        return self.last.kind in (PLACE, PUT_BACK) and self.upcoming.kind == REMOVE


class Counters:
    """A walk's counters. The walk counts what it shows, and compiled code adds what it skips."""

    def __init__(self, levels: Levels, snapshot: TreeSnapshot[Any] | None = None) -> None:
        if snapshot is None:
            self.steps = self.nodes = 0
            self.nodes_by_row = [0] * levels.puzzle.rows
            self.solutions = 1 if levels.missing == 0 else 0
            self.most_held = 1
            self.shown = [ROOT]  # This is the board on show, after its ancestors.
        else:
            self.steps, self.nodes = snapshot.step, snapshot.nodes
            self.nodes_by_row = list(snapshot.nodes_by_row)
            self.solutions = snapshot.solutions
            self.most_held = snapshot.most_held
            self.shown = snapshot.board.lineage()
        self.stop = StopAt(0)

    @property
    def steps_to_spare(self) -> int:
        """Return how many steps may be skipped. The last is always left to the generator."""
        return self.stop.step - self.steps - 1

    @property
    def nodes_to_spare(self) -> int:
        return self.stop.nodes - self.nodes - 1


class Scan(NamedTuple):
    """How far a search has got with trying cells one by one."""

    tried: int
    next_cell: int  # It is numbered as in `Levels.scanned_cell`.


class Extent(NamedTuple):
    """The two figures of a tree search's chart."""

    depth: int
    length: int  # This is the frontier's.


class OutOfMemory(Exception):
    """The frontier has filled its budget."""

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self.ending = ending


class BoardFrontier(ABC, Generic[Saved]):
    """The textbook's frontier, with the means to save it, restore it and show it."""

    def __init__(self, levels: Levels) -> None:
        self.levels = levels
        self.restore(None, Counters(levels))

    def is_goal(self, board: Board) -> bool:
        return board.placed == self.levels.missing

    def child(self, board: Board, row: int, column: int, number: int = 0) -> Board:
        if column == EMPTY:
            return Board(board, row, column, board.depth + 1, board.placed, board.lines, number)
        lines = board.lines | self.levels.through[row] << column
        return Board(board, row, column, board.depth + 1, board.placed + 1, lines, number)

    def restore(self, saved: Saved | None, counters: Counters) -> None:
        """Go back to what `save` returned or, with None, to the beginning."""
        self.counters = counters

    @abstractmethod
    def save(self) -> Saved: ...

    @abstractmethod
    def pictures(self, most: int, base: int) -> FrontierPictures:
        """Return its first boards, for the window."""

    @abstractmethod
    def waiting_after(self, event: int) -> Iterator[Board] | None:
        """Return the boards that a textbook would have waiting, if this event ends a turn."""

    @abstractmethod
    def has_children(self) -> bool:
        """Tell whether the board whose turn it is has any child."""

    @abstractmethod
    def extent(self) -> Extent: ...

    @abstractmethod
    def extents_since(self, before: TreeSnapshot[Saved]) -> list[Extent]:
        """Return some extents, between which all have lain since an earlier snapshot."""

    def is_cut_off(self, board: Board) -> bool:
        """Tell whether a board is at a depth limit, so that its children are not looked for."""
        return False

    def moves_to_show(self, board: Board) -> int:
        """Return how many queens must be lifted and put back, to show a board."""
        changes = set(self.counters.shown).symmetric_difference(board.lineage())
        return sum(each.column != EMPTY for each in changes)

    def scan(self) -> Scan | None:
        """Return how far it has tried cells, or None if it does not try them one by one."""
        return None
