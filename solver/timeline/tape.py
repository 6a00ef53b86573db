"""Time travel for a plain generator: what it yields is recorded, within a memory budget."""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator
from itertools import count
from threading import Lock
from time import perf_counter
from typing import Final, Generic

from solver.timeline.ending import TAPE_FULL, Ending, memory_budget
from solver.timeline.snapshot import S
from solver.timeline.walk import StopAt, Walk

ROOMY: Final = 2**24  # Any machine can spare this many bytes.
LONGEST_STRIDE: Final = 4096
QUICK: Final = 0.0004  # A stride that takes fewer seconds than this is doubled.


def tape_budget() -> int:
    return memory_budget() // 4


class Tape(ABC, Generic[S]):
    """The record of a run's steps. It only grows, so every walk of a strategy shares one."""

    def __init__(self) -> None:
        self.ending: Ending | None = None  # It is set once the last step is recorded.
        self._lock = Lock()
        self._stride = (
            1  # It adapts, since a slow strategy's step costs a thousand of a fast one's.
        )

    @abstractmethod
    def __len__(self) -> int:
        """Return how many steps have been recorded."""

    @abstractmethod
    def record_steps(self, count: int) -> Ending | None:
        """Record so many more steps. If the generator ends before that, return why."""

    @abstractmethod
    def bytes_used(self) -> int: ...

    @abstractmethod
    def nodes_at(self, step: int) -> int: ...

    @abstractmethod
    def snapshot_at(self, step: int, ending: Ending | None) -> S: ...

    def every_step(self) -> Iterator[int]:
        """Yield each step's number, once that step and the next have been recorded."""
        for step in count(1):
            if step >= len(self):
                self.record(StopAt(step), math.inf)
            if step > len(self):
                return
            yield step

    def record(self, stop: StopAt, deadline: float) -> None:
        """Record to one step beyond the stop, which tells whether the run ends there."""
        with self._lock:
            while not self.ending and not self._is_past(stop):
                began = perf_counter()
                count = min(self._stride, stop.step + 1 - len(self))
                self.ending = self.record_steps(count)
                used = self.bytes_used()
                if not self.ending and used > ROOMY and used > tape_budget():
                    self.ending = TAPE_FULL
                now = perf_counter()
                if now - began > 4 * QUICK:
                    self._stride = max(count // 2, 1)
                elif now - began < QUICK and count == self._stride:
                    self._stride = min(2 * count, LONGEST_STRIDE)
                if now > deadline:
                    return

    def _is_past(self, stop: StopAt) -> bool:
        return len(self) > stop.step or self.nodes_at(len(self) - 1) >= stop.nodes


class TapeWalk(Walk[S]):
    """A walk that reads its snapshots from a tape, and records more of it when it has to."""

    def __init__(self, tape: Tape[S]) -> None:
        self._tape = tape
        self.go(StopAt(0), math.inf)

    def go(self, stop: StopAt, deadline: float) -> None:
        tape = self._tape
        tape.record(stop, deadline)
        ending = tape.ending  # This is read first, since another thread may be recording.
        last = len(tape) if ending else len(tape) - 1
        step = bisect_left(range(min(stop.step, last)), stop.nodes, key=tape.nodes_at)
        self.snapshot = tape.snapshot_at(step, ending if step == last else None)

    def resume(self, snapshot: S) -> None:
        self.go(StopAt(snapshot.step), math.inf)
