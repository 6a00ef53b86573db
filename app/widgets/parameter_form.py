"""A box for each parameter of the strategies on show."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from app.state.session import Session
from app.widgets.number_box import DecimalBox, NumberBox
from app.widgets.parts import label
from solver.timeline.parameter import Parameter


class ParameterForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._boxes: dict[Parameter, NumberBox | DecimalBox] = {}
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        session.player.started_over.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        strategies = [each.strategy for each in self._session.player.frame.snapshots]
        values = {each: s.values[each.name] for s in strategies for each in s.parameters}
        for parameter, value in values.items():
            box = self._boxes.get(parameter) or self._add(parameter)
            box.show_value(min(max(value, box.minimum()), box.maximum()))
        for parameter, box in self._boxes.items():
            self._form.setRowVisible(box, parameter in values)

    def _add(self, parameter: Parameter) -> NumberBox | DecimalBox:
        kind = NumberBox if parameter.is_whole else DecimalBox
        limits = max(parameter.least, 1 - 2**31), min(parameter.most, 2**31 - 1)
        box = self._boxes[parameter] = kind(parameter.name, parameter.title, *limits)
        box.valueChanged.connect(partial(self._set, parameter.name))
        box.refused.connect(self._session.notified)
        self._form.addRow(label(text=parameter.title), box)
        return box

    def _set(self, name: str, value: float) -> None:
        editor = self._session.editor
        editor.edit(values=editor.document.with_values(**{name: value}).values)
