"""What Play, Step and Back mean: for one run, and for two that race each other."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter
from typing import Final

from solver.moves import Position
from solver.narration import is_dead_end
from solver.run import FOREVER, SLICE, Run, Work, finish
from solver.snapshot import Ending, Snapshot
from solver.strategies.bfs import BreadthFirst

MOST_CELLS_AT_ONCE: Final = 30  # beyond this nobody sees cells go by, so whole steps are made


def history_steps(snapshot: Snapshot) -> int:
    """How far back a frame's `earlier` lies. On a large board one step is pages of trace."""
    return 12 if snapshot.puzzle.rows * snapshot.puzzle.columns <= 1600 else 1


@dataclass(frozen=True)
class Frame:
    snapshots: tuple[Snapshot, ...]
    index: int  # on the timeline: the step or, in a race, the node
    furthest: int
    cells_visited: int = 0  # of those to be rejected before the next step
    earlier: Position | None = None

    @property
    def main(self) -> Snapshot:
        return self.snapshots[0]

    @property
    def can_advance(self) -> bool:
        """Only Next solution goes on from a solution, unless that has been done before."""
        return self.index < self.furthest or any(not each.ending for each in self.snapshots)


class Playback:
    """One run, whose tick is a step or, cell by cell, a cell tried."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.cell_by_cell = False
        self._cells_visited = 0

    def frame(self, with_history: bool = False) -> Frame:
        earlier = self._look_back() if with_history else None
        run = self.run
        return Frame((run.snapshot,), run.step, run.furthest, self._cells_visited, earlier)

    @property
    def halted(self) -> bool:
        return self.run.snapshot.ending is not None and not self._cells_visited

    def forward(self, ticks: int = FOREVER) -> Work:
        run = self.run
        if not self.cell_by_cell or ticks > MOST_CELLS_AT_ONCE:
            self._cells_visited = 0
            yield from run.advance(run.step + ticks)
            return
        for _tick in range(ticks):
            if self._cells_visited < len(run.snapshot.cells_ahead()):
                self._cells_visited += 1
                continue
            self._cells_visited = 0
            yield from run.advance(run.step + 1)
            if self.halted:
                return

    def back(self) -> Work:
        if self._cells_visited:
            self._cells_visited = self._cells_visited - 1 if self.cell_by_cell else 0
        elif self.run.step:
            yield from self.run.seek(self.run.step - 1)
            if self.cell_by_cell:
                self._cells_visited = len(self.run.snapshot.cells_ahead())

    def seek(self, index: int, cells_visited: int = 0) -> Work:
        """Go to a point on the timeline. Beyond what has been seen, a solution ends the trip."""
        self._cells_visited = 0
        yield from self.run.seek(min(index, self.run.furthest))
        if not self.halted:
            yield from self.run.advance(index)
        self._cells_visited = cells_visited

    def restore(self, step: int) -> Work:
        """Go to a step reached on an earlier day, whatever solutions lie before it."""
        return self.run.seek(step)

    def to_queued_board(self, number: int) -> Work:
        self._cells_visited = 0
        return self.run.seek_first(lambda at: at.position.cursor.tail > number, 0, self.run.step)

    def to_landmark(self) -> Work:
        """Run to the next dead end or, for `bfs`, to the next level."""
        self._cells_visited = 0
        run = self.run
        if run.snapshot.strategy is not BreadthFirst:
            yield from run.advance(run.step + 1)
            while not self.halted and not is_dead_end(run.snapshot):
                yield
                yield from run.advance(run.step + 1)
            return

        current, seen, stride = run.snapshot.position.cursor.level, run.furthest, 1

        def deeper(snapshot: Snapshot) -> bool:
            return bool(snapshot.position.cursor.level > current)

        while True:
            start, stride = run.step, min(2 * stride, 4096)
            yield from run.advance(start + stride)
            if deeper(run.snapshot):
                finish(run.seek_first(deeper, start, run.step))
                run.furthest = max(seen, run.step)  # the overshoot was never shown
                return
            if self.halted:
                return
            yield

    def _look_back(self) -> Position:
        step = self.run.step
        finish(self.run.seek(max(step - history_steps(self.run.snapshot), 0)))
        earlier = self.run.snapshot.position
        finish(self.run.seek(step))
        return earlier


class Race(Playback):
    """Two runs, each making one node a tick. The first to end waits."""

    def __init__(self, run: Run, rival: Run) -> None:
        super().__init__(run)
        self._runs = run, rival
        self._index = self._furthest = 0

    def frame(self, with_history: bool = False) -> Frame:
        return Frame(tuple(run.snapshot for run in self._runs), self._index, self._furthest)

    @property
    def halted(self) -> bool:
        return all(run.snapshot.ending for run in self._runs)

    def forward(self, ticks: int = FOREVER) -> Work:
        target, stride = self._index + ticks, 16
        while self._index < target and not self.halted:
            began = perf_counter()
            finish(self._align(min(self._index + stride, target)))
            stride = 2 * stride if perf_counter() - began < SLICE else stride // 2 + 1
            if self._index < target:
                yield

    def back(self) -> Work:
        return self._align(max(self._index - 1, 0))

    def seek(self, index: int, cells_visited: int = 0) -> Work:
        yield from self._align(min(index, self._furthest))
        yield from self.forward(index - self._index)

    def _align(self, nodes: int) -> Work:
        self._index = nodes
        for run in self._runs:
            yield from run.seek_node(nodes)
        if self.halted:  # a search that fails needs one more tick, to lift its last queens
            ends = [run.snapshot for run in self._runs]
            ticks = [end.position.counters.nodes + (end.ending != Ending.SOLVED) for end in ends]
            self._index = min(nodes, max(ticks))
        self._furthest = max(self._furthest, self._index)
