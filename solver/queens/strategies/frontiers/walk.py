"""Turn the boards that a tree search yields into queens placed and lifted, and count them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from dataclasses import replace
from itertools import chain
from time import perf_counter
from typing import Any, Final, Generic

from solver.queens.compiled.loader import Kernel
from solver.queens.levels import EMPTY
from solver.queens.snapshot import COMPLETE, PLACE, PUT_BACK, REMOVE, BareMove, Move
from solver.queens.strategies.frontiers.board import ROOT, Board
from solver.queens.strategies.frontiers.frontier import (
    BoardFrontier,
    Counters,
    OutOfMemory,
    Saved,
    Scan,
    TreeSnapshot,
)
from solver.queens.strategies.strategy import QueensStrategy
from solver.search.events import ADD, DROP, GOAL, LOOK, PRUNE
from solver.timeline.ending import ALL_FOUND, EXHAUSTED, SOLVED, Ending
from solver.timeline.history import Measures, Span, Spans
from solver.timeline.walk import CompiledCode, StopAt, Walk

FIRST_PATIENCE = 5000  # So many steps are made before any thought of compiled code.
LONGEST_STRIDE: Final = 512
QUICK: Final = 0.0004  # A stride that takes fewer seconds than this is doubled.

Search = Callable[[Any], Iterator[tuple[int, Board]]]  # It is given its own kind of frontier.

Observer = Callable[[int, Board, BoardFrontier[Any]], None]  # It is shown each event.


class Accelerator(ABC):
    """Compiled code that can spare one frontier most of its steps."""

    waits: bool  # The walk stands still while that code loads.

    @abstractmethod
    def patience(self) -> int:
        """Return how many steps to make first, since loading Numba takes half a second."""

    @abstractmethod
    def kernel(self) -> Kernel | None:
        """Return the code to load, or None if it cannot help at this point."""

    @abstractmethod
    def attach(self) -> None:
        """Let the frontier use the code, which has been loaded."""

    def forget(self) -> None:  # noqa: B027 - Only some work ahead.
        """Drop any work done ahead, because the search is going somewhere else."""


class TreeWalk(Walk[TreeSnapshot[Saved]], Generic[Saved]):
    """It resumes from any snapshot, so a run of billions of steps needs only a few of them.

    It always makes one move more than its snapshot shows, to learn whether the run ends there.
    """

    def __init__(
        self,
        strategy: QueensStrategy[TreeSnapshot[Saved]],
        frontier: BoardFrontier[Saved],
        search: Search,
        accelerator: Accelerator | None = None,
        spans: Spans | None = None,
    ) -> None:
        self.frontier = frontier
        self._strategy = strategy
        self._search = search
        self._accelerator = accelerator
        self._spans = spans or Spans()  # The walk notes its curves here, for a chart.
        self._patience: int | None = None
        self._plain_steps = 0
        self._begin(None, None)

    def resume(self, snapshot: TreeSnapshot[Saved]) -> None:
        self.frontier.restore(snapshot.frontier, Counters(snapshot.levels, snapshot))
        if self._accelerator:
            self._accelerator.forget()
        self._begin(snapshot.event, snapshot.last)

    def later_moves(self) -> Iterator[BareMove]:
        """Return every later move, for a caller that wants no snapshot. This uses the walk up."""
        upcoming = self.snapshot.upcoming
        return chain([upcoming] if upcoming else [], self._moves)

    def go(self, stop: StopAt, deadline: float) -> None:
        if self._plain_steps >= FIRST_PATIENCE and not self._try_to_accelerate():
            return
        assert self.snapshot.upcoming
        self.frontier.counters.stop = stop
        last = self._make_moves_until(self.snapshot.upcoming, stop, deadline)
        self._note_extents()
        self._take_snapshot(last)

    def _begin(self, event: int | None, last: Move | None) -> None:
        self._event = event
        self._ending: Ending | None = self._strategy.ending_at_once()
        self._moves = iter(()) if self._ending else self._make_moves()
        self._take_snapshot(last)

    def _make_moves(self) -> Iterator[BareMove]:
        """Yield each step's move, once it has been counted."""
        counters = self.frontier.counters
        shown, nodes_by_row = counters.shown, counters.nodes_by_row
        cause = DROP if self._event == DROP else LOOK  # It may resume between two lifts.
        try:
            for event, board in self._search(self.frontier):
                if event == LOOK:
                    self._event, cause = cause, LOOK
                    top = shown[-1]
                    if top.parent is board and top.column != EMPTY:  # This is nearly every time.
                        shown.pop()
                        counters.steps += 1
                        yield REMOVE, top.row, top.column
                    elif top is not board:
                        yield from self._show(board)
                elif event == DROP:
                    cause = DROP
                elif event in (ADD, PRUNE, GOAL):
                    shown.append(board)
                    if board.column != EMPTY:
                        counters.steps += 1
                        counters.nodes += 1
                        nodes_by_row[board.row] += 1
                        self._event = event
                        if event == GOAL:
                            counters.solutions += 1
                        yield COMPLETE if event == GOAL else PLACE, board.row, board.column
        except OutOfMemory as error:
            self._ending = error.ending
        else:
            self._event = DROP
            yield from self._show(ROOT)

    def _show(self, board: Board) -> Iterator[BareMove]:
        """Lift queens back to those that both boards begin with, and then put the others back."""
        counters = self.frontier.counters
        shown = counters.shown
        to_put_back = []
        while board.parent and (board.depth >= len(shown) or shown[board.depth] is not board):
            to_put_back.append(board)
            board = board.parent
        while shown[-1] is not board:
            top = shown.pop()
            if top.column != EMPTY:
                counters.steps += 1
                yield REMOVE, top.row, top.column
        for board in reversed(to_put_back):
            shown.append(board)
            if board.column != EMPTY:
                counters.steps += 1
                self._event = LOOK
                yield PUT_BACK, board.row, board.column

    def _make_moves_until(self, made: Move, stop: StopAt, deadline: float) -> Move:
        """Go on from a move that has been made already, and return the last one."""
        counters = self.frontier.counters
        kind, row, column = made
        last_kind = COMPLETE if stop.solution else None
        stride = 1  # It grows, since one step of a slow strategy costs a thousand of a fast one.
        while counters.steps < stop.step and counters.nodes < stop.nodes and kind != last_kind:
            began = perf_counter()
            if began > deadline:
                break
            before = counters.steps
            limit = min(before + stride, stop.step, before + stop.nodes - counters.nodes)
            for kind, row, column in self._moves:  # noqa: B007 - The last one is returned.
                if counters.steps >= limit or kind == last_kind:
                    break
            else:
                break
            self._plain_steps += counters.steps - before
            if perf_counter() - began < QUICK:
                stride = min(2 * stride, LONGEST_STRIDE)
        return Move(kind, row, column)

    def _note_extents(self) -> None:
        counters = self.frontier.counters
        if counters.steps > self._spans.end:
            curves = list(zip(*self.frontier.extents_since(self.snapshot), strict=True))
            self._spans.add(Span.of(counters.steps, Measures(counters.nodes, curves)))

    def _take_snapshot(self, last: Move | None) -> None:
        counters = self.frontier.counters
        counters.stop = StopAt(0, solution=counters.stop.solution)  # The next move skips nothing.
        snapshot, scan = self._snapshot_now(last), self.frontier.scan()
        upcoming = next(self._moves, None)
        if upcoming:
            move = Move(*upcoming)
            ahead = _scans_between(scan, self.frontier.scan(), move)
            self.snapshot = replace(snapshot, upcoming=move, goes_on=True, scans_ahead=ahead)
        elif snapshot.ending:
            self.snapshot = snapshot
        else:  # The last cells have been tried by now, and they count.
            ending = self._ending or (ALL_FOUND if counters.solutions else EXHAUSTED)
            self.snapshot = replace(self._snapshot_now(last), event=snapshot.event, ending=ending)

    def _snapshot_now(self, last: Move | None) -> TreeSnapshot[Saved]:
        counters, scan = self.frontier.counters, self.frontier.scan()
        return TreeSnapshot(
            strategy=self._strategy,
            step=counters.steps,
            nodes=counters.nodes,
            solutions=counters.solutions,
            most_held=counters.most_held,
            event=self._event,
            ending=SOLVED if last and last.kind == COMPLETE else None,
            goes_on=False,
            levels=self.frontier.levels,
            path=tuple(board.cell for board in counters.shown if board.column != EMPTY),
            last=last,
            nodes_by_row=tuple(counters.nodes_by_row),
            tried=scan.tried if scan else None,
            frontier=self.frontier.save(),
            board=counters.shown[-1],
        )

    def _try_to_accelerate(self) -> bool:
        """Attach compiled code if it is due and loaded. Return False to wait for it."""
        accelerator = self._accelerator
        if not accelerator or self.compiled_code in (CompiledCode.IN_USE, CompiledCode.MISSING):
            return True
        if self._patience is None:
            self._patience = accelerator.patience()
        kernel = accelerator.kernel()
        if kernel is None:
            return True
        # A run that is being timed keeps its patience, or its time would depend on earlier runs.
        costs_nothing = kernel.is_loaded and not accelerator.waits
        if self._plain_steps < self._patience and not costs_nothing:
            return True
        loading = kernel.load()
        if wait([loading], 0.02 if accelerator.waits else 0).not_done:
            self.compiled_code = CompiledCode.LOADING
            return not accelerator.waits
        if loading.result():
            accelerator.attach()
            self.compiled_code = CompiledCode.IN_USE
        else:
            self.compiled_code = CompiledCode.MISSING
        return True


def _scans_between(before: Scan | None, after: Scan | None, move: Move) -> range:
    """Return the cells that are tried in vain on the way to a move."""
    if before is None or after is None:
        return range(0)
    tries = after.tried - before.tried
    in_vain = tries - 1 if move.makes_a_node else tries
    return range(before.next_cell, before.next_cell + in_vain)
