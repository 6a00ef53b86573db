"""The steps of a search for a route, written as sentences or as an answer key."""

from collections.abc import Iterator
from typing import Final

from solver.routes.tape import RouteSnapshot, RouteTape
from solver.search.events import ADD, DEEPEN, DROP, GOAL, TAKE
from solver.text.spreadsheets import csv_line
from solver.text.translation import N_
from solver.timeline.ending import Status
from solver.timeline.transcript import Transcript
from solver.timeline.walk import finish

_ACTIONS: Final = {ADD: "add", TAKE: "take", DROP: "drop", GOAL: "goal", DEEPEN: "restart"}


class Sentences(Transcript[RouteSnapshot]):
    """What the window says at each step, as a numbered list."""

    title = N_("Classroom trace")
    suffix = "txt"

    def __init__(self, tape: RouteTape, base: int) -> None:
        self._tape = tape
        self._base = base

    def steps(self) -> Iterator[str]:
        for step in self._tape.every_step():
            snapshot = self._tape.snapshot_at(step, None)
            yield f"{step}. {snapshot.strategy.narrator.explain(snapshot, self._base).sentence}\n"

    def closing(self, end: RouteSnapshot) -> str:
        if end.status is Status.STOPPED:
            return super().closing(end)
        finish(end.strategy.review(end))
        narrator = end.strategy.narrator
        return f"{narrator.headline(end)}. {narrator.explain_ending(end)}\n"


class AnswerKey(Transcript[RouteSnapshot]):
    """A line of CSV for each node that is added or taken, with its g and h."""

    title = N_("Answer key")

    def __init__(self, tape: RouteTape, base: int) -> None:
        self._tape = tape
        self._base = base

    def opening(self) -> str:
        return csv_line(["step", "action", *self._tape.problem.key_headings, "g", "h"])

    def steps(self) -> Iterator[str]:
        tape = self._tape
        for step in tape.every_step():
            node = tape.step_nodes[step]
            state = tape.states[node]
            cells = tape.problem.key_cells(tape.space, state, self._base)
            g = self._figure(tape.costs[node])
            h = self._figure(tape.space.estimate(state))
            yield csv_line([step, _ACTIONS[tape.events[step]], *cells, g, h])

    def _figure(self, cost: float) -> str:
        figure = cost / self._tape.space.scale
        if self._tape.problem.has_exact_figures:
            return f"{figure:.6f}".rstrip("0").removesuffix(".")
        return f"{figure:.3f}".removesuffix(".000")
