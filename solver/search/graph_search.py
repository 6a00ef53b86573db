"""Blind searches for a route. A state can be reached in many ways, so they remember each one."""

from collections import deque
from collections.abc import Generator
from math import inf

from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK
from solver.search.space import Events, Space


def depth_first(space: Space) -> Events:
    """Enter the first neighbour that is new, and go back where there is none."""
    reached = {space.start}
    stack = [(space.start, 0.0)]
    while stack:
        node, g = stack[-1]
        yield LOOK, node, g
        new = [
            (child, cost)
            for child, cost in space.moves(node)
            if child not in reached
        ]  # fmt: skip
        if not new:
            # A dead end, so go back.
            stack.pop()
            yield DROP, node, g
            continue
        child, cost = new[0]
        if child in space.goals:
            yield GOAL, child, g + cost
            return
        reached.add(child)
        stack.append((child, g + cost))
        yield ADD, child, g + cost


def breadth_first(space: Space, test_early: bool) -> Events:
    """Spread out level by level. Test for the goal on reaching a node, or else on taking it."""
    reached = {space.start}
    queue = deque([(space.start, 0.0)])
    while queue:
        # The oldest node of the queue.
        node, g = queue[0]
        if not test_early and node in space.goals:
            yield GOAL, node, g
            return
        yield LOOK, node, g
        for child, cost in space.moves(node):
            if child not in reached:
                if test_early and child in space.goals:
                    yield GOAL, child, g + cost
                    return
                reached.add(child)
                queue.append((child, g + cost))
                yield ADD, child, g + cost
        queue.popleft()
        yield DROP, node, g


def iterative_deepening(space: Space) -> Events:
    """Search depth first again and again, each time one move deeper."""
    limit = 1
    was_cut_off = yield from depth_limited(space, limit)
    # The limit may hide a solution.
    while was_cut_off:
        limit += 1
        yield DEEPEN, space.start, 0.0
        was_cut_off = yield from depth_limited(space, limit)


def depth_limited(space: Space, limit: int) -> Generator[tuple[int, int, float], None, bool]:
    """Search depth first down to a limit, and return whether the limit has cut anything off."""
    reached = {space.start: 0}
    stack = [(space.start, 0.0)]
    while stack:
        node, g = stack[-1]
        depth = len(stack)
        new = []
        if depth <= limit:
            yield LOOK, node, g
            # New, or now reached by a shorter way.
            new = [
                (child, cost)
                for child, cost in space.moves(node)
                if depth < reached.get(child, inf)
            ]  # fmt: skip
        if not new:
            stack.pop()
            yield DROP, node, g
            continue
        child, cost = new[0]
        if child in space.goals:
            yield GOAL, child, g + cost
            return False
        reached[child] = depth
        stack.append((child, g + cost))
        yield ADD, child, g + cost
    return limit in reached.values()
