"""A run at one step, frozen: what the window, the reports and the exports are made from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from solver.levels import Levels
from solver.moves import COMPLETE, PLACE, Move, Position
from solver.puzzle import Cell, Puzzle

if TYPE_CHECKING:
    from solver.search import Search


class Ending(Enum):
    SOLVED = auto()
    ALL_FOUND = auto()  # the search went on past its last solution
    EXHAUSTED = auto()
    IMPOSSIBLE = auto()  # there is no room for the queens, so nothing was searched
    STEP_LIMIT = auto()
    TIME_LIMIT = auto()
    MEMORY = auto()
    GAVE_UP = auto()
    USER = auto()

    @property
    def status(self) -> str:
        if self in (Ending.SOLVED, Ending.ALL_FOUND):
            return "solved"
        return "no-solution" if self in (Ending.EXHAUSTED, Ending.IMPOSSIBLE) else "stopped"


@dataclass(frozen=True)
class Snapshot:
    levels: Levels
    strategy: type[Search]
    seed: int
    position: Position
    upcoming: Move | None  # None when the run is over
    tried_ahead: int  # cells that will be tried before the next step is made
    ending: Ending | None

    @property
    def puzzle(self) -> Puzzle:
        return self.levels.puzzle

    @property
    def step(self) -> int:
        return self.position.step

    @property
    def queens(self) -> tuple[Cell, ...]:
        return (*sorted(self.puzzle.pins), *self.position.path)

    @property
    def outcome(self) -> Ending:
        """How the run ends if it is left here."""
        return self.ending or Ending.USER

    def cells_ahead(self) -> list[Cell]:
        """The cells that will be tried and rejected before the next step."""
        scan = self.position.scan
        if scan is None or self.upcoming is None:
            return []
        rejected = self.tried_ahead - (self.upcoming[0] in (PLACE, COMPLETE))
        return [self.levels.scanned_cell(scan + index) for index in range(rejected)]
