"""Uniform-cost search, greedy search and A*: one loop, and three priorities."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf

from solver.search.events import ADD, GOAL, TAKE
from solver.search.space import Events, Space

Priority = Callable[[float, float], float]  # It makes f of g and h.
TieBreak = Callable[[int, float], float]  # Of a state and its h, it makes a rank. The lowest wins.


def best_first(space: Space, f: Priority, tie_break: TieBreak, reopen: bool) -> Events:
    """Always expand the waiting node with the lowest f, and keep only the best way to each."""
    frontier = [(0.0, 0.0, 0, space.start, 0.0)]
    best_g = [inf] * space.size
    best_g[space.start] = 0.0
    is_closed = [False] * space.size
    age = 0
    while frontier:
        # The node with the lowest f.
        _f, _tie, _age, node, g = heappop(frontier)
        if g > best_g[node]:
            # A cheaper way has replaced this one.
            continue
        if node in space.goals:
            yield GOAL, node, g
            return
        is_closed[node] = True
        yield TAKE, node, g
        for child, cost in space.moves(node):
            new_g = g + cost
            # A first way to it, or a cheaper one.
            if new_g < best_g[child]:
                if is_closed[child] and not reopen:
                    continue
                best_g[child] = new_g
                h = space.estimate(child)
                rank = f(new_g, h)
                tie = tie_break(child, h)
                age += 1
                entry = rank, tie, age, child, new_g
                heappush(frontier, entry)
                yield ADD, child, new_g


def best_first_tree(space: Space, f: Priority, tie_break: TieBreak) -> Events:
    """Always expand the waiting node with the lowest f, and remember nothing."""
    frontier = [(0.0, 0.0, 0, space.start, 0.0)]
    age = 0
    while frontier:
        # The node with the lowest f.
        _f, _tie, _age, node, g = heappop(frontier)
        if node in space.goals:
            yield GOAL, node, g
            return
        yield TAKE, node, g
        for child, cost in space.moves(node):
            # Even if it has been reached before.
            new_g = g + cost
            h = space.estimate(child)
            rank = f(new_g, h)
            tie = tie_break(child, h)
            age += 1
            entry = rank, tie, age, child, new_g
            heappush(frontier, entry)
            yield ADD, child, new_g


def uniform_cost(g: float, h: float) -> float:
    return g


def greedy(g: float, h: float) -> float:
    return h


def a_star(g: float, h: float) -> float:
    return g + h


def weighted_a_star(g: float, h: float, weight: float) -> float:
    # Rounding lets equal sums tie.
    return round(g + weight * h, 6)


def oldest_first(state: int, h: float) -> float:
    """Give every node the same rank, so that age alone breaks a tie."""
    return 0.0


def closest_first(state: int, h: float) -> float:
    return h


def by_name(state: int, h: float) -> float:
    """Rank a node by its number. A space whose states have names numbers them in that order."""
    return state
