"""Iterative deepening: depth-first search, again and again, each time one level deeper."""

from collections.abc import Iterator
from typing import Protocol

from solver.search.events import DEEPEN
from solver.search.tree_search import Frontier, Node, tree_search


class LimitedStack(Frontier[Node], Protocol):
    """A node at its depth limit has no children."""

    def was_cut_off(self) -> bool: ...
    def restart_deeper(self) -> None: ...


def iterative_deepening(frontier: LimitedStack[Node]) -> Iterator[tuple[int, Node]]:
    yield from tree_search(frontier)
    # The limit may hide a solution.
    while frontier.was_cut_off():
        frontier.restart_deeper()
        yield DEEPEN, frontier.peek()
        yield from tree_search(frontier)
