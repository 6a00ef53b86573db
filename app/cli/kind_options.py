"""What the commands need to know about the options of one kind of problem."""

from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, NamedTuple

from app.cli.values import as_typed
from app.process.messages import say
from solver.document import Document
from solver.kinds import KINDS
from solver.text.translation import _
from solver.timeline.parameter import AnyParameter


class Size(NamedTuple):
    """The N and M of a command. Either may have been left out."""

    rows: int | None = None
    columns: int | None = None


class Option(NamedTuple):
    """One option of a kind of problem.

    Several kinds may list the same name, as with `--goal`. Each must then leave it as text, and
    read it in its own `document`.
    """

    name: str  # It is spelled as it is typed, without the two dashes.
    help: str  # It is marked for translation, and may hold {choices}.
    metavar: str = ""  # It is marked for translation. An option without one takes no value.
    read: Callable[[str], object] = as_typed
    is_repeated: bool = False  # Its value is then a list.
    choices: tuple[str, ...] = ()  # With these, no other value is accepted.


class KindOptions(ABC):
    """The options of one kind of problem, and how they make a document."""

    kind: ClassVar[str]
    heading: ClassVar[str]  # It heads its options in the help.
    file_option: ClassVar[Option]
    new_option: ClassVar[Option | None] = None  # It makes a problem from --seed.
    own_options: ClassVar[tuple[Option, ...]]
    commands: ClassVar[tuple[str, ...]] = (
        "window",
        "solve",
        "trace",
        "compare",
        "exercises",
        "verify",
    )
    exam_keeps_start: ClassVar[bool] = False  # Its variants stay near the --start that is given.

    @property
    def options(self) -> list[Option]:
        """Return all of its options, in the order of the help."""
        sources = [self.file_option, self.new_option] if self.new_option else [self.file_option]
        return [*sources, *self.own_options]

    @property
    def parameters(self) -> dict[str, AnyParameter]:
        """Return the parameters of its strategies, by name."""
        strategies = KINDS[self.kind].strategies.values()
        return {each.name: each for strategy in strategies for each in strategy.parameters}

    @abstractmethod
    def document(
        self, options: Namespace, base: int, size: Size, source: Document | str | None
    ) -> Document:
        """Return the problem, with `--start` and its own options laid over it.

        The source is a saved document, the text of any other file, or None if there is no file.
        """

    @abstractmethod
    def refuse_if_bad(self, text: str) -> None:
        """Refuse the FILE of `reinas FILE`, unless the window can read it or ask about it."""

    def given_parameters(self, options: Namespace) -> dict[str, Any]:
        """Return the strategies' parameters that were given. A choice is still as it was typed."""
        names = [name for name in parameters_of(options.kinds) if is_given(options, name)]
        return {name: value_of(options, name) for name in names}

    def check_many_runs(self, options: Namespace) -> None:  # noqa: B027
        """Refuse the options that cannot hold when each run makes a new problem."""


def parameters_of(kinds: Iterable[KindOptions]) -> dict[str, AnyParameter]:
    """Return the parameters of the strategies of these kinds, by name."""
    return {name: each for kind in kinds for name, each in kind.parameters.items()}


def value_of(options: Namespace, name: str) -> Any:
    """Return an option's value, or None if it was not given or the command has no such option."""
    return vars(options).get(name.replace("-", "_"))


def is_given(options: Namespace, name: str) -> bool:
    return value_of(options, name) not in (None, [])


def note_no_effect(name: str) -> None:
    say(_("--{option} has no effect here.").format(option=name.replace("_", "-")))


def note_given_twice(option: str) -> None:
    say(_("{option} was given twice, so its first value has no effect.").format(option=option))
