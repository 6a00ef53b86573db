"""Answer `dfs`'s question "may I skip this subtree?", counting the next ones on other threads."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Final

from solver.queens.census.loader import Engine
from solver.queens.census.subtree import WORD, Census, subtree_at
from solver.queens.frontiers.boards import Board
from solver.queens.frontiers.cuts import Cut, Cuts
from solver.queens.frontiers.stack import Stack
from solver.timeline.strategy import Hurry

MOST_NODES: Final = 16_000_000  # about 25 ms, so that Pause answers
SMALL, LARGE = 400_000, 3_500_000  # keep the mean between these: calls then cost next to nothing
SAMPLE: Final = 16  # subtrees seen before the mean is judged; each change wastes the work ahead
CALL_COST: Final = 40  # nodes that the generator makes in the time of one call
MOST_DEBT: Final = 4000


class SkippingStack(Stack):
    def patience(self) -> int:
        """With 28 levels or more, a search that does not end early nearly always takes millions."""
        return 20_000 if len(self.levels.rows) >= 28 else 250_000

    def fits_a_word(self) -> bool:
        return len(self.levels.rows) - len(self.entries) < WORD

    def speed_up(self, engine: Engine, hurry: Hurry) -> None:
        self.skip = _Skipper(self, engine, hurry)


class _Skipper:
    def __init__(self, stack: Stack, engine: Engine, hurry: Hurry) -> None:
        self._stack, self._engine = stack, engine
        self._threads = hurry.threads or engine.cores
        self._level = max(len(stack.entries) - 1, 1)  # subtrees above it are too large for a call
        self._sizes: list[int] = []
        self._credit = 0
        self._scout: Iterator[Cut | None] | None = None
        self._ahead: dict[tuple[int, int, bool], Future[Census | None]] = {}

    def __call__(self, board: Board) -> Census | None:
        tally, level = self._stack.tally, board.depth
        steps, nodes = tally.room()
        room, halts = min(steps // 2, nodes), tally.goal.halt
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
            census = self._engine.census(subtree, min(room, MOST_NODES), halts)
        else:
            census = None

        self._credit = min(self._credit + (census.nodes if census else 0) - CALL_COST, MOST_DEBT)
        if self._credit < -MOST_DEBT:
            self._credit = -10 * MOST_DEBT
        if whole or (census and level == self._level):
            self._tune(census.nodes if census else MOST_NODES)
        return census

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
            job = self._engine.pool.submit(self._engine.census, cut.subtree, MOST_NODES, halts)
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
