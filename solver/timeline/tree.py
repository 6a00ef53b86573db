"""A search tree, laid out for drawing: whole if small, folded if large."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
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
    dead: int = NEVER  # the step at which it turns out to have no child
    is_cut_off: bool = False  # by a depth limit, which is no dead end
    order: int = 0  # in which it was visited
    exists: Callable[[Any], bool] | None = None  # in a snapshot; for a node of unknown step
    x: float = 0.0  # in a folded tree
    depth: int = 0

    def add(self, row: int, column: int, step: int, shape: Shape = Shape.NODE) -> TreeNode:
        return TreeNode(self, row, column, step, shape, depth=self.depth + 1)

    def lineage(self) -> list[TreeNode]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def cells(self) -> tuple[tuple[int, int], ...]:
        return tuple((node.row, node.column) for node in self.lineage() if node.column != NO_COLUMN)


@dataclass(frozen=True)
class Tree:
    x: dict[TreeNode, float]  # of every node; parents come before their children
    current: TreeNode
    width: float
    depth: int
    folded: bool = False
    queued: Sequence[TreeNode] = ()  # those that wait, off the current path
    step: int = 0
    rows_vary: bool = False  # within a level, so that a column alone does not name a node
    visits: int = NEVER  # so far; a node with a later `order` has not had its turn
    note: str = ""  # on what is left out, marked for translation

    @property
    def nodes(self) -> Collection[TreeNode]:
        return self.x.keys()


def whole_tree(nodes: Sequence[TreeNode], current: TreeNode, step: int) -> Tree:
    """Each node stands above the middle of its leaves, and the current path gets more room."""
    on_path = set(current.lineage())
    widths = dict.fromkeys(nodes, 0.0)
    extra = len(nodes) / 60
    for node in reversed(nodes):
        widths[node] = max(
            widths[node], 1 + extra * (node in on_path or node.parent is current.parent)
        )
        if node.parent:
            widths[node.parent] += widths[node]
    x: dict[TreeNode, float] = {}
    free: dict[TreeNode, float] = {}  # where its next child begins
    for node in nodes:
        left = free[node.parent] if node.parent else 0.0
        x[node], free[node] = left + widths[node] / 2, left
        if node.parent:
            free[node.parent] += widths[node]
    queued = [node for node in nodes if node.dropped > step and node not in on_path]
    depth = max(node.depth for node in nodes)
    return Tree(x, current, widths[nodes[0]], depth, queued=queued, step=step)


def label_width(size: int) -> float:
    """The room that a folded node takes with its size beside it, in node widths."""
    return 1.5 + 0.45 * len(f"{size:,}")


def folded(nodes: list[TreeNode], current: TreeNode, depth: int) -> Tree:
    """A path as a spine at x = 0, with what is folded to its left."""
    left = min(4 * (min(node.x for node in nodes) // 4) - 1, -13)  # coarse, so that it seldom moves
    width = 2 + label_width(nodes[0].size) - left
    return Tree({node: node.x - left for node in nodes}, current, width, depth, folded=True)
