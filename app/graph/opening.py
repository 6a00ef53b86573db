"""Ask for what a graph's text leaves open: its ends, and whether its edges are two-way."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from app.shell.widgets.dialogs import FormDialog, present
from app.shell.widgets.question import Question
from solver.graph.names import name_order
from solver.graph.reading.reader import Choices, GraphText
from solver.text.translation import _

REPLY = "graph"  # The user's `Choices` come back under this key.


class GraphQuestion(Question):
    """It asks for everything that is missing in one form, with a likely answer to each."""

    def __init__(self, reading: GraphText) -> None:
        text = _("The text has {count} nodes, but it does not say all that a search needs.")
        super().__init__("askGraph", text.format(count=len(reading.nodes)), REPLY, {})
        self._reading = reading

    def ask(self, window: QWidget, answered: Callable[[dict[str, object]], None]) -> None:
        def accepted() -> None:
            is_two_way = direction.currentIndex() == 0 if direction else None
            goals = [goal.currentText()] if goal else []
            answered({REPLY: Choices(is_two_way, start.currentText() if start else None, goals)})

        def add_box(name: str, title: str, items: Sequence[str], likeliest: str) -> QComboBox:
            box = QComboBox()
            box.setObjectName(name)
            box.setAccessibleName(title)
            box.addItems(items)
            box.setCurrentText(likeliest)
            dialog.form.addRow(title, box)
            return box

        reading, names = self._reading, self._reading.nodes
        dialog = FormDialog(window, accepted)
        dialog.note.setText(str(self))
        direction = start = goal = None
        if reading.evident_two_way() is None:
            ways = [_("Two-way"), _("One-way, from the first name to the second")]
            direction = add_box("graphDirection", _("Edges"), ways, ways[0])
        if not reading.has_start:
            start = add_box(
                "graphStart",
                _("The start"),
                sorted(names, key=name_order),
                "S" if "S" in names else names[0],
            )
        if not reading.has_goals:
            goal = add_box(
                "graphGoal",
                _("The goal"),
                sorted(names, key=name_order),
                "G" if "G" in names else names[-1],
            )
        present(dialog, self.name, _("Graph"))
