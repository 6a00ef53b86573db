"""What every search through a maze has in common."""

from abc import abstractmethod
from functools import cached_property
from heapq import nsmallest
from typing import Any, ClassVar, Final

from solver.maze.graph import Graph
from solver.maze.maze import Maze
from solver.maze.trail import NO_ROUTE, Events, Place, Trail
from solver.maze.transcripts import AnswerKey, Sentences, Table
from solver.maze.tree import MazeTree
from solver.maze.writers import WRITERS, amount, cells_text
from solver.text.cells import cell_name
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import SOLVED
from solver.timeline.history import Columns, History, TapeHistory
from solver.timeline.parameter import Values
from solver.timeline.strategy import Explanation, Hurry, Strategy, Waiting, Walk
from solver.timeline.tape import TapeWalk
from solver.timeline.transcript import Transcript
from solver.timeline.tree import Tree

MOST_SHOWN: Final = 400  # cells of a path, in a line or on a small board


class MazeStrategy(Strategy[Place]):
    promise: ClassVar[str]  # about its route
    frontier_title: ClassVar[str]
    backs_up: ClassVar[bool] = False  # its frontier is the current path
    is_limited: ClassVar[bool] = False  # in depth
    uses: ClassVar[str] = ""  # which of g and h
    has_tree = can_be_asked = True
    exercise_side = 7

    def __init__(self, maze: Maze, values: Values = ()) -> None:
        super().__init__(maze, values)
        self.maze, self.graph = maze, Graph(maze)
        self.trail = Trail(self, self.graph, self.events(), self.backs_up)

    @abstractmethod
    def events(self) -> Events: ...

    @abstractmethod
    def turn(self, node: int) -> Any:
        """Of the waiting nodes, the one with the least is next."""

    @abstractmethod
    def tell(self, at: Place, base: int) -> Explanation:
        """Explain any step but step 0."""

    def name_of(self, node: int, base: int) -> str:
        return cell_name(self.graph.cell(self.trail.cells[node]), base)

    def figures_of(self, node: int) -> str:
        g, h = self.trail.costs[node], self.graph.estimate(self.trail.cells[node])
        if self.uses == "gh":
            return f"g + h = {amount(g)} + {amount(h)} = {amount(g + h)}"
        return f"{self.uses} = {amount(h if self.uses == 'h' else g)}" if self.uses else ""

    def walk(self, hurry: Hurry) -> Walk[Place]:
        return TapeWalk(self.trail)

    def explain(self, snapshot: Place, base: int, tries: int = 0) -> Explanation:
        return self.tell(snapshot, base) if snapshot.step else self.before_the_first_step(snapshot)

    def vector(self, snapshot: Place, base: int) -> str:
        if snapshot.ending is NO_ROUTE:
            return "[]"
        is_cut = self.trail.depths[snapshot.head] >= MOST_SHOWN
        return f"[{'…,' * is_cut}{cells_text(self.trail.way_to(snapshot.head, MOST_SHOWN), base)}]"

    def write(self, snapshot: Place, format_name: str, base: int) -> str:
        return WRITERS[format_name](snapshot, base)

    def transcripts(self, base: int) -> dict[str, Transcript]:
        trail = self.trail
        table = Table(trail, base, self.turn)
        return {"text": Sentences(trail, base), "csv": AnswerKey(trail, base), "frontier": table}

    def new_history(self) -> History:
        def columns(*steps: int) -> Columns:
            nodes, held = (self.trail.column(index, *steps) for index in (1, 2))
            return list(map(self.trail.depths.__getitem__, nodes)), held

        return TapeHistory(self.trail, columns, 0, 1)

    def figures(self, snapshot: Place, tries: int = 0) -> list[str]:
        return [
            _("expanded {cells}").format(cells=number(snapshot.nodes)),
            _("{cells} in the frontier").format(cells=number(snapshot.held)),
        ]

    def score(self, snapshot: Place) -> str:
        result = (
            [self._result(snapshot)] if snapshot.ending is SOLVED else self.figures(snapshot)[1:]
        )
        return " · ".join([self.figures(snapshot)[0], *result])

    def headline(self, snapshot: Place) -> str:
        return _("No route") if snapshot.ending is NO_ROUTE else super().headline(snapshot)

    def reason(self, snapshot: Place) -> str:
        if snapshot.ending is not SOLVED:
            return super().reason(snapshot)
        return f"{self._result(snapshot)}. {_(self.promise)}"

    def against(self, own: Place, rival: Place) -> str:
        return " ".join(f"{_(end.strategy.title)}: {self._result(end)}." for end in (own, rival))

    def waiting(self, snapshot: Place, most: int, base: int) -> Waiting:
        trail, shown = self.trail, []
        for node in self.first_waiting(snapshot, most):
            note = self.figures_of(node).replace(" ", "").partition("=")[2]
            way = tuple(trail.way_to(node, MOST_SHOWN))
            shown.append(
                (way, " · ".join(filter(None, [self.name_of(node, base), note.split("=")[-1]])))
            )
        return Waiting(_(self.frontier_title), snapshot.held, shown)

    def first_waiting(self, at: Place, most: int) -> list[int]:
        return nsmallest(most, self.trail.survey.waiting(at.step), key=self.turn)

    def tree(self, snapshot: Place) -> Tree:
        return self._tree.at(snapshot)

    @cached_property
    def _tree(self) -> MazeTree:
        return MazeTree(self.trail, self.is_limited)

    @staticmethod
    def _result(end: Place) -> str:
        moves = ngettext("{n} move", "{n} moves", end.trail.depths[end.node])
        return _("{moves}, cost {cost}").format(moves=moves, cost=amount(end.trail.costs[end.node]))
