"""An edge of a graph."""

from typing import NamedTuple


class Edge(NamedTuple):
    """A way from its tail to its head, and back for the same cost if it is two-way."""

    tail: str
    head: str
    cost: float = 1
    is_two_way: bool = False

    @property
    def directions(self) -> set[tuple[str, str]]:
        """Return each (from, to) in which it can be followed."""
        if self.is_two_way:
            return {(self.tail, self.head), (self.head, self.tail)}
        return {(self.tail, self.head)}
