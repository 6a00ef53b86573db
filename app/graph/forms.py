"""The small forms in which a node or an edge gets its details."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QWidget

from app.shell.widgets.dialogs import FormDialog, present
from solver.graph import edits
from solver.graph.edge import Edge
from solver.graph.figures import figure_text, parse_number
from solver.graph.graph import Graph
from solver.graph.names import checked_name
from solver.text.errors import InputError
from solver.text.translation import _

Apply = Callable[[Graph], None]  # It is given the graph as the form has changed it.


class _Form(FormDialog):
    """A form that opens beside the mouse. If its subject exists already, it can delete that."""

    def __init__(self, window: QWidget, graph: Graph, apply: Apply) -> None:
        super().__init__(window, lambda: apply(self.changed_graph()))
        self.graph = graph
        self._apply = apply
        self.note.setMinimumSize(280, 2 * self.fontMetrics().lineSpacing())

    def changed_graph(self) -> Graph:
        """Return the graph with what the form now says."""
        raise NotImplementedError

    def offer_deletion(self, without_it: Callable[[], Graph]) -> None:
        def delete() -> None:
            try:
                self._apply(without_it())
            except InputError as error:
                self.refuse(error)
            else:
                self.reject()

        role = QDialogButtonBox.ButtonRole.DestructiveRole
        button = self.buttons.addButton(_("Delete"), role)
        button.setObjectName("delete")
        button.setAutoDefault(False)
        button.clicked.connect(delete)

    def open_beside_the_mouse(self, name: str, title: str) -> None:
        """Open it where it does not cover what has been clicked, and within the window."""
        window = self.parentWidget().geometry()
        self.adjustSize()
        if window.contains(mouse := QCursor.pos()):
            corner = mouse + QPoint(50, 30)
            if corner.y() + self.height() > window.bottom():
                corner.setY(max(mouse.y() - self.height() - 70, window.top()))
            corner.setX(min(corner.x(), window.right() - self.width()))
            self.move(corner)
        present(self, name, title)


class NodeForm(_Form):
    """A node's name and h, and whether it is an end."""

    def __init__(
        self, window: QWidget, graph: Graph, name: str, is_new: bool, apply: Apply
    ) -> None:
        super().__init__(window, graph, apply)
        self._old_name = name
        h = figure_text(graph.h_table[name]) if graph.h else ""
        self._name = self.add_text("nodeName", _("Name"), name)
        self._h = self.add_text("nodeH", "h", h)
        self._is_start = self._add_box("isStart", _("The start"), name == graph.start)
        self._is_start.setEnabled(name != graph.start)  # Another node has to become it.
        self._is_goal = self._add_box("isGoal", _("A goal"), name in graph.goals)
        self.note.setText(_("Tab goes on to h, and Enter finishes."))
        if not is_new:
            self.offer_deletion(lambda: edits.without_node(graph, name))
        self.open_beside_the_mouse("nodeForm", _("New node") if is_new else _("Node"))

    def changed_graph(self) -> Graph:
        name = checked_name(self._name.text())
        graph = edits.with_node_renamed(self.graph, self._old_name, name)
        if h := self._h.text().strip():
            graph = edits.with_h(graph, name, parse_number(h))
        elif graph.h:
            raise InputError(_("The other nodes have an h, so this one needs it too."))
        if self._is_start.isChecked():
            graph = edits.with_start(graph, name)
        return edits.with_goal(graph, name, self._is_goal.isChecked())

    def _add_box(self, name: str, title: str, is_checked: bool) -> QCheckBox:
        box = QCheckBox(title)
        box.setObjectName(name)
        box.setAccessibleName(title)
        box.setChecked(is_checked)
        self.form.addRow("", box)
        return box


class EdgeForm(_Form):
    """An edge's cost and direction."""

    def __init__(
        self, window: QWidget, graph: Graph, line: Edge, is_new: bool, apply: Apply
    ) -> None:
        super().__init__(window, graph, apply)
        self._line = line
        self._is_new = is_new
        self._cost = self.add_text("edgeCost", _("Cost"), figure_text(line.cost))
        self._choices = [
            line._replace(is_two_way=True),
            line._replace(is_two_way=False),
            Edge(line.head, line.tail, line.cost, is_two_way=False),
        ]
        self._direction = QComboBox()
        self._direction.setObjectName("edgeDirection")
        self._direction.setAccessibleName(_("Direction"))
        self._direction.addItem(_("Two-way"))
        for edge in self._choices[1:]:
            self._direction.addItem(
                _("From {tail} to {head}").format(tail=edge.tail, head=edge.head)
            )
        self._direction.setCurrentIndex(self._choices.index(line))
        self.form.addRow(_("Direction"), self._direction)
        self.note.setText(_("Type the cost, and press Enter."))
        if not is_new:
            self.offer_deletion(lambda: edits.without_edge(graph, line))
        self.open_beside_the_mouse("edgeForm", f"{line.tail} – {line.head}")

    def changed_graph(self) -> Graph:
        cost = parse_number(self._cost.text().strip())
        chosen = self._choices[self._direction.currentIndex()]
        if self._is_new:
            return edits.with_edge(self.graph, chosen._replace(cost=cost))
        if chosen == self._line:
            return edits.with_cost(self.graph, self._line, cost)
        return edits.with_edge(self.graph, chosen._replace(cost=cost), instead_of=self._line)
