"""The search tree, growing live, with a line on what is pointed at."""

from dataclasses import replace
from typing import Final

from PySide6.QtGui import QResizeEvent

from app.shell.panels.panel import Panel
from app.shell.panels.tree_view import TreeView
from app.shell.session import Session
from app.shell.widgets.parts import SteadyLabel, column_in
from solver.text.translation import _, ngettext, number
from solver.timeline.tree import Shape, Tree, TreeNode

# A smaller panel, in pixels, keeps all of its room for the tree.
NOTE_FROM_WIDTH: Final = 400
NOTE_FROM_HEIGHT: Final = 230


class TreePanel(Panel):
    """It shows the tree of one lane's run."""

    def __init__(self, session: Session, lane: int = 0, name: str = "tree") -> None:
        super().__init__(session)
        self._session = session
        self._lane = lane
        self._note = SteadyLabel(f"{name}Note", "note")
        self.view = TreeView(session, name)
        self.view.pointed.connect(self._explain)
        column = column_in(self, margin=4)
        column.addWidget(self.view, 1)
        column.addWidget(self._note)
        session.player.started_over.connect(lambda: self.view.zoom(0))

    def refresh(self) -> None:
        snapshot = self._session.display.snapshot(self._lane)
        make_tree = snapshot.strategy.tree
        tree = make_tree(snapshot) if make_tree else None
        if tree and self.bench.practice.is_on:  # A dead end is marked a step before it is left.
            tree = replace(tree, step=tree.step - 1)
        self.view.show_tree(tree)
        self._explain()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._note.setVisible(self.height() > NOTE_FROM_HEIGHT and self.width() > NOTE_FROM_WIDTH)

    def _explain(self) -> None:
        tree, node = self.view.tree, self.view.pointed_node
        if tree:
            text = _about_node(tree, node, self.bench.settings.base) if node else _about_tree(tree)
            self._note.show_text(text)
            self.view.setAccessibleDescription(text)


def _about_tree(tree: Tree) -> str:
    if tree.note:
        return _(tree.note)
    if any(node.is_cut_off for node in tree.nodes):
        return _("Dots are a cut-off at the limit, and × a dead end. Click a node to go there.")
    if any(node.shape is Shape.LEVEL for node in tree.nodes):
        return _("The current path, and each level's nodes.")
    if tree.is_folded:
        return _("Triangles are subtrees already searched, with their nodes. Scroll to zoom.")
    return _("# is the order of visits, × a dead end, and a square waits. Click to go there.")


def _about_node(tree: Tree, node: TreeNode, base: int) -> str:
    parts = [tree.labels.describe(node, base)]
    if node.figure:
        parts.append(f"· f = {node.figure} ·")
    if node.shape is Shape.SUBTREE:
        parts.append(ngettext("Its subtree has {n} node.", "Its subtree has {n} nodes.", node.size))
    if node.shape is not Shape.LEVEL and not node.exists_in:
        parts.append(_("Step {step}").format(step=number(node.step)) + ".")
    return " ".join(parts)
