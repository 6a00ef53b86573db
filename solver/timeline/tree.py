"""A search tree, laid out for drawing: whole if it is small, and folded if it is large."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Final, TypeAlias

from solver.timeline.problem import Place
from solver.timeline.snapshot import S
from solver.timeline.walk import FOREVER

MOST_NODES: Final = 2500  # A whole tree has at most this many. All of 8×8 fits.
FEW_NODES: Final = 60  # In a tree of this many, every node's label is worth some room.
LETTERS_IN_A_WIDTH: Final = 7


class Shape(Enum):
    """What a mark in the tree stands for."""

    NODE = auto()
    SOLUTION = auto()
    SUBTREE = auto()  # It has been searched to its end, and is folded.
    LEVEL = auto()  # It stands for every node of one level.


@dataclass(eq=False, slots=True)
class TreeNode:
    """One node of a drawn tree, with the steps at which things happen to it."""

    parent: TreeNode | None = None
    place: Place | None = None  # This is what the search chose, to make it.
    step: int = 0  # This step made it.
    shape: Shape = Shape.NODE
    depth: int = 0
    size: int = 1  # It stands for this many nodes.
    is_gap: bool = False  # Nothing was chosen here, as in a row that is left empty.
    figure: str = ""  # A best-first search writes its priority beside it.
    order: int = 0  # It was visited in this turn.
    leaves_frontier: int = FOREVER
    turns_dead: int = FOREVER  # At this step it turns out to have no child.
    is_cut_off: bool = False  # A depth limit has ended it, which is no dead end.
    exists_in: Callable[[Any], bool] | None = None  # It finds the step where that is unknown.
    x: float = 0.0  # Only a folded tree sets this itself.

    def add(self, place: Place, step: int, shape: Shape = Shape.NODE) -> TreeNode:
        """Return a new child."""
        return TreeNode(self, place, step, shape, self.depth + 1)

    def lineage(self) -> list[TreeNode]:
        """Return the nodes from the root down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def path(self) -> tuple[Place, ...]:
        """Return the places that were chosen on the way to this node."""
        nodes = self.lineage()
        return tuple(node.place for node in nodes if node.place is not None and not node.is_gap)


class TreeLabels(ABC):
    """The words for the nodes of one problem's trees."""

    level_heading = ""  # Where each level has a number of its own, this heads those numbers.

    @abstractmethod
    def label(self, node: TreeNode, base: int) -> str:
        """Return the short text that is written in a node."""

    def level_label(self, node: TreeNode, base: int) -> str:
        return ""

    def describe(self, node: TreeNode, base: int) -> str:
        """Return a sentence for a node that is pointed at."""
        return self.label(node, base)


@dataclass(frozen=True)
class Tree:
    """A tree at one step, with a place across the page for each node."""

    x: dict[TreeNode, float]  # It is in node widths. Parents come before their children.
    current: TreeNode
    labels: TreeLabels
    width: float
    depth: int
    is_folded: bool = False
    waiting: Sequence[TreeNode] = ()  # These are in the frontier, and off the current path.
    step: int = 0
    visits: int = FOREVER  # A node with a later `order` has not had its turn.
    note: str = ""  # It says what is left out, and is marked for translation.

    @property
    def nodes(self) -> Collection[TreeNode]:
        return self.x.keys()


TreeMaker: TypeAlias = Callable[[S], Tree]


def whole_tree(nodes: Sequence[TreeNode], current: TreeNode, step: int, labels: TreeLabels) -> Tree:
    """Put each node above the middle of its leaves, with more room for the path and long names."""
    on_path = set(current.lineage())
    roomy = 1 + len(nodes) / 60
    widths = dict.fromkeys(nodes, 0.0)
    for node in reversed(nodes):
        is_in_focus = node in on_path or node.parent is current.parent
        own_width = roomy if is_in_focus else 1.0
        if len(nodes) <= FEW_NODES:
            own_width = max(own_width, len(labels.label(node, 1)) / LETTERS_IN_A_WIDTH)
        widths[node] = max(widths[node], own_width)
        if node.parent:
            widths[node.parent] += widths[node]
    x: dict[TreeNode, float] = {}
    next_child_at: dict[TreeNode, float] = {}
    for node in nodes:
        left = next_child_at[node.parent] if node.parent else 0.0
        x[node] = left + widths[node] / 2
        next_child_at[node] = left
        if node.parent:
            next_child_at[node.parent] += widths[node]
    waiting = [node for node in nodes if node.leaves_frontier > step and node not in on_path]
    depth = max(node.depth for node in nodes)
    return Tree(x, current, labels, widths[nodes[0]], depth, waiting=waiting, step=step)


def label_width(size: int) -> float:
    """Return the room that a folded node takes with its size beside it, in node widths."""
    return 1.5 + 0.45 * len(f"{size:,}")


def folded_tree(nodes: list[TreeNode], current: TreeNode, depth: int, labels: TreeLabels) -> Tree:
    """Lay a path out as a spine at x = 0, with what is folded to its left."""
    leftmost = min(node.x for node in nodes)
    left = min(4 * (leftmost // 4) - 1, -13)  # It is coarse, so that the tree seldom moves.
    width = 2 + label_width(nodes[0].size) - left
    x = {node: node.x - left for node in nodes}
    return Tree(x, current, labels, width, depth, is_folded=True)
