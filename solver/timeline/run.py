"""One search from its first step to its last, with time travel. Window and command line share it.

Whatever can take long is a `Work`: an iterator that does a few milliseconds' worth each time it is
asked. Its caller may drop it at any point; the run is then simply at an earlier step.
"""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, Final, Generic

from solver.timeline.checkpoints import Checkpoints
from solver.timeline.strategy import FOREVER, Goal, Hurry, S, Strategy

Work = Iterator[None]

SLICE: Final = 0.0036  # seconds
NEAR: Final = 1000  # a seek leaves a checkpoint this many steps short, to make stepping back quick


def finish(work: Iterator[object]) -> None:
    for _slice in work:
        pass


class Run(Generic[S]):
    def __init__(self, strategy: Strategy[S], **hurry: Any) -> None:
        self.strategy = strategy
        self._walk = strategy.walk(Hurry(**hurry))
        self._checkpoints = Checkpoints(self.snapshot)
        self.furthest = 0

    @property
    def snapshot(self) -> S:
        return self._walk.snapshot

    @property
    def step(self) -> int:
        return self.snapshot.step

    def advance(self, step: int = FOREVER, *, halt: bool = True, nodes: int = FOREVER) -> Work:
        """Go forward to a step, to the end or, with `halt`, to the next solution."""
        start = self.step
        while self.step < step and self.snapshot.nodes < nodes and self.snapshot.goes_on:
            began = perf_counter()
            self._walk.go(Goal(step, nodes, halt), began + SLICE)
            self._checkpoints.note(self.snapshot, perf_counter() - began)
            self.furthest = max(self.furthest, self.step)
            has_halted = halt and self.step > start and self.snapshot.ending
            if has_halted or self.step >= step or self.snapshot.nodes >= nodes:
                return
            yield

    def seek(self, step: int) -> Work:
        """Go to any step, through any solutions before it; or to the end, if that comes first."""
        self._rewind(lambda at: at.step > step)
        if step - self.step > 2 * NEAR:
            yield from self.advance(step - NEAR, halt=False)
        yield from self.advance(step, halt=False)

    def seek_node(self, nodes: int) -> Work:
        """Go to the step that makes this node, or to the end or solution that comes first."""
        self._rewind(lambda at: at.nodes >= nodes and at.step > 0)
        if not self.snapshot.ending:
            yield from self.advance(nodes=nodes)

    def seek_first(self, holds: Callable[[S], bool], start: int, end: int) -> Work:
        """Go to the first step after `start` from which `holds` is true all the way to `end`."""
        while end - start > 1:
            middle = (start + end) // 2
            yield from self.seek(middle)
            start, end = (start, middle) if holds(self.snapshot) else (middle, end)
        yield from self.seek(end)

    def _rewind(self, is_past: Callable[[S], bool]) -> None:
        """Resume from the best checkpoint, unless here is better."""
        checkpoint = self._checkpoints.before(is_past)
        if is_past(self.snapshot) or checkpoint.step > self.step:
            self._walk.resume(checkpoint)
