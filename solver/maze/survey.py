"""What has become of every cell at some step, worked out from the trail."""

from array import array
from bisect import bisect_right
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from solver.maze.graph import Graph
from solver.search.events import ADD, DEEPEN

if TYPE_CHECKING:
    Numbers = array[int]

States = NDArray[np.int32]


class Survey:
    """A cell holds 0 until it is reached, then its node plus 1: negative while that waits."""

    def __init__(
        self, graph: Graph, rows: "Numbers", cells: "Numbers", passes: "Numbers", births: "Numbers"
    ) -> None:
        self._graph, self._rows, self._cells = graph, rows, cells
        self._passes, self._births = passes, births
        self._latest: tuple[int, States] | None = None  # the next is usually just after it
        self._lock = Lock()

    def made(self, step: int) -> range:
        """The nodes of this pass so far."""
        first = self._passes[bisect_right(self._passes, step) - 1]
        return range(bisect_right(self._births, first) - 1, bisect_right(self._births, step))

    def at(self, step: int) -> States:
        """As rows and columns."""
        made = self.made(step)
        with self._lock:
            first, states = self._latest or (-1, np.zeros(0, np.int32))
            if not self._births[made.start] <= first <= step:
                first, states = self._births[made.start], np.zeros(self._graph.size, np.int32)
                states[self._graph.start] = -made.start - 1
            if first < step:
                # Slices are copies, so the search may go on adding to the arrays.
                rows = np.frombuffer(self._rows[3 * first : 3 * step], np.int32)
                events, nodes, states = rows[::3], rows[1::3], states.copy()
                least = int(nodes.min())
                cells = np.frombuffer(self._cells[least : made.stop], np.int32)[nodes - least]
                states[cells] = np.where((events == ADD) | (events == DEEPEN), ~nodes, nodes + 1)
            self._latest = step, states
        return states.reshape(-1, self._graph.width)[1:-1, 1:-1]

    def waiting(self, step: int) -> list[int]:
        """The nodes of the frontier, oldest first."""
        states = self.at(step)
        return list(np.sort(~states[states < 0]).tolist())
