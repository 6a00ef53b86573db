"""A list of strategies, in their groups."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, cast

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox

from app.shell.widgets.parts import fill, worded
from solver.text.translation import _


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
        model = cast(QStandardItemModel, self.model())
        for index, (_title, name) in enumerate(items):
            item, font = model.item(index), self.font()
            item.setEnabled(index not in headings and name != but)
            font.setBold(index in headings)
            item.setFont(font)
            item.setToolTip(_(strategies[name].summary) if name else "")
