"""The tabs that hold the panels. Each is made when first shown, to keep the start quick."""

from pkgutil import resolve_name
from typing import Final

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from app.state.session import Session
from app.widgets.parts import ARROWS, by_tab_only, children_of, worded
from solver.text.translation import N_, _

PANELS: Final = (
    (N_("Steps"), "app.panels.steps:StepsPanel"),
    (N_("Tree"), "app.panels.tree:TreePanel"),
    (N_("Trace"), "app.panels.trace:TracePanel"),
    (N_("Solutions"), "app.panels.solutions:SolutionsPanel"),
)


class SidePanels(QTabWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        worded(self, "panels", accessibleName=N_("Panels"))
        worded(by_tab_only(self.tabBar(), ARROWS), accessibleName=N_("Panels"))
        self.setUsesScrollButtons(False)
        self._pages = [QWidget() for _panel in PANELS]
        for page in self._pages:
            self.addTab(page, "")
        self.refresh()
        self.currentChanged.connect(lambda index: session.preferences.set(panel=index))
        session.preferences.changed.connect(self.refresh)

    @property
    def shows_tree(self) -> bool:
        return PANELS[self.currentIndex()][0] == "Tree"

    def refresh(self) -> None:
        for index, (title, _panel) in enumerate(PANELS):
            self.setTabText(index, _(title))
        self.setCurrentIndex(self._session.settings.panel)
        page = self._pages[self.currentIndex()]
        if not page.children():
            panel: QWidget = resolve_name(PANELS[self.currentIndex()][1])(self._session)
            column = QVBoxLayout(page)
            column.setContentsMargins(0, 0, 0, 0)
            column.addWidget(panel)
            panel.show()
            previous: QWidget = self.tabBar()
            for control in children_of(panel, QWidget):  # else they would come last for Tab
                if control.accessibleName():
                    self.setTabOrder(previous, control)
                    previous = control
