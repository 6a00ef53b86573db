"""Count a puzzle's solutions: split it into parts, and count each in the way that suits it."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from itertools import islice
from time import perf_counter
from typing import Final, NamedTuple

from solver.queens import few
from solver.queens.compiled import loader
from solver.queens.compiled.subtree import subtree_at
from solver.queens.estimate import estimate_tree
from solver.queens.matching import can_match, has_room
from solver.queens.parts import OpenLevels, Part, line_to_split, split
from solver.queens.puzzle import Puzzle
from solver.queens.symmetry import IDENTITY, symmetries, transposed, unchanged_by
from solver.text.amounts import duration, rounded
from solver.text.translation import _, ngettext, number

# Sizes are in the nodes that `dfs` would make.
WORTH_COMPILING: Final = 300_000  # Python makes them while Numba would load
WORTH_HALVES: Final = 20_000_000  # the census makes them while a second kernel would load
NODES_IN_PYTHON: Final = 5000  # in a part; a larger one gains by being split
NODES_PER_CALL: Final = 6_000_000
NODES_BY_HALVES: Final = 40_000_000
NODES_PER_SET: Final = 40  # what `halves` spends on each set of columns, even one with no board
MOST_NODES: Final = 100_000_000  # in one call, whatever the estimate said, so that Cancel answers
PROBING: Final = 150  # the work of a part's estimate


@dataclass
class Count:
    """A count in progress."""

    expected_nodes: int = 0
    nodes: int = 0
    solutions: int = 0
    distinct: int | None = None
    seconds: float = 0.0

    @property
    def fraction(self) -> float:
        return min(self.nodes / max(self.expected_nodes, 1), 0.99)

    def progress_text(self) -> str:
        if not self.nodes:
            return _("Preparing the count…")
        left = int(self.seconds * 1000) * max(self.expected_nodes - self.nodes, 0) // self.nodes
        return _(
            "About {percent}% of some {nodes} nodes · {found} found · about {time} left"
        ).format(
            percent=number(100 * self.fraction),
            nodes=rounded(self.expected_nodes),
            found=number(self.solutions),
            time=duration(left // 1000),
        )

    def result_text(self) -> str:
        text = ngettext("{n} solution", "{n} solutions", self.solutions)
        if self.distinct is None:
            return text
        distinct = ngettext(
            "{n} distinct under symmetry",
            "{n} distinct under symmetry",
            self.distinct,
        )
        return f"{text}, {distinct}"


def count(puzzle: Puzzle, distinct: bool = False, threads: int | None = None) -> Iterator[Count]:
    """Yield the tally every few milliseconds; the last one is the answer."""
    tally = Count()
    began = perf_counter()
    for _slice in _count(puzzle, tally, distinct, threads):
        if tally.nodes:
            tally.seconds = perf_counter() - began
        else:
            began = perf_counter()  # loading says nothing about the rate
        yield replace(tally)
    yield tally


def _count(puzzle: Puzzle, tally: Count, distinct: bool, threads: int | None) -> Iterator[None]:
    levels = OpenLevels(puzzle)
    if not (yield from has_room(levels.open, puzzle.columns, levels.missing)):
        tally.distinct = 0 if distinct else None
        return
    if levels.spare > levels.spare_columns:  # the same count, with fewer rows to leave empty
        levels = OpenLevels(transposed(puzzle))
        yield
    group = symmetries(levels.puzzle)
    yield
    tally.expected_nodes = estimate_tree(levels).nodes // len(group)
    search = _Search(tally)
    yield from search.load_kernels(levels)
    yield from search.run(Part(levels.puzzle, group), threads)

    if distinct:  # Burnside's lemma: the classes are the mean number that a symmetry leaves as is
        unchanged = tally.solutions
        for symmetry in group[1:]:
            for found in _batched(unchanged_by(symmetry, levels)):
                unchanged += found
                yield
        tally.distinct = unchanged // len(group)


def _batched(amounts: Iterator[int]) -> Iterator[int]:
    while batch := list(islice(amounts, 100)):
        yield sum(batch)


class _Call(NamedTuple):
    part: Part
    nodes: int
    solutions: Future[int | None]


class _Search:
    """Depth first through the parts, while the kernels count the small ones on other threads."""

    def __init__(self, tally: Count) -> None:
        self._tally = tally
        self._census: loader.Engine | None = None
        self._halves: loader.Engine | None = None
        self._stack: list[Iterator[Part]] = []
        self._pending: deque[_Call] = deque()

    def load_kernels(self, levels: OpenLevels) -> Iterator[None]:
        nodes = self._tally.expected_nodes
        if nodes > WORTH_COMPILING and levels.missing > few.MOST_QUEENS + 1:
            yield from loader.waiting("census")
            self._census = loader.load("census").result()
        if self._census and nodes > WORTH_HALVES and levels.is_full:
            yield from loader.waiting("halves")
            self._halves = loader.load("halves").result()

    def run(self, whole: Part, threads: int | None) -> Iterator[None]:
        cores = self._census.cores if self._census else 1
        # With every core in use, keep some calls waiting, so that no thread idles.
        most_pending = threads if threads and threads < cores else 3 * cores
        stack, pending = self._stack, self._pending
        stack.append(iter([whole]))
        try:
            while stack or pending:
                if stack and len(pending) < most_pending:
                    if part := next(stack[-1], None):
                        yield from self._begin(part)
                    else:
                        stack.pop()
                elif not wait([pending[0].solutions], timeout=0.02).not_done:
                    part, nodes, call = pending.popleft()
                    if (solutions := call.result()) is None:  # the estimate took it for smaller
                        self._split(part, OpenLevels(part.puzzle))
                    else:
                        self._add(part, nodes, solutions)
                yield
        finally:
            for each in pending:
                each.solutions.cancel()

    def _begin(self, part: Part) -> Iterator[None]:
        levels = OpenLevels(part.puzzle)
        if levels.missing <= few.MOST_QUEENS:
            solutions = yield from few.count_few(levels.open, levels.missing)
            self._add(part, solutions, solutions)  # nearly all its nodes are solutions
            return
        if not (yield from can_match(levels.open, levels.missing)):
            return
        nodes = estimate_tree(levels, PROBING, enough=NODES_BY_HALVES).nodes
        engine = self._engine_for(levels, nodes)
        if engine and (subtree := subtree_at(levels, 0, 0, 0)):
            call = engine.pool.submit(engine.kernel.solutions_in, subtree, MOST_NODES)
            self._pending.append(_Call(part, nodes, call))
        elif nodes <= NODES_IN_PYTHON:
            for found in _batched(unchanged_by(IDENTITY, levels)):
                self._add(part, 0, found)
                yield
            self._add(part, nodes, 0)
        else:
            self._split(part, levels)

    def _engine_for(self, levels: OpenLevels, nodes: int) -> loader.Engine | None:
        suits_halves = NODES_PER_SET << levels.missing <= nodes <= NODES_BY_HALVES
        if self._halves and levels.is_full and suits_halves:
            return self._halves
        return self._census if nodes <= NODES_PER_CALL else None

    def _split(self, part: Part, levels: OpenLevels) -> None:
        self._stack.append(split(part, line_to_split(levels)))
        self._tally.nodes += 1

    def _add(self, part: Part, nodes: int, solutions: int) -> None:
        self._tally.nodes += nodes
        self._tally.solutions += part.weight * solutions
