"""What Play, Step and Back mean: for one run, and for two that race each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, Final

from solver.timeline.run import SLICE, Run
from solver.timeline.snapshot import Snapshot
from solver.timeline.strategy import Strategy
from solver.timeline.walk import FOREVER, Work, finish

MOST_TRIES_AT_ONCE: Final = 30  # Beyond this nobody sees the tries go by, so whole steps are made.


@dataclass(frozen=True)
class Frame:
    """What the window shows at one moment: a snapshot, or two in a race."""

    snapshots: tuple[Snapshot, ...]
    index: int  # This is its place on the timeline: the step or, in a race, the node.
    furthest: int
    tries: int = 0  # So many of the tries before the next step have been shown.
    earlier: Snapshot | None = None  # A panel that shows the last few steps asks for this.

    @property
    def main(self) -> Snapshot:
        return self.snapshots[0]

    @property
    def is_over(self) -> bool:
        return all(snapshot.ending for snapshot in self.snapshots)

    @property
    def can_advance(self) -> bool:
        """Tell whether Play can go on. It passes a solution only if Next solution has done so."""
        return self.index < self.furthest or not self.is_over


class Playback:
    """One run, played tick by tick. A tick is a step or, cell by cell, one try."""

    def __init__(self, run: Run[Any]) -> None:
        self.run = run
        self.runs: tuple[Run[Any], ...] = (run,)
        self.cell_by_cell = False
        self._tries = 0

    def frame(self, steps_back: int = 0) -> Frame:
        """Return the frame to show, with the snapshot of so many steps before."""
        run = self.run
        step = run.step
        earlier = None
        if steps_back:
            finish(run.seek(max(step - steps_back, 0)))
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
            if self._tries < self._tries_ahead():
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
                self._tries = self._tries_ahead()

    def _tries_ahead(self) -> int:
        return self.run.strategy.narrator.tries_ahead(self.run.snapshot)

    def seek(self, index: int, tries: int = 0) -> Work:
        """Go to a point on the timeline. Beyond what has been seen, a solution ends the trip."""
        self._tries = 0
        yield from self.run.seek(min(index, self.run.furthest))
        if not self.halted:
            yield from self.run.advance(index)
        self._tries = tries

    def restore(self, index: int) -> Work:
        """Go to a point that was reached on an earlier day, whatever solutions lie before it."""
        return self.run.seek(index)

    def back_to_first(self, holds: Callable[[Snapshot], bool]) -> Work:
        """Go back to the first step from which something has been true."""
        self._tries = 0
        return self.run.seek_first(holds, 0, self.run.step)

    def to_landmark(self) -> Work:
        """Go on to the strategy's next landmark, in longer strides if it can be found again."""
        run = self.run
        landmark = run.strategy.landmark
        if landmark is None:
            return
        self._tries = 0
        is_reached = partial(landmark.is_reached, run.snapshot)
        seen = run.furthest
        stride = 1
        while True:
            start = run.step
            yield from run.advance(start + stride)
            if is_reached(run.snapshot):
                yield from run.seek_first(is_reached, start, run.step)
                run.furthest = max(seen, run.step)  # The overshoot was never shown.
                return
            if self.halted:
                return
            if landmark.lasts:
                stride *= 2
            yield

    def learn_from(self, other: "Playback") -> None:
        """Take the checkpoints of a playback of the same strategies that has halted."""
        for run, other_run in zip(self.runs, other.runs, strict=True):
            run.learn_from(other_run)

    def review(self) -> Work:
        """Let each run that has ended check its result, so that the narrator can judge it."""
        for run in self.runs:
            if run.snapshot.ending:
                yield from run.strategy.review(run.snapshot)


class Race(Playback):
    """Two runs, each making one node a tick. The first to end waits for the other."""

    def __init__(self, run: Run[Any], rival: Run[Any]) -> None:
        super().__init__(run)
        self.runs = (run, rival)
        self._index = 0
        self._furthest = 0
        self._known_end = 0  # Another race of the same strategies has halted there.

    def frame(self, steps_back: int = 0) -> Frame:
        return Frame(tuple(run.snapshot for run in self.runs), self._index, self._furthest)

    @property
    def halted(self) -> bool:
        return all(run.snapshot.ending for run in self.runs)

    def forward(self, ticks: int = FOREVER) -> Work:
        target = self._index + ticks
        if self._index < self._known_end:  # The checkpoints make any such stride a short one.
            finish(self._align(min(target, self._known_end)))
        stride = 16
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

    def restore(self, index: int) -> Work:
        return self.seek(index)

    def learn_from(self, other: Playback) -> None:
        super().learn_from(other)
        self._known_end = other.frame().index

    def _align(self, nodes: int) -> Work:
        """Bring both runs to the step that makes this node."""
        self._index = nodes
        for run in self.runs:
            yield from run.seek_node(nodes)
        if self.halted:
            self._index = min(nodes, max(_last_tick(run.snapshot) for run in self.runs))
        self._furthest = max(self._furthest, self._index)


def _last_tick(end: Snapshot) -> int:
    """Return the tick on which a run ends. It may need one more than it has nodes."""
    return end.nodes if end.ends_on_a_node else end.nodes + 1


def playback_of(strategies: Sequence[Strategy[Any]]) -> Playback:
    """Return a fresh playback of one strategy, or a race between two."""
    runs = [Run(strategy) for strategy in strategies]
    return Race(*runs) if len(runs) == 2 else Playback(*runs)
