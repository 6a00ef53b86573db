"""The contract between a search and everything that runs or shows it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Final, Generic, NamedTuple, Protocol, TypeVar

from solver.text.amounts import duration, memory, rounded
from solver.text.cells import Cell, cell_name
from solver.text.errors import InputError
from solver.text.translation import N_, _, ngettext, number
from solver.timeline.code import Code, code_of
from solver.timeline.ending import (
    ALL_FOUND,
    SOLVED,
    UNFINISHED,
    Ending,
    Status,
    memory_budget,
    result_text,
)
from solver.timeline.history import History
from solver.timeline.parameter import Parameter, Values
from solver.timeline.problem import Problem
from solver.timeline.quiz import Quiz
from solver.timeline.transcript import Transcript
from solver.timeline.tree import Tree, TreeNode

FOREVER: Final = 1 << 200
EVERY_RULE: Final = -1

S = TypeVar("S", bound="Snapshot")


@dataclass(frozen=True)
class Snapshot:
    """A run at one step. Each problem adds what is on its board."""

    strategy: Strategy[Any]
    step: int
    nodes: int
    solutions: int
    most_held: int  # nodes in memory at once
    event: int | None  # what the generator yielded for this step
    ending: Ending | None
    goes_on: bool  # there is a next step, if only past a solution

    @property
    def outcome(self) -> Ending:
        """How the run ends if it is left here."""
        return self.ending or UNFINISHED

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def ends_on_a_node(self) -> bool:
        """Of a run's last step: it has made a node."""
        return self.ending is SOLVED

    def cut_short(self: S, ending: Ending) -> S:
        """A run that has ended keeps its own outcome."""
        return self if self.ending else replace(self, ending=ending)


@dataclass(frozen=True)
class Explanation:
    sentence: str
    rule: int | None = None  # which of the strategy's rules is at work


class Goal(NamedTuple):
    """A run goes on until it meets the first of these."""

    step: int = FOREVER
    nodes: int = FOREVER
    halt: bool = True  # on a solution


class Hurry(NamedTuple):
    """How a run may use compiled code."""

    allowed: bool = True
    threads: int | None = None
    waits: bool = False  # for it to load: stepping meanwhile slows that, and nobody is watching
    found: deque[Any] | None = None  # it may pass through solutions, if it lists them here


class Landmark(NamedTuple):
    is_reached: Callable[[Any], bool]
    lasts: bool  # once reached, it stays so, and can be found by halving


class Forecast(Protocol):
    """What can honestly be said of a run before it ends."""

    @property
    def instead(self) -> str:
        """Another strategy, if this one cannot end."""

    def text(self) -> str: ...
    def progress_text(self, snapshot: Any, steps_per_second: float) -> str: ...


class Waiting(NamedTuple):
    """The frontier, from the node whose turn it is."""

    title: str
    length: int
    first: list[tuple[tuple[Cell, ...], str]]  # some nodes: the cells that lead there, and a note
    next: int = 0  # those before it have nothing left to try


class Walk(ABC, Generic[S]):
    """One generator under way, and whatever lets it go back."""

    snapshot: S

    @abstractmethod
    def go(self, goal: Goal, deadline: float) -> None:
        """Go towards the goal, and never past it."""

    @abstractmethod
    def resume(self, snapshot: S) -> None:
        """Stand where any walk of the same strategy stood."""


class Strategy(ABC, Generic[S]):
    """A way to search, set up for one problem. Its runs share it, on any thread."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    group: ClassVar[str] = N_("Blind")
    rules: ClassVar[tuple[str, ...]]
    parameters: ClassVar[tuple[Parameter, ...]] = ()
    search: ClassVar[Callable[..., Any]]  # the generator
    finds_all: ClassVar[bool] = False  # it can go on past a solution, to the last one
    has_tree: ClassVar[bool] = False
    can_be_asked: ClassVar[bool] = False  # it has a `quiz`
    exercise_side: ClassVar[int] = 6  # the side of a board on which it takes some twenty nodes
    has_frontier: ClassVar[bool] = True  # if it has a tree
    is_compiled: ClassVar[bool] = False  # a long run can use several threads
    shows_tries: ClassVar[bool] = False  # between two steps, it can stop on each cell tried
    uses_start: ClassVar[bool] = True
    curves: ClassVar[tuple[str, ...]] = (N_("depth"), N_("frontier"))
    landmark_title: ClassVar[str] = ""
    formats: ClassVar[tuple[str, ...]] = ("text", "vector", "json", "csv")

    def __init__(self, problem: Problem, values: Values = ()) -> None:
        self.problem = problem
        self.values = {each.name: each.value(problem, values) for each in self.parameters}

    @abstractmethod
    def walk(self, hurry: Hurry) -> Walk[S]: ...

    @abstractmethod
    def explain(self, snapshot: S, base: int, tries: int = 0) -> Explanation:
        """What has just happened, and why; or what became of the last of some `tries`."""

    @abstractmethod
    def vector(self, snapshot: S, base: int) -> str:
        """What is on the board, in a line."""

    @abstractmethod
    def write(self, snapshot: S, format_name: str, base: int) -> str:
        """In one of its `formats`."""

    @abstractmethod
    def transcripts(self, base: int) -> dict[str, Transcript]:
        """By the name of their format. Every strategy has "csv"."""

    @abstractmethod
    def new_history(self) -> History:
        """Of its `curves`."""

    def render(self, snapshot: S, format_name: str, base: int) -> str:
        write = partial(self.write, snapshot, format_name, base)
        words = self.headline(snapshot), self.reason(snapshot)
        return result_text(write, format_name, snapshot.status, *words)

    def require_format(self, format_name: str) -> None:
        """Refuse early, before a search whose result could not be written."""

    def notes(self, base: int, shortage: bool = True) -> list[str]:
        """What may surprise the user about this run; with `shortage`, also why it must fail."""
        return []

    def before_the_first_step(self, snapshot: S) -> Explanation:
        if snapshot.ending:
            return Explanation(_("The search is over before its first step."))
        return Explanation(_("Ready. Press Play, or Step for one move at a time."))

    def after(self, snapshot: S) -> Iterator[S]:
        """Each later step."""
        walk = self.walk(Hurry(allowed=False))
        walk.resume(snapshot)
        while walk.snapshot.goes_on:
            walk.go(Goal(walk.snapshot.step + 1), float("inf"))
            yield walk.snapshot

    def conditions(self, base: int) -> str:
        """What a search by hand must be told, beside the rules."""
        return self.problem.conditions(base)

    def quiz(self, snapshot: S, base: int) -> Quiz | None:
        return None

    def told(self, snapshot: S, base: int) -> str:
        """What has just happened, with no word of what comes next."""
        return self.explain(snapshot, base).sentence

    def score(self, snapshot: S) -> str:
        """In a race."""
        figures = _("Nodes: {nodes} · most held at once: {held}")
        return figures.format(nodes=number(snapshot.nodes), held=number(snapshot.most_held))

    @classmethod
    def code(cls) -> Code:
        return code_of(cls.search)

    def tries_ahead(self, snapshot: S) -> int:
        """How many cells will be tried in vain before the next step."""
        return 0

    def figures(self, snapshot: S, tries: int = 0) -> list[str]:
        return [_("nodes {nodes}").format(nodes=number(snapshot.nodes))]

    def headline(self, snapshot: S) -> str:
        solutions = snapshot.solutions
        if snapshot.ending is ALL_FOUND:
            return ngettext("The only solution was found", "All {n} found", solutions)
        if snapshot.ending is SOLVED:
            return _("Solved") if solutions == 1 else _("Solution {n}").format(n=number(solutions))
        return _("No solution") if snapshot.status is Status.NO_SOLUTION else _("Stopped")

    def reason(self, snapshot: S) -> str:
        text = _(snapshot.outcome.reason)
        budget = memory(memory_budget()) if "{budget}" in text else ""
        return text.format(step=number(snapshot.step), budget=budget)

    def pace(self, snapshot: S, rate: float, seconds: float) -> list[str]:
        """How a long run is going."""
        parts = [_("{rate} steps/s").format(rate=rounded(rate)), duration(seconds)]
        forecast = self.forecast()
        return [*parts, forecast.progress_text(snapshot, rate)] if forecast else parts

    def forecast(self) -> Forecast | None:
        return None

    def landmark(self, start: S) -> Landmark:
        """The next step that is worth running to, for a strategy with a `landmark_title`."""
        raise NotImplementedError

    def against(self, own: S, rival: S) -> str:
        """How two solutions differ."""
        return ""

    def waiting(self, snapshot: S, most: int, base: int) -> Waiting:
        """For a strategy that `has_tree`."""
        raise NotImplementedError

    def written(self, node: TreeNode, base: int) -> str:
        """In the key to an exam."""
        return self.describe(node, base)

    def describe(self, node: TreeNode, base: int) -> str:
        return cell_name((node.row, node.column), base)

    def tree(self, snapshot: S) -> Tree:
        raise InputError(_("{strategy} has no search tree.").format(strategy=self.name))
