"""Routes found with no regard to cost: `dfs`, `bfs` and `ids`."""

from solver.routes.conventions import GOAL_TEST
from solver.routes.lists import Queue, UntriedNeighbours
from solver.routes.narration import BreadthFirstNarrator, DeepeningNarrator, DepthFirstNarrator
from solver.routes.problem import RouteProblem
from solver.routes.quizzes import next_reached
from solver.routes.strategy import RouteStrategy
from solver.routes.tape import RouteSnapshot, RouteTape
from solver.routes.tree import RouteTree
from solver.search.events import ADD, DEEPEN, DROP, GOAL
from solver.search.graph_search import (
    breadth_first,
    depth_first,
    depth_limited,
    iterative_deepening,
)
from solver.text.translation import N_
from solver.timeline.code import Code, code_of
from solver.timeline.parameter import Values
from solver.timeline.parts import Landmark
from solver.timeline.strategy import Rule


class DepthFirst(RouteStrategy):
    """Depth-first search keeps the first route that it meets."""

    name = "dfs"
    title = N_("Depth-first (DFS)")
    summary = N_("Dives down one path, and backs up at a dead end.")
    rules = (
        Rule(N_("Stand on the start."), ()),
        Rule(N_("Enter the first neighbour that is new."), (ADD, GOAL)),
        Rule(N_("If there is none, go back one node."), (DROP,)),
    )

    def __init__(self, problem: RouteProblem, values: Values = ()) -> None:
        super().__init__(problem, values)
        space = problem.space(problem.heuristics[0])
        self.tape = RouteTape(self, problem, space, depth_first(space), is_depth_first=True)
        promise = N_("DFS does not promise a short route.")
        self.narrator = DepthFirstNarrator(self.tape, self.cheapest, promise)
        self.lists = UntriedNeighbours(self.tape, is_limited=False)
        self.frontier = self.lists.both
        self.tree = RouteTree(self.tape, None, is_limited=False)
        self.quizzer = next_reached
        self.landmark = Landmark(N_("Run to the next dead end"), _is_dead_end, lasts=False)

    def is_optimal(self) -> bool:
        return False

    def code(self) -> Code:
        return code_of(depth_first)


class BreadthFirst(RouteStrategy):
    """Breadth-first search finds the route with the fewest moves."""

    name = "bfs"
    title = N_("Breadth-first (BFS)")
    summary = N_("Spreads out in rings, one move further each time.")
    parameters = (GOAL_TEST,)

    def __init__(self, problem: RouteProblem, values: Values = ()) -> None:
        super().__init__(problem, values)
        space = problem.space(problem.heuristics[0])
        tests_early = GOAL_TEST.value(problem, values) == "reach"
        self.tape = RouteTape(self, problem, space, breadth_first(space, tests_early))
        self.rules = _breadth_first_rules(tests_early)
        self.narrator = BreadthFirstNarrator(self.tape, self.cheapest, tests_early)
        self.lists = Queue(self.tape)
        self.frontier = self.lists.both
        self.tree = RouteTree(self.tape, None, is_limited=False)
        self.quizzer = next_reached
        self.landmark = Landmark(N_("Run to the next level"), _is_a_level_deeper, lasts=True)

    def is_optimal(self) -> bool:
        return self.problem.has_equal_costs

    def code(self) -> Code:
        return code_of(breadth_first)


class Deepening(RouteStrategy):
    """Iterative deepening finds the route with the fewest moves, in the memory of one path."""

    name = "ids"
    title = N_("Iterative deepening")
    summary = N_("Depth-first search with a limit, which grows by one in each pass.")
    rules = (
        Rule(N_("Stand on the start, with a limit one higher."), (DEEPEN,)),
        Rule(
            N_("Enter the first neighbour that is new, or now reached by a shorter way."),
            (ADD, GOAL),
        ),
        Rule(N_("If there is none, or at the limit, go back one node."), (DROP,)),
    )

    def __init__(self, problem: RouteProblem, values: Values = ()) -> None:
        super().__init__(problem, values)
        space = problem.space(problem.heuristics[0])
        self.tape = RouteTape(self, problem, space, iterative_deepening(space), is_depth_first=True)
        promise = N_("No route has fewer moves.")
        self.narrator = DeepeningNarrator(self.tape, self.cheapest, promise)
        self.lists = UntriedNeighbours(self.tape, is_limited=True)
        self.frontier = self.lists.both
        self.tree = RouteTree(self.tape, None, is_limited=True)
        self.quizzer = next_reached
        self.landmark = Landmark(N_("Run to the next pass"), _is_a_later_pass, lasts=True)

    def is_optimal(self) -> bool:
        return self.problem.has_equal_costs

    def code(self) -> Code:
        return code_of(iterative_deepening, depth_limited)


def _breadth_first_rules(tests_early: bool) -> tuple[Rule, ...]:
    leave = Rule(N_("When it has none left, take it off the queue."), (DROP,))
    if tests_early:
        return (
            Rule(N_("Look at the oldest node of the queue."), ()),
            Rule(N_("Add each new neighbour to the queue, unless it is the goal."), (ADD, GOAL)),
            leave,
        )
    return (
        Rule(N_("Look at the oldest node of the queue. If it is the goal, stop."), (GOAL,)),
        Rule(N_("Add each of its new neighbours to the queue."), (ADD,)),
        leave,
    )


def _is_dead_end(_start: RouteSnapshot, now: RouteSnapshot) -> bool:
    return now.goes_on and now.event == ADD and now.tape.events[now.step + 1] == DROP


def _is_a_level_deeper(start: RouteSnapshot, now: RouteSnapshot) -> bool:
    def level(snapshot: RouteSnapshot) -> int:
        depth = snapshot.tape.depths[snapshot.node]
        return depth + 1 if snapshot.event == DROP else depth  # Its children have been added.

    return level(now) > level(start)


def _is_a_later_pass(start: RouteSnapshot, now: RouteSnapshot) -> bool:
    return now.tape.pass_at(now.step) > now.tape.pass_at(start.step)
