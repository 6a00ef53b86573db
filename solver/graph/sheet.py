"""Where the nodes of a graph are drawn. Lengths are in units, and a node is one unit across."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

LEAST_WIDTH: Final = 16.0
LEAST_HEIGHT: Final = 11.0
LONGEST_SIDE: Final = 100_000.0
MARGIN: Final = 1.8  # A layout leaves this much round its nodes, for their figures.
LONGEST_LABEL: Final = 18  # A drawing cuts a longer name short.
_RIM: Final = 0.6  # No node's centre comes nearer to the edge.


class Point(NamedTuple):
    """A position on a sheet, from its top left corner."""

    x: float
    y: float


@dataclass(frozen=True)
class Sheet:
    """A rectangle with a position for each node, in the order of the graph's nodes."""

    width: float
    height: float
    positions: tuple[Point, ...]

    def inside(self, point: Point) -> Point:
        """Return the nearest position at which a node is on the sheet."""
        x = min(max(point.x, _RIM), self.width - _RIM)
        y = min(max(point.y, _RIM), self.height - _RIM)
        return Point(round(x, 2), round(y, 2))

    def with_positions(self, points: Sequence[Point]) -> Sheet:
        return replace(self, positions=tuple(map(self.inside, points)))


def sheet_around(points: Sequence[Point], names: Sequence[str]) -> Sheet:
    """Return a sheet that has these nodes in its middle, at the same distances from each other."""
    overhangs = [(node_width(name) - 1) / 2 for name in names]
    left = min(point.x - overhang for point, overhang in zip(points, overhangs, strict=True))
    right = max(point.x + overhang for point, overhang in zip(points, overhangs, strict=True))
    top = min(point.y for point in points)
    bottom = max(point.y for point in points)
    width = round(max(right - left + 2 * MARGIN, LEAST_WIDTH), 2)
    height = round(max(bottom - top + 2 * MARGIN, LEAST_HEIGHT), 2)
    across = (width - left - right) / 2
    down = (height - top - bottom) / 2
    centred = [Point(point.x + across, point.y + down) for point in points]
    return Sheet(width, height, ()).with_positions(centred)


def node_width(name: str) -> float:
    """Return how wide a node is drawn. A short name fits in a circle, and a long one in a pill."""
    if len(name) <= 2:
        return 1.0
    return 0.5 + 0.26 * min(len(name), LONGEST_LABEL)
