"""The figures by which a best-first search orders its frontier: g, h and f."""

from dataclasses import dataclass

from solver.routes.tape import RouteTape
from solver.search.best_first import Priority, TieBreak
from solver.text.amounts import plain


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

    def sort_key(self, node: int) -> tuple[float, float, int]:
        """Return a key that sorts waiting nodes into the order in which they would be taken."""
        h = self.h(node)
        return self.priority(self.g(node), h), self.tie_break(self.tape.states[node], h), node

    @property
    def headings(self) -> list[str]:
        return ["g", "h", "f"] if self.uses_h else ["g"]

    def figures(self, node: int) -> list[str]:
        """Return the figures that go under the `headings`."""
        values = [self.g(node), self.h(node), self.f(node)] if self.uses_h else [self.g(node)]
        return [self.tape.amount(value) for value in values]

    def equation(self, node: int) -> str:
        """Return a node's priority with its working, such as "g + h = 3 + 4 = 7"."""
        g, h, f = (self.tape.amount(value) for value in (self.g(node), self.h(node), self.f(node)))
        if not self.uses_h:
            return f"g = {g}"
        if not self.uses_g:
            return f"h = {h}"
        if self.weight == 1:
            return f"g + h = {g} + {h} = {f}"
        return f"g + W·h = {g} + {plain(self.weight)}·{h} = {f}"
