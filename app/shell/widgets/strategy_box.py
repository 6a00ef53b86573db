"""A list of strategies, in their groups."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from app.shell.widgets.parts import fill, worded
from solver.text.translation import _

# Where Qt keeps an item's flags. Asking the model for the item would leave PySide a wrapper of it
# after the list is refilled, which it then takes for whatever is put at that address.
_FLAGS: Final = Qt.ItemDataRole.UserRole - 1
_CHOOSABLE: Final = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class StrategyBox(QComboBox):
    def __init__(self, name: str, title: str, nothing: str = "") -> None:
        super().__init__()
        worded(self, name, accessibleName=title)
        self._nothing = nothing
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(13)
        self.setMaxVisibleItems(20)
        self.view().setMinimumWidth(260)

    def show_choice(self, strategies: Mapping[str, Any], chosen: str | None, but: str = "") -> None:
        items: list[tuple[str, str | None]] = [(_(self._nothing), None)] if self._nothing else []
        headings = set()
        for group, members in groupby(strategies.values(), lambda each: each.group):
            headings.add(len(items))
            items += [(_(group), ""), *((_(each.title), each.name) for each in members)]
        fill(self, items, chosen)
        for index, (_title, name) in enumerate(items):
            font, can_be_chosen = self.font(), index not in headings and name != but
            font.setBold(index in headings)
            self.setItemData(index, _CHOOSABLE.value * can_be_chosen, _FLAGS)
            self.setItemData(index, font, Qt.ItemDataRole.FontRole)
            summary = _(strategies[name].summary) if name else ""
            self.setItemData(index, summary, Qt.ItemDataRole.ToolTipRole)
