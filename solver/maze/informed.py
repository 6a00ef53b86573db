"""Through a maze by priority: `ucs`, `greedy` and `astar`, on one generator."""

import math
from typing import ClassVar

from solver.maze.quizzes import next_taken
from solver.maze.strategy import MazeStrategy
from solver.maze.trail import Events, Place
from solver.search.best_first import Priority, a_star, best_first, greedy, uniform_cost
from solver.search.events import ADD, GOAL
from solver.text.translation import N_, _
from solver.timeline.code import Code, code_of
from solver.timeline.quiz import Quiz
from solver.timeline.strategy import Explanation

_OTHER_RULES = (
    N_("If it is the goal, the route is found."),
    N_("Add each neighbour that is new, or waits with a dearer way."),
)


class BestFirst(MazeStrategy):
    priority: ClassVar[Priority]
    group = N_("Best-first")
    frontier_title = N_("Frontier, lowest first")
    search = best_first

    @classmethod
    def code(cls) -> Code:
        return code_of(cls.priority, best_first)

    def events(self) -> Events:
        graph, cost = self.graph, [math.inf] * self.graph.size
        cost[graph.start] = 0
        priority = type(self).priority
        return best_first(graph.start, graph.goal, graph.moves, graph.estimate, priority, cost)

    def turn(self, node: int) -> tuple[float, int]:
        trail = self.trail
        return type(self).priority(trail.costs[node], self.graph.estimate, trail.cells[node]), node

    def conditions(self, base: int) -> str:
        estimate = _("h is the Manhattan distance to B.")
        if self.graph.maze.diagonal:
            estimate = _("h is the octile distance to B.")
        return super().conditions(base) + f" {estimate}" * ("h" in self.uses)

    def quiz(self, snapshot: Place, base: int) -> Quiz | None:
        return next_taken(snapshot, base, lambda node: self.turn(node)[0], self.figures_of)

    def tell(self, at: Place, base: int) -> Explanation:
        sentence, rule = _("Take {cell}, the lowest in the frontier: {figures}."), 0
        if at.event == GOAL:
            sentence, rule = _("Take {cell}, the lowest: {figures}. It is the goal."), 1
        elif at.event == ADD and at.held == self.trail.row(at.step - 1)[2]:
            sentence, rule = _("A cheaper way to {cell}, so it is queued again: {figures}."), 2
        elif at.event == ADD:
            sentence, rule = _("Its neighbour {cell} joins the frontier: {figures}."), 2
        cell, figures = self.name_of(at.node, base), self.figures_of(at.node)
        return Explanation(sentence.format(cell=cell, figures=figures), rule)


class UniformCost(BestFirst):
    name = "ucs"
    title = N_("Uniform cost (UCS)")
    summary = N_("Always goes on from the cell that was cheapest to reach.")
    rules = (N_("Take the cell with the lowest cost so far, g."), *_OTHER_RULES)
    promise = N_("No route costs less.")
    priority = uniform_cost
    uses = "g"


class Greedy(BestFirst):
    name = "greedy"
    title = N_("Greedy")
    summary = N_("Always goes on from the cell that looks nearest to the goal.")
    rules = (N_("Take the cell with the lowest distance to the goal, h."), *_OTHER_RULES)
    promise = N_("Greedy search does not promise a cheap route.")
    priority = greedy
    uses = "h"


class AStar(BestFirst):
    name = "astar"
    title = N_("A*")
    summary = N_("Adds the cost so far to an estimate of what remains.")
    rules = (N_("Take the cell with the lowest g + h."), *_OTHER_RULES)
    promise = N_("No route costs less.")
    priority = a_star
    uses = "gh"
