"""Let compiled code give the boards of `bfs`'s queue their turn, on every core."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import gt
from typing import Any, Final

from solver.queens.compiled.loader import Engine
from solver.queens.estimate import estimate_tree
from solver.queens.strategies.frontiers.found import Solutions, vectors_like
from solver.queens.strategies.frontiers.queue import Queue, capacity
from solver.timeline.strategy import Hurry

WIDEST: Final = 64
BOARDS_A_CALL: Final = 2**18  # a few milliseconds' worth
FEWEST: Final = 12  # boards that are worth a call
WORTH_LOADING: Final = 100_000  # boards


class SweepingQueue(Queue):
    def patience(self, hurry: Hurry) -> int:
        boards = sum(estimate_tree(self.levels, 1000).boards_by_level[: self.levels.missing])
        return 0 if boards > WORTH_LOADING else 300_000

    def kernel(self, hurry: Hurry) -> str | None:
        return "sweep" if self.levels.puzzle.columns <= WIDEST else None

    def speed_up(self, engine: Engine, hurry: Hurry) -> None:
        self.sweep = _Sweeper(self, engine, hurry)


class _Sweeper:
    def __init__(self, queue: Queue, engine: Engine, hurry: Hurry) -> None:
        self._queue, self._engine, self._found = queue, engine, hurry.found
        self._level = lru_cache(4)(self._describe)
        listed = 0 if hurry.found is None else BOARDS_A_CALL // 4
        threads = min(hurry.threads or engine.cores, 8)  # more would only wait for memory
        self._scratch = [
            engine.kernel.scratch(2 * BOARDS_A_CALL, listed) for _each in range(threads)
        ]
        self._fertility = 1.0  # children for each board, lately

    def __call__(self) -> None:
        """The first and the last board of a level are left to the generator, to change levels."""
        queue, counters = self._queue, self._queue.counters
        room = self._room()
        boards = min(queue.level_end - 1 - queue.head, room[0] // 2)
        if boards < FEWEST or min(room) < FEWEST:
            return
        queue.store.reserve()
        halt = counters.goal.halt and (self._found is None or not counters.solutions)
        size = int(BOARDS_A_CALL / max(self._fertility, 1))
        calls = len(self._scratch) if boards > size and room[1] > 2 * size else 1
        starts = range(queue.head, queue.head + min(boards, calls * size), size)

        def sweep(start: int, out: Any) -> Any:
            span = start, min(start + size, queue.head + boards)
            store = queue.store.parents, queue.store.columns
            return self._engine.kernel.call(store, span, self._level(queue.level), room, halt, out)

        self._level(queue.level)
        copies: list[tuple[int, Any]] = []
        head = queue.head
        for start, swept in zip(
            starts, self._on_threads(sweep, starts, self._scratch), strict=True
        ):
            needs = swept.steps, swept.nodes, len(swept.columns) + WIDEST
            if copies and (start != queue.head or any(map(gt, needs, self._room()))):
                break
            copies.append((queue.tail, swept))
            self._count(swept)
        self._on_threads(self._copy, *zip(*copies, strict=True))
        if queue.head > head:
            counters.shown[:] = queue.line_to(queue.head - 1)

    def _room(self) -> tuple[int, int, int]:
        return *self._queue.counters.room(), capacity() - self._queue.tail

    def _on_threads(self, job: Callable[..., Any], *arguments: Sequence[Any]) -> list[Any]:
        """This thread does the first itself."""
        first, *others = zip(*arguments, strict=False)
        futures = [self._engine.pool.submit(job, *each) for each in others]
        return [job(*first), *(future.result() for future in futures)]

    def _copy(self, tail: int, swept: Any) -> None:
        import numpy as np

        store = self._queue.store
        for array, made in ((store.parents, swept.parents), (store.columns, swept.columns)):
            np.asarray(array)[tail : tail + len(made)] = made

    def _count(self, swept: Any) -> None:
        queue, counters = self._queue, self._queue.counters
        if self._found is not None and swept.solutions:
            self._found.append(self._listed(swept.found))
        counters.steps += swept.steps
        counters.nodes += swept.nodes
        counters.nodes_by_row[queue.levels.rows[queue.level]] += swept.nodes
        counters.solutions += swept.solutions
        counters.most_held = max(counters.most_held, queue.tail - queue.head + swept.longest)
        queue.head += swept.boards
        queue.tail += len(swept.columns)
        self._fertility = len(swept.columns) / max(swept.boards, 1)

    def _listed(self, found: Any) -> Solutions:
        import numpy as np

        queue, (boards, last, steps, nodes) = self._queue, found.T
        levels, counters = queue.levels, queue.counters
        tried = boards * levels.puzzle.columns + last + 1
        vectors = vectors_like(levels.puzzle.pins, levels, len(found))
        vectors[:, levels.rows[queue.level]] = last
        for row in reversed(levels.rows[: queue.level]):
            vectors[:, row] = np.asarray(queue.store.columns)[boards]
            boards = np.asarray(queue.store.parents)[boards]
        return Solutions(vectors, counters.nodes + nodes, tried, counters.steps + steps)

    def _describe(self, depth: int) -> Any:
        import numpy as np

        levels = self._queue.levels
        row, width = levels.rows[depth], levels.puzzle.columns
        attacks = [
            [0, *(levels.attacked(row, levels.through[above] << column) for column in range(width))]
            for above in levels.rows[:depth]
        ]
        table = np.array(attacks, np.uint64)
        return self._engine.kernel.Level(table, levels.open[row], levels.missing, levels.spare)
