"""A list of strategies, under the textbook's headings."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox

from app.shell.widgets.parts import fill, worded
from solver.text.translation import _
from solver.timeline.strategy import Strategy

# Qt keeps an item's flags under this role. Asking the model for the item would leave PySide a
# wrapper of it after the list is refilled, which it then takes for whatever is at that address.
_FLAGS: Final = Qt.ItemDataRole.UserRole - 1
_CHOOSABLE: Final = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
ARROW_ROOM: Final = 40  # pixels
LEAST_WIDTH: Final = 120


class StrategyBox(QComboBox):
    """It is as wide as the name on show. With a text for `nothing`, that can be chosen too."""

    def __init__(self, name: str, title: str, nothing: str = "") -> None:
        super().__init__()
        worded(self, name, accessibleName=title)
        self._nothing = nothing
        self.setMaxVisibleItems(24)

    def sizeHint(self) -> QSize:
        width = max(self._width_of(self.currentText()), LEAST_WIDTH)
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_choice(
        self,
        strategies: Mapping[str, type[Strategy[Any]] | Strategy[Any]],
        chosen: str | None,
        but: str = "",
    ) -> None:
        """List the strategies, of which all can be chosen `but` one."""
        items: list[tuple[str, str | None]] = [(_(self._nothing), None)] if self._nothing else []
        for group, members in groupby(strategies.values(), lambda strategy: strategy.group):
            items.append((_(group), ""))
            items += [(_(strategy.title), strategy.name) for strategy in members]
        fill(self, items, chosen)
        for index, (_title, name) in enumerate(items):
            is_heading = name == ""
            font = self.font()
            font.setBold(is_heading)
            self.setItemData(index, font, Qt.ItemDataRole.FontRole)
            self.setItemData(index, 0 if is_heading or name == but else _CHOOSABLE.value, _FLAGS)
            summary = _(strategies[name].summary) if name else ""
            self.setItemData(index, summary, Qt.ItemDataRole.ToolTipRole)
        self.view().setMinimumWidth(max(self._width_of(title) for title, _name in items) + 20)
        self.updateGeometry()

    def _width_of(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + ARROW_ROOM
