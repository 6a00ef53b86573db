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


@dataclass
class Count:
    """This is the progress of a count and, once it has ended, its result."""

    expected_nodes: int = 0  # an estimate for the whole count
    nodes: int = 0  # how many of them are done
    solutions: int = 0
    distinct: int | None = None  # known only at the end, and only if it was asked for
    seconds: float = 0.0  # spent on those nodes

    @property
    def fraction(self) -> float:
        """Return the share of the work that is done. It is an estimate, so it never reaches 1."""
        return min(self.nodes / max(self.expected_nodes, 1), 0.99)

    def progress_text(self) -> str:
        """Return a line that says how far the count has come, and how long it still needs."""
        if self.nodes == 0:
            return _("Preparing the count…")
        nodes_left = max(self.expected_nodes - self.nodes, 0)
        # In whole numbers, because the nodes of a large board outgrow any float.
        milliseconds_left = int(self.seconds * 1000) * nodes_left // self.nodes
        message = _("About {percent}% of some {nodes} nodes · {found} found · about {time} left")
        return message.format(
            percent=number(100 * self.fraction),
            nodes=rounded(self.expected_nodes),
            found=number(self.solutions),
            time=duration(milliseconds_left // 1000),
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
        unchanged = progress.solutions  # the identity leaves every solution unchanged
        for symmetry in group:
            if symmetry != IDENTITY:
                for found in count_unchanged(symmetry, levels):
                    unchanged += found
                    yield
        progress.distinct = unchanged // len(group)  # Burnside's lemma
