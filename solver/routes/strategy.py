"""What every search for a route has in common."""

from abc import abstractmethod
from functools import partial

from solver.routes.heuristics import Audit, CheapestCost
from solver.routes.lists import FrontierTable, OpenList
from solver.routes.priorities import Priorities
from solver.routes.problem import RouteProblem
from solver.routes.tape import RouteSnapshot, RouteTape
from solver.routes.transcripts import AnswerKey, Sentences
from solver.text.translation import N_
from solver.timeline.ending import SOLVED
from solver.timeline.history import Curves, History, Measures
from solver.timeline.parameter import Values
from solver.timeline.strategy import Strategy
from solver.timeline.tape import TapeWalk
from solver.timeline.transcript import Transcript
from solver.timeline.walk import Acceleration, Walk, Work


class RouteStrategy(Strategy[RouteSnapshot]):
    """A generator whose steps are recorded on a tape. Every part reads from that tape."""

    problem: RouteProblem
    tape: RouteTape
    lists: OpenList
    priorities: Priorities | None = None  # Only a best-first search has them.
    audit: Audit | None = None  # Only a search with a heuristic has one.

    def __init__(self, problem: RouteProblem, values: Values = ()) -> None:
        super().__init__(problem, values)
        self.curves = Curves((N_("depth"), N_("frontier")), partial(History, (0, 1), self._measure))
        self.cheapest = CheapestCost(
            partial(problem.space, problem.safe_heuristic), self.is_optimal
        )

    @abstractmethod
    def is_optimal(self) -> bool:
        """Tell whether the route that it finds is sure to be the cheapest."""

    def walk(self, acceleration: Acceleration) -> Walk[RouteSnapshot]:
        return TapeWalk(self.tape)

    def review(self, end: RouteSnapshot) -> Work:
        return self.cheapest.search() if end.ending is SOLVED else iter(())

    def transcripts(self, base: int) -> dict[str, Transcript[RouteSnapshot]]:
        return {
            "text": Sentences(self.tape, base),
            "csv": AnswerKey(self.tape, base),
            "frontier": FrontierTable(self.lists, base),
        }

    def _measure(self, first: int, last: int) -> Measures:
        tape = self.tape
        depths = [tape.depths[node] for node in tape.step_nodes[first : last + 1]]
        return Measures(tape.nodes_at(last), [depths, tape.frontier_lengths[first : last + 1]])
