"""What files, commands and exams need to know about one kind of problem."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from solver.text.translation import N_
from solver.timeline.chance import Chance
from solver.timeline.parameter import Values
from solver.timeline.problem import Problem
from solver.timeline.snapshot import S
from solver.timeline.strategy import Strategy

P = TypeVar("P", bound=Problem)
Fields = dict[str, Any]  # These are the keys and values of a JSON object.


class Kind(ABC, Generic[P, S]):
    """Queens, mazes or graphs: their strategies, and how to save, write and vary them."""

    name: ClassVar[str]
    title: ClassVar[str]
    noun: ClassVar[str] = N_("another kind of problem")  # It fits "That is {noun}".
    purpose: ClassVar[str]  # This sentence says what a {strategy} of this kind is for.
    strategies: Mapping[str, type[Strategy[S]]]
    keys: ClassVar[tuple[str, ...]]  # These are its own keys in a `.reinas` file.
    formats: ClassVar[tuple[str, ...]] = ("text", "vector", "json", "csv")
    usual_sizes: ClassVar[str]  # Strategies are compared on these, unless the user says otherwise.
    most_on_a_page: ClassVar[int] = 30 * 30  # An exam's figure has at most so many cells or nodes.

    @abstractmethod
    def first(self) -> P:
        """Return the problem that a new user sees."""

    @abstractmethod
    def dump(self, problem: P) -> Fields:
        """Return the problem's part of a `.reinas` file."""

    @abstractmethod
    def load(self, fields: Fields) -> P:
        """Return the problem that `dump` wrote, or refuse the fields."""

    def old_defaults(self, version: int, strategy: str) -> Values:
        """Return the parameters that a file of an older format means by leaving them out."""
        return ()

    @abstractmethod
    def is_surely(self, text: str) -> bool:
        """Tell whether a text can only be of this kind."""

    @abstractmethod
    def write(self, snapshot: S, format_name: str, base: int) -> str:
        """Return a run's result in one of the `formats`."""

    def require_format(self, problem: P, format_name: str) -> None:
        """Refuse early, before a search whose result could not be written."""

    @abstractmethod
    def size_fields(self, problem: P) -> dict[str, int]:
        """Return a problem's size by name. A chart of growth runs along the first number."""

    @abstractmethod
    def of_size(self, like: P, size: int) -> P:
        """Return a problem of the same family, such as a square board with this side."""

    @abstractmethod
    def describe_family(self, like: P) -> str:
        """Return a sentence that says what `of_size` makes."""

    @abstractmethod
    def exercise(self, like: P, chance: Chance, attempt: int, needs_costs: bool) -> P:
        """Return a similar problem, for an exam. Later attempts stray further.

        With `needs_costs`, its moves must not all cost the same.
        """

    @abstractmethod
    def exercise_size(self, strategy: str) -> int:
        """Return the size on which a strategy makes some twenty nodes."""
