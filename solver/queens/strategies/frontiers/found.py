"""Solutions that compiled code has passed through, with the counters that each was found at."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from solver.queens.levels import EMPTY, Levels
from solver.text.cells import Cell


class Solutions(NamedTuple):
    """NumPy arrays, with an entry for each."""

    vectors: Any  # each row's column, or EMPTY
    nodes: Any
    tried: Any
    steps: Any


def vectors_like(queens: Iterable[Cell], levels: Levels, count: int) -> Any:
    import numpy as np

    vector = np.full(levels.puzzle.rows, EMPTY, np.int16)
    for row, column in queens:
        vector[row] = column
    return np.tile(vector, (count, 1))
