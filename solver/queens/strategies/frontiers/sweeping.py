"""Let compiled code give the boards of a queue their turn, on every core."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, Final, TypeVar

from solver.queens.compiled import loader
from solver.queens.estimate import estimate_tree
from solver.queens.strategies.frontiers.found import FoundSolutions, vectors_with
from solver.queens.strategies.frontiers.queue import Queue, capacity
from solver.queens.strategies.frontiers.walk import Accelerator
from solver.timeline.walk import Acceleration

if TYPE_CHECKING:  # These are loaded with the compiled code, and not before.
    from numpy.typing import NDArray

    from solver.queens.compiled.sweep import Level, Room, Swept

T = TypeVar("T")

WIDEST: Final = 64
BOARDS_A_CALL: Final = 2**18  # They take a few milliseconds.
FEWEST: Final = 12  # Fewer boards are not worth a call.
WORTH_LOADING: Final = 100_000  # A search with so many boards is worth Numba from the start.
MOST_THREADS: Final = 8  # More would only wait for memory.


class Sweeping(Accelerator):
    """It takes over from a queue in the middle of a level, and adds to its counters."""

    def __init__(self, queue: Queue, acceleration: Acceleration) -> None:
        self.waits = acceleration.waits
        self._queue = queue
        self._threads = acceleration.threads
        self._on_solutions = acceleration.on_solutions
        self._level = lru_cache(4)(self._describe_level)
        self._children_per_board = 1.0  # This is as it has been lately.

    def patience(self) -> int:
        levels = self._queue.levels
        boards = sum(estimate_tree(levels, 1000).boards_by_level[: levels.missing])
        return 0 if boards > WORTH_LOADING else 300_000

    def kernel(self) -> loader.Kernel | None:
        return loader.SWEEP if self._queue.levels.puzzle.columns <= WIDEST else None

    def attach(self) -> None:
        from solver.queens.compiled.sweep import new_scratch

        solutions = BOARDS_A_CALL // 4 if self._on_solutions else 0
        threads = min(self._threads or loader.cores(), MOST_THREADS)
        self._scratches = [new_scratch(2 * BOARDS_A_CALL, solutions) for _each in range(threads)]
        self._queue.sweep = self._sweep

    def _sweep(self) -> None:
        """Sweep some boards. The first and the last of a level are left to the generator."""
        from solver.queens.compiled.sweep import sweep

        queue, counters, room = self._queue, self._queue.counters, self._room()
        boards = min(queue.level_end - 1 - queue.head, room.steps // 2)
        if boards < FEWEST or min(room) < FEWEST:
            return
        queue.store.reserve()
        halt = counters.stop.solution and not (self._on_solutions and counters.solutions)
        store, level = self._store(), self._level(queue.level)
        shares = self._shares(boards, room)
        results = _on_threads(
            [
                partial(sweep, store, share, level, room, halt, scratch)
                for share, scratch in zip(shares, self._scratches, strict=False)
            ]
        )
        first_head = queue.head
        copies: list[Callable[[], None]] = []
        for share, swept in zip(shares, results, strict=True):
            # A later share counts only if the one before it was finished, and there is still room.
            if copies and (share.start != queue.head or not self._has_room_for(swept)):
                break
            copies.append(partial(self._copy_to_the_store, queue.tail, swept))
            self._count(swept)
        _on_threads(copies)
        if queue.head > first_head:
            counters.shown[:] = queue.lineage_of(queue.head - 1)

    def _shares(self, boards: int, room: Room) -> list[range]:
        """Return the boards for each thread."""
        head = self._queue.head
        size = int(BOARDS_A_CALL / max(self._children_per_board, 1))
        threads = len(self._scratches) if boards > size and room.nodes > 2 * size else 1
        starts = range(head, head + min(boards, threads * size), size)
        return [range(start, min(start + size, head + boards)) for start in starts]

    def _room(self) -> Room:
        from solver.queens.compiled.sweep import Room

        counters = self._queue.counters
        return Room(counters.steps_to_spare, counters.nodes_to_spare, capacity() - self._queue.tail)

    def _has_room_for(self, swept: Swept) -> bool:
        room = self._room()
        boards = len(swept.columns) + WIDEST
        return swept.steps <= room.steps and swept.nodes <= room.nodes and boards <= room.boards

    def _store(self) -> tuple[NDArray[Any], NDArray[Any]]:
        import numpy as np

        return np.asarray(self._queue.store.parents), np.asarray(self._queue.store.columns)

    def _copy_to_the_store(self, tail: int, swept: Swept) -> None:
        parents, columns = self._store()
        parents[tail : tail + len(swept.parents)] = swept.parents
        columns[tail : tail + len(swept.columns)] = swept.columns

    def _count(self, swept: Swept) -> None:
        queue, counters = self._queue, self._queue.counters
        if self._on_solutions and swept.solutions:
            self._on_solutions(self._solutions_in(swept))
        counters.steps += swept.steps
        counters.nodes += swept.nodes
        counters.nodes_by_row[queue.levels.rows[queue.level]] += swept.nodes
        counters.solutions += swept.solutions
        counters.most_held = max(counters.most_held, queue.tail - queue.head + swept.longest)
        queue.head += swept.boards
        queue.tail += len(swept.columns)
        self._children_per_board = len(swept.columns) / max(swept.boards, 1)

    def _solutions_in(self, swept: Swept) -> FoundSolutions:
        queue, levels, counters = self._queue, self._queue.levels, self._queue.counters
        parents, columns = self._store()
        boards, last_columns, steps, nodes = swept.found.T
        tried = boards * levels.puzzle.columns + last_columns + 1
        vectors = vectors_with(levels.puzzle.pins, levels, len(swept.found))
        vectors[:, levels.rows[queue.level]] = last_columns
        for row in reversed(levels.rows[: queue.level]):
            vectors[:, row] = columns[boards]
            boards = parents[boards]
        return FoundSolutions(vectors, counters.nodes + nodes, tried, counters.steps + steps)

    def _describe_level(self, depth: int) -> Level:
        import numpy as np

        from solver.queens.compiled.sweep import Level

        levels = self._queue.levels
        row, width = levels.rows[depth], levels.puzzle.columns
        attacks = [
            [0, *(levels.attacked(row, levels.through[above] << column) for column in range(width))]
            for above in levels.rows[:depth]
        ]
        return Level(np.array(attacks, np.uint64), levels.open[row], levels.missing, levels.spare)


def _on_threads(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """Return the results of some jobs. This thread does the first itself."""
    first, *others = jobs
    futures = [loader.pool().submit(job) for job in others]
    return [first(), *(future.result() for future in futures)]
