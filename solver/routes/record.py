"""Turn the events of a search for a route into numbered nodes and steps."""

import struct
from array import array
from collections import defaultdict, deque
from typing import TYPE_CHECKING, Any, Final

from solver.search.events import ADD, DEEPEN, GOAL, LOOK, TAKE
from solver.search.space import Events, Space

if TYPE_CHECKING:
    Column = array[Any]

NO_NODE: Final = -1
STILL_WAITING: Final = 2**31 - 1


class Record:
    """A step adds a node to the frontier, or takes one off.

    A node is one way to reach a state. Nodes are numbered as they are made, from 0 for the start.
    Arrays of numbers keep a million of them small.
    """

    def __init__(self, space: Space, events: Events, keeps_repeats: bool) -> None:
        self.keeps_repeats = keeps_repeats  # A new way to a state replaces no other.
        self._source = events

        # These have an entry for each step, from step 0.
        self.events = bytearray([ADD])
        self.step_nodes = array("i", [0])
        self.frontier_lengths = array("i", [1])

        # These have an entry for each node.
        self.states = array("i", [space.start])
        self.parents = array("i", [NO_NODE])
        self.costs = array("d", [0])
        self.depths = [0]
        self.added_at = array("i", [0])
        self.left_at = array("i", [STILL_WAITING])
        self.earlier_ways = array("i", [NO_NODE])  # This is the node before, for the same state.

        self.expanded = array("i")  # These nodes have been expanded, in this order.
        self.expanded_at = array("i")
        self.record_lengths_at = [0]  # At these steps the frontier is longer than ever.
        self.passes_at = [0]
        self.latest = array("i", [NO_NODE]) * space.size  # This is the last node of each state.
        self.latest[space.start] = 0

        self._parent = 0  # New nodes are children of this one.
        self._twins: dict[tuple[int, float], deque[int]] = defaultdict(deque)  # They are waiting.
        self._twins[space.start, 0].append(0)

    def add_steps(self, count: int) -> None:
        """Record so many steps, or fewer if the search ends first.

        This loop sets the pace of every search. So it works on local names, and on lists that join
        the arrays at the end.
        """
        self._make_room(count)
        latest, left_at, depths, events = self.latest, self.left_at, self.depths, self.events
        step_nodes, lengths, states, parents, costs, added_at = [], [], [], [], [], []
        expanded, expanded_at = [], []
        step = len(self.frontier_lengths) - 1
        last_step = step + count
        length, longest = self.frontier_lengths[-1], len(self.record_lengths_at)
        parent = self._parent
        last_expanded = self.expanded[-1] if self.expanded else NO_NODE
        keeps_repeats = self.keeps_repeats

        for event, state, g in self._source:
            node = latest[state]
            if event == LOOK:
                parent = node
                if node > last_expanded:  # A stack comes back to a node, but expands it only once.
                    last_expanded = node
                    expanded.append(node)
                    expanded_at.append(step + 1)
                continue
            step += 1
            # A goal that is tested as it is reached is a new node too, but it never waits.
            if event == ADD or event == DEEPEN or node == NO_NODE:  # noqa: SIM109
                earlier, node = node, len(depths)
                if event == DEEPEN:
                    parent = NO_NODE
                    self.passes_at.append(step)
                states.append(state)
                parents.append(parent)
                costs.append(g)
                added_at.append(step)
                depths.append(0 if parent == NO_NODE else depths[parent] + 1)
                if event == GOAL:
                    left_at[node] = step
                else:
                    length += 1
                if earlier != NO_NODE:
                    self.earlier_ways[node] = earlier
                    if left_at[earlier] == STILL_WAITING and not keeps_repeats:
                        left_at[earlier] = step  # The cheaper way takes its place.
                        length -= 1
                latest[state] = node
                if keeps_repeats:
                    self._twins[state, g].append(node)
                if length > longest:
                    longest = length
                    self.record_lengths_at.append(step)
            else:
                if keeps_repeats:  # Of the equal ways to a state, the oldest is taken first.
                    node = self._twins[state, g].popleft()
                left_at[node] = step
                length -= 1
                if event == TAKE:
                    parent = node
                    expanded.append(node)
                    expanded_at.append(step)
            events.append(event)
            step_nodes.append(node)
            lengths.append(length)
            if step == last_step:
                break

        self._parent = parent
        _extend(self.states, states)
        _extend(self.parents, parents)
        _extend(self.costs, costs)
        _extend(self.added_at, added_at)
        _extend(self.expanded, expanded)
        _extend(self.expanded_at, expanded_at)
        _extend(self.step_nodes, step_nodes)
        _extend(self.frontier_lengths, lengths)  # This is last, for it shows the steps to readers.

    def _make_room(self, count: int) -> None:
        """Give the next nodes their usual values beforehand."""
        missing = max(len(self.depths) + count - len(self.left_at), 0)
        self.left_at.extend(array("i", [STILL_WAITING]) * missing)
        self.earlier_ways.extend(array("i", [NO_NODE]) * missing)


def _extend(column: "Column", values: list[Any]) -> None:
    """Add values to an array. Packing them first is three times as quick as `extend`."""
    column.frombytes(struct.pack(f"{len(values)}{column.typecode}", *values))
