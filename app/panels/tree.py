"""The search tree, growing live, with a line on what is pointed at."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from app.panels.panel import Panel
from app.panels.tree_view import TreeView
from app.state.session import Session
from app.widgets.parts import label
from solver.queens.levels import EMPTY
from solver.text.cells import cell_name
from solver.text.translation import _, ngettext, number
from solver.timeline.tree import Shape, TreeNode


class TreePanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._note = label("treeNote", "muted", wrap=True)
        self._note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.view = TreeView(session)
        self.view.pointed.connect(self._explain)
        column = QVBoxLayout(self)
        column.addWidget(self.view, 1)
        column.addWidget(self._note)
        session.player.started_over.connect(lambda: self.view.zoom(0))

    def refresh(self) -> None:
        at = self.session.player.frame.main
        self.view.show_tree(at.strategy.tree(at) if at.strategy.has_tree else None)
        self._explain()

    def _explain(self) -> None:
        tree, node = self.view.tree, self.view.pointed_node
        strategy = self.session.player.frame.main.strategy
        if tree is None:
            text = _("{strategy} has no search tree.").format(strategy=_(strategy.title))
        elif node:
            text = _node_text(node, self.session.settings.base)
        elif any(node.shape is Shape.LEVEL for node in tree.nodes):
            text = _("The current path, and each level's nodes.")
        elif tree.queued:
            text = _("Squares wait in the queue. Click a node to go to its step.")
        elif tree.folded:
            text = _("Triangles are subtrees already searched, with their nodes. Scroll to zoom.")
        else:
            text = _("Each node is a board. Click one to go to its step; scroll to zoom.")
        self._note.setText(text)
        self.view.setAccessibleDescription(text)


def _node_text(node: TreeNode, base: int) -> str:
    if node.shape is Shape.LEVEL:
        return ngettext("Row {row}: {n} node.", "Row {row}: {n} nodes.", node.size).format(
            row=node.row + base
        )
    if node.parent is None:
        parts = [_("The starting board.")]
    elif node.column == EMPTY:
        parts = [_("Row {row} is left empty.").format(row=node.row + base)]
    else:
        parts = [_("Queen on {cell}.").format(cell=cell_name((node.row, node.column), base))]
    if node.shape is Shape.SUBTREE:
        parts.append(ngettext("Its subtree has {n} node.", "Its subtree has {n} nodes.", node.size))
    if not node.exists:
        parts.append(_("Step {step}").format(step=number(node.step)) + ".")
    return " ".join(parts)
