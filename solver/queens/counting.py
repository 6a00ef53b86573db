"""Count a puzzle's solutions: symmetry first, then the census on every core."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from itertools import islice, product
from time import perf_counter
from typing import Final, NamedTuple

from solver.queens.compiled import loader
from solver.queens.compiled.subtree import Census
from solver.queens.estimate import TreeSize, estimate_tree
from solver.queens.frontiers.cuts import Cut, Cuts
from solver.queens.levels import Levels
from solver.queens.puzzle import Puzzle
from solver.queens.symmetry import cases, symmetries, transposed, unchanged_by
from solver.text.amounts import duration, rounded
from solver.text.translation import _, ngettext, number

WORTH_COMPILING: Final = 300_000  # nodes; the generator makes them while Numba would load
WIDEST_BY_CASES: Final = 32  # beyond it, listing the cases would be a wait of its own
NODES_PER_CALL: Final = 6_000_000
MOST_NODES: Final = 100_000_000  # in one call, whatever the estimate said, so that Cancel answers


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
    if puzzle.queens > min(puzzle.rows, puzzle.columns):
        tally.distinct = 0 if distinct else None
        return
    # Neither the start nor the way round changes the count, and fewer rows mean fewer empty ones.
    puzzle = transposed(puzzle) if puzzle.rows > puzzle.columns else replace(puzzle, start=(0, 0))
    group = symmetries(puzzle)
    weighted = []
    for each in cases(puzzle, group) if puzzle.columns <= WIDEST_BY_CASES else [(1, puzzle)]:
        weighted.append(each)
        yield
    parts: list[tuple[int, Levels, TreeSize]] = []
    for weight, case in weighted:
        levels = Levels(case)
        work = 100 * min(puzzle.rows, WIDEST_BY_CASES) * min(puzzle.columns, 20) // len(weighted)
        parts.append((weight, levels, estimate_tree(levels, work)))
        yield
    tally.expected_nodes = sum(size.nodes for _weight, _levels, size in parts)
    yield from _search(parts, tally, threads)

    if distinct:  # Burnside's lemma: the classes are the mean number that a symmetry leaves as is
        unchanged = tally.solutions
        for symmetry in group[1:]:
            found = unchanged_by(symmetry, puzzle)
            while batch := list(islice(found, 200)):
                unchanged += sum(batch)
                yield
        tally.distinct = unchanged // len(group)


def _search(
    parts: list[tuple[int, Levels, TreeSize]], tally: Count, threads: int | None
) -> Iterator[None]:
    engine, most_pending = None, 1
    if tally.expected_nodes > WORTH_COMPILING:
        yield from loader.waiting("census")
        engine = loader.load("census").result()
    if engine:  # with every core in use, keep some calls waiting, so that no thread idles
        most_pending = threads if threads and threads < engine.cores else 3 * engine.cores
    stack = [
        _subtrees(weight, levels, _level_to_split(size) if engine else len(levels.rows), tally)
        for weight, levels, size in parts
    ]
    pending: deque[tuple[_Piece, Future[Census | None]]] = deque()
    try:
        while stack or pending:
            if stack and len(pending) < most_pending:
                piece = next(stack[-1], False)
                if piece is False:
                    stack.pop()
                elif isinstance(piece, _Piece) and engine:
                    call = engine.pool.submit(
                        engine.kernel.call, piece.cut.subtree, MOST_NODES, False
                    )
                    pending.append((piece, call))
            elif not wait([pending[0][1]], timeout=0.02).not_done:
                piece, call = pending.popleft()
                if census := call.result():
                    tally.solutions += piece.weight * census.solutions
                    tally.nodes += census.nodes
                else:
                    stack.append(_subtrees(piece.weight, *_cut_again(piece), tally))
            yield
    finally:
        for _piece, call in pending:
            call.cancel()


class _Piece(NamedTuple):
    weight: int
    levels: Levels
    cut: Cut


def _subtrees(weight: int, levels: Levels, split: int, tally: Count) -> Iterator[_Piece | None]:
    """What the generator meets on the way, where the census cannot go, is tallied here."""
    cuts, counted = Cuts(levels, split), 0
    for index, cut in enumerate(cuts):
        if cut or index % 64 == 0:
            tally.nodes, counted = tally.nodes + cuts.tally.nodes - counted, cuts.tally.nodes
            yield _Piece(weight, levels, cut) if cut else None
    tally.solutions += weight * cuts.tally.solutions


def _cut_again(piece: _Piece) -> tuple[Levels, int]:
    """A subtree that the estimate took for smaller, as a puzzle of its own, and where to cut it."""
    puzzle, board = piece.levels.puzzle, piece.cut.board
    queens = board.queens()
    above = product(piece.levels.rows[: board.depth], range(puzzle.columns))
    smaller = replace(puzzle, pins=puzzle.pins.union(queens)).with_blocked(above)
    return Levels(smaller), board.depth - board.placed + 2


def _level_to_split(size: TreeSize) -> int:
    """The first level whose subtrees are, on average, small enough for one call each."""
    below = size.nodes
    for level, boards in enumerate(size.boards_by_level):
        if below <= boards * NODES_PER_CALL:
            return level
        below -= size.nodes_by_level[level]
    return 0
