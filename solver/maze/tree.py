"""A trail's search tree: whole while it is small, and then the end of the current path."""

from bisect import bisect_right
from dataclasses import replace
from typing import Final

from solver.maze.trail import NO_PARENT, Place, Trail
from solver.search.events import ADD, DROP, GOAL, TAKE
from solver.text.translation import N_
from solver.timeline.tree import Shape, Tree, TreeNode, whole_tree

MOST_NODES: Final = 1200
LAST_LEVELS: Final = 12


class MazeTree:
    """It keeps its nodes, so that a growing tree holds still."""

    def __init__(self, trail: Trail, is_limited: bool) -> None:
        self._trail, self._is_limited = trail, is_limited
        self._begin(0)

    def at(self, place: Place) -> Tree:
        trail = self._trail
        first = trail.passes[trail.pass_at(place.step) - 1]
        root, end = bisect_right(trail.births, first) - 1, bisect_right(trail.births, place.step)
        if end - root > MOST_NODES:
            return self._around(place)
        if root != self._root:
            self._begin(root)
        while self._step < place.step:
            self._replay()
        tree = whole_tree(self._nodes[: end - root], self._nodes[place.head - root], place.step)
        return replace(tree, rows_vary=True, visits=place.nodes)

    def _begin(self, root: int) -> None:
        self._root, self._step = root, self._trail.births[root]
        self._nodes = [self._made(root, None)]
        self._by_cell: dict[int, TreeNode] = {}

    def _made(self, number: int, parent: TreeNode | None) -> TreeNode:
        trail = self._trail
        row, column = trail.graph.cell(trail.cells[number])
        depth = parent.depth + 1 if parent else 0
        return TreeNode(parent, row, column, trail.births[number], depth=depth)

    def _replay(self) -> None:
        trail, nodes = self._trail, self._nodes
        step = self._step = self._step + 1
        event, number, _held = trail.row(step)
        if is_new := number - self._root == len(nodes):
            nodes.append(self._made(number, nodes[trail.parents[number] - self._root]))
        node = nodes[number - self._root]
        if trail.nodes_at(step) > trail.nodes_at(step - 1):
            (node.parent if is_new and node.parent else node).order = trail.nodes_at(step)
        if event == ADD and (dearer := self._by_cell.get(trail.cells[number])):
            dearer.dropped = min(dearer.dropped, step)
        self._by_cell[trail.cells[number]] = node
        if event in (DROP, TAKE, GOAL):
            node.dropped = step
        if event == GOAL:
            node.shape = Shape.SOLUTION
        if event == DROP and not any(each.parent is node for each in nodes[number - self._root :]):
            node.dead = step
            node.is_cut_off = self._is_limited and node.depth == trail.pass_at(step)

    def _around(self, place: Place) -> Tree:
        trail, states, path = self._trail, self._trail.survey.at(place.step), [place.head]
        while len(path) <= LAST_LEVELS and trail.parents[path[-1]] != NO_PARENT:
            path.append(trail.parents[path[-1]])
        nodes = {path[-1]: self._made(path[-1], None)}
        for index, parent in reversed(list(enumerate(path))):
            cells = (trail.graph.cell(to) for to, _price in trail.graph.moves(trail.cells[parent]))
            found = {abs(state) - 1: state < 0 for cell in cells if (state := int(states[cell]))}
            for number in sorted({*found, *path[max(index - 1, 0) : index]}):
                if trail.parents[number] == parent:
                    nodes[number] = self._made(number, nodes[parent])
                    if not found.get(number):
                        nodes[number].dropped = place.step
        if place.event == GOAL:
            nodes[place.head].shape = Shape.SOLUTION
        tree = whole_tree(list(nodes.values()), nodes[place.head], place.step)
        note = N_("The tree is large: these are the last levels of the current path.")
        return replace(tree, rows_vary=True, note=note)
