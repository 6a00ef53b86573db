"""Every step of a search through a maze, and the tree that it grows."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final

from solver.maze.graph import Graph
from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK, TAKE
from solver.text.cells import Cell
from solver.text.translation import N_
from solver.timeline.ending import SOLVED, Ending, Status
from solver.timeline.strategy import Snapshot, Strategy
from solver.timeline.tape import Tape

if TYPE_CHECKING:
    from solver.maze.survey import Survey

NO_ROUTE: Final = Ending(
    Status.NO_SOLUTION, N_("Every cell within reach was explored, and the goal is not among them.")
)
NO_PARENT: Final = -1

Events = Iterator[tuple[int, int, float]]  # what has happened, to which cell, and its g


@dataclass(frozen=True)
class Place(Snapshot):
    """Its `nodes` are the cells expanded, which is what courses count."""

    trail: Trail
    node: int  # that the step was about
    held: int  # in the frontier

    @property
    def ends_on_a_node(self) -> bool:
        return self.nodes > self.trail.nodes_at(self.step - 1)

    @property
    def head(self) -> int:
        """Where the current path ends."""
        is_backing_up = self.event == DROP and self.trail.backs_up and self.held
        return self.trail.parents[self.node] if is_backing_up else self.node

    @cached_property
    def route(self) -> list[Cell]:
        return self.trail.way_to(self.head)


class Trail(Tape[Place]):
    """A row is: the event, its node, and the length of the frontier. Node 0 is the start."""

    def __init__(self, strategy: Strategy[Any], graph: Graph, events: Events, backs_up: bool):
        super().__init__(self._rows(events), 3, "i")
        self.graph, self.backs_up, self._strategy = graph, backs_up, strategy
        # Of each node.
        self.cells, self.parents = array("i", [graph.start]), array("i", [NO_PARENT])
        self.depths, self.costs, self.births = array("i", [0]), array("d", [0]), array("i", [0])
        # The steps at which a cell is expanded, the frontier sets a record, or a pass begins.
        self._expansions, self._peaks, self.passes = array("i"), array("i", [0]), array("i", [0])
        self._is_solved = graph.start == graph.goal

    @cached_property
    def survey(self) -> Survey:
        from solver.maze.survey import Survey  # NumPy, which only pictures need

        return Survey(self.graph, self.rows, self.cells, self.passes, self.births)

    def way_to(self, node: int, most: int | None = None) -> list[Cell]:
        """From the start, or only its last cells."""
        cells, parents, width, way = self.cells, self.parents, self.graph.width, []
        for _cell in range(min(self.depths[node] + 1, most or len(cells))):
            way.append(divmod(cells[node] - width - 1, width))
            node = parents[node]
        return way[::-1]

    def pass_at(self, step: int) -> int:
        """From 1."""
        return bisect_right(self.passes, step)

    def nodes_at(self, step: int) -> int:
        return bisect_right(self._expansions, step)

    def other_bytes(self) -> int:
        return 28 * len(self.cells)

    def own_ending(self) -> Ending:
        return SOLVED if self._is_solved else NO_ROUTE

    def snapshot_at(self, step: int, ending: Ending | None) -> Place:
        event, node, held = self.row(step) if step else (None, 0, 1)
        counters = self.nodes_at(step), int(ending is SOLVED), bisect_right(self._peaks, step)
        return Place(self._strategy, step, *counters, event, ending, not ending, self, node, held)

    def _rows(self, events: Events) -> Iterator[tuple[int, int, int]]:
        if self._is_solved:
            return
        cells, parents, depths = self.cells.append, self.parents.append, self.depths
        costs, births, expansions = self.costs.append, self.births.append, self._expansions.append
        waiting = [NO_PARENT] * self.graph.size  # each cell's node, while it is in the frontier
        waiting[self.graph.start] = 0
        step = held = most = nodes = 1
        current, depth, looked_at = 0, 1, NO_PARENT
        for event, cell, g in events:
            if event == ADD or (event != LOOK and waiting[cell] < 0):
                if event == DEEPEN:
                    current, depth = NO_PARENT, 0
                    self.passes.append(step)
                if waiting[cell] < 0 and event != GOAL and (held := held + 1) > most:
                    most = held
                    self._peaks.append(step)
                cells(cell)
                parents(current)
                depths.append(depth)
                costs(g)
                births(step)
                node = waiting[cell] = nodes
                nodes += 1
            elif event == LOOK:
                current = waiting[cell]
                depth = depths[current] + 1
                if current > looked_at:  # a stack and a queue both first look in the order made
                    looked_at = current
                    expansions(step)
                continue
            else:
                node, waiting[cell] = waiting[cell], NO_PARENT
                held -= 1
                if event == TAKE:
                    current, depth = node, depths[node] + 1
                    expansions(step)
            yield event, node, held
            step += 1
            if event == GOAL:
                self._is_solved = True
                return
