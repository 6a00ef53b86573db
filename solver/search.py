"""What every strategy has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

from solver.i18n import N_
from solver.levels import Levels
from solver.moves import Counters, Move, Position
from solver.narration import Explanation, plain_explanation
from solver.puzzle import Cell
from solver.snapshot import Ending, Snapshot


class Search(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    rules: ClassVar[tuple[str, ...]] = (N_("Place a queen."), N_("Lift a queen."))
    complete: ClassVar[bool] = False  # it walks a tree, and so finds every solution
    scans_cells: ClassVar[bool] = False  # it tries cells one by one, and counts them
    random_choices: ClassVar[bool] = False  # the seed matters

    def __init__(self, levels: Levels, seed: int = 0) -> None:
        self.levels = levels
        self.seed = seed
        self.ending = Ending.EXHAUSTED  # why `moves` ran out, once it has
        self._restore(None)

    def moves(self, start: Position | None = None) -> Iterator[Move]:
        """Every move from `start`, or from the beginning. It goes on past a solution."""
        self._restore(start)
        return self.search(start.cursor if start else None)

    @abstractmethod
    def search(self, cursor: Any) -> Iterator[Move]:
        """The algorithm. It updates `path` and the counters before it yields each move."""

    @abstractmethod
    def position(self, last: Move | None = None) -> Position:
        """Where the search stands; valid between any two moves."""

    @classmethod
    def explain(cls, snapshot: Snapshot, base: int) -> Explanation:
        """What has just happened, and why."""
        return plain_explanation(snapshot, base)

    def _restore(self, start: Position | None) -> None:
        counters = start.counters if start else self.no_work(self.levels)
        self.path: list[Cell] = list(start.path) if start else []
        self.steps = counters.steps
        self.nodes_by_row = list(counters.nodes_by_row)
        self.solutions = counters.solutions
        self.most_held = counters.most_held

    def _position(
        self, last: Move | None, cursor: Any, tried: int | None = None, scan: int | None = None
    ) -> Position:
        nodes = tuple(self.nodes_by_row)
        counters = Counters(self.steps, nodes, tried, self.solutions, self.most_held)
        return Position(tuple(self.path), counters, last, cursor, scan)

    @classmethod
    def no_work(cls, levels: Levels) -> Counters:
        tried = 0 if cls.scans_cells else None
        return Counters(0, (0,) * levels.puzzle.rows, tried, int(levels.missing == 0), 1)
