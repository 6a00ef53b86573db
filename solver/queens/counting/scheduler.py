"""Go through the parts of a count, and give each to the method that is quickest for it."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, wait
from typing import Final, NamedTuple

from solver.queens.compiled import loader
from solver.queens.compiled.subtree import Subtree, subtree_at
from solver.queens.counting.matching import can_match
from solver.queens.counting.parts import OpenLevels, Part, line_to_split, split
from solver.queens.estimate import estimate_tree
from solver.queens.symmetry import IDENTITY, unchanged_by

# Sizes are in the nodes that `dfs` would make, and work in the time that the census takes for one.
NODES_IN_PYTHON: Final = 5000  # a larger part gains by being split
NODES_PER_CALL: Final = 6_000_000
MOST_NODES: Final = 100_000_000  # in one call, whatever the estimate said, so that Cancel answers
NODES_BY_HALVES: Final = 60_000_000  # in one call
NODES_PER_SET: Final = 40  # what `halves` spends on each set of columns, even one with no board
WORTH_HALVES: Final = 20_000_000  # the census makes them while a second kernel would load
WORK_PER_CELL: Final = 300_000  # of `few`; with less, making a part costs more than symmetry saves
PYTHON_SLOWER: Final = 500  # than the census
PROBING: Final = 150  # the work of a part's estimate
HOPELESS: Final = 10**20  # nodes, beyond which an estimate need not go


def kernels_for(levels: OpenLevels, nodes: int) -> list[str]:
    """Only those likely to be used, since each takes seconds to compile the first time."""
    if levels.is_full:
        return ["census", "halves"] if nodes > WORTH_HALVES else ["census"]
    return ["census", "few"] if levels.missing > 4 else ["few"]


class _Call(NamedTuple):
    part: Part
    nodes: int
    solutions: Future[int | None]


class Tallier:
    """It goes depth first, while the kernels count the small parts on other threads."""

    def __init__(self, threads: int | None) -> None:
        self.nodes = self.solutions = 0
        self._threads = threads
        self._engines: dict[str, loader.Engine] = {}
        self._stack: list[Iterator[Part]] = []
        self._pending: deque[_Call] = deque()

    def load_kernels(self, levels: OpenLevels, nodes: int) -> Iterator[None]:
        """Without them, Python does all the work."""
        for name in kernels_for(levels, nodes):
            yield from loader.waiting(name)
            if engine := loader.load(name).result():
                self._engines[name] = engine

    def count(self, whole: Part) -> Iterator[None]:
        self._stack.append(iter([whole]))
        try:
            while self._stack or self._pending:
                if not self._stack:
                    yield from self._collect()
                elif part := next(self._stack[-1], None):
                    yield from self._begin(part)
                else:
                    self._stack.pop()
                yield
        finally:
            for call in self._pending:
                call.solutions.cancel()

    def _begin(self, part: Part) -> Iterator[None]:
        levels = OpenLevels(part.puzzle)
        if not (yield from can_match(levels.open, levels.missing)):
            return
        nodes = estimate_tree(levels, PROBING, HOPELESS, spread=True).nodes
        if levels.missing > 1 and (yield from self._give_to_a_kernel(part, levels, nodes)):
            return
        if levels.missing > 2 and nodes > NODES_IN_PYTHON:  # else parts cost more than they hold
            self._split(part, levels)
            return
        for found in unchanged_by(IDENTITY, levels):
            self._add(part, 0, found)
            yield
        self._add(part, nodes, 0)

    def _give_to_a_kernel(
        self, part: Part, levels: OpenLevels, nodes: int
    ) -> Generator[None, None, bool]:
        """False if it suits none, or is still too large."""
        census, halves, few = map(self._engines.get, ("census", "halves", "few"))
        subtree = subtree_at(levels, 0, 0, 0)
        if few:
            rows = Subtree([levels.open[r] for r in levels.rows], levels.rows, levels.missing, 0)
            work, cells = few.kernel.work(rows), sum(mask.bit_count() for mask in rows.masks)
            otherwise = nodes // 2 if census and subtree else nodes * PYTHON_SLOWER
            if work < min(otherwise, WORK_PER_CELL * cells):
                shares = work // NODES_PER_CALL + 1
                for share in range(shares):
                    yield from self._submit(part, nodes // shares, few, rows, share, shares)
                return True
        suits_halves = levels.is_full and NODES_PER_SET << levels.missing <= nodes
        if subtree and halves and suits_halves and nodes <= NODES_BY_HALVES:
            yield from self._submit(part, nodes, halves, subtree, MOST_NODES)
        elif subtree and census and nodes <= NODES_PER_CALL:
            yield from self._submit(part, nodes, census, subtree, MOST_NODES)
        else:
            return False
        return True

    def _submit(
        self, part: Part, nodes: int, engine: "loader.Engine", *arguments: object
    ) -> Iterator[None]:
        call = engine.pool.submit(engine.kernel.solutions_in, *arguments)
        self._pending.append(_Call(part, nodes, call))
        # With every core in use, keep some calls waiting, so that no thread idles.
        threads = self._threads
        most = threads if threads and threads < engine.cores else 3 * engine.cores
        while len(self._pending) >= most:
            yield from self._collect()

    def _collect(self) -> Iterator[None]:
        while wait([self._pending[0].solutions], timeout=0.02).not_done:
            yield
        part, nodes, call = self._pending.popleft()
        if (solutions := call.result()) is None:  # the estimate took it for smaller
            self._split(part, OpenLevels(part.puzzle))
        else:
            self._add(part, nodes, solutions)
        yield

    def _add(self, part: Part, nodes: int, solutions: int) -> None:
        self.nodes += nodes // len(part.group)  # the whole was estimated as if no symmetry is lost
        self.solutions += part.weight * solutions

    def _split(self, part: Part, levels: OpenLevels) -> None:
        self._stack.append(split(part, line_to_split(levels)))
        self.nodes += 1
