"""Every panel that there is, and which of them have something to show now."""

from typing import Final

from PySide6.QtWidgets import QWidget

from app.shell.game.game import GamePanel
from app.shell.panels.chart import ChartPanel
from app.shell.panels.code import CodePanel
from app.shell.panels.frontier import FrontierPanel
from app.shell.panels.legend import LegendPanel
from app.shell.panels.tree import TreePanel
from app.shell.session import Session
from solver.text.translation import N_

SAFE_IN_PRACTICE: Final = ("tree", "legend")  # The others would give the answer away.


class Catalogue:
    """The catalogue lists the panels that all games share, and those of the game on show."""

    def __init__(self, session: Session) -> None:
        self._session = session

        def always() -> bool:
            return True

        def has_tree() -> bool:
            return session.player.frame.main.strategy.tree is not None

        def has_frontier() -> bool:
            return session.player.frame.main.strategy.frontier is not None

        def is_marking() -> bool:
            return session.marked_class is not None and session.marked_class.task.hides_the_run()

        self.common: Final = {
            "tree": GamePanel(N_("Tree"), lambda: TreePanel(session), has_tree, "Ctrl+2"),
            "code": GamePanel(N_("Code"), lambda: CodePanel(session), always, "Ctrl+5"),
            "frontier": GamePanel(
                N_("Frontier"), lambda: FrontierPanel(session), has_frontier, "Ctrl+6"
            ),
            "chart": GamePanel(N_("Chart"), lambda: ChartPanel(session), always, "Ctrl+8"),
            "class": GamePanel(
                N_("Class"),
                self._class_panel,
                lambda: session.marked_class is not None,
                comes_forward=True,
                takes_over=is_marking,
            ),
            "legend": GamePanel(N_("Legend"), lambda: LegendPanel(session), always, "Ctrl+7"),
        }

    def all(self) -> dict[str, GamePanel]:
        """Return the panels of the game on show, in the order of their tabs."""
        panels = self.common | self._session.game.panels
        panels["legend"] = panels.pop("legend")  # This moves it to the end.
        return panels

    def available(self) -> list[str]:
        """Return the names of those that have something to show."""
        panels = self.all()
        for name, panel in panels.items():
            if panel.takes_over and panel.takes_over():
                return [name]
        names = [name for name, panel in panels.items() if panel.has_content()]
        if self._session.is_asking:
            return [name for name in names if name in SAFE_IN_PRACTICE]
        return names

    def make(self, name: str) -> QWidget:
        return self.all()[name].make()

    def _class_panel(self) -> QWidget:
        from app.shell.panels.class_table import ClassPanel

        return ClassPanel(self._session)
