"""The place for panels: a strip of tabs, and under it none, one or two of them."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QSplitter, QToolButton, QWidget

from app.shell.panels.catalogue import Catalogue
from app.shell.session import Session
from app.shell.widgets.flow import Flow
from app.shell.widgets.keys import by_tab_only, focus_board
from app.shell.widgets.parts import children_of, column_in, worded
from solver.text.translation import N_

LEAST_HEIGHT: Final = 130  # Each open panel has so many pixels.
SIDE_BY_SIDE_FROM: Final = 1.7  # Two panels stand so in an area this much wider than high.
STAND_INS: Final = ("tree", "chart")  # They take the place of a panel that has nothing to show.


class _Page(QFrame):
    """The frame of one panel. The panel is made when it is first seen, to keep the start quick."""

    def __init__(self, area: "PanelArea", name: str) -> None:
        super().__init__()
        self.setObjectName(name)  # It holds the name until its panel takes it.
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._area = area
        self._name = name
        self._is_made = False
        self._column = column_in(self, margin=2)

    def showEvent(self, event: QShowEvent) -> None:
        self.fill()

    def fill(self) -> None:
        if self._is_made or not self._area.is_ready or not self.isVisible():
            return
        self._is_made = True
        self.setObjectName("")
        panel = self._area.catalogue.make(self._name)
        self._column.addWidget(panel)
        panel.show()
        self._area.put_in_tab_order(panel)


class PanelArea(QWidget):
    """The settings say which panels are wanted. For one that has nothing, another stands in."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("panels")
        self.catalogue = Catalogue(session)
        self.is_ready = False  # No panel is made until the board has been drawn.
        self.open_names: list[str] = []
        self._session = session
        self.available: list[str] = []
        self._newcomer: str | None = None  # It has come forward by itself.
        self._tabs: dict[str, QToolButton] = {}
        self._pages: dict[str, _Page] = {}

        self._strip = worded(QWidget(), "content")
        self._tab_flow = Flow(self._strip)
        self._tab_flow.setSpacing(0)
        self._second = self._new_sign("secondPanelButton", "+", N_("Open a second panel"))
        self._second.clicked.connect(lambda: self.open_a_second())
        self._close = self._new_sign("closePanelButton", "×", N_("Close a panel"))
        self._close.clicked.connect(lambda: self.close_the_last())
        self._splitter = QSplitter()
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        top = QHBoxLayout()
        top.addWidget(self._strip, 1)
        for sign in (self._second, self._close):
            top.addWidget(sign, 0, Qt.AlignmentFlag.AlignBottom)
        column = column_in(self, spacing=2)
        column.addLayout(top)
        column.addWidget(self._splitter, 1)
        session.changed.connect(self._refresh)

    @property
    def can_open_a_second(self) -> bool:
        return len(self.open_names) == 1 < len(self.available)

    def begin(self) -> None:
        """Make the open panels, now that the board is on screen."""
        self.is_ready = True
        for page in self._pages.values():
            page.fill()

    def open(self, name: str) -> None:
        """Open a panel in place of the last one. Of two, the first stays."""
        if name not in self.open_names:
            self._want([*self.open_names[:-1], name])

    def open_a_second(self) -> None:
        if self.can_open_a_second:
            other = next(name for name in self.available if name not in self.open_names)
            self._want([*self.open_names, other])

    def close_the_last(self) -> None:
        self._want(self.open_names[:-1])

    def put_in_tab_order(self, panel: QWidget) -> None:
        """Let Tab reach a new panel after the tabs, and not after everything else."""
        previous: QWidget = self._close
        for control in (panel, *children_of(panel, QWidget)):
            if control.accessibleName():
                self.setTabOrder(previous, control)
                previous = control

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._orient()

    def _want(self, names: Sequence[str]) -> None:
        self._newcomer = None
        self._session.preferences.set(panels=tuple(names))
        self._refresh()

    def _refresh(self) -> None:
        panels, available = self.catalogue.all(), self.catalogue.available()
        for name in available:
            if panels[name].comes_forward and name not in self.available:
                self._newcomer = name
        open_names = self._names_to_open(available)
        if (available, open_names) == (self.available, self.open_names):
            return
        self.available = available
        self.open_names = open_names
        for name, panel in panels.items():
            if name not in self._pages:
                self._add(name, panel.title)
        self._show_tabs()
        self._show_pages()

    def _names_to_open(self, available: list[str]) -> list[str]:
        wanted = list(self._session.settings.panels)
        if self._newcomer in available and self._newcomer not in wanted:
            wanted = [*wanted[:-1], self._newcomer]
        stand_ins = [
            name
            for name in dict.fromkeys([*STAND_INS, *available])
            if name in available and name not in wanted
        ]
        names = []
        for name in wanted:
            if name in available:
                names.append(name)
            elif stand_ins:
                names.append(stand_ins.pop(0))
        return names

    def _add(self, name: str, title: str) -> None:
        tab = worded(QToolButton(), f"tab_{name}", text=title, accessibleName=title)
        tab.setProperty("role", "tab")
        tab.setCheckable(True)
        tab.clicked.connect(partial(self._tab_clicked, name))
        self._tabs[name] = by_tab_only(tab)
        self._tab_flow.addWidget(tab)
        self._pages[name] = _Page(self, name)
        self._splitter.addWidget(self._pages[name])
        self._pages[name].hide()

    def _show_tabs(self) -> None:
        has_a_choice = len(self.available) > 1 or not self.open_names
        self._strip.setVisible(has_a_choice)
        for name, tab in self._tabs.items():
            tab.setVisible(name in self.available)
            tab.setChecked(name in self.open_names)
        tabs = [self._tabs[name] for name in self.available]
        for tab in tabs:  # Another game may have added its own since, so they are put in order.
            self._tab_flow.removeWidget(tab)
            self._tab_flow.addWidget(tab)
        for earlier, later in pairwise([self._strip, *tabs, self._second, self._close]):
            self.setTabOrder(earlier, later)
        if self._second.hasFocus() or (self._close.hasFocus() and not self.open_names):
            focus_board(self)
        self._second.setVisible(self.can_open_a_second)
        self._close.setVisible(has_a_choice and bool(self.open_names))

    def _show_pages(self) -> None:
        for name, page in self._pages.items():
            if name not in self.open_names:
                page.hide()
        for index, name in enumerate(self.open_names):
            if self._splitter.indexOf(self._pages[name]) != index:
                self._splitter.insertWidget(index, self._pages[name])
            self._pages[name].show()
        self._splitter.setSizes([1000] * self._splitter.count())  # They share the room equally.
        self._orient()

    def _orient(self) -> None:
        is_flat = self.width() > SIDE_BY_SIDE_FROM * max(self.height(), 2 * LEAST_HEIGHT)
        orientations = Qt.Orientation
        self._splitter.setOrientation(orientations.Horizontal if is_flat else orientations.Vertical)
        one_above_another = min(len(self.open_names), 1 if is_flat else 2)
        self._splitter.setMinimumHeight(one_above_another * LEAST_HEIGHT)

    def _tab_clicked(self, name: str, _checked: bool = False) -> None:
        if name in self.open_names and len(self.open_names) == 2:
            self._want([other for other in self.open_names if other != name])
        else:
            self.open(name)
        self._tabs[name].setChecked(name in self.open_names)

    def _new_sign(self, name: str, sign: str, meaning: str) -> QToolButton:
        button = worded(QToolButton(), name, toolTip=meaning, accessibleName=meaning)
        button.setProperty("role", "sign")
        button.setText(sign)
        return by_tab_only(button)
