"""Let the census count the subtrees that a stack would walk, and the next ones on other threads."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Final, NamedTuple

from solver.queens.compiled import loader
from solver.queens.compiled.subtree import NOTHING, WORD, Census, Listed, Subtree
from solver.queens.estimate import estimate_tree
from solver.queens.strategies.frontiers.board import Board
from solver.queens.strategies.frontiers.found import FoundSolutions, vectors_with
from solver.queens.strategies.frontiers.frontier import Counters
from solver.queens.strategies.frontiers.stack import SavedStack, Stack
from solver.queens.strategies.frontiers.walk import Accelerator, Search
from solver.search.events import LOOK
from solver.timeline.walk import Acceleration

# Work is measured in the time that the census takes for one node of plain depth-first search.
MOST_WORK: Final = 16_000_000  # One call takes at most about 25 ms, so that Pause answers.
SMALL, LARGE = 400_000, 3_500_000  # With their mean between these, calls cost next to nothing.
SAMPLE: Final = 16  # The mean is judged after so many, since each change wastes the work ahead.
# A few calls as tiny as this are proof enough, and to wait for more would run up a debt.
TINY, TINY_SAMPLE = 2000, 3
CALL_COST: Final = 40  # The generator makes so many nodes in the time of one call.
SOLUTION_COST: Final = 50  # This keeps a call from listing more than it has room for.
MOST_DEBT: Final = 4000
MOST_PASSED: Final = 100  # After so many boards in a row above the level, the level is too deep.


class _Cut(NamedTuple):
    """A subtree that the search is going to reach, and what tells it from every other."""

    key: tuple[int, int, int | None]
    subtree: Subtree


class Skipping(Accelerator):
    """It tells a stack what the subtree under a board holds, so that the stack can skip it."""

    def __init__(
        self,
        stack: Stack,
        new_stack: Callable[[], Stack],
        search: Search,
        acceleration: Acceleration,
    ) -> None:
        self.waits = acceleration.waits
        self._stack = stack
        self._new_stack = new_stack
        self._search = search
        self._acceleration = acceleration
        self._on_solutions = acceleration.on_solutions if stack.can_be_listed else None
        self._most_nodes = MOST_WORK // stack.node_cost
        self._level = 1  # Subtrees above this level are too large for one call.
        self._works: list[int] = []
        self._passed = 0  # So many boards in a row have been above the level.
        self._credit = 0  # By so many nodes have the calls paid for themselves lately.
        self._cuts: Iterator[_Cut | None] | None = None
        self._ahead: dict[tuple[object, bool], Future[Census | None]] = {}

    def patience(self) -> int:
        """Return fewer steps for more levels, where a search that has not ended takes millions."""
        levels = self._stack.levels
        is_listing = self._acceleration.on_solutions is not None
        sees_all = is_listing or self._stack.limit is not None
        if len(levels.rows) >= 28 or (sees_all and estimate_tree(levels, 500).nodes > 100_000):
            return 0
        return (110_000 if len(levels.rows) > 20 else 450_000) // self._stack.node_cost

    def kernel(self) -> loader.Kernel | None:
        if len(self._stack.levels.rows) - len(self._stack.branches) >= WORD:
            return None
        return loader.LISTING if self._on_solutions else loader.CENSUS

    def attach(self) -> None:
        if self._on_solutions:
            from solver.queens.compiled.listing import take_census
        else:
            from solver.queens.compiled.census import take_census

        self._take_census = take_census
        self._threads = self._acceleration.threads or loader.cores()
        self._level = max(len(self._stack.branches) - 1, 1)
        self._stack.skip = self._skip

    def forget(self) -> None:
        for future in self._ahead.values():
            future.cancel()
        self._ahead.clear()
        self._cuts = None

    def _skip(self, board: Board) -> Census | None:
        """Return the census of the subtree under a board, or None to have the search walk it."""
        if board.depth < self._level:
            self._pass_over()
            return None
        self._passed = 0
        # A skip has to end in a move, the removal of the queen above it, so there must be one.
        if board.placed == 0 or self._is_in_debt():
            return None
        counters = self._stack.counters
        room = min(counters.steps_to_spare // 2, counters.nodes_to_spare)
        if room < CALL_COST:
            return None
        # The first solution is always left to the generator, and so is any that cannot be listed.
        halt = counters.stop.solution and not (self._on_solutions and counters.solutions)
        is_a_whole_call = board.depth == self._level and room >= self._most_nodes
        future = self._counted_ahead(board, halt) if is_a_whole_call else None
        if future:
            census = future.result()
        elif subtree := self._stack.subtree_under(board):
            census = self._take_census(subtree, min(room, self._most_nodes), halt)
        else:
            census = None
        self._pay_for(census)
        if is_a_whole_call or (census and board.depth == self._level):
            self._tune(census)
        if census and census.listed and self._on_solutions:
            self._on_solutions(self._solutions_under(board, census.listed))
        return census

    def _pass_over(self) -> None:
        """Move the level up if the search no longer reaches it, as under a lower depth limit."""
        self._passed += 1
        if self._passed == MOST_PASSED and self._level > 1:
            self._passed = 0
            self._level -= 1
            self._works.clear()
            self.forget()

    def _is_in_debt(self) -> bool:
        """Tell whether calls have not been paying. The generator then runs alone for a while."""
        if self._credit >= -MOST_DEBT:
            return False
        self._credit += 1
        if self._credit == -MOST_DEBT:
            self._credit = 0
        return True

    def _pay_for(self, census: Census | None) -> None:
        saved = census.nodes if census else 0
        self._credit = min(self._credit + saved - CALL_COST, MOST_DEBT)
        if self._credit < -MOST_DEBT:
            self._credit = -10 * MOST_DEBT

    def _tune(self, census: Census | None) -> None:
        """Move the level of the calls up or down, so that each takes a few milliseconds."""
        work = MOST_WORK if census is None else census.nodes * self._stack.node_cost
        if census and census.listed:
            work += SOLUTION_COST * census.solutions
        self._works.append(work)
        are_tiny = len(self._works) == TINY_SAMPLE and max(self._works) < TINY
        if sum(self._works) > LARGE * SAMPLE:
            self._level += 1
            self.forget()
        elif len(self._works) < SAMPLE and not are_tiny:
            return
        elif sum(self._works) < SMALL * SAMPLE and self._level > 1:
            self._level -= 1
            self.forget()
        self._works.clear()

    def _counted_ahead(self, board: Board, halt: bool) -> Future[Census | None] | None:
        """Return the census that another thread has begun, and give the threads some more."""
        if self._threads == 1:
            return None
        key = _key_of(board, self._stack), halt
        if self._cuts is None or key not in self._ahead:
            self.forget()
            self._cuts = self._next_cuts(self._stack.save(), self._level)
        wanted = 4 * self._threads if self._ahead else 2
        for cut in filter(None, islice(self._cuts, 150)):
            call = loader.pool().submit(self._take_census, cut.subtree, self._most_nodes, halt)
            self._ahead[cut.key, halt] = call
            if len(self._ahead) >= wanted:
                break
        return self._ahead.pop(key, None)

    def _next_cuts(self, start: SavedStack, level: int) -> Iterator[_Cut | None]:
        """Yield the subtrees of a level in their order, by running a second search that skips all.

        None comes between them, so that the caller can stop.
        """
        cuts: list[_Cut] = []

        def collect(board: Board) -> Census | None:
            subtree = stack.subtree_under(board) if board.depth >= level else None
            if subtree is None:
                return None
            cuts.append(_Cut(_key_of(board, stack), subtree))
            return NOTHING

        stack = self._new_stack()
        stack.restore(start, Counters(stack.levels))
        stack.skip = collect
        for event, _board in self._search(stack):
            if event != LOOK:
                yield cuts.pop() if cuts else None

    def _solutions_under(self, board: Board, listed: Listed) -> FoundSolutions:
        stack, levels = self._stack, self._stack.levels
        vectors = vectors_with([*levels.puzzle.pins, *board.queens()], levels, len(listed.columns))
        vectors[:, levels.rows[board.depth :]] = listed.columns
        scan = stack.scan()
        assert scan
        tried = scan.tried + listed.closed * levels.puzzle.columns + listed.tried
        nodes = stack.counters.nodes + listed.nodes
        return FoundSolutions(vectors, nodes, tried, 2 * nodes - levels.missing)


def _key_of(board: Board, stack: Stack) -> tuple[int, int, int | None]:
    return board.depth, board.lines, stack.limit
