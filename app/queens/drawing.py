"""A board of queens as a drawing."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QMargins
from PySide6.QtGui import QPainter

from app.board.drawing import Projection
from app.grid.drawing import GridDrawing
from app.look.theme import Theme
from app.queens import row_figures
from app.queens.painter import Position, draw_position, draw_squares
from solver.queens.checking import Verdict
from solver.queens.levels import Levels
from solver.queens.masks import has_column
from solver.queens.puzzle import Puzzle
from solver.queens.snapshot import REMOVE, QueensSnapshot
from solver.queens.strategies.local.narration import MOST_CONFLICTS
from solver.queens.strategies.strategy import QueensStrategy
from solver.queens.words.narration import Marks
from solver.queens.words.remarks import describe_cell
from solver.text.cells import Cell, cell_name
from solver.text.translation import _
from solver.timeline.ending import SOLVED, Status


@dataclass(frozen=True)
class QueensDrawing(Position, GridDrawing):
    """A position, with the size of each row's domain or its number of nodes beside it."""

    base: int = 1
    has_hints: bool = True
    nodes_by_row: tuple[int, ...] = ()

    @property
    def problem(self) -> Puzzle:
        return self.puzzle

    @property
    def marked_row(self) -> int | None:
        return self.marks.row

    @property
    def ground(self) -> object:
        return self.puzzle.blocked

    def margins(self, unit: float) -> QMargins:
        margins = super().margins(unit)
        if self.marks.domains is not None:
            margins.setRight(row_figures.DOMAINS_WIDTH)
        return margins

    @property
    def spare_margin(self) -> int:
        return row_figures.BARS_WIDTH if self.nodes_by_row and self.marks.domains is None else 0

    def draw_ground(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        draw_squares(painter, self.layout(projection), self.puzzle, theme)

    def draw_marks(
        self,
        painter: QPainter,
        projection: Projection,
        theme: Theme,
        motion: float = 1.0,
        pointed: Cell | None = None,
    ) -> None:
        examined = pointed if pointed and self.has_hints else self.marks.examined
        draw_position(painter, self.layout(projection), self, theme, motion, examined)

    def draw_margins(
        self, painter: QPainter, projection: Projection, theme: Theme, backing: str
    ) -> None:
        super().draw_margins(painter, projection, theme, backing)
        if self.marks.domains is not None:
            row_figures.draw_domain_sizes(
                painter, self.layout(projection), self.marks.domains, theme
            )

    def draw_spare_margin(self, painter: QPainter, projection: Projection, theme: Theme) -> None:
        row_figures.draw_bars(painter, self.layout(projection), self.nodes_by_row, theme)

    def without_hints(self) -> "QueensDrawing":
        marks = Marks(conflicts=self.marks.conflicts, are_put_back=self.marks.are_put_back)
        return replace(self, marks=marks, shaded=False, nodes_by_row=(), has_hints=False)

    def text(self) -> str:
        queens = sorted((*self.puzzle.pins, *self.queens))
        cells = "; ".join(cell_name(queen, self.base) for queen in queens)
        return _("{size} board. Queens: {cells}.").format(size=self.puzzle.size, cells=cells or "–")

    def place_text(self, place: Cell) -> str:
        queens, name = (*self.puzzle.pins, *self.queens), cell_name(place, self.base)
        sentences = [_("Queen on {cell}.").format(cell=name)] if place in queens else []
        if self.has_hints or self.puzzle.is_blocked(place):
            sentences.append(describe_cell(self.puzzle, queens, place, self.base))
        if self._is_free_but_pruned(place):
            sentences.append(_("But arc consistency has removed it from its row's domain."))
        return " ".join(sentences) or name

    def _is_free_but_pruned(self, cell: Cell) -> bool:
        row, column = cell
        if not self.marks.domains or row not in self.marks.domains:
            return False
        free = self.levels.free(row, self.levels.lines_of(self.attacking))
        return has_column(free & ~self.marks.domains[row], column)


def drawing_of(
    snapshot: QueensSnapshot, base: int, tries: int = 0, shaded: bool = True
) -> QueensDrawing:
    """Return the board of a step, with the marks that go with its sentence."""
    strategy = snapshot.strategy
    assert isinstance(strategy, QueensStrategy)
    marks = strategy.narrator.explain(snapshot, base, tries).marks
    drawing = QueensDrawing(
        snapshot.levels,
        snapshot.path,
        solved=snapshot.ending is SOLVED,
        base=base,
        nodes_by_row=snapshot.nodes_by_row if strategy.tree else (),
    )
    has_an_answer = snapshot.step > 0 and snapshot.status is not Status.STOPPED
    if has_an_answer and not marks.blamed:  # The last board is left clean, in the same margins.
        return replace(drawing, marks=Marks(domains=None if marks.domains is None else {}))
    if marks.trying:
        queens = (*snapshot.path, marks.trying)
        return replace(drawing, queens=queens, marks=marks, shaded=shaded, newest=marks.trying)
    last = None if marks.are_all_new else snapshot.last
    is_lift_shown = last and last.kind == REMOVE and not snapshot.ending and not tries
    is_whole = len(snapshot.queens) >= snapshot.puzzle.queens
    shows_start = snapshot.step == 0 and not snapshot.path and strategy.uses_start
    return replace(
        drawing,
        marks=marks,
        shaded=shaded and not is_whole and not marks.attack_counts,
        newest=last.cell if last and last.makes_a_node else None,
        lifted=last.cell if last and is_lift_shown else None,
        start=snapshot.puzzle.start if shows_start else None,
    )


def drawing_by_hand(levels: Levels, verdict: Verdict, base: int, shaded: bool) -> QueensDrawing:
    """Return a board whose queens are not the run's, with a line between each two that attack."""
    return QueensDrawing(
        levels,
        tuple(queen for queen in verdict.queens if queen not in levels.puzzle.pins),
        Marks(conflicts=verdict.attacks[:MOST_CONFLICTS]),
        shaded=shaded and not verdict.valid,
        solved=verdict.valid,
        base=base,
    )
