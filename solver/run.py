"""One search from its first step to its last, with time travel. Window and command line share it.

Whatever can take long is a `Work`: an iterator that does a few milliseconds' worth each time it is
asked. Its caller may drop it at any point; the run is then simply at an earlier step.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter
from typing import Final

from solver.census import loader
from solver.census.skipper import Skipper
from solver.census.subtree import WORD
from solver.checkpoints import Checkpoints
from solver.levels import Levels
from solver.moves import COMPLETE, Move, Position
from solver.outcome import lack_of_room
from solver.puzzle import Puzzle
from solver.snapshot import Ending, Snapshot
from solver.strategies import STRATEGIES
from solver.strategies.dfs import DepthFirst

Work = Iterator[None]

FOREVER: Final = 1 << 200
SLICE: Final = 0.0036  # seconds
NEAR: Final = 1000  # a seek leaves a checkpoint this many steps short, to make stepping back quick


def census_patience(levels: Levels) -> int:
    """How many steps to make at full speed before loading the census, which takes half a second.

    With 28 levels or more, a search that does not end early nearly always takes millions of steps.
    """
    return 20_000 if len(levels.rows) >= 28 else 450_000


def finish(work: Iterator[object]) -> None:
    for _slice in work:
        pass


class Run:
    def __init__(
        self,
        puzzle: Puzzle,
        strategy: str = "dfs",
        seed: int = 0,
        *,
        threads: int | None = None,
        unwatched: bool = False,
    ) -> None:
        """An `unwatched` run waits for the census: stepping meanwhile would slow its loading."""
        self.levels = Levels(puzzle)
        self._search = STRATEGIES[strategy](self.levels, seed)
        self._threads, self._unwatched = threads, unwatched
        self._skipper: Skipper | None = None
        self._patience = census_patience(self.levels)
        self._impossible = puzzle.queens > min(puzzle.rows, puzzle.columns) or (
            not self._search.scans_cells and lack_of_room(puzzle) is not None
        )
        self.furthest = 0
        self.snapshot: Snapshot
        self._resume(None)
        self._checkpoints = Checkpoints(self.snapshot.position)

    @property
    def step(self) -> int:
        return self.snapshot.step

    def never_skip(self) -> None:
        """For callers that read every step anyway, and would load the census for nothing."""
        self._patience = FOREVER

    def advance(self, target: int = FOREVER, *, halt: bool = True) -> Work:
        """Go forward to a step, to the end or, with `halt`, to the next solution."""
        while self.step < target and self.snapshot.upcoming is not None:
            began = perf_counter()
            last = self._play_slice(self.snapshot.upcoming, target, halt, began + SLICE)
            self._settle(last)
            self._checkpoints.note(self.snapshot.position, perf_counter() - began)
            if self.step >= target or (halt and last[0] == COMPLETE):
                return
            yield
            if self._patience <= 0 and self._skipper is None:
                yield from self._call_census()

    def seek(self, step: int) -> Work:
        """Go to any step, through any solutions before it; or to the end, if that comes first."""
        self._rewind(step, lambda position: position.step)
        if step - self.step > 2 * NEAR:
            yield from self.advance(step - NEAR, halt=False)
        yield from self.advance(step, halt=False)

    def seek_node(self, nodes: int) -> Work:
        """Go to the step that makes this node, or to the end or solution that comes first."""
        if nodes == 0:
            yield from self.seek(0)
        else:
            self._rewind(nodes - 1, lambda position: position.counters.nodes)
        # A step makes at most one node, so as many steps as nodes are missing is never too far.
        pause = perf_counter() + SLICE
        while self.snapshot.ending is None:
            missing = nodes - self.snapshot.position.counters.nodes
            if missing == 0:
                return
            yield from self.advance(self.step + missing)
            if perf_counter() > pause:
                yield
                pause = perf_counter() + SLICE

    def seek_first(self, holds: Callable[[Snapshot], bool], start: int, end: int) -> Work:
        """Go to the first step after `start` from which `holds` is true all the way to `end`."""
        while end - start > 1:
            middle = (start + end) // 2
            yield from self.seek(middle)
            start, end = (start, middle) if holds(self.snapshot) else (middle, end)
        yield from self.seek(end)

    def _rewind(self, limit: int, measure: Callable[[Position], int]) -> None:
        """Resume from the best checkpoint within the limit, unless here is better."""
        checkpoint = self._checkpoints.before(limit, measure)
        if measure(self.snapshot.position) > limit or checkpoint.step > self.step:
            self._resume(checkpoint)

    def _resume(self, position: Position | None) -> None:
        if self._skipper:
            self._skipper.forget()
        self._moves = self._search.moves(position)
        if self._impossible or self.levels.missing == 0:
            self._moves = iter(())
        self._settle(position.last if position else None)

    def _play_slice(self, move: Move, target: int, halt: bool, deadline: float) -> Move:
        """Make moves, of which the first has already been drawn from the generator."""
        search, stop_at = self._search, COMPLETE if halt else None
        if self._skipper:
            self._skipper.aim(target, halt)
        stride = 1  # grows, because one step of a slow strategy costs a thousand of a fast one
        while search.steps < target and move[0] != stop_at and perf_counter() < deadline:
            before, limit = search.steps, min(search.steps + stride, target)
            for move in self._moves:
                if search.steps >= limit or move[0] == stop_at:
                    break
            else:
                break
            self._patience -= search.steps - before
            stride = min(2 * stride, 512 if search.scans_cells else 4)
        return move

    def _settle(self, last: Move | None) -> None:
        """Take the snapshot, and draw one more move to learn whether the run ends here."""
        search = self._search
        position = search.position(last)
        if self._skipper:
            self._skipper.aim(0, self._skipper.halts)
        upcoming = next(self._moves, None)
        ahead = search.position(last) if upcoming is None or search.scans_cells else position
        tried_ahead = (ahead.counters.tried or 0) - (position.counters.tried or 0)
        ending = None
        if self.levels.missing == 0 or (last is not None and last[0] == COMPLETE):
            ending = Ending.SOLVED
        elif self._impossible:
            ending = Ending.IMPOSSIBLE
        elif upcoming is None:
            position, ending = ahead, search.ending
            if ending is Ending.EXHAUSTED and position.counters.solutions:
                ending = Ending.ALL_FOUND
        self.snapshot = Snapshot(
            self.levels, type(search), search.seed, position, upcoming, tried_ahead, ending
        )
        self.furthest = max(self.furthest, position.step)

    def _call_census(self) -> Work:
        search = self._search
        if type(search) is not DepthFirst or len(self.levels.rows) - len(search.stack) >= WORD:
            return
        if self._unwatched:
            yield from loader.waiting()
        engine = loader.load()
        if engine.done() and (loaded := engine.result()):
            search.skip = self._skipper = Skipper(search, loaded, self._threads)


def stopped(snapshot: Snapshot, reason: Ending) -> Snapshot:
    """Mark a run that was cut short. One that has ended keeps its own outcome."""
    return snapshot if snapshot.ending else replace(snapshot, ending=reason)
