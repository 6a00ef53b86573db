"""The steps of a search through a maze, written down."""

from collections.abc import Callable, Iterator
from typing import Any

from solver.maze.trail import Place, Trail
from solver.maze.writers import cells_text
from solver.search.events import ADD, DEEPEN, DROP, GOAL, TAKE
from solver.text.translation import N_
from solver.timeline.ending import Status
from solver.timeline.transcript import FrontierTable, Transcript


class Steps(Transcript):
    def __init__(self, trail: Trail, base: int) -> None:
        self._trail, self._base = trail, base

    def opening(self) -> str:
        return ""


class Sentences(Steps):
    title = N_("Classroom trace")
    suffix = "txt"

    def steps(self) -> Iterator[str]:
        for step in self._trail.every_step():
            at = self._trail.snapshot_at(step, None)
            yield f"{step}. {at.strategy.explain(at, self._base).sentence}\n"

    def closing(self, end: Place) -> str:
        if end.status is Status.STOPPED:
            return super().closing(end)
        return f"{end.strategy.headline(end)}. {end.strategy.reason(end)}\n"


class AnswerKey(Steps):
    title = N_("Answer key")

    def opening(self) -> str:
        return "step,action,row,column,g,h\n"

    def steps(self) -> Iterator[str]:
        actions = {ADD: "add", TAKE: "take", DROP: "drop", GOAL: "goal", DEEPEN: "restart"}
        trail, base = self._trail, self._base
        for step in trail.every_step():
            event, node, _held = trail.row(step)
            row, column = trail.graph.cell(trail.cells[node])
            figures = trail.costs[node], trail.graph.estimate(trail.cells[node])
            g, h = (f"{value:.3f}".removesuffix(".000") for value in figures)
            yield f"{step},{actions[event]},{row + base},{column + base},{g},{h}\n"


class Table(FrontierTable):
    """A line each time that a cell's neighbours have all been added."""

    def __init__(self, trail: Trail, base: int, turn: Callable[[int], Any]) -> None:
        self._trail, self._base, self._turn = trail, base, turn

    def steps(self) -> Iterator[str]:
        trail, waiting, taken = self._trail, {self._trail.cells[0]: 0}, None

        def name(node: int) -> str:
            return cells_text([trail.graph.cell(trail.cells[node])], self._base)

        def line(node: int) -> str:
            return self.line(name(node), map(name, sorted(waiting.values(), key=self._turn)))

        for step in trail.every_step():
            event, node, held = trail.row(step)
            text = line(taken) if taken is not None and event != ADD else ""
            if event in (ADD, DEEPEN):
                waiting[trail.cells[node]] = node
            else:
                waiting.pop(trail.cells[node], None)
                taken = node if event == TAKE else None
            is_last = trail.ending and step == len(trail) and not held
            is_done = event in (ADD, DEEPEN) if trail.backs_up else event == DROP
            yield text + (line(node) if is_done or event == GOAL or is_last else "")
