"""The figures by which a best-first search orders its frontier: g, h and f."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

from solver.routes.tape import RouteTape
from solver.search.best_first import Priority, TieBreak
from solver.text.amounts import plain

SortKey = tuple[float, float, int]  # These are a node's f, its rank in a tie, and its age.
MOST_CACHED: Final = 2**14  # A node waits for many steps, so what is worked out for it is kept.


@dataclass(frozen=True)
class Priorities:
    """It works each node's figures out again from the tape, with the search's own functions."""

    tape: RouteTape
    priority: Priority
    tie_break: TieBreak
    uses_g: bool
    uses_h: bool
    ties: str  # This names the rule that `tie_break` follows.
    weight: float = 1.0

    def g(self, node: int) -> float:
        return self.tape.costs[node]

    def h(self, node: int) -> float:
        return self.tape.space.estimate(self.tape.states[node])

    def f(self, node: int) -> float:
        return self.priority(self.g(node), self.h(node))

    @cached_property
    def sort_key(self) -> Callable[[int], SortKey]:
        """Return a key that sorts waiting nodes into the order in which they would be taken."""
        return lru_cache(MOST_CACHED)(self._new_sort_key)

    def _new_sort_key(self, node: int) -> SortKey:
        h = self.h(node)
        return self.priority(self.g(node), h), self.tie_break(self.tape.states[node], h), node

    @property
    def headings(self) -> list[str]:
        return ["g", "h", "f"] if self.uses_h else ["g"]

    def figures(self, node: int) -> tuple[str, ...]:
        """Return the figures that go under the `headings`."""
        values = [self.g(node), self.h(node), self.f(node)] if self.uses_h else [self.g(node)]
        return tuple(map(self.tape.amount, values))

    def equation(self, node: int) -> str:
        """Return a node's priority with its working, such as "g + h = 3 + 4 = 7"."""
        if not self.uses_h:
            return f"g = {self.tape.amount(self.g(node))}"
        g, h, f = self.figures(node)
        if not self.uses_g:
            return f"h = {h}"
        if self.weight == 1:
            return f"g + h = {g} + {h} = {f}"
        return f"g + W·h = {g} + {plain(self.weight)}·{h} = {f}"
