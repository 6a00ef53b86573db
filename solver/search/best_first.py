"""Uniform-cost search, greedy search and A*: one loop, and three priorities."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Final

from solver.search.events import ADD, GOAL, TAKE

DONE: Final = -1.0  # as a cost, nothing beats it

Estimate = Callable[[int], float]
Moves = Callable[[int], Iterable[tuple[int, float]]]
Priority = Callable[[float, Estimate, int], float]


def best_first(
    start: int, goal: int, moves: Moves, h: Estimate, priority: Priority, cost: list[float]
) -> Iterator[tuple[int, int, float]]:
    frontier, turns = [(0.0, 0, start, 0.0)], count(1)
    while frontier:
        # The lowest; of equals, the oldest.
        _, _, node, g = heappop(frontier)
        if g != cost[node]:
            continue
        if node == goal:
            yield GOAL, node, g
        cost[node] = DONE
        yield TAKE, node, g
        for child, price in moves(node):
            new = g + price
            # A first way to it, or a cheaper one.
            if new < cost[child]:
                cost[child] = new
                f = priority(new, h, child)
                heappush(frontier, (f, next(turns), child, new))
                yield ADD, child, new


def uniform_cost(g: float, h: Estimate, node: int) -> float:
    return g


def greedy(g: float, h: Estimate, node: int) -> float:
    return h(node)


def a_star(g: float, h: Estimate, node: int) -> float:
    return g + h(node)
