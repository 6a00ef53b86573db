"""Make a graph from a seed: whole costs, a consistent h, and a drawing with no crossings.

The nodes stand near the points of a grid, and only neighbours on that grid are joined. All lengths
are whole numbers of tenths of a unit, so a seed gives the same graph on every computer.
"""

from math import isqrt
from string import ascii_uppercase
from typing import Final, NamedTuple

from solver.graph.edge import Edge
from solver.graph.names import name_order
from solver.graph.sheet import Point
from solver.timeline.chance import Chance

START: Final = "S"
GOAL: Final = "G"

_SPACING: Final = 40  # The points of the grid are so many tenths apart.
_JITTER: Final = range(-5, 6)
_TENTHS_A_COST: Final = 10  # An edge costs at least its length in units.
_DETOURS: Final = (0, 0, 0, 1, 1, 2, 3, 5)  # It costs one of these more.
_SHARE_OF_EXTRA_EDGES: Final = 0.5


class _Spot(NamedTuple):
    """Where a node stands, in tenths of a unit."""

    column: int
    x: int
    y: int


class Draft(NamedTuple):
    """The parts of a new graph."""

    positions: dict[str, Point]
    edges: list[Edge]
    h: dict[str, float]


def draft_of(size: int, seed: int) -> Draft:
    """Return the parts of a connected graph. Its h is the straight line to the goal."""
    chance = Chance(seed)
    spots = _spots(size, chance)
    names = _names(spots, chance)
    edges = []
    for one, other in _some_pairs(spots, chance):
        cost = _distance(one, other) + 1 + chance.any_of(_DETOURS)
        edges.append(Edge(names[one], names[other], cost, is_two_way=True))
    edges.sort(key=lambda edge: (edge.tail != START, name_order(edge.tail), name_order(edge.head)))
    [goal] = [spot for spot in spots if names[spot] == GOAL]
    return Draft(
        positions={names[spot]: Point(spot.x / 10, spot.y / 10) for spot in spots},
        edges=edges,
        h={names[spot]: _distance(spot, goal) for spot in spots},
    )


def _spots(size: int, chance: Chance) -> list[_Spot]:
    """Return spots in columns, from the left. Every second column is half a step lower."""
    rows = isqrt(size * 3 // 4) + 1 if size > 2 else 1
    spots: list[_Spot] = []
    column = 0
    while len(spots) < size:
        is_lower = column % 2 == 0 and rows > 1
        heights = range(_SPACING // 2 if is_lower else 0, (rows - 1) * _SPACING + 1, _SPACING)
        middle_first = sorted(heights, key=lambda y: abs(2 * y - (rows - 1) * _SPACING))
        for y in sorted(middle_first[: size - len(spots)]):
            x = column * _SPACING
            spots.append(_Spot(column, x + chance.any_of(_JITTER), y + chance.any_of(_JITTER)))
        column += 1
    return spots


def _names(spots: list[_Spot], chance: Chance) -> dict[_Spot, str]:
    """Name the spots from left to right. The start is in the first column, the goal in the last."""
    start = chance.any_of([spot for spot in spots if spot.column == 0])
    goal = chance.any_of([spot for spot in spots if spot.column == spots[-1].column])
    others = [letter for letter in ascii_uppercase if letter not in (START, GOAL)]
    if len(spots) > len(ascii_uppercase):
        others = [str(number) for number in range(1, len(spots))]
    ends = {start: START, goal: GOAL}
    unused = iter(others)
    return {spot: ends.get(spot) or next(unused) for spot in spots}


def _some_pairs(spots: list[_Spot], chance: Chance) -> list[tuple[_Spot, _Spot]]:
    """Choose which neighbours to join: enough to connect them all, as Kruskal would, and more."""
    pairs = [
        (one, other)
        for index, one in enumerate(spots)
        for other in spots[index + 1 : index + 2 + 2 * isqrt(len(spots))]
        if _are_neighbours(one, other)
    ]
    group_of = {spot: {spot} for spot in spots}
    chosen = []
    for one, other in chance.some_of(pairs, len(pairs)):
        smaller, larger = sorted([group_of[one], group_of[other]], key=len)
        if smaller is not larger:
            larger |= smaller
            group_of |= dict.fromkeys(smaller, larger)
            chosen.append((one, other))
        elif chance.random() < _SHARE_OF_EXTRA_EDGES:
            chosen.append((one, other))
    return chosen


def _are_neighbours(one: _Spot, other: _Spot) -> bool:
    rise = abs(one.y - other.y)
    if one.column == other.column:
        return rise < 1.5 * _SPACING
    return abs(one.column - other.column) == 1 and rise < _SPACING


def _distance(one: _Spot, other: _Spot) -> int:
    """Return the length of the straight line between two spots, rounded down to a whole cost."""
    return isqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2) // _TENTHS_A_COST
