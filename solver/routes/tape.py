"""Every step of a search for a route, and the tree of nodes that it grows."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from solver.routes.problem import RouteProblem
from solver.routes.record import NO_NODE, Record
from solver.search.events import DROP, GOAL
from solver.search.space import Events, Space
from solver.text.amounts import plain
from solver.text.translation import N_
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.problem import Place
from solver.timeline.snapshot import Snapshot
from solver.timeline.strategy import Strategy
from solver.timeline.tape import Tape

NO_ROUTE: Final = Ending(
    Status.NO_SOLUTION, N_("Everything within reach was explored, and no goal is there.")
)
TOO_MANY_REPEATS: Final = Ending(
    Status.STOPPED,
    N_("A tree search can go round in circles for ever, so it was stopped at step {step}."),
    is_limit=True,
)
MOST_TREE_STEPS: Final = 100_000
MOST_IN_A_LINE: Final = 400  # Of a longer path, the vector shows only the end.
FEW_NODES: Final = 5000  # Python goes through these sooner than NumPy would load.


@dataclass(frozen=True, kw_only=True)
class RouteSnapshot(Snapshot):
    """A search for a route at one step. Its `nodes` are those expanded, as courses count them."""

    tape: RouteTape
    node: int  # The step was about this node.
    waiting: int  # So many nodes are in the frontier.

    @property
    def ends_on_a_node(self) -> bool:
        return self.nodes > self.tape.nodes_at(self.step - 1)

    @property
    def head(self) -> int:
        """Return the node at which the current path ends."""
        has_gone_back = self.event == DROP and self.tape.is_depth_first and self.waiting > 0
        return self.tape.parents[self.node] if has_gone_back else self.node

    @cached_property
    def route(self) -> list[int]:
        """Return the states of the current path, from the start."""
        return self.tape.path_to(self.head)

    def vector(self, base: int) -> str:
        if self.ending is NO_ROUTE:
            return "[]"
        tape = self.tape
        names = [tape.listed_name(state, base) for state in tape.path_to(self.head, MOST_IN_A_LINE)]
        if tape.depths[self.head] >= MOST_IN_A_LINE:
            names.insert(0, "…")
        return f"[{tape.problem.separator.join(names)}]"


class RouteTape(Record, Tape[RouteSnapshot]):
    """The record of a search for a route, which can be asked about any of its steps."""

    def __init__(
        self,
        strategy: Strategy[RouteSnapshot],
        problem: RouteProblem,
        space: Space,
        events: Events,
        is_depth_first: bool = False,
        keeps_repeats: bool = False,
    ) -> None:
        Record.__init__(self, space, events, keeps_repeats)
        Tape.__init__(self)
        self.problem = problem
        self.space = space
        self.is_depth_first = is_depth_first  # Its frontier is the current path.
        self._strategy = strategy
        self._last_frontier = (0, [0])  # This is the step last asked about, with its waiting nodes.

    def __len__(self) -> int:
        return len(self.frontier_lengths) - 1

    def record_steps(self, count: int) -> Ending | None:
        if self.space.start in self.space.goals:
            return SOLVED
        if self.keeps_repeats:
            count = min(count, MOST_TREE_STEPS - len(self))
        wanted = len(self) + count
        self.add_steps(count)
        if self.events[-1] == GOAL:
            return SOLVED
        if len(self) < wanted:
            return NO_ROUTE
        return TOO_MANY_REPEATS if self.keeps_repeats and wanted == MOST_TREE_STEPS else None

    def bytes_used(self) -> int:
        return 9 * len(self.events) + 50 * len(self.states)

    def nodes_at(self, step: int) -> int:
        return bisect_right(self.expanded_at, step)

    def snapshot_at(self, step: int, ending: Ending | None) -> RouteSnapshot:
        return RouteSnapshot(
            strategy=self._strategy,
            step=step,
            nodes=self.nodes_at(step),
            solutions=1 if ending is SOLVED else 0,
            most_held=bisect_right(self.record_lengths_at, step),
            event=self.events[step] if step else None,
            ending=ending,
            goes_on=ending is None,
            tape=self,
            node=self.step_nodes[step],
            waiting=self.frontier_lengths[step],
        )

    # What has been recorded, as it was at some step.

    def pass_at(self, step: int) -> int:
        """Return the number of the pass, from 1. Only iterative deepening has more than one."""
        return bisect_right(self.passes_at, step)

    def nodes_made(self, step: int) -> range:
        """Return the nodes that this pass has made so far."""
        began_at = self.passes_at[self.pass_at(step) - 1]
        return range(bisect_right(self.added_at, began_at) - 1, bisect_right(self.added_at, step))

    def expansions(self, step: int) -> range:
        """Return where this pass's nodes so far stand in `expanded`."""
        began_at = self.passes_at[self.pass_at(step) - 1]
        return range(self.nodes_at(began_at), self.nodes_at(step))

    def is_waiting(self, node: int, step: int) -> bool:
        return self.added_at[node] <= step < self.left_at[node]

    def waiting_nodes(self, step: int) -> list[int]:
        """Return the nodes of the frontier, the oldest first."""
        known_step, known = self._last_frontier
        if known_step == step:
            return list(known)
        if known_step > step:
            known_step, known = 0, [0]
        # Steps mostly come in order, so only the last frontier and the newer nodes are looked at.
        made = self.nodes_made(step)
        newer = range(max(self.nodes_made(known_step).stop, made.start), made.stop)
        waiting = [node for node in known if self.left_at[node] > step]
        waiting += self._waiting_among(newer, step)
        self._last_frontier = step, waiting
        return list(waiting)

    def _waiting_among(self, nodes: range, step: int) -> list[int]:
        if len(nodes) <= FEW_NODES:
            return [node for node in nodes if self.left_at[node] > step]
        import numpy as np

        # The slice is a copy, so the search may go on adding to the array.
        left_at = np.frombuffer(self.left_at[nodes.start : nodes.stop], np.int32)
        return list((np.flatnonzero(left_at > step) + nodes.start).tolist())

    def ways_to(self, state: int, step: int) -> Iterator[int]:
        """Yield the nodes that this pass has made for a state so far, the newest first."""
        made = self.nodes_made(step)
        node = self.latest[state]
        while node >= made.start:
            if node < made.stop:
                yield node
            node = self.earlier_ways[node]

    def node_of(self, state: int, step: int) -> int | None:
        """Return the newest node of a state, or None if it has not been reached."""
        return self.node_among(self.nodes_made(step), state)

    def node_among(self, made: range, state: int) -> int | None:
        """Return the newest node of a state among those `made`, which a loop works out once."""
        node = self.latest[state]
        while node >= made.stop:
            node = self.earlier_ways[node]
        return node if node >= made.start else None

    def lineage(self, node: int) -> Iterator[int]:
        """Yield a node, its parent, and so on back to the start."""
        while node != NO_NODE:
            yield node
            node = self.parents[node]

    def path_to(self, node: int, most: int | None = None) -> list[int]:
        """Return the states from the start to a node, or only the last so many."""
        states, parents = self.states, self.parents
        path = []
        for _state in range(min(self.depths[node] + 1, most or len(states))):
            path.append(states[node])
            node = parents[node]
        return path[::-1]

    # How the problem names things.

    def name_of(self, node: int, base: int) -> str:
        return self.space.name(self.states[node], base)

    def listed_name(self, state: int, base: int) -> str:
        return self.problem.listed_name(self.space, state, base)

    def place_of(self, node: int) -> Place:
        return self.problem.place_of(self.space, self.states[node])

    def amount(self, cost: float) -> str:
        """Return a cost or an estimate of the space as the user reads it."""
        if self.space.scale == 1 and cost < 1000 and cost == int(cost):
            return str(int(cost))  # A table has many of these, and every language writes them so.
        figure = cost / self.space.scale
        return plain(figure if self.problem.has_exact_figures else round(figure, 2))

    def amounts_apart(self, one: float, other: float) -> tuple[str, str]:
        """Return two amounts that differ, with more decimals if rounding would hide that."""
        if self.amount(one) != self.amount(other):
            return self.amount(one), self.amount(other)
        return plain(one / self.space.scale), plain(other / self.space.scale)
