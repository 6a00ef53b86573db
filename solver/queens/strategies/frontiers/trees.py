"""The tree of a search for queens: whole while it is small, and folded beyond that."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, Final, Generic, NamedTuple

from solver.queens.levels import EMPTY
from solver.queens.snapshot import COMPLETE
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.frontier import BoardFrontier, Saved, TreeSnapshot
from solver.queens.strategies.frontiers.queue import QueueSnapshot
from solver.queens.strategies.frontiers.stack import StackSnapshot
from solver.queens.strategies.frontiers.walk import Observer, TreeWalk
from solver.search.events import DEEPEN, DROP, GOAL, LOOK
from solver.text.cells import Cell
from solver.timeline.ending import SOLVED
from solver.timeline.tree import (
    MOST_NODES,
    Shape,
    Tree,
    TreeLabels,
    TreeNode,
    folded_tree,
    label_width,
    whole_tree,
)

MOST_STEPS: Final = 20_000  # A whole tree is not recorded beyond these.
MOST_ROWS: Final = 32


class BoardTree(Generic[Saved]):
    """It chooses between the whole tree and the folded one.

    A tree that is going to be large is folded from the start, so that it never changes its form.
    A search that goes level by level `starts_whole` all the same, since its top says the most.
    """

    def __init__(
        self,
        observed_walk: Callable[[Observer], TreeWalk[Saved]],
        fold: Callable[[TreeSnapshot[Saved], TreeLabels], Tree],
        labels: TreeLabels,
        starts_whole: bool,
        most_nodes: int = MOST_NODES,
    ) -> None:
        self._observed_walk = observed_walk
        self._fold = fold
        self._labels = labels
        self._starts_whole = starts_whole
        self._most_nodes = most_nodes
        self._whole: _WholeTree | None = None  # It is kept, so that a growing tree holds still.

    def __call__(self, snapshot: TreeSnapshot[Saved]) -> Tree:
        if snapshot.puzzle.rows <= MOST_ROWS and snapshot.nodes <= self._most_nodes:
            whole = self._whole
            if whole is None or (whole.is_complete and snapshot.step > whole.last_step):
                whole = _WholeTree(self._observed_walk, snapshot.step, self._most_nodes)
                self._whole = whole
            if snapshot.step <= whole.last_step and (whole.is_complete or self._starts_whole):
                return whole.at(snapshot, self._labels)
        tree = self._fold(snapshot, self._labels)
        if snapshot.ending is SOLVED:
            tree.current.shape = Shape.SOLUTION
        return tree


class _Pass(NamedTuple):
    """One pass of a search. Only iterative deepening has more than one."""

    root: int  # Its root has this place among all the nodes.
    by_queens: dict[tuple[Cell, ...], TreeNode]


class _WholeTree:
    """Every node up to the next solution, recorded by watching the search again."""

    def __init__(
        self, observed_walk: Callable[[Observer], TreeWalk[Any]], at_least: int, most_nodes: int
    ) -> None:
        self._nodes: list[TreeNode] = []
        self._passes: list[_Pass] = []
        self._begin_pass(0)
        self.last_step = 0
        moves = islice(observed_walk(self._observe).later_moves(), MOST_STEPS)
        for kind, _row, _column in moves:
            self.last_step += 1
            if (kind == COMPLETE and self.last_step >= at_least) or len(self._nodes) > most_nodes:
                break
        self.is_complete = len(self._nodes) <= most_nodes and self.last_step < MOST_STEPS

    def at(self, snapshot: TreeSnapshot[Any], labels: TreeLabels) -> Tree:
        is_exhausted = not snapshot.goes_on and snapshot.ending is not SOLVED
        step = snapshot.step + 1 if is_exhausted else snapshot.step  # Its last events take no step.
        end = bisect_right(self._nodes, step, key=lambda node: node.step)
        root, by_queens = next(each for each in reversed(self._passes) if each.root < end)
        return whole_tree(self._nodes[root:end], by_queens[snapshot.path], step, labels)

    def _begin_pass(self, step: int) -> None:
        root = TreeNode(step=step)
        self._by_branches = {_branches_to(ROOT): root}
        self._passes.append(_Pass(len(self._nodes), {(): root}))
        self._nodes.append(root)

    def _observe(self, event: int, board: Board, frontier: BoardFrontier[Any]) -> None:
        counters = frontier.counters
        next_step = counters.steps + 1  # Each event shows with the next move.
        if event == LOOK:
            if not frontier.has_children():
                node = self._by_branches[_branches_to(board)]
                shown_at = counters.steps + frontier.moves_to_show(board)
                node.turns_dead = min(node.turns_dead, shown_at)
                node.is_cut_off = frontier.is_cut_off(board)
        elif event == DEEPEN:
            self._begin_pass(next_step)
        elif event == DROP:
            self._by_branches[_branches_to(board)].leaves_frontier = next_step
        else:
            branches = _branches_to(board)
            node = _add_child(self._by_branches[branches[:-1]], board.row, board.column, next_step)
            self._by_branches[branches] = node
            self._passes[-1].by_queens.setdefault(node.path(), node)
            self._nodes.append(node)
            node.order = 0 if node.is_gap else counters.nodes + 1
            if event == GOAL:
                node.shape = Shape.SOLUTION
                node.leaves_frontier = next_step


def _branches_to(board: Board) -> tuple[Cell, ...]:
    return tuple(each.cell for each in board.lineage())


def _add_child(parent: TreeNode, row: int, column: int, step: int) -> TreeNode:
    node = parent.add((row, column), step)
    node.is_gap = column == EMPTY
    return node


def fold_a_stack(snapshot: StackSnapshot, labels: TreeLabels) -> Tree:
    """Return the path as a spine, with the subtrees that have been searched folded beside it.

    A node takes two steps, so the steps between two siblings give a subtree's exact size.
    """
    stack, path = snapshot.frontier, set(snapshot.path)
    current = TreeNode()
    nodes = [current]
    if not stack.branches:  # The whole tree has been searched.
        current.shape, current.size = Shape.SUBTREE, snapshot.nodes
    for branches, taken in zip(stack.branches, stack.taken, strict=True):
        parent, x = current, -0.5
        for column, step, end in _taken_branches(branches.columns, taken, snapshot.step):
            node = _add_child(parent, branches.row, column, step)
            if node.is_gap or node.place in path:
                node.step = min(step, snapshot.step)
                current = node
            else:
                node.shape, node.size = Shape.SUBTREE, (end - step) // 2
                x = node.x = x - label_width(node.size)
            nodes.append(node)
    return folded_tree(nodes, current, len(snapshot.levels.rows), labels)


def _taken_branches(
    columns: tuple[int, ...], taken: tuple[int, ...], now: int
) -> Iterator[tuple[int, int, int]]:
    """Yield each column that has been taken, the last first, with its step and the next one's."""
    ends = [*taken[1:], now + 1]
    return reversed(list(zip(columns, taken, ends, strict=False)))


def fold_a_queue(snapshot: QueueSnapshot, labels: TreeLabels) -> Tree:
    """Return the path to the board at the head, beside the size of each level."""
    queue = snapshot.frontier
    current = spine = TreeNode()
    nodes = [current]
    on_show = iter(snapshot.path)
    agrees = True  # Between two boards, the one on show shares only its first queens with the head.
    for board in queue.board.lineage()[1:] if queue.length else ():
        spine = _add_child(spine, board.row, board.column, 0)
        spine.exists_in = partial(_has_queued, board.number)
        nodes.append(spine)
        if not spine.is_gap:
            agrees = agrees and next(on_show, None) == board.cell
            current = spine if agrees else current
    if snapshot.last and snapshot.last.makes_a_node:
        current = spine.add(snapshot.last.cell, snapshot.step)
        nodes.append(current)
    for depth, row in enumerate(snapshot.levels.rows, 1):
        if size := snapshot.nodes_by_row[row]:
            x = -0.5 - label_width(size)
            nodes.append(
                TreeNode(None, (row, EMPTY), 0, Shape.LEVEL, depth, size, is_gap=True, x=x)
            )
    return folded_tree(nodes, current, max(node.depth for node in nodes), labels)


def _has_queued(number: int, snapshot: QueueSnapshot) -> bool:
    return snapshot.frontier.tail > number
