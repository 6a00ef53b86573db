"""The nodes that have been found in a student's text, and what is in doubt about them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.teaching.written.labels import Part
from solver.teaching.written.tables import Row
from solver.text.errors import excerpt
from solver.text.translation import _


class NodeLine(NamedTuple):
    """The nodes of one line, still as text, since their base is not known yet."""

    part: Part
    label: str  # It is the line's own label, or the one that holds from an earlier line.
    nodes: list[str]


@dataclass
class WrittenAnswer:
    """An answer is some lines of nodes, or a table, or both."""

    lines: list[NodeLine] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # These stand under the headings of a table.
    has_lists: bool = False  # It gives an open or a closed list, which is not marked.
    has_columns: bool = False  # Tabs or bars divide the lines that have no label.
    points_backwards: bool = False  # It has arrows such as "G <- A <- S".
    base: int | None = None  # It says which base it counts from.

    def lines_of(self, part: Part) -> list[list[str]]:
        """Return the nodes of one part, line by line."""
        return [line.nodes for line in self.lines if line.part is part]

    def nodes(self, part: Part) -> list[str]:
        """Return the nodes of one part, in order."""
        return [node for line in self.lines_of(part) for node in line]

    def doubt_about(self, part: Part) -> str:
        """Return why the nodes of a part may not be meant as one list in this order, or nothing."""
        if self.points_backwards:
            return _("Its arrows point backwards, so Reinas cannot tell the order of the nodes.")
        labels = list(dict.fromkeys(line.label for line in self.lines if line.part is part))
        if len(labels) < 2:
            return ""
        message = _("Reinas cannot tell whether the nodes after “{label}” belong with the others.")
        return message.format(label=excerpt(labels[1] or labels[0]))
