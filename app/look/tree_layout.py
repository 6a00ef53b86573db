"""Where the nodes of a search tree are, in pixels."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from solver.timeline.tree import Tree, TreeNode

# All of these are in pixels.
MARGIN: Final = 18
FOOT: Final = 28  # Under the last level there is room for a cross or a figure.
AXIS: Final = 30  # The numbers of the levels take this much.
FOLDED_ACROSS: Final = 13  # With less for a node, its size cannot be written beside it.
LEAST_DOWN: Final = 10  # A tree whose levels would be closer scrolls instead.
SCROLLING_DOWN: Final = 28
LARGEST_RADIUS: Final = 16
LARGEST_PAGE: Final = 6000
CHARACTER: Final = 9  # A label in a file takes about this much for each character.


@dataclass(frozen=True)
class TreeLayout:
    """A tree's own positions, stretched across and down, and moved."""

    tree: Tree
    left: float
    top: float
    across: float  # One node's width has so many pixels.
    down: float  # One level has so many.
    view: QRectF

    @staticmethod
    def fitting(tree: Tree, view: QRectF, zoom: float, shift: QPointF) -> TreeLayout:
        """Fit a tree into a view. One that is too deep keeps its current node in view instead."""
        axis = AXIS if tree.labels.level_heading else 0
        room = max(view.width() - 2 * MARGIN - axis, 1)
        height = max(view.height() - MARGIN - FOOT, 1)
        fit_across = min(room / tree.width, 48 if tree.is_folded else 150)
        fit_down = min(height / max(tree.depth, 1), 90 if tree.is_folded else 110)
        usual_across = max(fit_across, FOLDED_ACROSS) if tree.is_folded else fit_across
        usual_down = fit_down
        if fit_down < LEAST_DOWN:
            usual_down = FOLDED_ACROSS if tree.is_folded else SCROLLING_DOWN
        across = max(usual_across * zoom, fit_across)
        down = max(min(usual_down * zoom, 60), fit_down)  # A wide tree needs less zoom this way.

        spare = room - across * tree.width
        is_cut_on_the_left = spare < 0 and tree.is_folded  # Its spine is on the right.
        left = MARGIN + axis + (spare if is_cut_on_the_left else spare / 2)
        top = MARGIN + min(height - _deepest_to_show(tree) * down, 0)
        return TreeLayout(tree, left + shift.x(), top + shift.y(), across, down, view)

    @staticmethod
    def roomy(tree: Tree, base: int) -> TreeLayout:
        """Lay a whole tree out on a page that is as large as its labels need, within a limit."""
        if tree.is_folded:
            across, down = 26.0, 30.0
        else:
            labels = max(len(tree.labels.label(node, base)) for node in tree.nodes)
            figures = max(len(node.figure) for node in tree.nodes)
            across = max(CHARACTER * max(labels, figures + 2) + 36, 66)
            down = 100.0
        width = min(max(tree.width * across, 720), LARGEST_PAGE) + 2 * MARGIN + AXIS
        height = min(max(tree.depth * down, 300), LARGEST_PAGE / 2) + 2 * (MARGIN + FOOT)
        across = (width - 2 * MARGIN - AXIS) / tree.width
        down = min((height - 2 * (MARGIN + FOOT)) / max(tree.depth, 1), 130)
        return TreeLayout(
            tree, MARGIN + AXIS, 2 * MARGIN, across, down, QRectF(0, 0, width, height)
        )

    @cached_property
    def radius(self) -> float:
        across = 1.6 * self.across if self.tree.is_folded else self.across  # A spine stands alone.
        return min(max(0.44 * min(across, 0.8 * self.down), 1.2), LARGEST_RADIUS)

    @cached_property
    def path_radius(self) -> float:
        """Return the radius of the current path's nodes, which stay readable in a crowd."""
        return max(self.radius, min(0.46 * self.down, 11))

    def point(self, node: TreeNode) -> QPointF:
        x = self.left + self.tree.x[node] * self.across
        return QPointF(x, self.top + node.depth * self.down)

    def room_of(self, node: TreeNode) -> float:
        """Return how wide a node can be without touching its neighbours on the same level."""
        return self._gaps.get(node, math.inf) * self.across

    def node_at(self, point: QPointF) -> TreeNode | None:
        x, y = point.x() - self.left, point.y() - self.top

        def distance(node: TreeNode) -> float:
            return abs(self.tree.x[node] * self.across - x) + abs(node.depth * self.down - y)

        nearest = min(self.tree.nodes, key=distance)
        return nearest if distance(nearest) <= self.radius + 12 else None

    @cached_property
    def _gaps(self) -> dict[TreeNode, float]:
        """Return the distance from each node to its nearest neighbour, in node widths."""
        levels: defaultdict[int, list[TreeNode]] = defaultdict(list)
        for node in sorted(self.tree.nodes, key=self.tree.x.__getitem__):
            levels[node.depth].append(node)
        gaps: dict[TreeNode, float] = {}
        for level in levels.values():
            for left, right in pairwise(level):
                gaps[right] = self.tree.x[right] - self.tree.x[left]
                gaps[left] = min(gaps.get(left, math.inf), gaps[right])
        return gaps


def _deepest_to_show(tree: Tree) -> int:
    """Return the level that must be in view. It is coarse for a folded tree, which moves fast."""
    if tree.is_folded:
        deepest = max(node.depth for node in tree.nodes)
        return min(8 * math.ceil(deepest / 8), tree.depth)
    return min(tree.current.depth + 2, tree.depth)
