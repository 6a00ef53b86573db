"""One search from its first step to its last, with time travel. Window and command line share it.

Every method that can take long returns `Work`. Its caller may drop that at any point, and the run
is then simply at an earlier step.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Final, Generic

from solver.timeline.checkpoints import Checkpoints
from solver.timeline.snapshot import S
from solver.timeline.strategy import Strategy
from solver.timeline.walk import FOREVER, Acceleration, CompiledCode, StopAt, Work

SLICE: Final = (
    0.0036  # Work gives way after so many seconds, so that several slices fit in a frame.
)
NEAR: Final = 1000  # A seek leaves a checkpoint this many steps short, so that Back is quick.
ON_SCREEN: Final = Acceleration()  # It goes on stepping while compiled code loads.
UNWATCHED: Final = Acceleration(waits=True)


class Run(Generic[S]):
    """A walk with its checkpoints, which let it reach any step."""

    def __init__(self, strategy: Strategy[S], acceleration: Acceleration = ON_SCREEN) -> None:
        self.strategy = strategy
        self._walk = strategy.walk(acceleration)
        self._checkpoints = Checkpoints(self.snapshot)
        self._shortcuts: Checkpoints[S] | None = None
        self._first_halt = 0  # The shortcuts lead up to this step.
        self.furthest = 0

    @property
    def snapshot(self) -> S:
        return self._walk.snapshot

    @property
    def step(self) -> int:
        return self.snapshot.step

    @property
    def compiled_code(self) -> CompiledCode:
        return self._walk.compiled_code

    def learn_from(self, other: "Run[S]") -> None:
        """Take the checkpoints of a run of the same strategy that stands on its first halt.

        The window makes such a run in the background, to learn how long the timeline is.
        """
        self._shortcuts = other._checkpoints
        self._first_halt = other.step

    def advance(self, step: int = FOREVER, *, halt: bool = True, nodes: int = FOREVER) -> Work:
        """Go forward to a step, to a node, to the end or, with `halt`, to the next solution."""
        start = self.step
        self._take_a_shortcut(step, nodes)
        if halt and self.step > start and self.snapshot.ending:
            return
        while self.step < step and self.snapshot.nodes < nodes and self.snapshot.goes_on:
            began = perf_counter()
            self._walk.go(StopAt(step, nodes, halt), began + SLICE)
            self._checkpoints.offer(self.snapshot, perf_counter() - began)
            self.furthest = max(self.furthest, self.step)
            has_halted = halt and self.step > start and self.snapshot.ending
            if has_halted or self.step >= step or self.snapshot.nodes >= nodes:
                return
            yield

    def seek(self, step: int) -> Work:
        """Go to any step, through any solutions before it; or to the end, if that comes first."""
        self._rewind(lambda snapshot: snapshot.step > step)
        if step - self.step > 2 * NEAR:
            yield from self.advance(step - NEAR, halt=False)
        yield from self.advance(step, halt=False)

    def seek_node(self, nodes: int) -> Work:
        """Go to the step that makes this node, or to the end or solution that comes first."""
        self._rewind(lambda snapshot: snapshot.nodes >= nodes and snapshot.step > 0)
        if not self.snapshot.ending:
            yield from self.advance(nodes=nodes)

    def seek_first(self, holds: Callable[[S], bool], start: int, end: int) -> Work:
        """Go to the first step after `start` from which `holds` is true all the way to `end`."""
        while end - start > 1:
            middle = (start + end) // 2
            yield from self.seek(middle)
            if holds(self.snapshot):
                end = middle
            else:
                start = middle
        yield from self.seek(end)

    def _take_a_shortcut(self, step: int, nodes: int) -> None:
        """Skip what another run has done on the way to a step or a node, as far as its halt."""
        end = min(step, self._first_halt)
        if self._shortcuts is None or end <= self.step + 1:
            return
        checkpoint = self._shortcuts.latest_before(
            lambda snapshot: snapshot.step > end or snapshot.nodes >= nodes
        )
        if checkpoint.step > self.step:
            self._walk.resume(checkpoint)
            self.furthest = max(self.furthest, self.step)

    def _rewind(self, is_past: Callable[[S], bool]) -> None:
        """Resume from the best checkpoint, unless the run already stands somewhere better."""
        checkpoint = self._checkpoints.latest_before(is_past)
        if is_past(self.snapshot) or checkpoint.step > self.step:
            self._walk.resume(checkpoint)
