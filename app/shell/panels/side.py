"""The panels, on shelves of tabs. In a wide window more of them are open at once."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Final, cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from app.shell.panels.panel import Panel
from app.shell.session import Session
from app.shell.state.preferences import Settings
from app.shell.widgets.parts import ARROWS, by_tab_only, children_of, worded
from solver.text.translation import N_, _, language

TITLES: Final = {
    "rules": N_("Rules"),
    "tree": N_("Tree"),
    "trace": N_("Trace"),
    "solutions": N_("Solutions"),
    "code": N_("Code"),
    "frontier": N_("Frontier"),
    "legend": N_("Legend"),
    "chart": N_("Chart"),
}
PANELS: Final = [*TITLES]  # in the order of their keys, and of the setting

# Columns of shelves, each with its share of the height and its panels. A game's own go at "@".
_WIDE: Final = (
    ((4, "rules"), (7, "code legend")),
    ((5, "@ tree chart trace solutions"), (2, "frontier @low")),
)
_NARROW: Final = (((2, "rules code legend"), (3, "@ tree frontier @low chart trace solutions")),)
_OPENING: Final = "tree", "code"  # with a game's own, these come to the front when they appear
WIDE_FROM: Final = 640  # pixels


class _Shelf(QTabWidget):
    def hasHeightForWidth(self) -> bool:
        return False  # or a panel with wrapped text would squeeze its neighbour out


class SidePanels(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("panels")
        self._session = session
        self._pages: dict[str, QWidget] = {}
        self._add_pages(PANELS)
        self._shelves = [self._new_shelf() for _shelf in range(4)]
        self._columns = QVBoxLayout(), QVBoxLayout()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for index, shelf in enumerate(self._shelves):
            self._columns[index // 2].addWidget(shelf)
        for column, share in zip(self._columns, (4, 5), strict=True):
            self._row.addLayout(column, share)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._arrangement: object = None
        self._is_filled = False  # not until the board has been drawn, to keep the start quick
        self._is_arranging = False
        self.may_be_wide = True
        session.changed.connect(self._arrange)
        session.preferences.changed.connect(self._settings_changed)

    def fill(self) -> None:
        self._is_filled = True
        self._arrange()
        self.bring_up(PANELS[self._session.settings.panel])

    def bring_up(self, name: str) -> None:
        for shelf in self._shelves:
            if shelf.indexOf(self._pages[name]) >= 0:
                shelf.setCurrentWidget(self._pages[name])
        self._make_open_ones()

    def has(self, name: str) -> bool:
        """A tab that would be empty is not shown."""
        own, strategy = self._session.game.panels, self._session.player.frame.main.strategy
        if any(each.takes_over() for each in own.values()):
            return name in own and own[name].takes_over() and own[name].has_content()
        if self._session.is_asking and name not in ("rules", "tree", "legend"):
            return False  # it would give the answer away
        if name in ("tree", "frontier"):
            return strategy.has_tree and (name == "tree" or strategy.has_frontier)
        if name in ("rules", "code", "legend", "chart"):
            return name != "rules" or bool(strategy.rules)
        return name in own and own[name].has_content()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _add_pages(self, names: Iterable[str]) -> None:
        for name in set(names) - self._pages.keys():
            page = self._pages[name] = worded(QWidget(self), name)
            QVBoxLayout(page).setContentsMargins(0, 0, 0, 0)
            page.hide()

    def _new_shelf(self) -> QTabWidget:
        shelf = worded(_Shelf(), accessibleName=N_("Panels"))
        worded(by_tab_only(shelf.tabBar(), ARROWS), accessibleName=N_("Panels"))
        shelf.tabBar().setExpanding(False)
        shelf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        shelf.currentChanged.connect(lambda: self._chosen(shelf))
        shelf.hide()
        return shelf

    def _chosen(self, shelf: QTabWidget) -> None:
        for name in PANELS:
            if self._pages[name] is shelf.currentWidget():
                self._session.preferences.set(panel=PANELS.index(name))
        self._make_open_ones()

    def _settings_changed(self, before: Settings) -> None:
        if self._session.settings.panel != before.panel:
            self.bring_up(PANELS[self._session.settings.panel])

    def _arrange(self) -> None:
        """Showing a shelf can resize this widget. A second arranging must wait for the first."""
        if self._is_arranging or not self._is_filled:
            return
        self._is_arranging = True
        try:
            before = self._arrangement
            self._fill_shelves()
            if self._arrangement != before:
                self._fill_shelves()
        finally:
            self._is_arranging = False

    def _fill_shelves(self) -> None:
        is_wide = self.width() >= WIDE_FROM and self.may_be_wide
        own = {name: each for name, each in self._session.game.panels.items() if each.title}
        titles = {name: each.title for name, each in own.items()} | TITLES
        names = [name for name in titles if self.has(name)]
        if (is_wide, names, language()) == self._arrangement:
            return
        self._add_pages(own)
        was_open = [shelf.currentWidget() for shelf in self._shelves if shelf.count()]
        had = [shelf.widget(at) for shelf in self._shelves for at in range(shelf.count())]
        new = [self._pages[name] for name in (*own, *_OPENING) if self._pages[name] not in had]
        self._arrangement = is_wide, names, language()
        plans = [plan for column in (_WIDE if is_wide else _NARROW) for plan in column]
        for shelf in self._shelves:
            shelf.blockSignals(True)
            while shelf.count():  # the open one last, or each of the others would be opened in turn
                shelf.removeTab(int(shelf.currentIndex() == 0 and shelf.count() > 1))
        for index, shelf in enumerate(self._shelves):
            share, listed = plans[index] if index < len(plans) else (0, "")
            for place in listed.split():
                here = [name for name in own if place == "@" + "low" * own[name].is_low]
                for name in filter(names.__contains__, here or [place]):
                    shelf.addTab(self._pages[name], _(titles[name]))
            wanted = new + was_open
            shelf.setCurrentIndex(next((at for at in map(shelf.indexOf, wanted) if at >= 0), 0))
            shelf.blockSignals(False)
            shelf.setVisible(shelf.count() > 0)
            shelf.setMinimumHeight(158 * (listed.startswith("frontier")))
            self._columns[index // 2].setStretch(index % 2, share)
        share = 4 if {"tree", "rules"} <= {*names} else 6
        self._row.setStretch(0, share * any(shelf.count() for shelf in self._shelves[:2]))
        self._row.setStretch(1, 5 * any(shelf.count() for shelf in self._shelves[2:]))
        self._make_open_ones()

    def _make_open_ones(self) -> None:
        for shelf in self._shelves:
            for name, page in self._pages.items():
                if page is shelf.currentWidget() and not page.findChild(Panel):
                    panel = self._make(name)
                    page.setObjectName("")  # it only held the name for its panel
                    children_of(page, QVBoxLayout)[0].addWidget(panel)
                    panel.show()
                    previous: QWidget = shelf.tabBar()
                    for control in children_of(panel, QWidget):  # else they would come last for Tab
                        if control.accessibleName():
                            self.setTabOrder(previous, control)
                            previous = control

    def _make(self, name: str) -> QWidget:
        if name in self._session.game.panels:
            return self._session.game.panels[name].make()
        panel = resolve_name(f"{__package__}.{name}:{name.capitalize()}Panel")
        return cast(QWidget, panel(self._session))
