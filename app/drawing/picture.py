"""What a drawing of the board shows, with no thought yet of pixels."""

from dataclasses import dataclass, replace

from solver.checking import Verdict
from solver.levels import Levels
from solver.moves import COMPLETE, PLACE, REMOVE
from solver.puzzle import Cell, Puzzle, attackers
from solver.snapshot import Ending, Snapshot
from solver.strategies.bfs import BreadthFirst

MOST_CONFLICTS = 400  # more lines than this only make a smear


@dataclass(frozen=True)
class Picture:
    levels: Levels
    queens: tuple[Cell, ...]  # without the pins
    base: int = 1
    shaded: bool = False
    newest: Cell | None = None
    put_back: bool = False  # every queen but the newest only shows a queued board
    lifted: Cell | None = None
    start: Cell | None = None
    row: int | None = None
    dead_row: int | None = None
    rejected: tuple[Cell, ...] = ()
    conflicts: tuple[tuple[Cell, Cell], ...] = ()
    examined: Cell | None = None  # a line goes from it to each queen that attacks it
    suggested: Cell | None = None
    solved: bool = False

    @property
    def puzzle(self) -> Puzzle:
        return self.levels.puzzle

    def attackers(self, cell: Cell) -> list[Cell]:
        return attackers(cell, (*self.puzzle.pins, *self.queens))


def picture_of(
    snapshot: Snapshot, base: int, cells_visited: int = 0, shaded: bool = True
) -> Picture:
    last, path = snapshot.position.last, snapshot.position.path
    picture = Picture(snapshot.levels, path, base)
    if snapshot.ending and snapshot.step and snapshot.outcome.status != "stopped":
        return replace(picture, solved=snapshot.ending is Ending.SOLVED)
    explanation = snapshot.strategy.explain(snapshot, base)
    picture = replace(
        picture,
        shaded=shaded and snapshot.ending is not Ending.SOLVED,
        newest=last[1:] if last and last[0] in (PLACE, COMPLETE) else None,
        put_back=snapshot.strategy is BreadthFirst,
        lifted=last[1:] if last and last[0] == REMOVE and not snapshot.ending else None,
        start=None if last else snapshot.puzzle.start,
        row=explanation.row,
        dead_row=explanation.dead_row,
        rejected=explanation.rejected,
        conflicts=explanation.conflicts[:MOST_CONFLICTS],
        solved=snapshot.ending is Ending.SOLVED,
    )
    if not cells_visited:
        return picture
    visited = tuple(snapshot.cells_ahead()[:cells_visited])
    return replace(
        picture, rejected=visited, row=visited[-1][0], dead_row=None, examined=visited[-1]
    )


def picture_by_hand(levels: Levels, verdict: Verdict, base: int, shaded: bool = True) -> Picture:
    return Picture(
        levels,
        tuple(queen for queen in verdict.queens if queen not in levels.puzzle.pins),
        base,
        shaded=shaded and not verdict.valid,
        conflicts=verdict.attacks[:MOST_CONFLICTS],
        solved=verdict.valid,
    )
