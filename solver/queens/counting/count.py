"""Count a puzzle's solutions, and those that are distinct under symmetry, reporting progress."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final

from solver.queens.counting.burnside import count_unchanged
from solver.queens.counting.matching import has_room
from solver.queens.counting.parts import OpenLevels, Part
from solver.queens.counting.scheduler import Scheduler
from solver.queens.estimate import estimate_tree
from solver.queens.puzzle import Puzzle
from solver.queens.symmetry import IDENTITY, symmetries, transposed
from solver.text.amounts import duration, rounded
from solver.text.translation import _, ngettext, number

WORTH_COMPILING: Final = 300_000  # Python makes so many nodes while Numba would still be loading
SECONDS_TO_MEASURE: Final = 2  # any sooner, the rate is too unsteady to warn of a long count
LONG_SECONDS: Final = 60


@dataclass
class Count:
    """This is the progress of a count and, once it has ended, its result."""

    expected_nodes: int = 0  # an estimate for the whole count
    nodes: int = 0  # how many of them are done
    solutions: int = 0
    distinct: int | None = None  # known only at the end, and only if it was asked for
    seconds: float = 0.0  # spent on those nodes
    is_counting_distinct: bool = False  # this last stage has no nodes, and no estimate

    @property
    def fraction(self) -> float:
        """Return the share of the work that is done. It is an estimate, so it never reaches 1."""
        return min(self.nodes / max(self.expected_nodes, 1), 0.99)

    @property
    def seconds_left(self) -> int:
        """Return a rough estimate of the time left, from the rate so far. It is 0 if unknown."""
        if self.nodes == 0 or self.is_counting_distinct:
            return 0
        nodes_left = max(self.expected_nodes - self.nodes, 0)
        # In whole numbers, because the nodes of a large board outgrow any float.
        milliseconds_left = int(self.seconds * 1000) * nodes_left // self.nodes
        return milliseconds_left // 1000

    @property
    def is_long(self) -> bool:
        """Return whether the count seems to need so much longer that the user should be told."""
        return self.seconds >= SECONDS_TO_MEASURE and self.seconds_left >= LONG_SECONDS

    def progress_text(self) -> str:
        """Return a line that says how far the count has come, and how long it still needs."""
        found = number(self.solutions)
        if self.is_counting_distinct:
            return _("{found} found · counting the distinct ones…").format(found=found)
        if self.nodes == 0:
            return _("Preparing the count…")
        if self.nodes >= self.expected_nodes:
            return _("{found} found · taking longer than estimated").format(found=found)
        message = _("About {percent}% of some {nodes} nodes · {found} found · about {time} left")
        return message.format(
            percent=number(100 * self.fraction),
            nodes=rounded(self.expected_nodes),
            found=found,
            time=duration(self.seconds_left),
        )

    def result_text(self) -> str:
        """Return the result in words, such as "92 solutions, 12 distinct under symmetry"."""
        solutions = ngettext("{n} solution", "{n} solutions", self.solutions)
        if self.distinct is None:
            return solutions
        distinct = ngettext(
            "{n} distinct under symmetry", "{n} distinct under symmetry", self.distinct
        )
        return f"{solutions}, {distinct}"


def count(puzzle: Puzzle, distinct: bool = False, threads: int | None = None) -> Iterator[Count]:
    """Yield the count's progress every few milliseconds. The last one yielded is the result."""
    progress = Count()
    began = perf_counter()
    for _pause in _count(puzzle, progress, distinct, threads):
        if progress.nodes == 0:
            began = perf_counter()  # the time to load the kernels says nothing about the rate
        else:
            progress.seconds = perf_counter() - began
        yield replace(progress)  # a copy, because another thread may read it later
    yield progress


def _count(puzzle: Puzzle, progress: Count, distinct: bool, threads: int | None) -> Iterator[None]:
    """Do the count, and keep `progress` up to date."""
    levels = OpenLevels(puzzle)
    queens_may_fit = yield from has_room(levels.open, puzzle.columns, levels.missing)
    if not queens_may_fit:
        progress.distinct = 0 if distinct else None
        return
    if levels.spare > levels.spare_columns:  # a search is quicker with fewer rows to leave empty
        levels = OpenLevels(transposed(puzzle))
        yield
    group = symmetries(levels.puzzle)
    yield

    progress.expected_nodes = estimate_tree(levels, spread=True).nodes // len(group)
    scheduler = Scheduler(threads)
    if progress.expected_nodes > WORTH_COMPILING:
        yield from scheduler.load_kernels(levels, progress.expected_nodes)
    for _pause in scheduler.count(Part(levels.puzzle, group)):
        progress.nodes = scheduler.nodes
        progress.solutions = scheduler.solutions
        yield

    if distinct:
        progress.is_counting_distinct = True
        unchanged = progress.solutions  # the identity leaves every solution unchanged
        for symmetry in group:
            if symmetry != IDENTITY:
                for found in count_unchanged(symmetry, levels):
                    unchanged += found
                    yield
        progress.distinct = unchanged // len(group)  # Burnside's lemma
