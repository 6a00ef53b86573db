"""Turn the boards that a tree search yields into queens placed and lifted, and count them."""

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from dataclasses import replace
from itertools import chain
from time import perf_counter
from typing import Any, cast

from solver.queens.compiled import loader
from solver.queens.levels import EMPTY
from solver.queens.strategies.frontiers.boards import ROOT, Board, Boards, Counters, OutOfMemory
from solver.queens.strategy import COMPLETE, PLACE, PUT_BACK, REMOVE, Move, Position, QueensStrategy
from solver.search.events import ADD, DROP, GOAL, LOOK
from solver.timeline.ending import ALL_FOUND, EXHAUSTED, SOLVED
from solver.timeline.history import Span, Spans
from solver.timeline.strategy import FOREVER, Goal, Hurry, Walk

PATIENCE = 5000  # steps, before any thought of compiled code

Search = Callable[[Any], Iterator[tuple[int, Board]]]


def saved_frontier(at: Position) -> Any:
    return cast(tuple[object, Board], at.own)[0]


class TreeWalk(Walk[Position]):
    """It resumes from any position, so a run of billions of steps needs only a few of them."""

    def __init__(
        self, strategy: QueensStrategy, frontier: Boards, search: Search, hurry: Hurry
    ) -> None:
        self._strategy, self._frontier = strategy, frontier
        self._search, self._hurry = search, hurry
        self.noted = Spans()  # for a chart
        self._patience = PATIENCE if hurry.allowed else FOREVER
        self._stepped = 0
        self._ending = strategy.ending_at_once()
        self._event: int | None = None
        self._moves = iter(()) if self._ending else self._make_moves()
        self._settle(None)

    def resume(self, snapshot: Position) -> None:
        saved, shown = cast(tuple[object, Board], snapshot.own)
        self._frontier.restore(saved, Counters(snapshot.levels, snapshot, shown))
        self._ending, self._event = self._strategy.ending_at_once(), snapshot.event
        self._moves = iter(()) if self._ending else self._make_moves()
        self._settle(snapshot.last)

    def later_moves(self) -> Iterator[Move]:
        """For a caller that wants every move and no snapshot. The walk is then used up."""
        return chain(filter(None, [self.snapshot.upcoming]), self._moves)

    def _make_moves(self) -> Iterator[Move]:
        """Each is a step, and has been counted when it is yielded."""
        counters = self._frontier.counters
        cause = DROP if self._event == DROP else LOOK  # it may resume between two lifts
        shown, nodes_by_row = counters.shown, counters.nodes_by_row
        try:
            for event, board in self._search(self._frontier):
                if event == LOOK:
                    self._event, cause, top = cause, LOOK, shown[-1]
                    if top.parent is board and top.cell[1] != EMPTY:  # by far the commonest case
                        shown.pop()
                        counters.steps += 1
                        yield REMOVE, *top.cell
                    elif top is not board:
                        yield from self._show(board)
                elif event == DROP:
                    cause = DROP
                elif event in (ADD, GOAL):
                    shown.append(board)
                    row, column = board.cell
                    if column != EMPTY:
                        counters.steps += 1
                        counters.nodes += 1
                        nodes_by_row[row] += 1
                        counters.solutions += event == GOAL
                        self._event = event
                        yield COMPLETE if event == GOAL else PLACE, row, column
        except OutOfMemory as full:
            self._ending = full.args[0]
        else:
            self._event = DROP
            yield from self._show(ROOT)

    def go(self, goal: Goal, deadline: float) -> None:
        if self._stepped >= self._patience and not self._speed_up():
            return
        # The first move has been made already, to see whether there is one.
        counters, move = self._frontier.counters, self.snapshot.upcoming or (PLACE, 0, 0)
        counters.goal, stop_at = goal, COMPLETE if goal.halt else None
        stride = 1  # grows, because one step of a slow strategy costs a thousand of a fast one
        while counters.steps < goal.step and counters.nodes < goal.nodes and move[0] != stop_at:
            if (began := perf_counter()) > deadline:
                break
            before = counters.steps
            limit = min(before + stride, goal.step, before + goal.nodes - counters.nodes)
            for move in self._moves:
                if counters.steps >= limit or move[0] == stop_at:
                    break
            else:
                break
            self._stepped += counters.steps - before
            stride = min(2 * stride, 512) if perf_counter() - began < 0.0004 else stride
        if counters.steps > self.noted.end:
            measures = self._frontier.extremes(self.snapshot, saved_frontier(self.snapshot))
            lows, highs = tuple(map(min, *measures)), tuple(map(max, *measures))
            self.noted.add(Span(counters.steps, counters.nodes, lows, highs))
        self._settle(move)

    def _show(self, board: Board) -> Iterator[Move]:
        """Lift queens back to those that both boards begin with, then put the others back."""
        counters, back = self._frontier.counters, []
        shown = counters.shown
        while board.parent and (board.depth >= len(shown) or shown[board.depth] is not board):
            back.append(board)
            board = board.parent
        while shown[-1] is not board:
            row, column = shown.pop().cell
            if column != EMPTY:
                counters.steps += 1
                yield REMOVE, row, column
        for board in reversed(back):
            shown.append(board)
            if board.cell[1] != EMPTY:
                counters.steps += 1
                self._event = LOOK
                yield PUT_BACK, *board.cell

    def _settle(self, last: Move | None) -> None:
        """Take the snapshot, and draw one more move to learn whether the run ends here."""
        frontier, counters = self._frontier, self._frontier.counters
        counters.goal = Goal(0, halt=counters.goal.halt)  # nothing may be skipped on the way to it
        position, scan = self._position(last), frontier.scan()
        upcoming = next(self._moves, None)
        ending, ahead = SOLVED if last and last[0] == COMPLETE else None, range(0)
        if upcoming is None and not ending:
            position, scan = replace(self._position(last), event=position.event), frontier.scan()
            ending = self._ending or (ALL_FOUND if counters.solutions else EXHAUSTED)
        elif upcoming and scan and (later := frontier.scan()):
            ahead = range(
                scan[1], scan[1] + later[0] - scan[0] - (upcoming[0] in (PLACE, COMPLETE))
            )
        self.snapshot = replace(
            position,
            ending=ending,
            goes_on=upcoming is not None,
            upcoming=upcoming,
            tried=scan and scan[0],
            ahead=ahead,
        )

    def _position(self, last: Move | None) -> Position:
        counters = self._frontier.counters
        path = tuple(board.cell for board in counters.shown if board.cell[1] != EMPTY)
        figures = counters.steps, counters.nodes, counters.solutions, counters.most_held
        board = path, tuple(counters.nodes_by_row), last
        own = self._frontier.save(), counters.shown[-1]
        return Position(self._strategy, *figures, self._event, None, False, *board, own=own)

    def _speed_up(self) -> bool:
        """False while it waits for Numba."""
        kernel = self._frontier.kernel(self._hurry)
        if self._patience == PATIENCE:  # now it is worth asking
            self._patience = self._frontier.patience(self._hurry)
        if not kernel or self._stepped < self._patience:
            return True
        if wait([loader.load(kernel)], 0.02 if self._hurry.waits else 0).not_done:
            return not self._hurry.waits
        self._patience = FOREVER
        if engine := loader.load(kernel).result():
            self._frontier.speed_up(engine, self._hurry)
        return True
