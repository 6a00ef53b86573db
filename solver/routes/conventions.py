"""The points on which courses differ, as parameters of the searches."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from solver.routes.problem import RouteProblem
from solver.text.translation import N_
from solver.timeline.parameter import ChoiceParameter, Parameter

HEURISTIC: Final = ChoiceParameter(
    "heuristic",
    N_("Heuristic"),
    {
        "manhattan": N_("Manhattan"),
        "octile": N_("Octile"),
        "euclidean": N_("Euclidean"),
        "table": N_("The graph's h"),
        "zero": N_("Zero"),
    },
    N_("the estimate h of the cost that remains; for a graph, also a FILE with a table"),
    lambda problem: problem.heuristics,
)
WEIGHT: Final = Parameter(
    "weight", N_("Weight"), 1.0, 0.0, 100, N_("W, in g + W·h"), slider_up_to=5
)
TIES: Final = ChoiceParameter(
    "ties",
    N_("Ties"),
    {"name": N_("By name"), "closest": N_("Lowest h"), "oldest": N_("Oldest")},
    N_("which of two equal nodes is taken first"),
    lambda problem: problem.tie_rules,
    is_convention=True,
)
REPEATS: Final = ChoiceParameter(
    "repeats",
    N_("Repeats"),
    {"closed": N_("Never reopen"), "reopen": N_("Reopen if cheaper"), "tree": N_("Tree search")},
    N_("what becomes of a node that is reached again"),
    lambda problem: problem.repeat_rules,
    is_convention=True,
)
GOAL_TEST: Final = ChoiceParameter(
    "goal-test",
    N_("Goal test"),
    {"reach": N_("When reached"), "take": N_("When taken")},
    N_("when a node is tested for being the goal"),
    is_convention=True,
)


def _a_star_repeats(problem: RouteProblem) -> Sequence[str]:
    return list(dict.fromkeys([problem.a_star_repeats, *problem.repeat_rules]))


A_STAR_REPEATS: Final = replace(REPEATS, offered=_a_star_repeats)
