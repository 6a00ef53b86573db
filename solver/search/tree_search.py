"""Depth-first and breadth-first search: one loop, and two frontiers."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from solver.search.events import ADD, DROP, GOAL, LOOK

Node = TypeVar("Node")


class Frontier(Protocol[Node]):
    """The nodes that wait. All that the search knows is here, so it resumes on a restored one."""

    def __bool__(self) -> bool: ...
    def peek(self) -> Node: ...
    def next_child(self, node: Node) -> Node | None: ...
    def is_goal(self, node: Node) -> bool: ...
    def push(self, node: Node) -> None: ...
    def pop(self) -> None: ...


def tree_search(frontier: Frontier[Node]) -> Iterator[tuple[int, Node]]:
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
