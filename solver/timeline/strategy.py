"""The contract between a search and everything that runs or shows it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import inf
from typing import ClassVar, Final, Generic, NamedTuple

from solver.text.translation import N_
from solver.timeline.code import Code
from solver.timeline.frontier import FrontierLister
from solver.timeline.history import Curves
from solver.timeline.narrator import Narrator
from solver.timeline.parameter import AnyParameter, Values
from solver.timeline.parts import Forecast, Landmark
from solver.timeline.problem import Problem
from solver.timeline.quiz import Quizzer
from solver.timeline.snapshot import S
from solver.timeline.transcript import Transcript
from solver.timeline.tree import TreeMaker
from solver.timeline.walk import PLAIN_STEPS, Acceleration, StopAt, Walk, Work

# The textbook's chapters, under which the window lists the strategies.
BLIND: Final = N_("Blind search")
INFORMED: Final = N_("Heuristic search")
CONSTRAINTS: Final = N_("Constraint satisfaction")
LOCAL: Final = N_("Local search")


class Rule(NamedTuple):
    """One line of a strategy in words, and the generator's events that carry it out."""

    text: str
    events: tuple[int, ...]


class Strategy(ABC, Generic[S]):
    """A way to search, set up for one problem. Its runs share it, on any thread.

    It searches, and nothing else. Its parts explain, draw and ask about the search. A part that it
    does not have is None, and the window then leaves that feature out.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    group: ClassVar[str] = BLIND
    parameters: ClassVar[tuple[AnyParameter, ...]] = ()
    rules: tuple[Rule, ...] = ()

    finds_all: bool = False  # It can go on past a solution, to the last one.
    shows_tries: bool = False  # Between two steps, it can stop on each thing that it tries.
    uses_start: bool = True  # It begins at the place that the user has chosen as the start.
    uses_first_board: bool = False  # The user can give it a whole board to begin from.
    uses_threads: bool = False  # Its compiled code can run on several cores.

    narrator: Narrator[S]
    curves: Curves
    tree: TreeMaker[S] | None = None
    frontier: FrontierLister[S] | None = None
    quizzer: Quizzer[S] | None = None
    landmark: Landmark[S] | None = None
    forecast: Forecast[S] | None = None

    def __init__(self, problem: Problem, values: Values = ()) -> None:
        self.problem = problem
        self.values = values

    @abstractmethod
    def walk(self, acceleration: Acceleration) -> Walk[S]:
        """Start the search, and return it at step 0."""

    @abstractmethod
    def code(self) -> Code:
        """Return the source that really runs."""

    @abstractmethod
    def transcripts(self, base: int) -> dict[str, Transcript[S]]:
        """Return the ways to write its steps down, by format. Every strategy has "csv"."""

    def review(self, end: S) -> Work:
        """Do whatever slow checking the narrator needs, before it judges a finished run."""
        return iter(())

    def steps_after(self, snapshot: S) -> Iterator[S]:
        """Yield the snapshot of each later step."""
        walk = self.walk(PLAIN_STEPS)
        walk.resume(snapshot)
        while walk.snapshot.goes_on:
            walk.go(StopAt(walk.snapshot.step + 1), inf)
            yield walk.snapshot
