"""The genetic search's population, and how one child came from two parents."""

from collections.abc import Sequence
from math import comb
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.queens.drawing import QueensDrawing
from app.shell.panels.panel import Panel
from app.shell.panels.tiles import NOTE, Tile, draw_tiles, tile_boxes
from app.shell.state.workbench import Workbench
from app.shell.widgets.parts import column_in, label, worded
from app.shell.widgets.scrolling import scrolled
from solver.queens.strategies.local.population import Member
from solver.queens.strategies.local.snapshot import LocalSnapshot
from solver.text.translation import N_, _, number

MOST_QUEENS: Final = 2000  # All the small boards together have no more.
MOST_TILES: Final = 80
FAMILY_SIDE: Final = 84  # This side and the next are in pixels.
MEMBER_SIDE: Final = 58


class _Tiles(QWidget):
    """It shows as many small boards as fit."""

    def __init__(self, bench: Workbench, side: int) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._bench = bench
        self._side = side
        self._total = 0
        self.setMinimumHeight(side + NOTE + 4)

    def show_tiles(self, tiles: list[Tile], total: int) -> None:
        self.tiles = tiles
        self._total = total
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(-4, 2, 4, 0)
        side = self._side
        if self._total <= 3:  # A family is always seen whole.
            side = min(side, int(area.width() - 6) // 3 - 10)
        boxes = tile_boxes(area, side)[: max(len(self.tiles), 2)]
        with QPainter(self) as painter:
            draw_tiles(painter, boxes, self.tiles, self._total, self._bench.theme)


class PopulationPanel(Panel):
    """It shows the best child with its parents, and then the generation, the fittest first."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        worded(self, "generation", accessibleName=N_("Population"))
        self.members: Sequence[Member] = ()
        self._family_heading = label(
            role="note", wrap=True, text=N_("The best child. Framed: its mutation.")
        )
        self._family = _Tiles(bench, FAMILY_SIDE)
        self._heading = label(role="note", wrap=True)
        self._generation = _Tiles(bench, MEMBER_SIDE)
        self._generation.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        content = worded(QWidget(), "content")
        column = column_in(content, margin=4, spacing=2)
        for widget in (self._family_heading, self._family, self._heading, self._generation):
            column.addWidget(widget)
        column_in(self).addWidget(scrolled(content, N_("Population")))

    @property
    def family(self) -> list[Tile]:
        return self._family.tiles

    def refresh(self) -> None:
        snapshot = self.bench.player.frame.main
        if not isinstance(snapshot, LocalSnapshot):
            return
        self.members = snapshot.population
        family = self._family_of(snapshot) if snapshot.previous_population else []
        self._family.show_tiles(family, len(family))
        self._family.setVisible(bool(family))
        self._family_heading.setVisible(bool(family))
        self.setAccessibleDescription("; ".join(tile.note for tile in family))

        queens = snapshot.puzzle.queens
        heading = _("Fitness: the pairs that do not attack, of {most}")
        self._heading.setText(heading.format(most=number(comb(queens, 2))))
        drawn = self.members[: min(max(MOST_QUEENS // queens, 2), MOST_TILES)]
        tiles = [
            Tile(QueensDrawing(snapshot.levels, member.queens), number(member.fitness), rank == 0)
            for rank, member in enumerate(drawn)
        ]
        self._generation.show_tiles(tiles, len(self.members))

    def _family_of(self, snapshot: LocalSnapshot) -> list[Tile]:
        child = next(member for member in snapshot.population if member.parents)
        mother, father = (snapshot.previous_population[rank] for rank in child.parents)
        her_last_row, _column = mother.queens[child.cut - 1]
        hers = range(her_last_row + 1), self.bench.theme.newest
        his = range(her_last_row + 1, snapshot.puzzle.rows), self.bench.theme.route
        inherited = {*mother.queens[: child.cut], *father.queens}
        mutation = next((queen for queen in child.queens if queen not in inherited), None)
        return [
            Tile(
                QueensDrawing(snapshot.levels, member.queens, bands=bands, framed=framed),
                f"{name}: {number(member.fitness)}",
            )
            for member, name, bands, framed in (
                (mother, _("mother"), (hers,), None),
                (father, _("father"), (his,), None),
                (child, _("child"), (hers, his), mutation),
            )
        ]
