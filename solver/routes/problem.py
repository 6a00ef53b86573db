"""A problem whose answer is a route from a start to a goal."""

from abc import abstractmethod
from typing import ClassVar

from solver.routes.heuristics import Audit, audit_exactly
from solver.search.space import Space
from solver.text.spreadsheets import kept_as_text
from solver.text.translation import _
from solver.timeline.problem import Place, Problem


class RouteProblem(Problem):
    """A subclass gives its space, its description and its question.

    The other methods suit a small graph with named nodes.
    """

    # Of each convention, these are the choices that suit the problem, with the default first.
    tie_rules: ClassVar[tuple[str, ...]] = ("name", "closest", "oldest")
    repeat_rules: ClassVar[tuple[str, ...]] = ("closed", "reopen", "tree")
    a_star_repeats: ClassVar[str] = "reopen"

    separator: ClassVar[str] = ", "  # It stands between the names of a route.
    has_exact_figures: ClassVar[bool] = True  # If not, they may be roots, and are written rounded.
    key_headings: ClassVar[tuple[str, ...]] = ("node",)

    @abstractmethod
    def space(self, heuristic: str) -> Space:
        """Return the states and moves, with one of the `heuristics` as the estimate."""

    @property
    def heuristics(self) -> tuple[str, ...]:
        return "table", "zero"

    @property
    def safe_heuristic(self) -> str:
        """Return a heuristic with which A* is sure to find the cheapest route."""
        return "zero"

    @property
    def has_equal_costs(self) -> bool:
        """Tell whether the route with the fewest moves is sure to be the cheapest."""
        return False

    def audit(self, heuristic: str, weight: float) -> Audit:
        """Return whether a weighted heuristic is admissible and consistent."""
        return audit_exactly(self.space(heuristic), weight)

    def describe_heuristic(self, heuristic: str) -> str:
        """Return what h is, for someone who searches by hand."""
        return _("h is 0.") if heuristic == "zero" else _("h is written beside each node.")

    def move_order(self) -> str:
        """Return the order in which neighbours are tried, to follow "The order is"."""
        return _("by name")

    def place_of(self, space: Space, state: int) -> Place:
        """Return what a user points at, for a state."""
        return space.name(state, 1)

    def state_at(self, space: Space, place: Place) -> int:
        return next(state for state in range(space.size) if space.name(state, 1) == place)

    def obstacle_at(self, place: Place, base: int) -> str:
        """Return why no search can ever stand on a place, or nothing if one can."""
        return ""

    def listed_name(self, space: Space, state: int, base: int) -> str:
        """Return a state's name as it stands in a list of them."""
        return space.name(state, base)

    def key_cells(self, space: Space, state: int, base: int) -> list[str]:
        """Return a state as the cells of CSV under the `key_headings`."""
        return [kept_as_text(space.name(state, base))]
