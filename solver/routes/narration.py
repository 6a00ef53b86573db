"""The sentences of the searches for a route."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final

from solver.routes.heuristics import ROUNDING, Audit, CheapestCost
from solver.routes.priorities import Priorities
from solver.routes.record import NO_NODE
from solver.routes.tape import FEW_NODES, NO_ROUTE, RouteSnapshot, RouteTape
from solver.search.events import ADD, DEEPEN, DROP, GOAL
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.ending import SOLVED
from solver.timeline.narrator import Explanation, Narrator

SLOW_FROM: Final = 600  # Iterative deepening is slow in a space with this many states.
TIE_RULES: Final = {
    "name": N_("Ties go to the first by name, and then to the oldest."),
    "closest": N_("Ties go to the lowest h, and then to the oldest."),
    "oldest": N_("Ties go to the oldest."),
}
REPEAT_RULES: Final = {
    "closed": N_("A node that has been expanded is never added again."),
    "reopen": N_("A cheaper way to a node that has been expanded opens it again."),
    "tree": N_("Nothing is remembered, so a node can be added many times."),
}


class RouteNarrator(Narrator[RouteSnapshot]):
    """What the six narrators share: the figures, and the judgement of the route."""

    def __init__(self, tape: RouteTape, cheapest: CheapestCost, promise: str) -> None:
        super().__init__(tape.problem)
        self.tape = tape
        self._cheapest = cheapest
        self._promise = promise  # It says what the strategy promises of any route.

    @abstractmethod
    def sentence(self, snapshot: RouteSnapshot, base: int) -> str:
        """Explain any step but step 0."""

    def explain(self, snapshot: RouteSnapshot, base: int, tries: int = 0) -> Explanation:
        if snapshot.step == 0:
            return Explanation(self.opening(snapshot))
        return Explanation(self.sentence(snapshot, base), snapshot.event)

    def headline(self, end: RouteSnapshot) -> str:
        return _("No route") if end.ending is NO_ROUTE else super().headline(end)

    def explain_ending(self, end: RouteSnapshot) -> str:
        if end.ending is not SOLVED:
            return super().explain_ending(end)
        sentences = [f"{_result(end)}.", _(self._promise) if self._promise else ""]
        cost = self.tape.costs[end.node]
        cheapest = self._cheapest.cost_given(cost)
        if cheapest is not None and cheapest < cost - ROUNDING:
            text = _("This route is dearer than the cheapest, which costs {cost}.")
            sentences.append(text.format(cost=self.tape.amount(cheapest)))
        elif cheapest is not None and not self._promise:
            sentences.append(_("No route costs less."))
        return " ".join(filter(None, sentences))

    def compare_solutions(self, own: RouteSnapshot, rival: RouteSnapshot) -> str:
        sentences = [f"{_(end.strategy.title)}: {_result(end)}." for end in (own, rival)]
        own_cost, rival_cost = (end.tape.costs[end.node] for end in (own, rival))
        cheapest = self._cheapest.cost_given(own_cost)
        if cheapest is not None and cheapest < max(own_cost, rival_cost) - ROUNDING:
            text = _("The cheapest route costs {cost}.")
            sentences.append(text.format(cost=self.tape.amount(cheapest)))
        return " ".join(sentences)

    def figures(self, snapshot: RouteSnapshot, tries: int = 0) -> list[str]:
        waiting = _("{count} in the frontier").format(count=number(snapshot.waiting))
        return [_expanded(snapshot), waiting]

    def race_figures(self, snapshot: RouteSnapshot) -> list[str]:
        if snapshot.ending is SOLVED:
            return [_expanded(snapshot), _result(snapshot)]
        return self.figures(snapshot)

    def conditions(self, base: int) -> list[str]:
        order = _("The order of the neighbours is {order}.")
        return [*super().conditions(base), order.format(order=self.tape.problem.move_order())]

    def _names(self, node: int, base: int) -> dict[str, str]:
        parent = max(self.tape.parents[node], 0)
        return {"node": self.tape.name_of(node, base), "parent": self.tape.name_of(parent, base)}


class DepthFirstNarrator(RouteNarrator):
    """It tells of going to a neighbour, and of going back."""

    def sentence(self, snapshot: RouteSnapshot, base: int) -> str:
        if snapshot.event == ADD:
            text = _("From {parent}, the first new neighbour is {node}: go there.")
        elif snapshot.event == GOAL:
            text = _("From {parent}, the next neighbour is {node}: the goal.")
        elif snapshot.waiting == 0:
            text = _("The start has no new neighbour left.")
        else:
            text = _("{node} has no new neighbour: go back to {parent}.")
        return text.format(**self._names(snapshot.node, base))

    def figures(self, snapshot: RouteSnapshot, tries: int = 0) -> list[str]:
        on_the_stack = _("{count} on the stack").format(count=number(snapshot.waiting))
        return [_expanded(snapshot), on_the_stack]

    def conditions(self, base: int) -> list[str]:
        return [*super().conditions(base), _("Test for the goal when a node is reached.")]


class DeepeningNarrator(DepthFirstNarrator):
    """It also tells of the limit, and of each new pass."""

    def sentence(self, snapshot: RouteSnapshot, base: int) -> str:
        limit = self.tape.pass_at(snapshot.step)
        if snapshot.event == DEEPEN:
            text = _("The limit cut that pass short. Start again, with a limit of {limit}.")
        elif snapshot.event == DROP and self.tape.depths[snapshot.node] == limit:
            text = _("{node} is at the limit of {limit}. A cut-off: go back to {parent}.")
        elif snapshot.event == ADD and self._is_entered_again(snapshot):
            text = _("From {parent}, {node} is reached by a shorter way: go there again.")
        else:
            return super().sentence(snapshot, base)
        return text.format(**self._names(snapshot.node, base), limit=limit)

    def _is_entered_again(self, snapshot: RouteSnapshot) -> bool:
        state = self.tape.states[snapshot.node]
        return self.tape.node_of(state, snapshot.step - 1) is not None

    def figures(self, snapshot: RouteSnapshot, tries: int = 0) -> list[str]:
        limit = _("limit {depth}").format(depth=number(self.tape.pass_at(snapshot.step)))
        return [*super().figures(snapshot), limit]

    def notes(self, base: int) -> list[str]:
        if self.tape.space.size < SLOW_FROM:
            return []
        return [_("IDS is slow by nature: each pass walks the whole way again.")]

    def conditions(self, base: int) -> list[str]:
        return [*super().conditions(base), _("The first pass has a limit of 1.")]


class BreadthFirstNarrator(RouteNarrator):
    """It tells of joining the queue, and of leaving it."""

    def __init__(self, tape: RouteTape, cheapest: CheapestCost, tests_early: bool) -> None:
        super().__init__(tape, cheapest, N_("No route has fewer moves."))
        self._tests_early = tests_early

    def sentence(self, snapshot: RouteSnapshot, base: int) -> str:
        if snapshot.event == ADD:
            text = _("{parent} is the oldest in the queue. Its neighbour {node} joins it.")
        elif snapshot.event == DROP:
            text = _("{node} has no new neighbour left, and leaves the queue.")
        elif self._tests_early:
            text = _("From {parent}, the next neighbour is {node}: the goal.")
        else:
            text = _("{node} is the oldest in the queue, and it is the goal.")
        return text.format(**self._names(snapshot.node, base))

    def conditions(self, base: int) -> list[str]:
        if self._tests_early:
            return [*super().conditions(base), _("Test for the goal when a node is reached.")]
        return [*super().conditions(base), _("Test for the goal when a node is taken.")]


class BestFirstNarrator(RouteNarrator):
    """It gives each node's figures, and says how the conventions have decided."""

    def __init__(
        self,
        priorities: Priorities,
        cheapest: CheapestCost,
        promise: str,
        conventions: Callable[[], list[str]],
        audit: Audit | None,
    ) -> None:
        super().__init__(priorities.tape, cheapest, promise)
        self._priorities = priorities
        self._conventions = conventions
        self._audit = audit

    def sentence(self, snapshot: RouteSnapshot, base: int) -> str:
        node = snapshot.node
        if snapshot.event == ADD:
            text = self._addition(node, snapshot.step)
        elif snapshot.event == GOAL:
            text = _("Take {node}, the lowest: {figures}. It is the goal.")
        else:
            text = _("Take {node}, the lowest in the frontier: {figures}.")
        figures = self._priorities.equation(node)
        sentence = text.format(node=self.tape.name_of(node, base), figures=figures)
        if snapshot.event != ADD and (tie := self._tie(node, snapshot.step, base)):
            return f"{sentence} {tie}"
        return sentence

    def _addition(self, node: int, step: int) -> str:
        earlier = self.tape.earlier_ways[node]
        if earlier == NO_NODE:
            return _("Its neighbour {node} joins the frontier: {figures}.")
        if self.tape.keeps_repeats:
            return _("{node} joins the frontier again, since nothing is remembered: {figures}.")
        if self.tape.left_at[earlier] == step:
            return _("A cheaper way to {node} replaces the old one: {figures}.")
        return _("A cheaper way to {node}, so it is opened again: {figures}.")

    def _tie(self, node: int, step: int, base: int) -> str:
        """Return how a tie with the next node was broken. In a large search, ties go unsaid."""
        if len(self.tape.nodes_made(step)) > FEW_NODES:
            return ""
        rival = min(self.tape.waiting_nodes(step), key=self._priorities.sort_key, default=None)
        if rival is None or self._priorities.f(rival) != self._priorities.f(node):
            return ""
        text = tie_reason(self._priorities, node, rival)
        return text.format(node=self.tape.name_of(node, base), rival=self.tape.name_of(rival, base))

    def notes(self, base: int) -> list[str]:
        if self._audit is None:
            return []
        return audit_sentences(self._audit, self._priorities, base)

    def closing_notes(self, base: int) -> list[str]:
        return self.notes(base)  # A fault of h explains a dearer route.

    def conditions(self, base: int) -> list[str]:
        goal_test = _("Test for the goal when a node is taken.")
        return [*super().conditions(base), *self._conventions(), goal_test]


def tie_reason(priorities: Priorities, node: int, rival: int) -> str:
    """Return why a node goes before an equal one, as a text with {node} and {rival}."""
    _f, own_rank, _age = priorities.sort_key(node)
    _f, rival_rank, _age = priorities.sort_key(rival)
    if priorities.tape.states[node] == priorities.tape.states[rival]:
        return _("Another way to {node} ties with this one, which is older.")
    if own_rank == rival_rank:
        return _("{node} ties with {rival}, and is older.")
    if priorities.ties == "closest":
        return _("{node} ties with {rival}, and has the lower h.")
    return _("{node} ties with {rival}, and comes first by name.")


def audit_sentences(audit: Audit, priorities: Priorities, base: int) -> list[str]:
    """Return whether the heuristic is admissible and consistent, and where it is not."""
    tape = priorities.tape
    h = "h" if priorities.weight == 1 else "W·h"
    if audit.overestimates:
        state, estimate, cost = audit.overestimates[0]
        text = _(
            "{h} is neither admissible nor consistent: at {node} it is {estimate}, "
            "and the goal can be reached for {cost}."
        )
        more, less = tape.amounts_apart(estimate, cost)
        return [text.format(h=h, node=tape.space.name(state, base), estimate=more, cost=less)]
    if audit.steep_edges:
        state, neighbour, fall, cost = audit.steep_edges[0]
        text = _(
            "{h} is admissible, but not consistent: from {node} to {neighbour} it falls by "
            "{fall}, and the move costs {cost}."
        )
        names = {
            "node": tape.space.name(state, base),
            "neighbour": tape.space.name(neighbour, base),
        }
        more, less = tape.amounts_apart(fall, cost)
        return [text.format(h=h, **names, fall=more, cost=less)]
    if audit.is_consistent:
        return [_("{h} is admissible and consistent.").format(h=h)]
    return [_("{h} is not guaranteed to be admissible or consistent.").format(h=h)]


def _expanded(snapshot: RouteSnapshot) -> str:
    return ngettext("{n} node expanded", "{n} nodes expanded", snapshot.nodes)


def _result(end: RouteSnapshot) -> str:
    moves = ngettext("{n} move", "{n} moves", end.tape.depths[end.node])
    cost = end.tape.amount(end.tape.costs[end.node])
    return _("{moves}, cost {cost}").format(moves=moves, cost=cost)
