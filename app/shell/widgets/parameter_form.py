"""A control for each parameter of the strategies on show."""

from typing import Final

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QWidget

from app.shell.game.game import Control, Prominence
from app.shell.state.workbench import Workbench
from app.shell.widgets.number_box import DecimalBox, NumberBox
from app.shell.widgets.parts import fill, labelled, worded
from app.shell.widgets.timeline import Slider
from solver.text.translation import _
from solver.timeline.parameter import AnyParameter, ChoiceParameter, Parameter, Value

LARGEST: Final = 2**31 - 1  # Qt's boxes hold no more.
NOTCHES: Final = 10  # A slider has so many for each whole number.


class ParameterForm:
    """It makes each control when a strategy first needs it."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._numbers: dict[str, _NumberField] = {}
        self._choices: dict[str, _ChoiceField] = {}

    def controls(self) -> list[Control]:
        """Return the controls that apply now, each showing its value."""
        parameters: dict[str, AnyParameter] = {}
        for snapshot in self._bench.player.frame.snapshots:
            for parameter in snapshot.strategy.parameters:
                parameters.setdefault(parameter.name, parameter)
        problem = self._bench.editor.document.problem
        controls = []
        for parameter in parameters.values():
            if isinstance(parameter, Parameter):
                controls.append(Control(self._number_field(parameter), Prominence.IF_IT_FITS))
            elif len(parameter.choices(problem)) > 1:
                is_rare = parameter.is_convention
                prominence = Prominence.UNDER_MORE if is_rare else Prominence.IF_IT_FITS
                controls.append(Control(self._choice_field(parameter), prominence))
        return controls

    def _number_field(self, parameter: Parameter) -> QWidget:
        if parameter.name not in self._numbers:
            self._numbers[parameter.name] = _NumberField(self._bench, parameter)
        field, document = self._numbers[parameter.name], self._bench.editor.document
        field.show_value(parameter.value(document.problem, document.values))
        return field.widget

    def _choice_field(self, parameter: ChoiceParameter) -> QWidget:
        if parameter.name not in self._choices:
            self._choices[parameter.name] = _ChoiceField(self._bench, parameter)
        field, document = self._choices[parameter.name], self._bench.editor.document
        items = [(_(parameter.titles[name]), name) for name in parameter.choices(document.problem)]
        fill(field.box, items, parameter.value(document.problem, document.values))
        return field.widget


class _NumberField:
    """A box for a number, and a slider beside it if the parameter asks for one."""

    def __init__(self, bench: Workbench, parameter: Parameter) -> None:
        self._bench = bench
        self._name = parameter.name
        self._drag = object()  # One drag of the slider is undone in one go.
        box_class = NumberBox if parameter.is_whole else DecimalBox
        least, most = max(parameter.least, -LARGEST), min(parameter.most, LARGEST)
        self._box = box_class(parameter.name, parameter.title, least, most)
        self._box.valueChanged.connect(lambda value: _set(bench, parameter.name, value))
        self._box.refused.connect(bench.notified)
        if parameter.meaning:
            worded(self._box, toolTip=parameter.meaning, accessibleDescription=parameter.meaning)
        self._slider: Slider | None = None
        if parameter.slider_up_to is None:
            width = 66 if parameter.is_whole else 84
            self.widget = labelled(parameter.title, self._box, width=width)
        else:
            self._slider = self._new_slider(parameter.title, parameter.slider_up_to)
            self.widget = labelled(parameter.title, self._slider, self._box, width=58)

    def show_value(self, value: float) -> None:
        self._box.show_value(min(max(value, self._box.minimum()), self._box.maximum()))
        if self._slider:
            with QSignalBlocker(self._slider):
                self._slider.setValue(round(value * NOTCHES))

    def _new_slider(self, title: str, most: float) -> Slider:
        slider = Slider(f"{self._name}Slider", title)
        slider.setRange(0, round(most * NOTCHES))
        slider.setFixedWidth(90)
        slider.sliderPressed.connect(self._begin_drag)
        slider.valueChanged.connect(self._slide)
        return slider

    def _begin_drag(self) -> None:
        self._drag = object()

    def _slide(self, notch: int) -> None:
        _set(self._bench, self._name, notch / NOTCHES, self._drag)


class _ChoiceField:
    """A list of the choices that suit the problem."""

    def __init__(self, bench: Workbench, parameter: ChoiceParameter) -> None:
        box = self.box = worded(QComboBox(), parameter.name, accessibleName=parameter.title)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.currentIndexChanged.connect(lambda: _set(bench, parameter.name, box.currentData()))
        self.widget = labelled(parameter.title, box)


def _set(bench: Workbench, name: str, value: Value, gesture: object = None) -> None:
    editor = bench.editor
    editor.edit(gesture, values=editor.document.with_values(**{name: value}).values)
