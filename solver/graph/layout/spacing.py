"""Turn and scale a shape for the screen, and give each node room for its figures."""

from typing import Final

import numpy as np

from solver.graph.layout.stress import Floats, distances_in
from solver.graph.sheet import MARGIN, Sheet

EDGE_LENGTH: Final = 3.8
GAP: Final = 1.4  # There is this much between two nodes.
_SCREEN: Final = np.array([4, 3])  # A view has about this shape.
_FITS_ANYHOW: Final = 24  # A drawing that is no longer than this is legible however it lies.


def fitted(shape: Floats, widths: Floats, start: int) -> Floats:
    """Return a shape in units. It lies lengthwise, with the start towards the top left."""
    points = _enlarged(_lengthwise(shape, start))
    stretch = np.array([1 + (widths.mean() - 1) / EDGE_LENGTH / 1.5, 1])
    length, breadth = np.ptp(points, axis=0)
    if length > 5 * _FITS_ANYHOW and length > 6 * breadth:
        points = _folded(points)
    elif length * stretch[0] > _FITS_ANYHOW:
        turns = [_turned(points, angle) for angle in np.radians(np.arange(-60, 61, 15))]
        points = min(turns, key=lambda each: (np.ptp(each * stretch, axis=0) / _SCREEN).max())
    points = points - points.mean(axis=0)
    mirrored: Floats = np.where(points[start] > 1e-3, -points, points) * stretch
    return mirrored


def _lengthwise(points: Floats, start: int) -> Floats:
    """Lay a drawing's longest axis along x. A round one has none, so the start's is taken."""
    points = points - points.mean(axis=0)
    spreads, axes = np.linalg.eigh(points.T @ points)
    is_round = spreads[0] > 0.6 * spreads[1]
    x, y = points[start] if is_round and np.hypot(*points[start]) > 0.1 else axes[:, 1]
    return _turned(points, np.arctan2(y, x))


def _turned(points: Floats, angle: float) -> Floats:
    cosine, sine = np.cos(angle), np.sin(angle)
    turned: Floats = points @ np.array([[cosine, -sine], [sine, cosine]])
    return turned


def _enlarged(points: Floats) -> Floats:
    """Scale a drawing so that most nodes have room, unless it would then be mostly empty."""
    distances = distances_in(points)
    np.fill_diagonal(distances, np.inf)
    usual_distance = max(float(np.median(distances.min(axis=1))), 1e-3)
    length = max(float(np.ptp(points, axis=0).max()), 1e-3)
    roomiest = EDGE_LENGTH * len(points) ** 0.5 / length
    scale: float = max(min(1.2 * (1 + GAP) / usual_distance, roomiest), EDGE_LENGTH)
    return points * scale


def _folded(points: Floats) -> Floats:
    """Fold a long strip into rows that go back and forth, as a chain of nodes needs."""
    x, y = (points - points.min(axis=0)).T
    row_height = min(y.max(), 4 * np.median(np.abs(np.diff(y[x.argsort()])))) + EDGE_LENGTH
    y = y * (row_height - EDGE_LENGTH) / max(y.max(), 1e-3)
    row_length = (x.max() * row_height * _SCREEN[0] / _SCREEN[1]) ** 0.5
    row, along = np.divmod(x, row_length)
    folded: Floats = np.c_[np.where(row % 2, row_length - along, along), row * row_height + y]
    return folded


def crowding(points: Floats, width: float, others: Floats, other_widths: Floats) -> Floats:
    """Return how much nearer than the GAP a node would be to the others, at each of the points."""
    offsets = np.abs(points[:, None] - others)
    across = np.maximum(offsets[..., 0] - (width + other_widths - 2) / 2, 0)
    shortfalls: Floats = np.maximum(1 + GAP - np.hypot(across, offsets[..., 1]), 0).sum(axis=1)
    return shortfalls


def spread(points: Floats, widths: Floats) -> Floats:
    """Move each node that crowds an earlier one to the nearest free spot."""
    points = points.copy()
    for node in range(1, len(points)):
        surroundings = widths[node], points[:node], widths[:node]
        if crowding(points[node][None], *surroundings)[0] > 0.3:
            points[node] = free_spots(points[node], *surroundings)[0]
    return points


def free_spots(
    middle: Floats, width: float, others: Floats, other_widths: Floats, sheet: Sheet | None = None
) -> Floats:
    """Return spots where a node crowds no other, the nearest first. Those on the sheet are best."""
    reach = EDGE_LENGTH * (1.5 if sheet else 0.7)
    while True:
        spots = middle + sunflower(150 if sheet else 50) * reach
        is_near = np.abs(others - middle).max(axis=1) < reach + (width + other_widths) / 2 + GAP
        spots = spots[crowding(spots, width, others[is_near], other_widths[is_near]) == 0]
        if sheet:  # It can grow only to the right and downwards.
            spots = spots[(spots >= [MARGIN + (width - 1) / 2, MARGIN]).all(axis=1)]
            is_on_it = (spots <= [sheet.width - MARGIN, sheet.height - MARGIN]).all(axis=1)
            if is_on_it.any():
                spots = spots[is_on_it]
        if len(spots):
            return np.array(spots)
        reach *= 1.6


def sunflower(count: int) -> Floats:
    """Return points that fill the unit circle evenly from its middle, as a sunflower's seeds do."""
    numbers = np.arange(count)
    angles = numbers * np.pi * (3 - 5**0.5)
    points: Floats = np.sqrt(numbers / count)[:, None] * np.c_[np.cos(angles), np.sin(angles)]
    return points
