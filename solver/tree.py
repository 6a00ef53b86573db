"""The search tree at a snapshot, laid out for drawing: whole if small, folded if large."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from typing import Final

from solver.levels import EMPTY
from solver.moves import COMPLETE, PLACE
from solver.puzzle import Cell
from solver.search import Search
from solver.snapshot import Snapshot
from solver.strategies.bfs import BreadthFirst
from solver.strategies.dfs import DepthFirst

MOST_NODES: Final = 2500  # all of 8×8 fits
MOST_STEPS: Final = 20_000
MOST_ROWS: Final = 32


class Shape(Enum):
    BOARD = auto()
    SOLUTION = auto()
    SUBTREE = auto()  # searched to its end, and folded
    LEVEL = auto()  # every node of one level of `bfs`


@dataclass(eq=False, slots=True)
class Node:
    parent: Node | None = None
    row: int = -1
    column: int = EMPTY
    step: int | None = 0  # that made it; None for a board of `bfs` known only by its number
    shape: Shape = Shape.BOARD
    size: int = 1  # the nodes that it stands for
    number: int | None = None  # in the queue of `bfs`
    x: float = 0.0
    depth: int = 0
    children: list[Node] = field(default_factory=list)

    def add(self, row: int, column: int, step: int | None, shape: Shape = Shape.BOARD) -> Node:
        child = Node(self, row, column, step, shape, depth=self.depth + 1)
        self.children.append(child)
        return child

    def child(self, row: int, column: int) -> Node | None:
        """Looks at the newest child only, since `dfs` never returns to an older one."""
        newest = self.children[-1] if self.children else None
        return newest if newest and (newest.row, newest.column) == (row, column) else None

    def lineage(self) -> list[Node]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def queens(self) -> tuple[Cell, ...]:
        return tuple((node.row, node.column) for node in self.lineage() if node.column != EMPTY)


@dataclass(frozen=True)
class Tree:
    nodes: Sequence[Node]
    current: Node
    queued: Sequence[Node]
    width: float
    depth: int
    folded: bool


class TreeBuilder:
    """Keeps the last whole tree, so that a growing one is laid out once and holds still."""

    def __init__(self) -> None:
        self._whole: _WholeTree | None = None

    def tree_at(self, snapshot: Snapshot) -> Tree | None:
        """None for a strategy that has no tree."""
        if not issubclass(snapshot.strategy, DepthFirst | BreadthFirst):
            return None
        counters = snapshot.position.counters
        if snapshot.puzzle.rows <= MOST_ROWS and counters.nodes <= MOST_NODES:
            whole = self._whole
            if not whole or whole.levels is not snapshot.levels or whole.outgrown_by(snapshot):
                whole = self._whole = _WholeTree(snapshot)
            # A `dfs` that is going to be large is folded from the start, not suddenly.
            if snapshot.step <= whole.last_step and (whole.ends or whole.queue):
                return whole.at(snapshot)
        return _queue_path(snapshot) if snapshot.strategy is BreadthFirst else _folded(snapshot)


class _WholeTree:
    """Every node up to the next solution, recorded by replaying the moves."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.levels = snapshot.levels
        self.root = Node(number=0)
        self.nodes = [self.root]
        self.by_path: dict[tuple[Cell, ...], Node] = {(): self.root}
        self.queue = [self.root] if snapshot.strategy is BreadthFirst else []
        self.ends, self.last_step = True, 0
        if snapshot.step or not snapshot.ending:
            self._record(snapshot.strategy(snapshot.levels, snapshot.seed), snapshot.step)
        self.width = self._lay_out()
        self.depth = max(node.depth for node in self.nodes)

    def outgrown_by(self, snapshot: Snapshot) -> bool:
        return self.ends and snapshot.step > self.last_step

    def at(self, snapshot: Snapshot) -> Tree:
        shown = bisect_right(self.nodes, snapshot.step, key=lambda node: node.step or 0)
        cursor = snapshot.position.cursor
        queued = self.queue[cursor.head : cursor.tail] if self.queue else []
        current = self.by_path[snapshot.position.path]
        return Tree(self.nodes[:shown], current, queued, self.width, self.depth, folded=False)

    def _record(self, search: Search, at_least: int) -> None:
        for kind, row, column in islice(search.moves(), MOST_STEPS):
            self.last_step = step = search.steps
            shape = Shape.SOLUTION if kind == COMPLETE else Shape.BOARD
            node = None
            if isinstance(search, BreadthFirst):
                node = self._follow_queue(search, step)
                if kind == COMPLETE:  # never queued
                    node = self._add(self.queue[search.head], row, column, step, shape)
            elif isinstance(search, DepthFirst) and kind in (PLACE, COMPLETE):
                node = self.root
                for level_row, branches, taken in search.stack:
                    if taken:
                        branch = branches[len(taken) - 1]
                        known = node.child(level_row, branch)
                        new_shape = Shape.BOARD if branch == EMPTY else shape
                        node = known or self._add(node, level_row, branch, step, new_shape)
            if node and kind in (PLACE, COMPLETE):
                self.by_path[tuple(search.path)] = node
            if kind == COMPLETE and step >= at_least:
                return
            if len(self.nodes) > MOST_NODES:
                break
        self.ends = len(self.nodes) <= MOST_NODES and search.steps < MOST_STEPS

    def _follow_queue(self, search: BreadthFirst, step: int) -> Node:
        for number in range(len(self.queue), search.tail):
            parent = self.queue[search.parents[number]]
            node = self._add(parent, self.levels.rows[parent.depth], search.columns[number], step)
            node.number = number
            self.queue.append(node)
        return self.queue[-1]

    def _add(
        self, parent: Node, row: int, column: int, step: int, shape: Shape = Shape.BOARD
    ) -> Node:
        self.nodes.append(parent.add(row, column, step, shape))
        return self.nodes[-1]

    def _lay_out(self) -> float:
        """Leaves stand side by side, and each parent above the middle of its children."""
        leaves = 0

        def place(node: Node) -> None:
            nonlocal leaves
            for child in node.children:
                place(child)
            if node.children:
                node.x = (node.children[0].x + node.children[-1].x) / 2
            else:
                node.x, leaves = leaves + 0.5, leaves + 1

        place(self.root)
        return leaves


def label_width(size: int) -> float:
    """The room that a folded node takes with its size beside it, in node widths."""
    return 1.5 + 0.45 * len(f"{size:,}")


def _folded(snapshot: Snapshot) -> Tree:
    """The path as a spine. Two steps a node turn the steps between siblings into exact sizes."""
    current = Node()
    nodes, path = [current], set(snapshot.position.path)
    if not snapshot.position.cursor.open:  # the whole tree has been searched
        current.shape, current.size = Shape.SUBTREE, snapshot.position.counters.nodes
    for row, branches, taken in snapshot.position.cursor.open:
        parent, x = current, 0.0
        ends = [*taken[1:], snapshot.step + 1]
        for column, step, end in reversed(list(zip(branches, taken, ends, strict=False))):
            node = parent.add(row, column, step)
            if column == EMPTY or (row, column) in path:
                current, node.step = node, min(step, snapshot.step)
            else:
                node.shape, node.size = Shape.SUBTREE, (end - step) // 2
                x = node.x = (x or -0.5) - label_width(node.size)
            nodes.append(node)
    return _spine(snapshot, nodes, current)


def _queue_path(snapshot: Snapshot) -> Tree:
    position, rows = snapshot.position, snapshot.levels.rows
    current = spine = Node(number=0)
    nodes, shown = [current], iter(position.path)
    agree = True  # between two boards, the one on show shares only its first queens with the head
    for row, (number, column) in zip(rows, position.cursor.lineage, strict=False):
        spine = spine.add(row, column, None)
        spine.number = number
        nodes.append(spine)
        if column != EMPTY and (agree := agree and next(shown, None) == (row, column)):
            current = spine
    if position.last and position.last[0] in (PLACE, COMPLETE):
        current = spine.add(*position.last[1:], snapshot.step)
        nodes.append(current)
    for depth, row in enumerate(rows, 1):
        if size := position.counters.nodes_by_row[row]:
            x = -0.5 - label_width(size)
            nodes.append(Node(None, row, EMPTY, None, Shape.LEVEL, size, x=x, depth=depth))
    return _spine(snapshot, nodes, current)


def _spine(snapshot: Snapshot, nodes: list[Node], current: Node) -> Tree:
    if snapshot.position.last and snapshot.position.last[0] == COMPLETE:
        current.shape = Shape.SOLUTION
    left = 4 * (min(node.x for node in nodes) // 4) - 1  # in coarse steps, so that it seldom moves
    left = min(left, -13)
    for node in nodes:
        node.x -= left
    depth = max(node.depth for node in nodes)
    if snapshot.strategy is not BreadthFirst:
        depth = len(snapshot.levels.rows)
    return Tree(nodes, current, (), 2 + label_width(nodes[0].size) - left, depth, folded=True)
