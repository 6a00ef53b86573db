"""A board of queens as a drawing."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QPainter

from app.grid.drawing import Drawing, SideColumn
from app.grid.layout import Layout
from app.look.theme import Theme
from app.queens.painter import Marks, draw_position, draw_squares
from solver.queens.checking import Verdict
from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.strategies.local.strategy import MOST_CONFLICTS
from solver.queens.strategy import COMPLETE, PLACE, REMOVE, Position, Reasons
from solver.queens.words.remarks import tried_cell
from solver.text.cells import Cell, cell_name
from solver.text.translation import _, pgettext
from solver.timeline.ending import SOLVED, Status


@dataclass(frozen=True)
class Picture(Marks, Drawing):
    base: int = 1
    has_hints: bool = True
    nodes_by_row: tuple[int, ...] | None = None

    @property
    def problem(self) -> Puzzle:
        return self.puzzle

    @property
    def row(self) -> int | None:  # type: ignore[override]
        return self.reasons.row

    @property
    def ground(self) -> object:
        return self.puzzle.blocked

    @property
    def side(self) -> SideColumn | None:
        if not self.reasons.counts_free:
            return (
                SideColumn(_("nodes"), self.nodes_by_row, as_bars=True)
                if self.nodes_by_row
                else None
            )
        filled, lines = dict(self.attacking), self.levels.lines_of(self.attacking)
        rows = range(self.puzzle.rows)
        free = [None if row in filled else self.levels.free(row, lines).bit_count() for row in rows]
        return SideColumn(pgettext("cells", "free"), free)

    def draw_ground(self, painter: QPainter, layout: Layout, theme: Theme) -> None:
        draw_squares(painter, layout, self.puzzle, theme)

    def draw_marks(
        self,
        painter: QPainter,
        layout: Layout,
        theme: Theme,
        motion: float = 1.0,
        pointed: Cell | None = None,
    ) -> None:
        pointed = pointed if self.has_hints else None
        draw_position(painter, layout, self, theme, motion, pointed or self.reasons.examined)

    def without_hints(self) -> "Picture":
        reasons = Reasons("", conflicts=self.reasons.conflicts, put_back=self.reasons.put_back)
        return replace(self, reasons=reasons, shaded=False, nodes_by_row=None, has_hints=False)

    def text(self) -> str:
        cells = "; ".join(
            cell_name(queen, self.base) for queen in sorted((*self.puzzle.pins, *self.queens))
        )
        return _("{size} board. Queens: {cells}.").format(size=self.puzzle.size, cells=cells or "–")

    def cell_text(self, cell: Cell) -> str:
        queens = (*self.puzzle.pins, *self.queens)
        text = tried_cell(self.puzzle, queens, cell, self.base)
        if not self.has_hints and not self.puzzle.is_blocked(cell):
            text = "" if cell in queens else cell_name(cell, self.base)
        if cell in queens:
            return _("Queen on {cell}.").format(cell=cell_name(cell, self.base)) + " " + text
        return text


def drawing_of(at: Position, base: int, tries: int = 0, shaded: bool = True) -> Picture:
    reasons = at.strategy.explain(at, base, tries)
    last = None if reasons.is_all_new else at.last
    bars = at.nodes_by_row if at.strategy.has_tree else None
    picture = Picture(at.levels, at.path, base=base, solved=at.ending is SOLVED, nodes_by_row=bars)
    if at.ending and at.step and at.status is not Status.STOPPED and not reasons.blamed:
        return replace(picture, reasons=Reasons("", counts_free=reasons.counts_free))
    return replace(
        picture,
        reasons=reasons,
        shaded=shaded and len(at.queens) < at.puzzle.queens and not reasons.numbers,
        newest=last[1:] if last and last[0] in (PLACE, COMPLETE) else None,
        lifted=last[1:] if last and last[0] == REMOVE and not at.ending and not tries else None,
        start=None if at.step or at.path else at.puzzle.start,
    )


def picture_by_hand(levels: Levels, verdict: Verdict, base: int, shaded: bool = True) -> Picture:
    return Picture(
        levels,
        tuple(queen for queen in verdict.queens if queen not in levels.puzzle.pins),
        Reasons("", conflicts=verdict.attacks[:MOST_CONFLICTS]),
        shaded=shaded and not verdict.valid,
        solved=verdict.valid,
        base=base,
    )
