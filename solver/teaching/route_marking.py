"""Mark a route through a maze or a graph, and say what it costs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from time import perf_counter
from typing import Final, NamedTuple

from solver.document import Document
from solver.maze.maze import Maze
from solver.routes.heuristics import ROUNDING, CheapestCost
from solver.routes.kind import as_number
from solver.routes.strategy import RouteStrategy
from solver.teaching.marks import (
    SEARCH_SECONDS,
    Assignment,
    Grade,
    Mark,
    NeedsALook,
    Scene,
    Submission,
    in_doubt,
)
from solver.teaching.written.answer import WrittenAnswer
from solver.teaching.written.drawn_route import marked_cells, route_through
from solver.teaching.written.labels import Part
from solver.teaching.written.notation import Node, first_difference, joined_moves
from solver.teaching.written.reader import plain_text, read_answer
from solver.teaching.written.route_search import RouteSearch
from solver.text.cells import Cell
from solver.text.errors import InputError
from solver.text.translation import _, ngettext, number
from solver.timeline.ending import SOLVED, TIME_LIMIT
from solver.timeline.run import UNWATCHED, Run
from solver.timeline.walk import Work

_TWO_CELLS: Final = re.compile(r"\d, ?\d{1,9}\W{1,9}\d{1,9}, ?\d")  # as in "(1,1) (1,2)"


class _Fault(NamedTuple):
    """The first thing that is wrong with a route."""

    at: int | None  # The node at this index, from 0, is wrong or missing.
    reason: str


class RouteAssignment(Assignment):
    """Any route from the start to a goal is right, unless the search's own is demanded."""

    columns = ("cost", "cheapest", "first_wrong")

    def __init__(
        self,
        document: Document,
        base: int = 1,
        is_base_fixed: bool = False,
        demands_search: bool = False,
        seconds: float = SEARCH_SECONDS,
    ) -> None:
        strategy = document.search()
        assert isinstance(strategy, RouteStrategy)
        self._document = Document(document.problem, document.strategy, document.values)
        self._search = RouteSearch(strategy)
        self._notation = self._search.notation
        self._problem = strategy.problem
        self._space = strategy.problem.space(strategy.problem.safe_heuristic)
        self._amount = strategy.tape.amount
        self._bases = [base] if is_base_fixed else [base, 1 - base]  # The usual one is first.
        self._demands_search = demands_search
        self._seconds = seconds
        self._cheapest = CheapestCost(lambda: self._space, is_optimal=lambda: False)
        self._demanded: list[Node] = []
        self._why_none = ""  # This says why the search has no route to demand.

    def prepare(self, submissions: Sequence[Submission]) -> Work:
        yield from self._cheapest.search()
        if not self._demands_search:
            return
        run = Run(self._search.strategy, UNWATCHED)
        deadline = perf_counter() + self._seconds
        for _slice in run.advance():
            yield
            if perf_counter() >= deadline:
                break
        end = run.snapshot.cut_short(TIME_LIMIT)
        if end.ending is SOLVED:
            self._demanded = self._search.result(end)
        else:
            self._why_none = run.strategy.narrator.explain_ending(end)

    def notes(self) -> list[str]:
        if not self._demands_search:
            return []
        message = _("Only the route that {strategy} finds is right.")
        return [message.format(strategy=self._document.strategy)]

    def fields(self) -> dict[str, object]:
        return {"problem": self._problem.kind}

    def mark(self, text: str) -> Mark:
        text = plain_text(text)
        if isinstance(self._problem, Maze) and (cells := marked_cells(text, self._problem)):
            return self._mark_of_a_drawing(cells, self._problem, text)
        answer = read_answer(text, self._notation, self._bases[0])
        texts = _route_in(answer)
        base = self._base_of(answer, texts[0])
        route = [self._notation.read(each, base) for each in texts]
        if self._first_fault(route, base):
            route = joined_moves(route)  # It may be written a move at a time.
        if fault := self._first_fault(route, base):
            mark = self._wrong(route, base, fault, walked=route[: fault.at])
        else:
            mark = self._mark_of_a_whole_route(route, base)
        self._require_no_doubt(answer, base, mark)
        return mark

    def _require_no_doubt(self, answer: WrittenAnswer, base: int, mark: Mark) -> None:
        """Refuse an answer of which only a piece may be meant as the route."""
        part = _part_with_the_route(answer)
        if mark.grade is Grade.WRONG and (doubt := answer.doubt_about(part)):
            raise in_doubt(doubt, mark)
        lines = answer.lines_of(part)
        if len(lines) < 2:
            return
        for line in lines:
            nodes = [self._notation.read(text, base) for text in line]
            if len(nodes) > 1 and not self._first_fault(nodes, base):
                raise NeedsALook(_("One line is a whole route, but other lines have more nodes."))

    def _base_of(self, answer: WrittenAnswer, first_node: str) -> int:
        """Return the base that is given, or else the one in which the route begins at the start."""
        if answer.base is not None and answer.base in self._bases:
            return answer.base
        start = self._problem.place_of(self._space, self._space.start)
        fitting = (base for base in self._bases if self._notation.read(first_node, base) == start)
        return next(fitting, self._bases[0])

    def _mark_of_a_drawing(self, cells: set[Cell], maze: Maze, text: str) -> Mark:
        if _TWO_CELLS.search(text):
            raise NeedsALook(_("It has both a drawing and a list of cells, which may differ."))
        base = self._bases[0]
        route = self._demanded if cells == set(self._demanded) else route_through(cells, maze)
        if route is None:
            fault = _Fault(None, _("The marked cells do not make one route from A to B."))
            return self._wrong([], base, fault, walked=[])
        return self._mark_of_a_whole_route(route, base)

    def _first_fault(self, route: list[Node], base: int) -> _Fault | None:
        """Walk the route, and return what stops it from leading from the start to a goal."""
        problem, space = self._problem, self._space
        here = None
        for index, node in enumerate(route):
            if why := self._notation.why_outside(node, base) or problem.obstacle_at(node, base):
                return _Fault(index, why)
            state = problem.state_at(space, node)
            if here is None and state != space.start:
                message = _("A route begins at the start, {node}.")
                return _Fault(index, message.format(node=space.name(space.start, base)))
            if here is not None and state not in dict(space.moves(here)):
                message = _("No move leads from {here} to {node}.")
                names = {"here": space.name(here, base), "node": space.name(state, base)}
                return _Fault(index, message.format(**names))
            here = state
        if here not in space.goals:
            message = _("The route ends at {node}, which is not a goal.")
            return _Fault(len(route), message.format(node=self._notation.write(route[-1], base)))
        return None

    def _mark_of_a_whole_route(self, route: Sequence[Node], base: int) -> Mark:
        """Return the mark of a route that does lead from the start to a goal."""
        states = [self._problem.state_at(self._space, node) for node in route]
        cost = sum(dict(self._space.moves(here))[there] for here, there in pairwise(states))
        cheapest = self._cheapest.cost_given(cost)
        assert cheapest is not None  # There is a route, so `prepare` has found the cheapest.
        fields = self._fields_of(route, base) | {
            "moves": len(route) - 1,
            "cost": as_number(cost / self._space.scale),
            "cheapest": as_number(cheapest / self._space.scale),
        }
        summary = _("cost {cost}").format(cost=self._amount(cost))
        reason = self._describe(len(route) - 1, cost, cheapest)
        scene = Scene(self._document, base, tuple(route))
        mark = Mark(Grade.RIGHT, reason, summary, fields, scene)
        return self._compared(mark, route, base) if self._demands_search else mark

    def _describe(self, moves: int, cost: float, cheapest: float) -> str:
        text = ngettext(
            "The route has {n} move, and costs {cost}.",
            "The route has {n} moves, and costs {cost}.",
            moves,
        ).format(cost=self._amount(cost))
        if cheapest < cost - ROUNDING:
            dearer = _("This route is dearer than the cheapest, which costs {cost}.")
            return f"{text} {dearer.format(cost=self._amount(cheapest))}"
        return f"{text} {_('No route costs less.')}"

    def _compared(self, mark: Mark, route: Sequence[Node], base: int) -> Mark:
        """Hold a whole route to the one that the search finds."""
        strategy = self._document.strategy
        if not self._demanded:
            message = _("It is a route, but {strategy} found none to compare it with. {reason}")
            reason = message.format(strategy=strategy, reason=self._why_none)
            return replace(mark, grade=Grade.CHECK, reason=reason)
        index = first_difference(route, self._demanded)
        if index is None:
            return mark
        message = _("It is a route, but from node {place} on it is not the one of {strategy}.")
        sentences = [message.format(place=number(index + 1), strategy=strategy)]
        if index < len(self._demanded):
            sentences.append(self._notation.correction(self._demanded[index], base))
        reason = " ".join([*sentences, mark.reason])
        fields = {**mark.fields, "first_wrong": index + 1}
        return replace(mark, grade=Grade.WRONG, reason=reason, fields=fields)

    def _wrong(self, route: list[Node], base: int, fault: _Fault, walked: list[Node]) -> Mark:
        fields, reason = self._fields_of(route, base), fault.reason
        if fault.at is not None:
            fields["first_wrong"] = fault.at + 1
            if fault.at < len(route):
                reason = f"{self._notation.objection(route, fault.at, base)} {reason}"
        return Mark(Grade.WRONG, reason, "", fields, Scene(self._document, base, tuple(walked)))

    def _fields_of(self, route: Sequence[Node], base: int) -> dict[str, object]:
        return {
            "problem": self._problem.kind,
            "base": base,
            "path": [self._notation.as_json(node, base) for node in route],
            "moves": None,
            "cost": None,
            "cheapest": None,
            "first_wrong": None,
        }


def _part_with_the_route(answer: WrittenAnswer) -> Part:
    """Return the part that is labelled as the route, or else the only one that there is."""
    parts = (part for part in (Part.RESULT, Part.PLAIN) if answer.nodes(part))
    return next(parts, Part.VISITS)


def _route_in(answer: WrittenAnswer) -> list[str]:
    """Return the nodes of the route, which may be the lines of a table."""
    part = _part_with_the_route(answer)
    if part is Part.RESULT or not answer.rows:
        return answer.nodes(part)
    if any(row.action or row.later_nodes for row in answer.rows):
        raise InputError(_("This is the table of a search, and a route was asked for."))
    return [row.node for row in answer.rows]
