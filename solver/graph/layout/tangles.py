"""Count what makes a drawing hard to read, and move single nodes to mend it."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from solver.graph.layout.spacing import EDGE_LENGTH, crowding, sunflower
from solver.graph.layout.stress import Floats, Pairs

CLEARANCE: Final = 0.45  # An edge should pass no nearer to a node.
_GRAZE: Final = 1.5  # An edge over a node is as bad as so many crossings.
_TOLERANCE: Final = 0.3  # A node with less than one crossing's fault is left alone.


class Tangles:
    """The faults of a graph's drawings: crossings, edges that run over nodes, and crowding."""

    def __init__(self, pairs: Pairs, widths: Floats) -> None:
        self._pairs = pairs
        self._widths = widths
        self._radii = np.c_[widths / 2, np.full(len(widths), 0.5)] + CLEARANCE

    def at(self, spots: Floats, node: int, points: Floats) -> Floats:
        """Return the faults in which a node would have a part, at each of these spots."""
        is_own = (self._pairs == node).any(axis=1)
        neighbours = self._pairs[is_own].sum(axis=1) - node
        tails, heads = points[self._pairs[~is_own]].transpose(1, 0, 2)
        others = np.delete(np.arange(len(points)), node)
        # The axes are the spot, the node's own edge, and the other edge or node.
        own_tails, own_heads = spots[:, None, None], points[neighbours][:, None]
        crossings = _parts(own_tails, own_heads, tails, heads) & _parts(
            tails, heads, own_tails, own_heads
        )
        runs_over = _runs_over(own_tails, own_heads, points[others], self._radii[others])
        runs_over &= neighbours[:, None] != others
        is_run_over = _runs_over(tails, heads, spots[:, None], self._radii[node])
        faults: Floats = (
            crossings.sum(axis=(1, 2))
            + _GRAZE * (runs_over.sum(axis=(1, 2)) + is_run_over.sum(axis=1))
            + crowding(spots, self._widths[node], points[others], self._widths[others])
        )
        return faults

    def by_node(self, points: Floats) -> Floats:
        return np.array([self.at(points[[node]], node, points)[0] for node in range(len(points))])

    def total(self, points: Floats) -> float:
        """Return a drawing's faults, which is 0 if it is clean."""
        faults = self.by_node(points)
        return float(faults[faults > _TOLERANCE].sum())

    def untangled(self, points: Floats, rounds: int) -> Floats:
        """Move each faulty node to the nearest best spot, for as long as that helps."""
        points = points.copy()
        for _round in range(rounds):
            faults = self.by_node(points)
            has_moved = False
            for node in np.argsort(-faults)[: (faults > _TOLERANCE).sum()]:
                spots = points[node] + sunflower(160) * 2.5 * EDGE_LENGTH
                best = self.at(spots, node, points).round(1).argmin()
                points[node] = spots[best]
                has_moved |= bool(best)
            if not has_moved:
                break
        return points


def _parts(tails: Floats, heads: Floats, ones: Floats, others: Floats) -> NDArray[np.bool_]:
    """Tell whether the line from a tail to its head has two points on its opposite sides."""
    along = heads - tails

    def side(points: Floats) -> Floats:
        offsets = points - tails
        sides: Floats = along[..., 0] * offsets[..., 1] - along[..., 1] * offsets[..., 0]
        return sides

    return side(ones) * side(others) < -1e-6


def _runs_over(tails: Floats, heads: Floats, centres: Floats, radii: Floats) -> NDArray[np.bool_]:
    """Tell whether an edge passes through an ellipse."""
    x, y = np.moveaxis((heads - tails) / radii, -1, 0)
    to_x, to_y = np.moveaxis((centres - tails) / radii, -1, 0)
    shares = np.clip((to_x * x + to_y * y) / np.maximum(x * x + y * y, 1e-9), 0, 1)
    return np.asarray((to_x - shares * x) ** 2 + (to_y - shares * y) ** 2 < 1)
