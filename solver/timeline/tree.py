"""A search tree, laid out for drawing: whole if small, folded if large."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Final

MOST_NODES: Final = 2500  # in a whole tree; all of 8×8 fits
NO_COLUMN: Final = -1
NEVER: Final = 1 << 200


class Shape(Enum):
    NODE = auto()
    SOLUTION = auto()
    SUBTREE = auto()  # searched to its end, and folded
    LEVEL = auto()  # every node of one level


@dataclass(eq=False, slots=True)
class TreeNode:
    parent: TreeNode | None = None
    row: int = -1
    column: int = NO_COLUMN
    step: int = 0  # that made it
    shape: Shape = Shape.NODE
    size: int = 1  # the nodes that it stands for
    dropped: int = NEVER  # the first step at which it has left the frontier
    exists: Callable[[Any], bool] | None = None  # in a snapshot; for a node of unknown step
    x: float = 0.0
    depth: int = 0
    children: list[TreeNode] = field(default_factory=list)

    def add(self, row: int, column: int, step: int, shape: Shape = Shape.NODE) -> TreeNode:
        self.children.append(TreeNode(self, row, column, step, shape, depth=self.depth + 1))
        return self.children[-1]

    def lineage(self) -> list[TreeNode]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def cells(self) -> tuple[tuple[int, int], ...]:
        return tuple((node.row, node.column) for node in self.lineage() if node.column != NO_COLUMN)


@dataclass(frozen=True)
class Tree:
    nodes: Sequence[TreeNode]
    current: TreeNode
    queued: Sequence[TreeNode]  # those that wait, off the current path
    width: float
    depth: int
    folded: bool


def lay_out(nodes: Sequence[TreeNode]) -> int:
    """Leaves stand side by side, and each parent above the middle of its children. Parents come
    before their children. Returns the width."""
    leaves, waiting = 0, [nodes[0]]
    while waiting:
        node = waiting.pop()
        waiting += reversed(node.children)
        if not node.children:
            node.x, leaves = leaves + 0.5, leaves + 1
    for node in reversed(nodes):
        if node.children:
            node.x = (node.children[0].x + node.children[-1].x) / 2
    return leaves


def label_width(size: int) -> float:
    """The room that a folded node takes with its size beside it, in node widths."""
    return 1.5 + 0.45 * len(f"{size:,}")


def folded(nodes: list[TreeNode], current: TreeNode, depth: int) -> Tree:
    """A path as a spine at x = 0, with what is folded to its left."""
    left = min(4 * (min(node.x for node in nodes) // 4) - 1, -13)  # coarse, so that it seldom moves
    for node in nodes:
        node.x -= left
    return Tree(nodes, current, (), 2 + label_width(nodes[0].size) - left, depth, folded=True)
