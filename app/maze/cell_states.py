"""What has become of every cell of a maze at some step, worked out from the tape."""

from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from solver.maze.maze import Maze
from solver.routes.tape import RouteTape
from solver.search.events import ADD, DEEPEN

# A cell holds 0 until it is reached, and then its node plus 1, which is negative while it waits.
CellStates = NDArray[np.int32]


class _Known(NamedTuple):
    """The states at one step, with the wall all round that the maze's numbering has."""

    step: int
    states: CellStates


_last_asked: WeakKeyDictionary[RouteTape, _Known] = WeakKeyDictionary()
_lock = Lock()  # Exports draw on other threads.


def cell_states(maze: Maze, tape: RouteTape, step: int) -> CellStates:
    """Return the states as rows and columns. It is quick for a step soon after the last asked."""
    root = tape.nodes_made(step).start
    with _lock:
        known = _last_asked.get(tape)
        if known is None or not tape.added_at[root] <= known.step <= step:
            known = _Known(tape.added_at[root], np.zeros(tape.space.size, np.int32))
            known.states[tape.space.start] = -(root + 1)
        if known.step < step:
            known = _Known(step, _replayed(tape, known, step))
        _last_asked[tape] = known
    return known.states.reshape(-1, maze.numbering.width)[1:-1, 1:-1]


def node_in(cell_state: int) -> int:
    """Return the node of a cell that has been reached."""
    return abs(cell_state) - 1


def _replayed(tape: RouteTape, known: _Known, step: int) -> CellStates:
    # Slices are copies, so the search may go on adding to the tape's arrays.
    steps = slice(known.step + 1, step + 1)
    events = np.frombuffer(tape.events[steps], np.uint8)
    nodes = np.frombuffer(tape.step_nodes[steps], np.int32)
    first, last = int(nodes.min()), int(nodes.max())
    cells = np.frombuffer(tape.states[first : last + 1], np.int32)[nodes - first]
    states = known.states.copy()
    # Of several steps about one cell, the last is the one that stays.
    states[cells] = np.where((events == ADD) | (events == DEEPEN), -(nodes + 1), nodes + 1)
    return states
