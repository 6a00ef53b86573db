"""Find a graph's shape by stress majorization.

Stress is how far the distances in a drawing are from the numbers of edges between the nodes. Each
round lowers it. Many drawings are improved at once, as one array.
"""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

# The last axis of an array of points holds x and y. Several drawings have one more axis in front.
Floats: TypeAlias = NDArray[np.float64]
Pairs: TypeAlias = NDArray[np.intp]  # Each row has the two ends of an edge.

ROUNDS: Final = 100
MANY_NODES: Final = 200  # So large a graph gets half of the rounds.


def hops_between(size: int, pairs: Pairs) -> Floats:
    """Return the fewest edges between each two nodes, by Floyd and Warshall's method."""
    hops = np.full((size, size), size, np.int16)
    hops[pairs[:, 0], pairs[:, 1]] = hops[pairs[:, 1], pairs[:, 0]] = 1
    np.fill_diagonal(hops, 0)
    for middle in range(size):
        np.minimum(hops, hops[:, middle, None] + hops[middle], out=hops)
    # Parts that are not connected stand a little apart.
    hops[hops == size] = hops[hops < size].max() // 2 + 1
    return hops.astype(float)


def shapes(hops: Floats, count: int) -> Floats:
    """Return so many drawings, with edges of about length 1. That of least stress is first."""
    size = len(hops)
    weights = 1 / np.maximum(hops, 1) ** 2  # The near nodes matter most.
    np.fill_diagonal(weights, 0)
    inverse = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / size)
    pulls = (weights * hops).astype(np.float32)
    drawings = _beginnings(hops, count)
    for _round in range(ROUNDS if size < MANY_NODES else ROUNDS // 2):
        ratios = pulls / np.maximum(distances_in(drawings), 1e-6)
        points = drawings.astype(np.float32)
        drawings = inverse @ (ratios.sum(axis=2)[..., None] * points - ratios @ points)
    stresses = (weights * (distances_in(drawings) - hops) ** 2).sum(axis=(1, 2))
    # Drawings of equal stress are one drawing, turned or mirrored.
    _values, distinct = np.unique(stresses.round(2), return_index=True)
    return drawings[distinct]


def _beginnings(hops: Floats, count: int) -> Floats:
    """Return drawings to begin with: one by classical scaling, and the others by chance."""
    drawings = np.random.RandomState(0).normal(size=(count, len(hops), 2))
    squares = hops**2
    centred = squares.mean(axis=0) + squares.mean(axis=1)[:, None] - squares.mean() - squares
    axes = drawings[0]
    for _round in range(30):  # This finds the two longest axes, far sooner than `eigh` finds all.
        axes, _rest = np.linalg.qr(centred @ axes)
    drawings[0] = axes + drawings[0] / len(hops) / 10  # The noise parts nodes that coincide.
    return drawings


def distances_in(points: Floats) -> NDArray[np.float32]:
    """Return the distance between each two points. Single precision is twice as quick."""
    x, y = points[..., 0].astype(np.float32), points[..., 1].astype(np.float32)
    across = x[..., :, None] - x[..., None, :]
    down = y[..., :, None] - y[..., None, :]
    distances: NDArray[np.float32] = np.sqrt(across * across + down * down)
    return distances
