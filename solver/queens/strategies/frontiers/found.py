"""Solutions that compiled code has passed through, with the counters at which each was found."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.queens.levels import EMPTY, Levels
from solver.text.cells import Cell

if TYPE_CHECKING:  # NumPy is loaded with the compiled code, and not before.
    from numpy.typing import NDArray


class FoundSolutions(NamedTuple):
    """Each array has an entry for each solution."""

    vectors: NDArray[Any]  # A vector has each row's column, or EMPTY.
    nodes: NDArray[Any]
    tried: NDArray[Any]
    steps: NDArray[Any]

    def only(self, indices: Sequence[int]) -> FoundSolutions:
        """Return the solutions that have these places."""
        kept = list(indices)
        return FoundSolutions(*(array[kept] for array in self))


def vectors_with(queens: Iterable[Cell], levels: Levels, count: int) -> NDArray[Any]:
    """Return so many copies of the vector of these queens, for the rest to be filled in."""
    import numpy as np

    vector = np.full(levels.puzzle.rows, EMPTY, np.int16)
    for row, column in queens:
        vector[row] = column
    return np.tile(vector, (count, 1))
