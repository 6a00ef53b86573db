"""The words for the nodes of a tree of boards."""

from solver.text.cells import cell_name
from solver.text.translation import N_, _, ngettext
from solver.timeline.tree import Shape, TreeLabels, TreeNode


class BoardLabels(TreeLabels):
    """A node is labelled with its queen's column, and with her row too where rows vary."""

    def __init__(self, rows_vary: bool) -> None:
        self._rows_vary = rows_vary
        self.level_heading = "" if rows_vary else N_("row")

    def label(self, node: TreeNode, base: int) -> str:
        if node.place is None:
            return ""
        if node.is_gap:
            return "–"
        row, column = node.place
        return f"{row + base},{column + base}" if self._rows_vary else str(column + base)

    def level_label(self, node: TreeNode, base: int) -> str:
        if node.place is None:
            return ""
        row, _column = node.place
        return str(row + base)

    def describe(self, node: TreeNode, base: int) -> str:
        if node.place is None:
            return _("The starting board.")
        row = self.level_label(node, base)
        if node.shape is Shape.LEVEL:
            text = ngettext("Row {row}: {n} node.", "Row {row}: {n} nodes.", node.size)
            return text.format(row=row)
        if node.is_gap:
            return _("Row {row} is left empty.").format(row=row)
        return _("Queen on {cell}.").format(cell=cell_name(node.place, base))
