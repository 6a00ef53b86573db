"""A search as an exam has it: a list of nodes in order, and a table with a line for each."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar, Generic, NamedTuple

from solver.teaching.written.notation import Node, notation_of
from solver.text.translation import _
from solver.timeline.run import Run
from solver.timeline.snapshot import S
from solver.timeline.strategy import Strategy
from solver.timeline.walk import FOREVER, PLAIN_STEPS, finish


class Visit(NamedTuple):
    """One node of a written search."""

    node: Node
    step: int  # From this step, Practise would ask the way to it.
    is_optional: bool = False  # An answer may leave out the goal of a route.


class Mistake(NamedTuple):
    """Why a node is wrong, and the step of the search at which that can be seen."""

    step: int
    reason: str


class Order:
    """The nodes of a search, which is run only as far as an answer goes."""

    def __init__(self, visits: Iterator[Visit]) -> None:
        self._later = visits
        self._known: list[Visit] = []

    def first(self, count: int) -> list[Visit]:
        """Return so many visits, or fewer if the search ends first."""
        self._known += islice(self._later, max(count - len(self._known), 0))
        return self._known[:count]


class WrittenSearch(ABC, Generic[S]):
    """It lists a search's nodes, and says why another node is wrong in the place of one."""

    list_label: ClassVar[str]  # This and the next are marked for translation.
    result_label: ClassVar[str]

    def __init__(self, strategy: Strategy[S]) -> None:
        self.strategy = strategy
        self.notation = notation_of(strategy.problem)

    @abstractmethod
    def visits(self) -> Iterator[Visit]:
        """Yield the nodes as the key lists them, up to the first solution."""

    def orders(self) -> list[Order]:
        """Return each list of nodes that is right, with the key's first."""
        return [Order(self.visits())]

    @abstractmethod
    def mistake(self, visit: Visit, node: Node, base: int) -> Mistake:
        """Return what Practise says to a student who chooses this node, and not the visit's."""

    @abstractmethod
    def result(self, end: S) -> list[Node]:
        """Return what a search that has ended has found: a route, or one board."""

    @abstractmethod
    def length_of_result(self, end: S) -> int:
        """Return how many nodes lie on the way to what a search has found."""

    def nodes_of_list(self, nodes: list[Node]) -> list[Node]:
        """Return the nodes that count, of those that a student has listed."""
        return nodes

    @abstractmethod
    def nodes_of_steps(self, actions: list[str], nodes: list[Node]) -> list[Node]:
        """Return the nodes in order, given the CSV that has a line for each step of a run."""

    def nodes_of_table(self, rows: list[list[Node]]) -> list[Node]:
        """Return the nodes in order, given those that each line of a student's table names."""
        return [row[0] for row in rows]

    def rules(self, base: int) -> list[tuple[str, str]]:
        """Return all that a student must be told, each sentence with its number or its bullet."""
        steps = [(f"{number}.", _(rule.text)) for number, rule in enumerate(self.strategy.rules, 1)]
        others = [*self.strategy.narrator.conditions(base), *self.instructions(base)]
        return steps + [("•", sentence) for sentence in others]

    def key_lines(self, base: int) -> list[str]:
        """Return the right answer to a search that finds a solution, as a student may type it."""
        nodes = self.notation.listed((visit.node for visit in self.visits()), base)
        result = self.notation.listed(self.result(self.snapshot_at(FOREVER)), base)
        return [f"{_(self.list_label)}: {nodes}", f"{_(self.result_label)}: {result}"]

    def tree_caption(self) -> str:
        """Return the sentence that stands above the tree of a key."""
        if self.strategy.name == "ids":
            return _("The tree of the last pass. Each # is a line of the table.")
        return _("The search tree. Each # is a line of the table.")

    @abstractmethod
    def instructions(self, base: int) -> list[str]:
        """Return the sentences that tell a student how to fill in the table."""

    @abstractmethod
    def headings(self) -> list[str]:
        """Return the headings of the table."""

    @abstractmethod
    def rows(self, base: int) -> list[list[str]]:
        """Return the lines of the table, filled in."""

    def snapshot_at(self, step: int) -> S:
        """Return the search at a step, or at its first solution if that comes sooner."""
        run = Run(self.strategy, PLAIN_STEPS)
        if not run.snapshot.ending:
            finish(run.advance(step))
        return run.snapshot
