"""The search tree, growing live, with a line on what is pointed at."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from app.shell.panels.panel import Panel
from app.shell.panels.tree_view import TreeView
from app.shell.session import Session
from app.shell.widgets.parts import label, scrolled
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.strategy import Snapshot, Strategy
from solver.timeline.tree import Shape, TreeNode


class TreePanel(Panel):
    def __init__(self, session: Session, index: int = 0, name: str = "tree") -> None:
        super().__init__(session)
        self._index = index
        self._note = label(f"{name}Note", "muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.view = TreeView(session, name)
        self.view.pointed.connect(self._explain)
        self._under = scrolled(self._note, N_("Search tree"))
        self._under.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 6, 4)
        column.addWidget(self.view, 1)
        column.addWidget(self._under)
        session.player.started_over.connect(lambda: self.view.zoom(0))

    def refresh(self) -> None:
        at = self._snapshot()
        tree = at.strategy.tree(at) if at.strategy.has_tree else None
        if tree and self.bench.practice.is_on:  # a dead end is marked one step before it is left
            tree = replace(tree, step=tree.step - 1)
        self.view.show_tree(tree)
        self._explain()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._under.setVisible(self.height() > 260 and self.width() > 300)

    def _snapshot(self) -> Snapshot:
        snapshots = self.bench.player.frame.snapshots
        return snapshots[min(self._index, len(snapshots) - 1)]

    def _explain(self) -> None:
        tree, node = self.view.tree, self.view.pointed_node
        if node:
            text = _node_text(self._snapshot().strategy, node, self.bench.settings.base)
        elif tree and tree.note:
            text = _(tree.note)
        elif tree and any(node.is_cut_off for node in tree.nodes):
            text = _("Dots are a cut-off at the limit, and × a dead end. Click a node to go there.")
        elif tree and any(node.shape is Shape.LEVEL for node in tree.nodes):
            text = _("The current path, and each level's nodes.")
        elif tree and tree.folded:
            text = _("Triangles are subtrees already searched, with their nodes. Scroll to zoom.")
        else:
            text = _(
                "# is the order of visits, × a dead end, and a square waits. Click to go there."
            )
        self._note.setText(text)
        self.view.setAccessibleDescription(text)


def _node_text(strategy: Strategy[Any], node: TreeNode, base: int) -> str:
    if node.shape is Shape.LEVEL:
        return ngettext("Row {row}: {n} node.", "Row {row}: {n} nodes.", node.size).format(
            row=node.row + base
        )
    parts = [strategy.describe(node, base)]
    if node.shape is Shape.SUBTREE:
        parts.append(ngettext("Its subtree has {n} node.", "Its subtree has {n} nodes.", node.size))
    if not node.exists:
        parts.append(_("Step {step}").format(step=number(node.step)) + ".")
    return " ".join(parts)
