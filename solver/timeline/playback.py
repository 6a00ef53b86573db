"""What Play, Step and Back mean: for one run, and for two that race each other."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Final, Generic

from solver.timeline.run import SLICE, Run, Work, finish
from solver.timeline.strategy import FOREVER, S, Snapshot

MOST_TRIES_AT_ONCE: Final = 30  # beyond this nobody sees cells go by, so whole steps are made


@dataclass(frozen=True)
class Frame(Generic[S]):
    """What the window shows at one moment."""

    snapshots: tuple[S, ...]
    index: int  # on the timeline: the step or, in a race, the node
    furthest: int
    tries: int = 0  # shown so far, of the cells to be rejected before the next step
    earlier: S | None = None

    @property
    def main(self) -> S:
        return self.snapshots[0]

    @property
    def can_advance(self) -> bool:
        """Only Next solution goes on from a solution, unless that has been done before."""
        return self.index < self.furthest or any(not each.ending for each in self.snapshots)


class Solo:
    """One run, whose tick is a step or, cell by cell, a cell tried."""

    def __init__(self, run: Run[Any]) -> None:
        self.run = run
        self.cell_by_cell = False
        self._tries = 0

    def frame(self, history: int = 0) -> Frame[Any]:
        """With the snapshot of so many steps before."""
        run, step, earlier = self.run, self.run.step, None
        if history:
            finish(run.seek(max(step - history, 0)))
            earlier = run.snapshot
            finish(run.seek(step))
        return Frame((run.snapshot,), step, run.furthest, self._tries, earlier)

    @property
    def halted(self) -> bool:
        return self.run.snapshot.ending is not None and not self._tries

    def forward(self, ticks: int = FOREVER) -> Work:
        run = self.run
        if not self.cell_by_cell or ticks > MOST_TRIES_AT_ONCE:
            self._tries = 0
            yield from run.advance(run.step + ticks)
            return
        for _tick in range(ticks):
            if self._tries < run.strategy.tries_ahead(run.snapshot):
                self._tries += 1
                continue
            self._tries = 0
            yield from run.advance(run.step + 1)
            if self.halted:
                return

    def back(self) -> Work:
        if self._tries:
            self._tries = self._tries - 1 if self.cell_by_cell else 0
        elif self.run.step:
            yield from self.run.seek(self.run.step - 1)
            if self.cell_by_cell:
                self._tries = self.run.strategy.tries_ahead(self.run.snapshot)

    def seek(self, index: int, tries: int = 0) -> Work:
        """Go to a point on the timeline. Beyond what has been seen, a solution ends the trip."""
        self._tries = 0
        yield from self.run.seek(min(index, self.run.furthest))
        if not self.halted:
            yield from self.run.advance(index)
        self._tries = tries

    def restore(self, step: int) -> Work:
        """Go to a step reached on an earlier day, whatever solutions lie before it."""
        return self.run.seek(step)

    def back_to_first(self, holds: Callable[[Snapshot], bool]) -> Work:
        self._tries = 0
        return self.run.seek_first(holds, 0, self.run.step)

    def to_landmark(self) -> Work:
        self._tries = 0
        run, seen, stride = self.run, self.run.furthest, 1
        is_reached, lasts = run.strategy.landmark(run.snapshot)
        while True:
            start = run.step
            yield from run.advance(start + stride)
            if is_reached(run.snapshot):
                yield from run.seek_first(is_reached, start, run.step)
                run.furthest = max(seen, run.step)  # the overshoot was never shown
                return
            if self.halted:
                return
            stride *= 1 + lasts
            yield


class Race(Solo):
    """Two runs, each making one node a tick. The first to end waits."""

    def __init__(self, run: Run[Any], rival: Run[Any]) -> None:
        super().__init__(run)
        self._runs = run, rival
        self._index = self._furthest = 0

    def frame(self, history: int = 0) -> Frame[Any]:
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

    def seek(self, index: int, tries: int = 0) -> Work:
        yield from self._align(min(index, self._furthest))
        yield from self.forward(index - self._index)

    def _align(self, nodes: int) -> Work:
        self._index = nodes
        for run in self._runs:
            yield from run.seek_node(nodes)
        if self.halted:  # a search may need one more tick, to make its last steps
            ends = [run.snapshot for run in self._runs]
            self._index = min(nodes, max(end.nodes + (not end.ends_on_a_node) for end in ends))
        self._furthest = max(self._furthest, self._index)
