"""Backtracking for a constraint problem: depth-first search that looks ahead.

It takes three small functions: what to infer, which variable to take next, and in which order to
try its values. Like the searches of a tree, it keeps all that it knows on its stack.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE

Node = TypeVar("Node")
Domains = TypeVar("Domains")  # These are the values that each variable can still take.
DeadEnd = TypeVar("DeadEnd")  # It says why a node leads nowhere.
Domains_co = TypeVar("Domains_co", covariant=True)
DeadEnd_contra = TypeVar("DeadEnd_contra", contravariant=True)


class AssignmentStack(Protocol[Node, Domains_co, DeadEnd_contra]):
    """A stack of partial assignments, each with its next variable and the values left to try."""

    def __bool__(self) -> bool: ...
    def peek(self) -> Node: ...
    def next_child(self, node: Node) -> Node | None: ...
    def is_goal(self, node: Node) -> bool: ...
    def copy_domains(self, child: Node) -> Domains_co: ...
    def push_dead_end(self, node: Node, dead_end: DeadEnd_contra) -> None: ...
    def push_choice(self, node: Node, variable: int, values: Sequence[int]) -> None: ...
    def pop(self) -> None: ...


def backtracking(
    stack: AssignmentStack[Node, Domains, DeadEnd],
    infer: Callable[[Domains, Node], DeadEnd | None],
    select_variable: Callable[[Domains], int],
    order_values: Callable[[Domains, int], Sequence[int]],
) -> Iterator[tuple[int, Node]]:
    """Assign one variable after another, and back up as soon as inference finds a dead end."""
    while stack:
        node = stack.peek()
        yield LOOK, node
        # Give its variable the next value.
        child = stack.next_child(node)
        if child is None:
            # No value is left, so back up.
            stack.pop()
            yield DROP, node
        elif stack.is_goal(child):
            # A solution.
            yield GOAL, child
        else:
            domains = stack.copy_domains(child)
            dead_end = infer(domains, child)
            if dead_end:
                stack.push_dead_end(child, dead_end)
                yield PRUNE, child
            else:
                var = select_variable(domains)
                values = order_values(domains, var)
                stack.push_choice(child, var, values)
                yield ADD, child
