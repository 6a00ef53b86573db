"""The genetic search's population, and how one child came from two parents."""

from math import comb

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from app.queens.picture import Picture
from app.shell.panels.panel import Panel
from app.shell.panels.tiles import NOTE, Tile, draw_heading, draw_tiles, tile_boxes
from app.shell.state.workbench import Workbench
from app.shell.widgets.parts import worded
from solver.queens.strategies.genetic import Genetic, Member
from solver.text.translation import N_, _, number

MOST_QUEENS = 2000  # in all the small boards together


class PopulationPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        worded(self, "generation", accessibleName=N_("Population"))
        self.family: list[Tile] = []
        self.members: list[Member] = []

    def refresh(self) -> None:
        at = self.bench.player.frame.main
        if isinstance(strategy := at.strategy, Genetic) and strategy.generations:
            self.members = strategy.generations[at.step]
            self.family = self._family(strategy, at.step) if at.step else []
            self.setAccessibleDescription("; ".join(tile.note for tile in self.family))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        strategy, theme, area = (
            self.bench.player.frame.main.strategy,
            self.bench.theme,
            QRectF(self.rect()),
        )
        if not isinstance(strategy, Genetic):
            return
        side = int(min(max((area.width() - 42) / 3, 40), 130, area.height() / 3.2))
        with QPainter(self) as painter:
            if self.family:
                draw_heading(painter, area, _("The best child. Framed: its mutation."), theme)
                boxes = tile_boxes(area.adjusted(0, NOTE + 8, 99, 0), side)[:3]
                draw_tiles(painter, boxes, self.family, 3, theme)
                area.setTop(boxes[0].bottom() + 4)
            heading = _("Fitness: the pairs that do not attack, of {most}")
            draw_heading(
                painter, area, heading.format(most=number(comb(strategy.puzzle.queens, 2))), theme
            )
            boxes = tile_boxes(area.adjusted(0, NOTE + 8, 0, 0), 58)
            boxes = boxes[: max(MOST_QUEENS // strategy.puzzle.queens, 2)]
            tiles = [
                Tile(Picture(strategy.levels, each.queens), number(each.fitness), not index)
                for index, each in enumerate(self.members[: len(boxes)])
            ]
            draw_tiles(painter, boxes, tiles, len(self.members), theme)

    def _family(self, strategy: Genetic, step: int) -> list[Tile]:
        child = next(each for each in self.members if each.parents)
        mother, father = (strategy.generations[step - 1][at] for at in child.parents)
        line = mother.queens[child.cut - 1][0] + 1
        hers, his = (
            (range(line), self.bench.theme.newest),
            (range(line, strategy.puzzle.rows), self.bench.theme.route),
        )
        mutation = next(iter({*child.queens} - {*mother.queens[: child.cut], *father.queens}), None)
        return [
            Tile(
                Picture(strategy.levels, each.queens, bands=bands, framed=framed),
                f"{name}: {number(each.fitness)}",
            )
            for each, name, bands, framed in (
                (mother, _("mother"), (hers,), None),
                (father, _("father"), (his,), None),
                (child, _("child"), (hers, his), mutation),
            )
        ]
