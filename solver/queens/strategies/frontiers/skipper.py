"""Answer `dfs`'s question "may I skip this subtree?", counting the next ones on other threads."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Any, Final

from solver.queens.compiled.loader import Engine
from solver.queens.compiled.subtree import WORD, Census, subtree_at
from solver.queens.estimate import estimate_tree
from solver.queens.strategies.frontiers.boards import Board, Counters
from solver.queens.strategies.frontiers.cuts import Cut, Cuts
from solver.queens.strategies.frontiers.found import Solutions, vectors_like
from solver.queens.strategies.frontiers.stack import SavedStack, Stack
from solver.timeline.strategy import Hurry

MOST_NODES: Final = 16_000_000  # about 25 ms, so that Pause answers
SMALL, LARGE = 400_000, 3_500_000  # keep the mean between these: calls then cost next to nothing
SAMPLE: Final = 16  # subtrees seen before the mean is judged; each change wastes the work ahead
CALL_COST: Final = 40  # nodes that the generator makes in the time of one call
SOLUTION_COST: Final = 50  # in nodes, so that a call lists no more than it has room for
MOST_DEBT: Final = 4000


class SkippingStack(Stack):
    def patience(self, hurry: Hurry) -> int:
        """The more levels, the likelier it is that a search which has not ended takes millions."""
        levels = len(self.levels.rows)
        is_listing = hurry.found is not None
        if levels >= 28 or (is_listing and estimate_tree(self.levels, 500).nodes > 100_000):
            return 0
        return 110_000 if levels > 20 else 450_000

    def restore(self, saved: SavedStack | None, counters: Counters) -> None:
        super().restore(saved, counters)
        if isinstance(self.skip, _Skipper):
            self.skip.forget()

    def kernel(self, hurry: Hurry) -> str | None:
        fits = len(self.levels.rows) - len(self.entries) < WORD
        return None if not fits else "census" if hurry.found is None else "listing"

    def speed_up(self, engine: Engine, hurry: Hurry) -> None:
        self.skip = _Skipper(self, engine, hurry)


class _Skipper:
    def __init__(self, stack: Stack, engine: Engine, hurry: Hurry) -> None:
        self._stack, self._engine, self._found = stack, engine, hurry.found
        self._threads = hurry.threads or engine.cores
        self._level = max(len(stack.entries) - 1, 1)  # subtrees above it are too large for a call
        self._sizes: list[int] = []
        self._credit = 0
        self._scout: Iterator[Cut | None] | None = None
        self._ahead: dict[tuple[int, int, bool], Future[Census | None]] = {}

    def __call__(self, board: Board) -> Census | None:
        counters, level = self._stack.counters, board.depth
        steps, nodes = counters.room()
        room, halts = (
            min(steps // 2, nodes),
            counters.goal.halt and (self._found is None or not counters.solutions),
        )
        # A skip has to end in a move, the removal of the queen above it, so there must be one.
        if level < self._level or room < CALL_COST or not board.placed:
            return None
        if self._credit < -MOST_DEBT:  # calls have not paid here: let the generator run a while
            self._credit += 1
            if self._credit == -MOST_DEBT:
                self._credit = 0
            return None

        whole = level == self._level and room >= MOST_NODES
        if whole and self._threads > 1 and (future := self._counted_ahead(board, halts)):
            census = future.result()
        elif subtree := subtree_at(self._stack.levels, level, board.placed, board.lines):
            census = self._engine.kernel.call(subtree, min(room, MOST_NODES), halts)
        else:
            census = None

        self._credit = min(self._credit + (census.nodes if census else 0) - CALL_COST, MOST_DEBT)
        if self._credit < -MOST_DEBT:
            self._credit = -10 * MOST_DEBT
        if whole or (census and level == self._level):
            self._tune(
                census.nodes + SOLUTION_COST * bool(census.found) * census.solutions
                if census
                else MOST_NODES
            )
        if census and census.found and self._found is not None:
            self._found.append(self._listed(board, *census.found))
        return census

    def _listed(self, board: Board, columns: Any, nodes: Any, closed: Any, tried: Any) -> Solutions:
        stack, levels = self._stack, self._stack.levels
        above = [each.cell for each in board.lineage()[1:]]
        vectors = vectors_like([*levels.puzzle.pins, *above], levels, len(columns))
        vectors[:, levels.rows[board.depth :]] = columns
        tried = (stack.scan() or (0,))[0] + closed * levels.puzzle.columns + tried
        nodes = stack.counters.nodes + nodes
        return Solutions(vectors, nodes, tried, 2 * nodes - levels.missing)

    def forget(self) -> None:
        """Drop the work done ahead, because the search is going somewhere else."""
        for future in self._ahead.values():
            future.cancel()
        self._ahead.clear()
        self._scout = None

    def _counted_ahead(self, board: Board, halts: bool) -> Future[Census | None] | None:
        key = board.depth, board.lines, halts  # the first two fix a subtree
        if self._scout is None or key not in self._ahead:
            self.forget()
            self._scout = iter(Cuts(self._stack.levels, self._level, self._stack.save()))
        wanted = 4 * self._threads if self._ahead else 2
        for cut in filter(None, islice(self._scout, 150)):
            job = self._engine.pool.submit(self._engine.kernel.call, cut.subtree, MOST_NODES, halts)
            self._ahead[cut.board.depth, cut.board.lines, halts] = job
            if len(self._ahead) >= wanted:
                break
        return self._ahead.pop(key, None)

    def _tune(self, size: int) -> None:
        self._sizes.append(size)
        total = sum(self._sizes)
        if total > LARGE * SAMPLE:
            change = +1
        elif len(self._sizes) == SAMPLE:
            change = -1 if total < SMALL * SAMPLE and self._level > 1 else 0
        else:
            return
        self._sizes.clear()
        if change:
            self._level += change
            self.forget()
