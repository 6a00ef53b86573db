"""Searches of a tree, in which no node can be reached twice: depth-first, breadth-first, deepening.

All that these generators know is kept in the frontier. So a new generator on a restored frontier
goes on exactly as the old one would have, which is what makes time travel cheap.
"""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK

Node = TypeVar("Node")


class Frontier(Protocol[Node]):
    """The nodes that wait for their turn: a stack or a queue."""

    def __bool__(self) -> bool: ...
    def peek(self) -> Node: ...
    def next_child(self, node: Node) -> Node | None: ...
    def is_goal(self, node: Node) -> bool: ...
    def push(self, node: Node) -> None: ...
    def pop(self) -> None: ...


class LimitedStack(Frontier[Node], Protocol):
    """A stack on which a node at the depth limit has no children."""

    def was_cut_off(self) -> bool: ...
    def restart_deeper(self) -> None: ...


def tree_search(frontier: Frontier[Node]) -> Iterator[tuple[int, Node]]:
    """Search depth first if the frontier is a stack, and breadth first if it is a queue."""
    while frontier:
        # Stack: the newest. Queue: the oldest.
        node = frontier.peek()
        yield LOOK, node
        child = frontier.next_child(node)
        if child is None:
            # Nothing is left to try from it.
            frontier.pop()
            yield DROP, node
        elif frontier.is_goal(child):
            # A solution.
            yield GOAL, child
        else:
            # The child waits for its turn.
            frontier.push(child)
            yield ADD, child


def iterative_deepening(stack: LimitedStack[Node]) -> Iterator[tuple[int, Node]]:
    """Search depth first again and again, each time one level deeper."""
    yield from tree_search(stack)
    # The limit may hide a solution.
    while stack.was_cut_off():
        stack.restart_deeper()
        yield DEEPEN, stack.peek()
        yield from tree_search(stack)
