"""Go through the parts of a count, and give each to the method that is quickest for it.

A kernel is a module of compiled code. `halves` needs a queen in every open row and column, `few`
suits a few queens on a roomy board, and `census` takes any part that fits in machine words.
Importing a kernel loads Numba, so each is imported only where it is known to have been loaded.
"""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from functools import partial
from typing import Final, NamedTuple

from solver.queens.compiled import loader
from solver.queens.compiled.loader import CENSUS, FEW, HALVES, Kernel
from solver.queens.compiled.subtree import Subtree, subtree_at
from solver.queens.counting.backtracking import count_by_backtracking
from solver.queens.counting.matching import can_match
from solver.queens.counting.parts import OpenLevels, Part, line_to_split, split
from solver.queens.estimate import estimate_tree

# The size of a part is the number of nodes that `dfs` would make on it.
NODES_IN_PYTHON: Final = 5000  # Python splits a larger part, to gain from its symmetry
NODES_PER_CALL: Final = 6_000_000  # the largest part for the census
NODES_BY_HALVES: Final = 60_000_000  # the largest part for `halves`
MOST_NODES: Final = 100_000_000  # a call gives up here, so that Cancel never waits long
WORTH_HALVES: Final = 20_000_000  # the census counts so many while `halves` would still be loading
HOPELESS: Final = 10**20  # an estimate need not go beyond this size

# Work is measured in the time that the census takes for one node.
WORK_PER_SET: Final = 40  # what `halves` spends on a set of columns, even one that has no board
WORK_PER_CELL: Final = 300_000  # if `few` needs less, splitting costs more than symmetry saves
PYTHON_SLOWER: Final = 500  # the work of one node in Python

PROBING: Final = 150  # the levels that the probes visit to estimate one part
CALLS_PER_CORE: Final = 3  # some calls wait in line, so that no thread is ever idle
WAIT_SECONDS: Final = 0.02  # between two yields, while a kernel works


def kernels_for(levels: OpenLevels, nodes: int) -> list[Kernel]:
    """Return only the kernels that are likely to be used, as each takes seconds to compile."""
    if levels.is_full and nodes > WORTH_HALVES:
        return [CENSUS, HALVES]
    if levels.is_full:
        return [CENSUS]
    if levels.missing > 4:
        return [CENSUS, FEW]
    return [FEW]


class _Task(NamedTuple):
    """A task is one call of a kernel, which counts a part or a share of one."""

    call: Callable[[], int | None]  # it returns None if the part proves too large
    nodes: int


class _StartedTask(NamedTuple):
    """This task has been given to a thread, and its result has yet to be collected."""

    part: Part
    nodes: int
    solutions: Future[int | None]


class Scheduler:
    """A scheduler splits large parts, depth first, while kernels count small ones on threads."""

    def __init__(self, threads: int | None) -> None:
        self.solutions = 0
        self.nodes = 0  # the estimated size of the parts that have been counted
        self._threads = threads
        self._kernels: set[Kernel] = set()  # those that have been loaded
        self._splits: list[Iterator[Part]] = []  # a stack, with the parts left of each split
        self._started: deque[_StartedTask] = deque()

    def load_kernels(self, levels: OpenLevels, nodes: int) -> Iterator[None]:
        """Load the kernels that suit a puzzle of this size. Without them, Python does the work."""
        for kernel in kernels_for(levels, nodes):
            yield from kernel.waiting()
            is_usable = kernel.load().result()
            if is_usable:
                self._kernels.add(kernel)

    def count(self, whole: Part) -> Iterator[None]:
        """Count the solutions of a part into `self.solutions`."""
        self._splits.append(iter([whole]))
        try:
            while self._splits or self._started:
                part = self._next_part()
                if part is not None:
                    yield from self._count_or_split(part)
                elif self._started:
                    yield from self._collect_oldest()
                yield
        finally:  # the caller may have cancelled the count
            for task in self._started:
                task.solutions.cancel()

    def _next_part(self) -> Part | None:
        while self._splits:
            part = next(self._splits[-1], None)
            if part is not None:
                return part
            self._splits.pop()
        return None

    def _count_or_split(self, part: Part) -> Iterator[None]:
        levels = OpenLevels(part.puzzle)
        queens_may_fit = yield from can_match(levels.open, levels.missing)
        if not queens_may_fit:
            return
        nodes = estimate_tree(levels, PROBING, HOPELESS, spread=True).nodes
        tasks = self._tasks_for(levels, nodes)
        if tasks:
            for task in tasks:
                yield from self._start(task, part)
        elif levels.missing > 2 and nodes > NODES_IN_PYTHON:
            self._split(part, levels)
        else:  # making smaller parts would take longer than counting this one
            yield from self._count_in_python(part, levels, nodes)

    def _count_in_python(self, part: Part, levels: OpenLevels, nodes: int) -> Iterator[None]:
        # Two queens on a large board take minutes. Nearly all their nodes are solutions, so
        # counting each solution as a node shows the progress meanwhile.
        nodes_left = nodes
        for found in count_by_backtracking(levels):
            nodes_done = min(found, nodes_left)
            nodes_left -= nodes_done
            self._add(part, solutions=found, nodes=nodes_done)
            yield
        self._add(part, solutions=0, nodes=nodes_left)

    def _tasks_for(self, levels: OpenLevels, nodes: int) -> list[_Task]:
        """Return the tasks that count a part, or none if it suits no kernel or is too large."""
        if levels.missing <= 1:
            return []
        subtree = subtree_at(levels, level=0, placed=0, lines=0)  # None if it is too wide or tall

        if FEW in self._kernels:
            if CENSUS in self._kernels and subtree is not None:
                work_without_few = nodes // 2  # unlike `few`, the census gains from symmetry
            else:
                work_without_few = nodes * PYTHON_SLOWER
            tasks = _tasks_for_few(levels, nodes, work_without_few)
            if tasks:
                return tasks
        if subtree is None:
            return []
        if HALVES in self._kernels and _suits_halves(levels, nodes):
            from solver.queens.compiled import halves

            return [_Task(partial(halves.solutions_in, subtree, MOST_NODES), nodes)]
        if CENSUS in self._kernels and nodes <= NODES_PER_CALL:
            from solver.queens.compiled import census

            return [_Task(partial(census.solutions_in, subtree, MOST_NODES), nodes)]
        return []

    def _start(self, task: _Task, part: Part) -> Iterator[None]:
        """Give a task to a thread, then wait until there is room for another."""
        solutions = loader.pool().submit(task.call)
        self._started.append(_StartedTask(part, task.nodes, solutions))
        cores = loader.cores()
        if self._threads and self._threads < cores:
            most_started = self._threads
        else:
            most_started = CALLS_PER_CORE * cores
        while len(self._started) >= most_started:
            yield from self._collect_oldest()

    def _collect_oldest(self) -> Iterator[None]:
        """Wait for the oldest task, and add its solutions."""
        task = self._started[0]
        while wait([task.solutions], timeout=WAIT_SECONDS).not_done:
            yield
        self._started.popleft()
        solutions = task.solutions.result()
        if solutions is None:  # the part was larger than its estimate
            self._split(task.part, OpenLevels(task.part.puzzle))
        else:
            self._add(task.part, solutions, task.nodes)
        yield

    def _split(self, part: Part, levels: OpenLevels) -> None:
        self._splits.append(split(part, line_to_split(levels)))
        self.nodes += 1  # this shows that the count has begun, even if no part ever ends

    def _add(self, part: Part, solutions: int, nodes: int) -> None:
        self.solutions += part.weight * solutions
        # The whole puzzle's size was divided by its symmetries, so a part's must be too.
        self.nodes += nodes // len(part.group)


def _suits_halves(levels: OpenLevels, nodes: int) -> bool:
    """Return whether `halves` can count a part, and the part is of a size that repays it."""
    sets_of_columns = 1 << levels.missing
    return levels.is_full and WORK_PER_SET * sets_of_columns <= nodes <= NODES_BY_HALVES


def _tasks_for_few(levels: OpenLevels, nodes: int, work_without_few: int) -> list[_Task]:
    """Return a task for each share of a part, or none if `few` is not the quickest way."""
    from solver.queens.compiled import few

    masks = [levels.open[row] for row in levels.rows]
    subtree = Subtree(masks, levels.rows, levels.missing, first_column=0)
    work = few.work(subtree)
    open_cells = sum(mask.bit_count() for mask in masks)
    if work >= work_without_few or work >= WORK_PER_CELL * open_cells:
        return []
    shares = work // NODES_PER_CALL + 1
    return [
        _Task(partial(few.solutions_in, subtree, share, shares), nodes // shares)
        for share in range(shares)
    ]
