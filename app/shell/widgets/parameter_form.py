"""A box for each parameter of the strategies on show."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from app.shell.state.workbench import Workbench
from app.shell.widgets.number_box import DecimalBox, NumberBox, TypedBox
from app.shell.widgets.parts import labelled, worded
from solver.timeline.parameter import Parameter


class ParameterForm:
    def __init__(self, bench: Workbench, row: QLayout, last: QWidget) -> None:
        self._bench, self._row, self._last = bench, row, last
        self._boxes: dict[str, tuple[QWidget, TypedBox]] = {}
        bench.player.started_over.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        strategies = [each.strategy for each in self._bench.player.frame.snapshots]
        used = {each.name: (each, s.values[each.name]) for s in strategies for each in s.parameters}
        for name, (parameter, value) in used.items():
            box = self._boxes[name][1] if name in self._boxes else self._add(parameter)
            box.show_value(min(max(value, box.minimum()), box.maximum()))
        for name, (holder, _box) in self._boxes.items():
            holder.setVisible(name in used)

    def _add(self, parameter: Parameter) -> TypedBox:
        kind = NumberBox if parameter.is_whole else DecimalBox
        box = kind(
            parameter.name,
            parameter.title,
            max(parameter.least, 1 - 2**31),
            min(parameter.most, 2**31 - 1),
        )
        box.valueChanged.connect(partial(self._set, parameter.name))
        if parameter.meaning:
            worded(box, toolTip=parameter.meaning, accessibleDescription=parameter.meaning)
        box.refused.connect(self._bench.notified)
        self._boxes[parameter.name] = (
            labelled(parameter.title, box, width=64 if parameter.is_whole else 84),
            box,
        )
        self._row.addWidget(self._boxes[parameter.name][0])
        QWidget.setTabOrder(self._last, box)
        self._last = box
        return box

    def _set(self, name: str, value: float) -> None:
        editor = self._bench.editor
        editor.edit(values=editor.document.with_values(**{name: value}).values)
