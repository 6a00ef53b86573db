"""Lay a whole graph out, or find places for the nodes that are new in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final

import numpy as np

from solver.graph.layout.spacing import fitted, free_spots, spread
from solver.graph.layout.stress import Floats, Pairs, hops_between, shapes
from solver.graph.layout.tangles import Tangles
from solver.graph.sheet import MARGIN, Point, Sheet, node_width, sheet_around

Joined = Sequence[tuple[int, int]]  # Each two nodes that an edge joins, by their numbers.

TRIES: Final = 20
FEW_NODES: Final = 40  # A graph with more nodes or edges gets one try, and is not untangled.
FEW_EDGES: Final = 80
_ZOOMS: Final = (1, 1.35, 1.8)  # A larger drawing has more room between its edges for a node.
_EFFORT: Final = 4000  # So many divided by the square of the edges is how often it untangles.


def lay_out(names: Sequence[str], joined: Joined, start: int) -> Sheet:
    """Return a sheet with the cleanest drawing that was found. The start is on the left."""
    if len(names) == 1:
        return sheet_around([Point(0, 0)], names)
    pairs, widths = _arrays(names, joined)
    is_small = len(names) <= FEW_NODES and len(pairs) <= FEW_EDGES
    tries = shapes(hops_between(len(names), pairs), TRIES if is_small else 1)
    drawings = [fitted(shape, widths, start) for shape in tries]
    points = _cleanest(drawings, pairs, widths) if is_small else drawings[0]
    if points[start, 0] > (points[:, 0].min() + points[:, 0].max()) / 2:
        points = points * [-1, 1]
    return sheet_around(_as_points(spread(points, widths)), names)


def _cleanest(drawings: list[Floats], pairs: Pairs, widths: Floats) -> Floats:
    """Return the first drawing that is clean or can be made so, or else the least tangled."""
    tangles = Tangles(pairs, widths)
    tried = []
    for points in _candidates(drawings, tangles, _EFFORT // max(len(pairs), 15) ** 2 + 1):
        faults = tangles.total(points)
        if faults == 0:
            return points
        tried.append((faults * float(np.ptp(points, axis=0).max()), points))
    _faults, points = min(tried, key=lambda each: each[0])
    return points


def _candidates(drawings: list[Floats], tangles: Tangles, attempts: int) -> Iterator[Floats]:
    """Yield the drawings as they are, and then untangle the most promising ones."""
    yield from drawings
    promising = sorted(drawings, key=tangles.total)[: attempts // len(_ZOOMS) + 1]
    for zoom in _ZOOMS[:attempts]:
        for points in promising:
            yield tangles.untangled(points * zoom, rounds=3)


def fit_in(names: Sequence[str], joined: Joined, known: Mapping[int, Point], sheet: Sheet) -> Sheet:
    """Return the sheet with the new nodes near their neighbours. It grows if they need room."""
    pairs, widths = _arrays(names, joined)
    is_joined = np.zeros((len(names), len(names)), bool)
    is_joined[pairs[:, 0], pairs[:, 1]] = is_joined[pairs[:, 1], pairs[:, 0]] = True
    points = np.zeros((len(names), 2))
    points[list(known)] = list(known.values())
    is_placed = np.isin(np.arange(len(names)), list(known))
    while not is_placed.all():
        node = int(np.where(is_placed, -1, is_joined[:, is_placed].sum(axis=1)).argmax())
        near = points[is_joined[node] & is_placed]
        middle = near.mean(axis=0) if len(near) else np.array([sheet.width, sheet.height]) / 2
        spots = free_spots(middle, widths[node], points[is_placed], widths[is_placed], sheet)
        is_placed[node] = True
        points[node] = spots[0]
        if len(names) <= FEW_NODES and len(pairs) <= FEW_EDGES:
            numbers = np.cumsum(is_placed) - 1  # These are among the nodes that are placed.
            tangles = Tangles(numbers[pairs[is_placed[pairs].all(axis=1)]], widths[is_placed])
            points[node] = spots[tangles.at(spots, numbers[node], points[is_placed]).argmin()]
        right, bottom = (points[node] + MARGIN).round(2).tolist()
        sheet = replace(sheet, width=max(sheet.width, right), height=max(sheet.height, bottom))
    return sheet.with_positions(_as_points(points))


def _arrays(names: Sequence[str], joined: Joined) -> tuple[Pairs, Floats]:
    return np.array(joined, np.intp).reshape(-1, 2), np.array([node_width(name) for name in names])


def _as_points(points: Floats) -> list[Point]:
    return [Point(x, y) for x, y in points.tolist()]
