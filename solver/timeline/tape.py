"""Time travel for a plain generator: what it yields is recorded, within a memory budget."""

import math
from abc import abstractmethod
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from operator import iconcat
from threading import Lock
from time import perf_counter
from typing import Any, Final, Generic

from solver.timeline.ending import TAPE_FULL, Ending, memory_budget
from solver.timeline.strategy import Goal, S, Walk

ROOMY: Final = 2**24  # bytes that any machine can spare


def tape_budget() -> int:
    return memory_budget() // 4


class Tape(Generic[S]):
    """A row of numbers for each step. It only grows, so every walk of a strategy shares one."""

    def __init__(self, steps: Iterator[Sequence[float]], width: int, typecode: str) -> None:
        self._steps, self._width = steps, width
        self.rows: array[Any] = array(typecode)
        self.ending: Ending | None = None  # once the last step is recorded
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self.rows) // self._width

    def row(self, step: int) -> Sequence[Any]:
        return self.rows[(step - 1) * self._width : step * self._width]

    def column(self, index: int, first: int, last: int) -> Sequence[Any]:
        return self.rows[(first - 1) * self._width + index : last * self._width : self._width]

    def every_step(self) -> Iterator[int]:
        """Each is recorded by the time it is given, and so is the one after it."""
        for step in count(1):
            if step >= len(self):
                self.record(Goal(step), math.inf)
            if step > len(self):
                return
            yield step

    def record(self, goal: Goal, deadline: float) -> None:
        """To one step beyond the goal, which tells whether the run ends there."""
        stride = 1  # grows, because one step of a slow strategy costs a thousand of a fast one
        with self._lock:
            while (
                not self.ending
                and len(self) <= goal.step
                and self.nodes_at(len(self) - 1) < goal.nodes
            ):
                began, wanted = perf_counter(), min(len(self) + stride, goal.step + 1)
                self.rows.fromlist(reduce(iconcat, islice(self._steps, wanted - len(self)), []))
                size = len(self.rows) * self.rows.itemsize + self.other_bytes()
                if len(self) < wanted:
                    self.ending = self.own_ending()
                elif size > ROOMY and size > tape_budget():
                    self.ending = TAPE_FULL
                if (now := perf_counter()) > deadline and stride > 1:
                    return
                stride = min(2 * stride, 4096) if now - began < 0.0004 else stride + (stride == 1)

    @abstractmethod
    def nodes_at(self, step: int) -> int: ...

    @abstractmethod
    def other_bytes(self) -> int:
        """What is kept beside the rows."""

    @abstractmethod
    def own_ending(self) -> Ending:
        """Why the generator has ended."""

    @abstractmethod
    def snapshot_at(self, step: int, ending: Ending | None) -> S: ...


class TapeWalk(Walk[S]):
    def __init__(self, tape: Tape[S]) -> None:
        self._tape = tape
        self.go(Goal(0), 0.0)

    def go(self, goal: Goal, deadline: float) -> None:
        tape = self._tape
        tape.record(goal, deadline)
        ending = tape.ending  # read first: another thread may be recording
        last = len(tape) - (ending is None)
        step = bisect_left(range(min(goal.step, last)), goal.nodes, key=tape.nodes_at)
        self.snapshot = tape.snapshot_at(step, ending if step == last else None)

    def resume(self, snapshot: S) -> None:
        self.go(Goal(snapshot.step), float("inf"))
