"""A problem with its strategy and its step: all that the window shows and a file holds."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from solver.kinds import kind_of
from solver.text.cells import Cell
from solver.timeline.kind import Kind
from solver.timeline.parameter import SEED, Value, Values
from solver.timeline.problem import Problem
from solver.timeline.strategy import Strategy


@dataclass(frozen=True)
class Document:
    """A document never changes, so undo only has to keep the old ones."""

    problem: Problem
    strategy: str = "dfs"
    values: Values = ()
    step: int = 0
    by_hand: frozenset[Cell] = frozenset()  # This is the user's own attempt.
    guest: Strategy[Any] | None = None  # A recorded program is one. It is never saved.
    rival: str | None = None  # The strategy races against this one.
    node: int = 0  # A race is at a node, as a single run is at a step.

    @property
    def kind(self) -> Kind[Any, Any]:
        return kind_of(self.problem)

    @property
    def marks(self) -> int:
        """Return how many things the user has drawn or placed."""
        return self.problem.marks + len(self.by_hand)

    @property
    def work(self) -> tuple[Problem, frozenset[Cell]]:
        """Return the part that the user has made, and would mind losing."""
        return self.problem, self.by_hand

    @property
    def strategies(self) -> dict[str, type[Strategy[Any]] | Strategy[Any]]:
        """Return the strategies that can be chosen, by name."""
        strategies: dict[str, type[Strategy[Any]] | Strategy[Any]] = dict(self.kind.strategies)
        if self.guest:
            strategies[self.guest.name] = self.guest
        return strategies

    @property
    def uses_chance(self) -> bool:
        return SEED in self.strategies[self.strategy].parameters

    @property
    def shows_guest(self) -> bool:
        return self.guest is not None and self.guest.name in (self.strategy, self.rival)

    def without_guest(self) -> Document:
        """Return the document with only strategies that a file can name."""
        if not self.shows_guest:
            return replace(self, guest=None)
        strategy = self.strategy if self.strategy in self.kind.strategies else "dfs"
        return replace(self.rewound(), guest=None, strategy=strategy, rival=None)

    def has_the_run_of(self, other: Document) -> bool:
        """Tell whether two documents make the same steps, so that an edit need not start again."""
        searches = [(each.strategy, each.values, each.rival, each.guest) for each in (self, other)]
        own_search, other_search = searches
        return own_search == other_search and self.problem.is_searched_like(other.problem)

    def rewound(self) -> Document:
        """Return the same document, at the beginning of its run."""
        return replace(self, step=0, node=0)

    def search(self, name: str | None = None) -> Strategy[Any]:
        """Return its own strategy or another, set up for its problem."""
        strategy = self.strategies[name or self.strategy]
        if isinstance(strategy, Strategy):
            return strategy
        return strategy(self.problem, self.values)

    def with_values(self, **values: Value) -> Document:
        """Return the document with these parameters set, and the others as they were."""
        merged = dict(self.values) | values
        if not merged.get("seed"):  # Every file has a seed, so 0 must be the same as none.
            merged.pop("seed", None)
        return replace(self, values=tuple(sorted(merged.items())))
