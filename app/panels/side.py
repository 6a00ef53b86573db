"""The tabs that hold the panels."""

from typing import Final

from PySide6.QtWidgets import QTabWidget

from app.panels.solutions import SolutionsPanel
from app.panels.steps import StepsPanel
from app.panels.trace import TracePanel
from app.panels.tree import TreePanel
from app.state.session import Session
from app.widgets.parts import ARROWS, by_tab_only, worded
from solver.i18n import N_, _

PANELS: Final = (
    (N_("Steps"), StepsPanel),
    (N_("Tree"), TreePanel),
    (N_("Trace"), TracePanel),
    (N_("Solutions"), SolutionsPanel),
)


class SidePanels(QTabWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        worded(self, "panels", accessibleName=N_("Panels"))
        worded(by_tab_only(self.tabBar(), ARROWS), accessibleName=N_("Panels"))
        self.setUsesScrollButtons(False)
        for _title, panel in PANELS:
            self.addTab(panel(session), "")
        self.refresh()
        self.currentChanged.connect(lambda index: session.preferences.set(panel=index))
        session.preferences.changed.connect(self.refresh)

    @property
    def shows_tree(self) -> bool:
        return isinstance(self.currentWidget(), TreePanel)

    def refresh(self) -> None:
        for index, (title, _panel) in enumerate(PANELS):
            self.setTabText(index, _(title))
        self.setCurrentIndex(self._session.settings.panel)
