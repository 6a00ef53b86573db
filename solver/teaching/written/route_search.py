"""A search for a route, written as the nodes that it expands."""

from collections.abc import Iterator, Sequence

from solver.graph.graph import Graph
from solver.routes.blind import BreadthFirst, Deepening
from solver.routes.lists import FrontierTable, OpenEntry
from solver.routes.priorities import Priorities
from solver.routes.quizzes import NOT_THE_OLDEST
from solver.routes.strategy import RouteStrategy
from solver.routes.tape import RouteSnapshot
from solver.search.events import ADD, DEEPEN, GOAL
from solver.teaching.written.notation import Node
from solver.teaching.written.search import Mistake, Order, Visit, WrittenSearch
from solver.text.translation import N_, _


class RouteSearch(WrittenSearch[RouteSnapshot]):
    """Its table has the node that is taken, and the open and closed lists after that."""

    list_label = N_("Order")
    result_label = N_("Route")
    strategy: RouteStrategy

    def visits(self) -> Iterator[Visit]:
        tape = self.strategy.tape
        listed = 0
        for step in tape.every_step():
            while listed < tape.nodes_at(step):
                yield self._visit_to(tape.expanded[listed])
                listed += 1
            if tape.events[step] == GOAL:
                yield Visit(tape.place_of(tape.step_nodes[step]), step - 1, is_optional=True)
        if tape.space.start in tape.space.goals:
            yield Visit(tape.place_of(0), 0, is_optional=True)

    def orders(self) -> list[Order]:
        """Accept the nodes at the limit of iterative deepening too, as many courses list them."""
        if isinstance(self.strategy, Deepening):
            return [Order(self.visits()), Order(self._nodes_entered())]
        return super().orders()

    def _nodes_entered(self) -> Iterator[Visit]:
        tape = self.strategy.tape
        yield self._visit_to(0)
        for step in tape.every_step():
            if tape.events[step] in (ADD, DEEPEN, GOAL):
                visit = self._visit_to(tape.step_nodes[step])
                yield visit._replace(is_optional=tape.events[step] == GOAL)

    def _visit_to(self, node: int) -> Visit:
        """Return a node's visit, with the last step before its turn is settled.

        A blind search settles that as it adds the node, and the others as they take it.
        """
        tape = self.strategy.tape
        settled_at = tape.left_at[node] if self.strategy.priorities else tape.added_at[node]
        return Visit(tape.place_of(node), max(settled_at - 1, 0))

    def mistake(self, visit: Visit, node: Node, base: int) -> Mistake:
        tape = self.strategy.tape
        if visit.step == 0 and visit.node == tape.place_of(0):
            return Mistake(0, _("The search begins at the start."))
        if visit.is_optional and self._is_left_in_the_queue(node, visit.step):
            return Mistake(visit.step + 1, _("Test for the goal when a node is reached."))
        if turn := self._turn_in_the_queue(visit, node):
            name = tape.space.name(tape.problem.state_at(tape.space, node), base)
            return Mistake(turn, _(NOT_THE_OLDEST).format(node=name))
        assert self.strategy.quizzer
        quiz = self.strategy.quizzer(self.snapshot_at(visit.step), base)
        assert quiz and quiz.judge_place
        return Mistake(visit.step, quiz.judge_place(node).why)

    def _turn_in_the_queue(self, visit: Visit, node: Node) -> int:
        """Return the step at which a visit's turn comes, if the node waits behind it; or else 0."""
        tape = self.strategy.tape
        if not isinstance(self.strategy, BreadthFirst) or visit.is_optional:
            return 0
        due = tape.step_nodes[visit.step + 1]
        turn = tape.expanded_at[tape.expanded.index(due)] - 1
        return turn if node in map(tape.place_of, tape.waiting_nodes(turn)) else 0

    def _is_left_in_the_queue(self, node: Node, step: int) -> bool:
        """Tell whether a node still waits, when the next step reaches the goal and ends there."""
        tape = self.strategy.tape
        goal = tape.step_nodes[step + 1]
        if tape.is_depth_first or tape.added_at[goal] <= step:
            return False
        return node in map(tape.place_of, tape.waiting_nodes(step))

    def nodes_of_steps(self, actions: list[str], nodes: list[Node]) -> list[Node]:
        """Put the start first, which has no step unless it is taken from a priority queue."""

        def with_action(*names: str) -> list[Node]:
            return [node for action, node in zip(actions, nodes, strict=True) if action in names]

        tape = self.strategy.tape
        if self.strategy.priorities:
            return with_action("take", "goal")
        if tape.is_depth_first:
            return [tape.place_of(0), *with_action("add", "restart", "goal")]
        left_the_queue, goal = with_action("drop"), with_action("goal")
        waiting = [tape.place_of(0), *with_action("add")][len(left_the_queue) :]
        # A goal that never joined the queue was reached in the middle of the oldest node's turn.
        is_mid_turn = goal and goal[0] not in waiting
        return [*left_the_queue, *(waiting[:1] if is_mid_turn else []), *goal]

    def result(self, end: RouteSnapshot) -> list[Node]:
        tape = self.strategy.tape
        return [tape.problem.place_of(tape.space, state) for state in end.route]

    def length_of_result(self, end: RouteSnapshot) -> int:
        return len(end.route) - 1  # The goal is not expanded.

    def instructions(self, base: int) -> list[str]:
        sentences = []
        priorities, problem = self.strategy.priorities, self.strategy.problem
        if isinstance(problem, Graph) and problem.order == "file":
            sentences.append(_neighbours_in_order(problem))
        if isinstance(problem, Graph) and problem.h and not self.strategy.audit:
            sentences.append(_("This search does not use h."))
        if priorities and not self.strategy.tape.keeps_repeats:
            sentences.append(_("A cheaper way to a waiting node replaces it, and counts as new."))
        if isinstance(self.strategy, Deepening):
            sentences.append(_("A node at the limit is not expanded, so it gets no line."))
        if self.strategy.tape.is_depth_first:
            sentences.append(_("OPEN is the untried neighbours along the path, the deepest first."))
        task = _("Fill in a line for each node that is expanded, and a last one for the goal.")
        sentences.append(f"{task} " + _("Give both lists as they are after that node's turn."))
        if priorities:
            text = _("Sort OPEN, and give each of its nodes with [{figures}].")
            sentences.append(text.format(figures=_working(priorities, priorities.headings)))
        return [*sentences, self.notation.advice(base)] if self.notation.has_a_base else sentences

    def headings(self) -> list[str]:
        return [_("Node"), _("OPEN"), _("CLOSED")]

    def rows(self, base: int) -> list[list[str]]:
        table = _ExamTable(self.strategy, base)
        rows = [row for of_a_step in table.rows_by_step() for row in of_a_step]
        if not isinstance(self.strategy, Deepening):
            return rows
        # That table has a line for each node that is entered, even at the limit.
        tape = self.strategy.tape
        kept = {*tape.expanded, tape.step_nodes[-1]}
        return [row for node, row in enumerate(rows) if node in kept]


class _ExamTable(FrontierTable):
    """Its figures are short enough to write by hand, as in A [3+4=7]."""

    def __init__(self, strategy: RouteStrategy, base: int) -> None:
        super().__init__(strategy.lists, base)
        self._priorities = strategy.priorities

    def _new_entry_text(self, entry: OpenEntry) -> str:
        name = self._name(entry.state)
        if self._priorities is None:
            return name
        return f"{name} [{_working(self._priorities, entry.figures)}]"


def _working(priorities: Priorities, figures: Sequence[str]) -> str:
    """Return what a student writes of a node's g, h and f."""
    if not priorities.uses_h:
        return figures[0]
    g, h, f = figures
    if not priorities.uses_g:
        return h
    return f"{g}+{h}={f}" if priorities.weight == 1 else f


def _neighbours_in_order(graph: Graph) -> str:
    """Return the order that the graph's text gives, which its drawing does not show."""
    lists = [f"{name} → {', '.join(ways)}" for name, ways in graph.neighbours.items() if ways]
    return _("The text gives the neighbours in this order: {lists}.").format(lists="; ".join(lists))
