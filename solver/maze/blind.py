"""Through a maze with no map: `dfs`, `bfs` and `ids`, on the same generator as for queens."""

from typing import ClassVar, Final

from solver.maze.frontiers import LimitedStack, Queue, Stack
from solver.maze.quizzes import next_entered
from solver.maze.strategy import MazeStrategy
from solver.maze.trail import NO_PARENT, Events, Place
from solver.search.deepening import iterative_deepening
from solver.search.events import ADD, DEEPEN, DROP, GOAL, LOOK
from solver.search.tree_search import tree_search
from solver.text.translation import N_, _, number
from solver.timeline.code import Code, code_of
from solver.timeline.quiz import Quiz
from solver.timeline.strategy import Explanation, Landmark

SLOW_FROM: Final = 600  # cells, for `ids`


class Blind(MazeStrategy):
    frontier: ClassVar[type[Stack]] = Stack
    search = tree_search

    def events(self) -> Events:
        frontier, current = self.frontier(self.graph), None
        for event, node in type(self).search(frontier):
            if event != LOOK:
                yield event, node[0], node[1]
            elif node is not current and node[2] != frontier.limit:
                current = node
                yield event, node[0], node[1]

    def tell(self, at: Place, base: int) -> Explanation:
        sentence, rule = self.sentence(at)
        parent = self.name_of(max(self.trail.parents[at.node], 0), base)
        names = {"cell": self.name_of(at.node, base), "parent": parent}
        return Explanation(sentence.format(**names, limit=self.trail.pass_at(at.step)), rule)

    def quiz(self, snapshot: Place, base: int) -> Quiz | None:
        return next_entered(snapshot, base)

    def sentence(self, at: Place) -> tuple[str, int]:
        if at.event == ADD:
            return _("From {parent}, the first new neighbour is {cell}: go there."), 1
        if at.event == GOAL:
            return _("From {parent}, the next neighbour is {cell}: the goal."), 1
        if not at.held:
            return _("The start has no new neighbour left."), 2
        return _("{cell} has no new neighbour: go back to {parent}."), 2


class DepthFirst(Blind):
    name = "dfs"
    title = N_("Depth-first (DFS)")
    summary = N_("Dives down one path, and backs up at a dead end.")
    rules: ClassVar[tuple[str, ...]] = (
        N_("Stand on the start."),
        N_("Enter the first neighbour that is new."),
        N_("If there is none, go back one cell."),
    )
    promise = N_("DFS does not promise a short route.")
    frontier_title = N_("Stack, newest first")
    landmark_title = N_("Run to the next dead end")
    backs_up = True

    def turn(self, node: int) -> int:
        return -node

    def first_waiting(self, at: Place, most: int) -> list[int]:
        nodes = [self.trail.parents[at.node] if at.event in (DROP, GOAL) else at.node]
        while len(nodes) < most and nodes[-1] != NO_PARENT:
            nodes.append(self.trail.parents[nodes[-1]])
        return [node for node in nodes if node != NO_PARENT]

    def landmark(self, start: Place) -> Landmark:
        def is_dead_end(at: Place) -> bool:
            return at.event == ADD and self.trail.row(at.step + 1)[0] == DROP

        return Landmark(lambda at: at.goes_on and is_dead_end(at), lasts=False)


class BreadthFirst(Blind):
    name = "bfs"
    title = N_("Breadth-first (BFS)")
    summary = N_("Spreads out in rings, one move further each time.")
    rules = (
        N_("Look at the oldest cell of the queue."),
        N_("Add each of its new neighbours to the queue."),
        N_("When it has none left, take it off the queue."),
    )
    promise = N_("No route has fewer moves.")
    frontier_title = N_("Queue, oldest first")
    landmark_title = N_("Run to the next level")
    frontier = Queue

    def turn(self, node: int) -> int:
        return node

    def sentence(self, at: Place) -> tuple[str, int]:
        if at.event == ADD:
            return _("{parent} is the oldest in the queue. Its neighbour {cell} joins it."), 1
        if at.event == DROP:
            return _("{cell} has no new neighbour left, and leaves the queue."), 2
        return super().sentence(at)

    def landmark(self, start: Place) -> Landmark:
        def level(at: Place) -> int:
            return self.trail.depths[at.node] + (at.event == DROP)

        return Landmark(lambda at: level(at) > level(start), lasts=True)


class Deepening(DepthFirst):
    name = "ids"
    title = N_("Deepening (IDS)")
    summary = N_("Depth-first search with a limit, which grows by one in each pass.")
    rules = (
        N_("Stand on the start, with a limit one higher."),
        N_("Enter the first neighbour that is new, or now reached by a shorter way."),
        N_("If there is none, or at the limit, go back one cell."),
    )
    promise = N_("No route has fewer moves.")
    landmark_title = N_("Run to the next pass")
    frontier = LimitedStack
    search = iterative_deepening
    is_limited = True
    exercise_side = 4

    @classmethod
    def code(cls) -> Code:
        return code_of(iterative_deepening, tree_search)

    def sentence(self, at: Place) -> tuple[str, int]:
        if at.event == DEEPEN:
            return _("The limit cut that pass short. Start again, with a limit of {limit}."), 0
        if at.event == DROP and self.trail.depths[at.node] == self.trail.pass_at(at.step):
            return _("{cell} is at the limit of {limit}. A cut-off: go back to {parent}."), 2
        return super().sentence(at)

    def figures(self, snapshot: Place, tries: int = 0) -> list[str]:
        limit = _("limit {depth}").format(depth=number(self.trail.pass_at(snapshot.step)))
        return [*super().figures(snapshot), limit]

    def notes(self, base: int, shortage: bool = True) -> list[str]:
        slow = _("IDS is slow by nature: each pass walks the whole way again.")
        return [slow] * (len(self.maze.ground) >= SLOW_FROM)

    def landmark(self, start: Place) -> Landmark:
        pass_at = self.trail.pass_at
        return Landmark(lambda at: pass_at(at.step) > pass_at(start.step), lasts=True)
