"""A search for queens, written as the boards that it makes."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, Final, TypeAlias

from solver.queens.strategies.bfs import BreadthFirst
from solver.queens.strategies.frontiers.frontier import TreeSnapshot
from solver.queens.strategies.frontiers.strategy import TreeStrategy
from solver.teaching.written.notation import Node
from solver.teaching.written.search import Mistake, Visit, WrittenSearch
from solver.text.cells import Cell
from solver.text.translation import N_, _
from solver.timeline.quiz import Quiz

Moment: TypeAlias = TreeSnapshot[Any]

_EMPTY_BOARD: Final[frozenset[Cell]] = frozenset()


class BoardSearch(WrittenSearch[Moment]):
    """To judge a board, it makes the clicks that would lead there in Practise."""

    list_label = N_("Boards")
    result_label = N_("Solution")
    strategy: TreeStrategy[Any]

    def visits(self) -> Iterator[Visit]:
        last_made = self.snapshot_at(0)
        if last_made.ending:
            return
        for now in self.strategy.steps_after(last_made):
            if now.nodes > last_made.nodes:
                yield Visit(frozenset(now.path), last_made.step)
                last_made = now
            if now.ending:
                return

    def mistake(self, visit: Visit, node: Node, base: int) -> Mistake:
        assert isinstance(node, frozenset)
        start = self.snapshot_at(visit.step)
        moments = chain([start], self.strategy.steps_after(start))
        if isinstance(self.strategy, BreadthFirst):
            return self._mistake_on_a_queue(moments, node, base)
        return self._mistake_on_a_stack(moments, node, base)

    def _mistake_on_a_stack(
        self, moments: Iterator[Moment], board: frozenset[Cell], base: int
    ) -> Mistake:
        """Lift the queens that the board lacks, for as long as the search lifts them too."""
        now = next(moments)
        while not board.issuperset(now.path):
            last_queen = now.path[-1]
            if now.upcoming and now.upcoming.cell != last_queen:
                return self._mistake_of_a_click(now, last_queen, base)
            now = next(moments)
        return self._mistake_of_a_new_queen(now, board, base)

    def _mistake_on_a_queue(
        self, moments: Iterator[Moment], board: frozenset[Cell], base: int
    ) -> Mistake:
        """Go to the board whose turn it is, and see whether the student's is a child of that."""
        now = next(moments)
        choice_of_parent = None
        while not (now.upcoming and now.upcoming.makes_a_node):
            if judge_path := self._quiz(now, base).judge_path:
                choice_of_parent = judge_path
            now = next(moments)
        if board.issuperset(now.path):
            return self._mistake_of_a_new_queen(now, board, base)
        if choice_of_parent:
            return Mistake(now.step, choice_of_parent(tuple(sorted(board))).why)
        parent = self.notation.write(frozenset(now.path), base)
        return Mistake(now.step, _("{board} still has a safe cell to try.").format(board=parent))

    def _mistake_of_a_new_queen(self, now: Moment, board: frozenset[Cell], base: int) -> Mistake:
        new_queens = board.difference(now.path)
        if not new_queens:
            return Mistake(now.step, _("That board has been made already."))
        if len(new_queens) > 1:
            return Mistake(now.step, _("A new board has only one new queen."))
        [cell] = new_queens
        return self._mistake_of_a_click(now, cell, base)

    def _mistake_of_a_click(self, now: Moment, cell: Cell, base: int) -> Mistake:
        judge_place = self._quiz(now, base).judge_place
        assert judge_place
        return Mistake(now.step, judge_place(cell).why)

    def _quiz(self, now: Moment, base: int) -> Quiz:
        assert self.strategy.quizzer
        quiz = self.strategy.quizzer(now, base)
        assert quiz  # The search has a board still to make.
        return quiz

    def result(self, end: Moment) -> list[Node]:
        return [frozenset(end.path)]

    def length_of_result(self, end: Moment) -> int:
        return len(end.path)

    def nodes_of_list(self, nodes: list[Node]) -> list[Node]:
        """Pass over the empty board, with which some courses begin."""
        return [board for board in nodes if board != _EMPTY_BOARD]

    def nodes_of_steps(self, actions: list[str], nodes: list[Node]) -> list[Node]:
        return [board for action, board in zip(actions, nodes, strict=True) if action == "place"]

    def nodes_of_table(self, rows: list[list[Node]]) -> list[Node]:
        """Read a queue's boards from its frontier, since it makes them before it takes them."""
        has_a_frontier = any(len(row) > 1 for row in rows)
        boards = super().nodes_of_table(rows)
        if has_a_frontier and isinstance(self.strategy, BreadthFirst):
            boards = list(dict.fromkeys(chain.from_iterable(rows)))
        elif has_a_frontier and self.strategy.levels.spare:
            boards = _without_gaps(boards)
        return self.nodes_of_list(boards)

    def instructions(self, base: int) -> list[str]:
        task = _("List each new board in the order in which it is made, even a dead end.")
        pins = [_("A queen that is drawn never moves.")] if self.strategy.puzzle.pins else []
        end = _("Stop at the first solution.")
        return [*pins, f"{task} {end}", self.notation.advice(base)]

    def headings(self) -> list[str]:
        return [_("Board")]

    def rows(self, base: int) -> list[list[str]]:
        return [[self.notation.write(visit.node, base)] for visit in self.visits()]


def _without_gaps(boards: list[Node]) -> list[Node]:
    """Drop the lines of a frontier table that only leave a row empty, and so repeat a board."""
    kept = []
    of_this_pass: set[Node] = set()
    for board in boards:
        if board == _EMPTY_BOARD:
            of_this_pass.clear()
        if board not in of_this_pass:
            of_this_pass.add(board)
            kept.append(board)
    return kept
