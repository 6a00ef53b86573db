"""Routes found by priority: `ucs`, `greedy` and `astar`, on one generator."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar, Final

from solver.routes.conventions import A_STAR_REPEATS, HEURISTIC, REPEATS, TIES, WEIGHT
from solver.routes.lists import PriorityQueue
from solver.routes.narration import REPEAT_RULES, TIE_RULES, BestFirstNarrator
from solver.routes.priorities import Priorities
from solver.routes.problem import RouteProblem
from solver.routes.quizzes import next_taken
from solver.routes.strategy import RouteStrategy
from solver.routes.tape import RouteTape
from solver.routes.tree import RouteTree
from solver.search.best_first import (
    Priority,
    a_star,
    best_first,
    best_first_tree,
    by_name,
    closest_first,
    greedy,
    oldest_first,
    uniform_cost,
    weighted_a_star,
)
from solver.search.events import ADD, GOAL, TAKE
from solver.text.amounts import plain
from solver.text.translation import N_, _
from solver.timeline.code import Code, code_of
from solver.timeline.parameter import ChoiceParameter, Values
from solver.timeline.strategy import INFORMED, Rule

_TIE_BREAKS: Final = {"name": by_name, "closest": closest_first, "oldest": oldest_first}
_ADDING_RULES: Final = {
    "closed": N_("Add each new neighbour; for one that is waiting, keep the cheaper way."),
    "reopen": N_("Add each neighbour that is new, or now reached by a cheaper way."),
    "tree": N_("Add every neighbour, even one that has been reached before."),
}


class BestFirst(RouteStrategy):
    """It takes the waiting node with the lowest priority. Each subclass says what that is."""

    uses_g: ClassVar[bool] = True
    uses_h: ClassVar[bool] = True
    promise: ClassVar[str] = ""  # It says what may be wrong with a route.
    repeats_parameter: ClassVar[ChoiceParameter] = REPEATS
    priorities: Priorities

    def __init__(self, problem: RouteProblem, values: Values = ()) -> None:
        super().__init__(problem, values)
        self.heuristic = HEURISTIC.value(problem, values if self.uses_h else ())
        self.weight = WEIGHT.value(problem, values) if WEIGHT in self.parameters else 1.0
        self.repeats = self.repeats_parameter.value(problem, values)
        self.ties = TIES.value(problem, values)
        if self.ties == "closest" and not self.uses_h:
            self.ties = "oldest"
        self._start_the_search()
        self._add_the_parts()

    @abstractmethod
    def priority_function(self) -> Callable[..., float]:
        """Return the function that makes f of g and h."""

    @abstractmethod
    def first_rule(self) -> str: ...

    def _start_the_search(self) -> None:
        space = self.problem.space(self.heuristic)
        priority: Priority = self.priority_function()
        if self.weight != 1:
            priority = partial(weighted_a_star, weight=self.weight)
        tie_break = _TIE_BREAKS[self.ties]
        is_tree = self.repeats == "tree"
        searched = space if self.uses_h else replace(space, estimate=lambda _state: 0)
        if is_tree:
            events = best_first_tree(searched, priority, tie_break)
        else:
            events = best_first(searched, priority, tie_break, reopen=self.repeats == "reopen")
        self.tape = RouteTape(self, self.problem, space, events, keeps_repeats=is_tree)
        self.priorities = Priorities(
            self.tape, priority, tie_break, self.uses_g, self.uses_h, self.ties, self.weight
        )

    def _add_the_parts(self) -> None:
        self.rules = (
            Rule(self.first_rule(), (TAKE,)),
            Rule(N_("If it is the goal, the route is found."), (GOAL,)),
            Rule(_ADDING_RULES[self.repeats], (ADD,)),
        )
        if self.uses_h:
            self.audit = self.problem.audit(self.heuristic, self.weight)
        self.narrator = BestFirstNarrator(
            self.priorities, self.cheapest, self.promise, self._conventions, self.audit
        )
        self.lists = PriorityQueue(self.priorities)
        self.frontier = self.lists.both
        self.tree = RouteTree(self.tape, self.priorities, is_limited=False)
        self.quizzer = partial(next_taken, self.priorities)

    def _conventions(self) -> list[str]:
        sentences = [self.problem.describe_heuristic(self.heuristic)] if self.uses_h else []
        if self.weight != 1:
            sentences.append(f"W = {plain(self.weight)}.")
        return [*sentences, _(TIE_RULES[self.ties]), _(REPEAT_RULES[self.repeats])]

    def code(self) -> Code:
        search = best_first_tree if self.repeats == "tree" else best_first
        priority = self.priority_function()
        return code_of(priority, search, called_for={ADD: [priority]})


class UniformCost(BestFirst):
    """Uniform-cost search is blind: it knows what a way has cost, and nothing of the goal."""

    name = "ucs"
    title = N_("Uniform cost (UCS)")
    summary = N_("Always goes on from the node that was cheapest to reach.")
    parameters = (TIES, REPEATS)
    uses_h = False

    def priority_function(self) -> Priority:
        return uniform_cost

    def first_rule(self) -> str:
        return N_("Take the node with the lowest cost so far, g.")

    def is_optimal(self) -> bool:
        return True


class Greedy(BestFirst):
    """Greedy best-first search goes by the heuristic alone."""

    name = "greedy"
    title = N_("Greedy best-first")
    summary = N_("Always goes on from the node that looks nearest to the goal.")
    group = INFORMED
    parameters = (HEURISTIC, TIES, REPEATS)
    uses_g = False
    promise = N_("Greedy search does not promise a cheap route.")

    def priority_function(self) -> Priority:
        return greedy

    def first_rule(self) -> str:
        return N_("Take the node with the lowest estimate of what remains, h.")

    def is_optimal(self) -> bool:
        return False


class AStar(BestFirst):
    """A* adds the cost so far to the heuristic, which may be weighted."""

    name = "astar"
    title = N_("A*")
    summary = N_("Adds the cost so far to an estimate of what remains.")
    group = INFORMED
    parameters = (HEURISTIC, WEIGHT, TIES, A_STAR_REPEATS)
    repeats_parameter = A_STAR_REPEATS

    def priority_function(self) -> Callable[..., float]:
        return a_star if self.weight == 1 else weighted_a_star

    def first_rule(self) -> str:
        if self.weight == 1:
            return N_("Take the node with the lowest g + h.")
        return N_("Take the node with the lowest g + W·h.")

    def is_optimal(self) -> bool:
        """An admissible h is enough only if a node can be expanded again."""
        assert self.audit
        can_expand_again = self.repeats != "closed"
        return bool(self.audit.is_consistent or (self.audit.is_admissible and can_expand_again))
