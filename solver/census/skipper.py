"""Answer `dfs`'s question "may I skip this subtree?", counting the next ones on other threads."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Final

from solver.census.frontier import Found, Frontier, Place
from solver.census.loader import Engine
from solver.census.subtree import Census, subtree_at
from solver.strategies.dfs import DepthFirst

MOST_NODES: Final = 16_000_000  # about 25 ms, so that Pause answers
SMALL, LARGE = 400_000, 3_500_000  # keep the mean between these: calls then cost next to nothing
SAMPLE: Final = 16  # subtrees seen before the mean is judged; each change wastes the work ahead
CALL_COST: Final = 40  # nodes that the generator makes in the time of one call
MOST_DEBT: Final = 4000


class Skipper:
    def __init__(self, search: DepthFirst, engine: Engine, threads: int | None = None) -> None:
        self._search = search
        self._engine = engine
        self._threads = threads or engine.cores
        self._level = max(len(search.stack) - 1, 1)  # subtrees above it are too large for a call
        self._sizes: list[int] = []
        self._credit = 0
        self._scout: Iterator[Found | None] | None = None
        self._ahead: dict[Place, Future[Census | None]] = {}
        self._last_step = 0
        self.halts = True

    def aim(self, last_step: int, halt: bool) -> None:
        """Never skip past this step nor, with `halt`, past a solution."""
        if halt != self.halts:
            self.forget()
        self._last_step, self.halts = last_step, halt

    def forget(self) -> None:
        """Drop the work done ahead, because the search is going somewhere else."""
        for future in self._ahead.values():
            future.cancel()
        self._ahead.clear()
        self._scout = None

    def __call__(self, level: int, lines: int) -> Census | None:
        room = (self._last_step - self._search.steps - 1) // 2
        # A skip has to end in a move, the removal of the queen above it, so there must be one.
        if level < self._level or room < CALL_COST or not self._search.path:
            return None
        if self._credit < -MOST_DEBT:  # calls have not paid here: let the generator run a while
            self._credit += 1
            if self._credit == -MOST_DEBT:
                self._credit = 0
            return None

        whole = level == self._level and room >= MOST_NODES
        if whole and self._threads > 1 and (future := self._counted_ahead((level, lines))):
            census = future.result()
        elif subtree := subtree_at(self._search.levels, level, len(self._search.path), lines):
            census = self._engine.census(subtree, min(room, MOST_NODES), self.halts)
        else:
            census = None

        self._credit = min(self._credit + (census.nodes if census else 0) - CALL_COST, MOST_DEBT)
        if self._credit < -MOST_DEBT:
            self._credit = -10 * MOST_DEBT
        if whole or (census and level == self._level):
            self._tune(census.nodes if census else MOST_NODES)
        return census

    def _counted_ahead(self, place: Place) -> Future[Census | None] | None:
        if self._scout is None or place not in self._ahead:
            self.forget()
            self._scout = iter(Frontier(self._search.levels, self._level, self._search.position()))
        wanted = 4 * self._threads if self._ahead else 2
        for found in islice(self._scout, 100):
            if found:
                job = self._engine.pool.submit(
                    self._engine.census, found.subtree, MOST_NODES, self.halts
                )
                self._ahead[found.place] = job
                if len(self._ahead) >= wanted:
                    break
        return self._ahead.pop(place, None)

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
