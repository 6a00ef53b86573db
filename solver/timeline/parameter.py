"""A strategy declares each parameter once. The window's box, the option and the file follow."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from solver.text.amounts import plain
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, number

Value = float | str
Values = tuple[tuple[str, Value], ...]  # They go by name, and are only those that the user has set.

_DECIMAL: Final = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[-+]?[0-9]{1,2})?")
_THOUSANDS_SEPARATOR: Final = re.compile(r"(?<=[0-9])[^0-9](?=[0-9]{3})")


@dataclass(frozen=True)
class Parameter:
    """A number that the user can set. It is a whole number if its least value is one."""

    name: str
    title: str
    default: float | Callable[[Any], float]  # A function is given the problem.
    least: float
    most: float
    meaning: str = ""
    slider_up_to: float | None = None  # With this, the window has a slider beside its box.

    @property
    def is_whole(self) -> bool:
        return isinstance(self.least, int)

    def value(self, problem: object, values: Values) -> float:
        """Return the user's value, or else the default for this problem."""
        given = dict(values).get(self.name)
        if isinstance(given, int | float):
            return given
        return self.default(problem) if callable(self.default) else self.default

    def parsed(self, text: str) -> float:
        """Return the value of a typed text: 0.5 or 0,5, and a whole number also as 1,000."""
        text = text.strip()
        if not self.is_whole:
            is_number = _DECIMAL.fullmatch(text)
            return self.checked(float(text.replace(",", ".")) if is_number else None, text)
        digits = _THOUSANDS_SEPARATOR.sub("", text)
        if re.fullmatch(r"[-+]?[0-9]{1,31}", digits) and text in (digits, number(int(digits))):
            return self.checked(int(digits), text)
        return self.checked(None, text)

    def checked(self, value: object, typed: str = "") -> float:
        """Return a value from a file or a box, or refuse it."""
        if isinstance(value, int | float) and not isinstance(value, bool):
            is_in_range = self.least <= value <= self.most
            if is_in_range and not self.is_whole:
                return value
            if is_in_range and value == int(value):
                return int(value)
        message = _("{name} must be a number from {least} to {most}, not {value}.")
        if self.is_whole:
            message = _("{name} must be a whole number from {least} to {most}, not {value}.")
        raise InputError(
            message.format(
                name=_(self.title),
                least=plain(self.least),
                most=plain(self.most),
                value=excerpt(typed or str(value)),
            )
        )


@dataclass(frozen=True, eq=False)
class ChoiceParameter:
    """A choice among a few conventions, such as how ties are broken."""

    name: str
    title: str
    titles: Mapping[str, str]  # It has every choice, with its words for the window.
    meaning: str
    offered: Callable[[Any], Sequence[str]] | None = None  # It is given the problem.
    is_convention: bool = False  # The window keeps it under More, since few users change it.

    def choices(self, problem: object) -> Sequence[str]:
        """Return the choices that suit a problem, with the default first."""
        return self.offered(problem) if self.offered else list(self.titles)

    def value(self, problem: object, values: Values) -> str:
        """Return the user's choice if it suits the problem, or else the default."""
        choices = self.choices(problem)
        given = dict(values).get(self.name)
        return given if isinstance(given, str) and given in choices else choices[0]

    def parsed(self, text: str) -> str:
        return self.checked(text.strip().lower())

    def checked(self, value: object, problem: object = None) -> str:
        """Return a choice from a file or an option, or refuse it."""
        choices = list(self.titles) if problem is None else self.choices(problem)
        if isinstance(value, str) and value in choices:
            return value
        message = _("{name} must be one of {names}, not {value}.")
        raise InputError(
            message.format(name=_(self.title), names=", ".join(choices), value=excerpt(str(value)))
        )


AnyParameter = Parameter | ChoiceParameter

SEED: Final = Parameter(
    "seed", N_("Seed"), 0, -(10**30), 10**30, N_("the same seed gives the same run")
)
