"""The part of a strategy that puts a run into words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic

from solver.text.amounts import duration, memory, rounded
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import ALL_FOUND, SOLVED, Status, memory_budget
from solver.timeline.problem import Problem
from solver.timeline.snapshot import S, Snapshot


@dataclass(frozen=True)
class Explanation:
    """What has just happened, and why.

    The event picks both the rule and the lines of code to mark, so the two always agree.
    """

    sentence: str
    event: int | None = None


class Narrator(ABC, Generic[S]):
    """It explains each step and the ending of a run, and names its figures."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def explain(self, snapshot: S, base: int, tries: int = 0) -> Explanation:
        """Explain a step; or, with `tries`, the last thing that has been tried since that step."""

    def tries_ahead(self, snapshot: S) -> int:
        """Return how many tries, such as of attacked cells, come before the next step."""
        return 0

    def describe_move(self, snapshot: S, base: int) -> str:
        """Return what a step did, with no word of what comes next."""
        return self.explain(snapshot, base).sentence

    def opening(self, snapshot: S) -> str:
        """Return the sentence for step 0."""
        if snapshot.ending:
            return _("The search is over before its first step.")
        return _("Ready. Press Play, or Step for one move at a time.")

    def headline(self, end: S) -> str:
        """Return how the run has ended, in a word or two."""
        if end.ending is ALL_FOUND:
            return ngettext("The only solution was found", "All {n} found", end.solutions)
        if end.ending is SOLVED and end.solutions > 1:
            return _("Solution {n}").format(n=number(end.solutions))
        if end.ending is SOLVED:
            return _("Solved")
        return _("No solution") if end.status is Status.NO_SOLUTION else _("Stopped")

    def explain_ending(self, end: S) -> str:
        """Return the sentences that follow the headline."""
        text = _(end.outcome.reason)
        budget = memory(memory_budget()) if "{budget}" in text else ""
        return text.format(step=number(end.step), budget=budget)

    def closing_notes(self, base: int) -> list[str]:
        """Return those of its notes that belong beside the result too."""
        return []

    def compare_solutions(self, own: S, rival: S) -> str:
        """Return how the two solutions of a race differ."""
        return ""

    def figures(self, snapshot: S, tries: int = 0) -> list[str]:
        """Return the counters of the status line. The first is that of the nodes."""
        return [ngettext("{n} node", "{n} nodes", snapshot.nodes)]

    def race_figures(self, snapshot: S) -> list[str]:
        """Return the figures shown above a board in a race."""
        held = _("{held} held at once").format(held=number(snapshot.most_held))
        return [ngettext("{n} node", "{n} nodes", snapshot.nodes), held]

    def progress(self, snapshot: S, steps_per_second: float, seconds: float) -> list[str]:
        """Return the figures that say how a long run is going."""
        figures = [_("{rate} steps/s").format(rate=rounded(steps_per_second)), duration(seconds)]
        forecast = snapshot.strategy.forecast
        if forecast and (text := forecast.progress(snapshot, steps_per_second)):
            figures.append(text)
        return figures

    def notes(self, base: int) -> list[str]:
        """Return what may surprise the user about this run."""
        return []

    def certain_failure(self) -> str:
        """Return why the search must fail, if that is plain before it begins."""
        return ""

    def conditions(self, base: int) -> list[str]:
        """Return what someone must be told beside the rules, to do this search by hand."""
        return self.problem.conditions(base)


def caption_of(snapshot: Snapshot, base: int) -> str:
    """Return the line that goes under a picture of a run."""
    is_unfinished = snapshot.status is Status.STOPPED
    if is_unfinished and snapshot.step == 0:
        return snapshot.strategy.problem.question()
    parts = [
        _("Unfinished") if is_unfinished else snapshot.strategy.narrator.headline(snapshot),
        _("Step {step}").format(step=number(snapshot.step)),
    ]
    if snapshot.ending is SOLVED and len(vector := snapshot.vector(base)) <= 40:
        parts.append(vector)
    return " · ".join(parts)
