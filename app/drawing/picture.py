"""What a drawing of the board shows, with no thought yet of pixels."""

from dataclasses import dataclass, replace

from solver.queens.checking import Verdict
from solver.queens.levels import Levels
from solver.queens.local import MOST_CONFLICTS
from solver.queens.puzzle import Puzzle, attackers
from solver.queens.strategy import COMPLETE, PLACE, REMOVE, Position
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED, Status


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


def picture_of(snapshot: Position, base: int, tries: int = 0, shaded: bool = True) -> Picture:
    last, path = snapshot.last, snapshot.path
    picture = Picture(snapshot.levels, path, base)
    if snapshot.ending and snapshot.step and snapshot.status is not Status.STOPPED:
        return replace(picture, solved=snapshot.ending is SOLVED)
    reasons = snapshot.strategy.explain(snapshot, base, tries)
    return replace(
        picture,
        shaded=shaded and snapshot.ending is not SOLVED,
        newest=last[1:] if last and last[0] in (PLACE, COMPLETE) else None,
        put_back=reasons.put_back,
        lifted=last[1:] if last and last[0] == REMOVE and not snapshot.ending else None,
        start=None if last else snapshot.puzzle.start,
        row=reasons.row,
        dead_row=reasons.dead_row,
        rejected=reasons.rejected,
        conflicts=reasons.conflicts,
        examined=reasons.examined,
        solved=snapshot.ending is SOLVED,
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
