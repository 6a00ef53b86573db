"""The open list and the closed list, as an exam has them: in a panel, and as a table."""

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice
from math import inf
from typing import ClassVar, NamedTuple

from solver.routes.priorities import MOST_CACHED, Priorities, SortKey
from solver.routes.tape import RouteSnapshot, RouteTape
from solver.search.events import ADD, DROP, GOAL, TAKE
from solver.text.spreadsheets import csv_line, kept_as_text
from solver.text.translation import N_, _
from solver.timeline.frontier import FrontierLists
from solver.timeline.transcript import MOST_LISTED, Transcript


class OpenEntry(NamedTuple):
    """A state of the open list, with the figures that put it there."""

    state: int
    figures: tuple[str, ...] = ()


class OpenList(ABC):
    """It lists what a search has yet to expand, in the order of its turns."""

    title: ClassVar[str]

    def __init__(self, tape: RouteTape) -> None:
        self.tape = tape
        self.headings: list[str] = []

    @abstractmethod
    def first(self, step: int, most: int) -> list[OpenEntry]:
        """Return its first entries at a step."""

    def going_forward(self) -> "OpenList":
        """Return the same list for one reader, who never asks about an earlier step."""
        return self

    def closed(self, step: int, most: int) -> list[int]:
        """Return the last states that have been expanded and are not open again, in order."""
        tape = self.tape
        if tape.keeps_repeats:
            return []
        waiting = [] if tape.is_depth_first else tape.waiting_nodes(step)
        open_states = {tape.states[node] for node in waiting}
        states: dict[int, None] = {}
        for index in reversed(tape.expansions(step)):
            state = tape.states[tape.expanded[index]]
            if state not in open_states:
                states[state] = None
                if len(states) == most:
                    break
        return list(states)[::-1]

    def both(self, snapshot: RouteSnapshot, most: int, base: int) -> FrontierLists:
        """Return the open and the closed list, for the window."""
        name = self.tape.space.name
        entries = self.first(snapshot.step, most + 1)
        closed = self.closed(snapshot.step, most + 1)
        return FrontierLists(
            title=_(self.title),
            headings=self.headings,
            open_rows=[[name(entry.state, base), *entry.figures] for entry in entries[:most]],
            has_more_open=len(entries) > most,
            closed_names=[name(state, base) for state in closed[-most:]],
            has_more_closed=len(closed) > most,
        )


class Queue(OpenList):
    """The open list of breadth-first search."""

    title = N_("Open, oldest first")

    def first(self, step: int, most: int) -> list[OpenEntry]:
        return [OpenEntry(self.tape.states[node]) for node in self.tape.waiting_nodes(step)[:most]]


class PriorityQueue(OpenList):
    """The open list of a best-first search."""

    title = N_("Open, lowest first")

    def __init__(self, priorities: Priorities) -> None:
        super().__init__(priorities.tape)
        self._priorities = priorities
        self.headings = priorities.headings
        self._entry = lru_cache(MOST_CACHED)(self._new_entry)

    def first(self, step: int, most: int) -> list[OpenEntry]:
        nodes = sorted(self.tape.waiting_nodes(step), key=self._priorities.sort_key)
        return list(map(self._entry, nodes[:most]))

    def going_forward(self) -> OpenList:
        return KeptInOrder(self._priorities)

    def _new_entry(self, node: int) -> OpenEntry:
        return OpenEntry(self.tape.states[node], self._priorities.figures(node))


class KeptInOrder(PriorityQueue):
    """It stays sorted from step to step, since a tree search may have 100,000 nodes waiting."""

    def __init__(self, priorities: Priorities) -> None:
        super().__init__(priorities)
        self._keys: list[SortKey] = []
        self._nodes_seen = 0

    def first(self, step: int, most: int) -> list[OpenEntry]:
        nodes_made = self.tape.nodes_made(step).stop
        for node in range(self._nodes_seen, nodes_made):
            insort(self._keys, self._priorities.sort_key(node))
        self._nodes_seen = nodes_made
        nodes: list[int] = []
        while len(nodes) < min(most, len(self._keys)):
            _f, _rank, node = self._keys[len(nodes)]
            if self.tape.is_waiting(node, step):
                nodes.append(node)
            else:
                del self._keys[len(nodes)]
        return list(map(self._entry, nodes))


class UntriedNeighbours(OpenList):
    """The open list of depth-first search: what it could still enter from along its path."""

    title = N_("Open, deepest first")
    longest_path = 3000  # Further back along the path than this, it does not look.

    def __init__(self, tape: RouteTape, is_limited: bool) -> None:
        super().__init__(tape)
        self._is_limited = is_limited

    def first(self, step: int, most: int) -> list[OpenEntry]:
        states: dict[int, None] = {}
        for state in self._untried(step):
            states[state] = None
            if len(states) == most:
                break
        return [OpenEntry(state) for state in states]

    def _untried(self, step: int) -> Iterator[int]:
        tape = self.tape
        limit = tape.pass_at(step) if self._is_limited else inf
        made = tape.nodes_made(step)
        for node in islice(tape.lineage(tape.step_nodes[step]), self.longest_path):
            if not tape.is_waiting(node, step) or tape.depths[node] >= limit:
                continue
            for state, _cost in tape.space.moves(tape.states[node]):
                known = tape.node_among(made, state)
                if known is None or (
                    self._is_limited and tape.depths[node] + 1 < tape.depths[known]
                ):
                    yield state


class FrontierTable(Transcript[RouteSnapshot]):
    """The table of an exam. It has a line for each node taken, with both lists after its turn."""

    title = N_("Open and closed lists")

    def __init__(self, lists: OpenList, base: int) -> None:
        self._lists = lists
        self._tape = lists.tape
        self._name = lru_cache(MOST_CACHED)(partial(lists.tape.listed_name, base=base))
        self._entry_text = lru_cache(MOST_CACHED)(self._new_entry_text)

    def opening(self) -> str:
        rows = [self.headings()]
        if self._tape.space.start in self._tape.space.goals:  # No step will write the goal's line.
            rows.append(self._row(0, [], []))
        return "".join(csv_line(map(kept_as_text, row)) for row in rows)

    def headings(self) -> list[str]:
        return [_("taken"), _("OPEN"), _("CLOSED")]

    def steps(self) -> Iterator[str]:
        for rows in self.rows_by_step():
            yield "".join(csv_line(map(kept_as_text, row)) for row in rows)

    def rows_by_step(self) -> Iterator[list[list[str]]]:
        """Yield, for each step, the lines that it completes."""
        tape = self._tape
        self._lists = self._lists.going_forward()
        for step in tape.every_step():
            event, node = tape.events[step], tape.step_nodes[step]
            rows = []
            if step == 1 and tape.is_depth_first:
                rows.append(self._row_after(0, 0))
            if event == GOAL and tape.added_at[node] == step and not tape.is_depth_first:
                rows += self._rows_of_an_early_goal(node, step)
            elif (taken := self._turn_ended_by(step)) is not None:
                rows.append(self._row_after(taken, step))
            yield rows

    def _rows_of_an_early_goal(self, goal: int, step: int) -> list[list[str]]:
        """Return the last two lines of a queue whose search ends in the middle of a node's turn."""
        parent = self._tape.parents[goal]
        _parent_entry, *entries = self._lists.first(step, MOST_LISTED + 2)
        closed = [*self._lists.closed(step, MOST_LISTED), self._tape.states[parent]]
        return [self._row(node, entries, closed) for node in (parent, goal)]

    def _turn_ended_by(self, step: int) -> int | None:
        """Return the node whose line can be written after this step, if there is one."""
        tape = self._tape
        event, node = tape.events[step], tape.step_nodes[step]
        if event == GOAL:
            return node
        if tape.is_depth_first:
            return None if event == DROP else node
        if event == DROP:
            return node
        is_best_first = tape.left_at[0] == 1 and tape.events[1] == TAKE
        is_last_child = step == len(tape) or tape.events[step + 1] != ADD
        if is_best_first and is_last_child:
            return node if event == TAKE else tape.parents[node]
        return None

    def _row_after(self, taken: int, step: int) -> list[str]:
        entries = self._lists.first(step, MOST_LISTED + 1)
        return self._row(taken, entries, self._closed_after(taken, step))

    def _row(self, taken: int, entries: list[OpenEntry], closed: list[int]) -> list[str]:
        open_names = list(map(self._entry_text, entries[:MOST_LISTED]))
        if len(entries) > MOST_LISTED:
            open_names.append("…")
        closed_names = list(map(self._name, closed[-MOST_LISTED:]))
        if len(closed) > MOST_LISTED:
            closed_names.insert(0, "…")
        return [
            self._name(self._tape.states[taken]),
            "; ".join(open_names),
            "; ".join(closed_names),
        ]

    def _closed_after(self, taken: int, step: int) -> list[int]:
        """Return the closed list. A stack expands the node that it has entered in the next step."""
        tape = self._tape
        closed = self._lists.closed(step, MOST_LISTED + 1)
        is_about_to_be_expanded = tape.is_depth_first and tape.nodes_at(step + 1) > tape.nodes_at(
            step
        )
        if is_about_to_be_expanded and tape.states[taken] not in closed:
            closed.append(tape.states[taken])
        return closed

    def _new_entry_text(self, entry: OpenEntry) -> str:
        figures = zip(self._lists.headings, entry.figures, strict=True)
        text = " ".join(f"{heading}={figure}" for heading, figure in figures)
        return f"{self._name(entry.state)} [{text}]" if text else self._name(entry.state)
