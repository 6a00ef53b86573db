"""Count a puzzle's solutions, and those distinct under symmetry, with a tally to show meanwhile."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Final

from solver.queens.counting.matching import has_room
from solver.queens.counting.parts import OpenLevels, Part
from solver.queens.counting.scheduler import Tallier
from solver.queens.estimate import estimate_tree
from solver.queens.puzzle import Puzzle
from solver.queens.symmetry import symmetries, transposed, unchanged_by
from solver.text.amounts import duration, rounded
from solver.text.translation import _, ngettext, number

WORTH_COMPILING: Final = 300_000  # nodes; Python makes them while Numba would load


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
    tally.expected_nodes = estimate_tree(levels, spread=True).nodes // len(group)
    tallier = Tallier(threads)
    if tally.expected_nodes > WORTH_COMPILING:
        yield from tallier.load_kernels(levels, tally.expected_nodes)
    for _slice in tallier.count(Part(levels.puzzle, group)):
        tally.nodes, tally.solutions = tallier.nodes, tallier.solutions
        yield

    if distinct:  # Burnside's lemma: the classes are the mean number that a symmetry leaves as is
        unchanged = tally.solutions
        for symmetry in group[1:]:
            for found in unchanged_by(symmetry, levels):
                unchanged += found
                yield
        tally.distinct = unchanged // len(group)
