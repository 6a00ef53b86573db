"""A strategy declares each parameter once. The form, the options and the file follow from that."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, cast

from solver.text.amounts import plain
from solver.text.errors import InputError, excerpt
from solver.text.translation import N_, _, number

Values = tuple[tuple[str, float], ...]  # by name, and only those that the user has set


@dataclass(frozen=True)
class Parameter:
    name: str
    title: str
    default: float | Callable[[Any], float]  # it may depend on the problem
    least: float  # a whole number, if the values are
    most: float
    meaning: str = ""

    @property
    def is_whole(self) -> bool:
        return isinstance(self.least, int)

    def value(self, problem: object, values: Values) -> float:
        default = self.default(problem) if callable(self.default) else self.default
        return dict(values).get(self.name, default)

    def parsed(self, text: str) -> float:
        """As it is typed: 0.5 or 0,5, and a whole number also as it is shown, such as 1,000."""
        text, value = text.strip(), None
        digits = re.sub(r"(?<=[0-9])[^0-9](?=[0-9]{3})", "", text)
        if not self.is_whole:
            is_number = re.fullmatch(
                r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[-+]?[0-9]{1,2})?", text
            )
            value = float(text.replace(",", ".")) if is_number else None
        elif re.fullmatch(r"[-+]?[0-9]{1,31}", digits) and text in (digits, number(int(digits))):
            value = int(digits)
        return self.checked(value, text)

    def checked(self, value: object, typed: str = "") -> float:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        number_given = cast(float, value) if is_number else math.nan
        if self.least <= number_given <= self.most and not (self.is_whole and number_given % 1):
            return int(number_given) if self.is_whole else number_given
        message = _("{name} must be a number from {least} to {most}, not {value}.")
        if self.is_whole:
            message = _("{name} must be a whole number from {least} to {most}, not {value}.")
        limits = {"least": plain(self.least), "most": plain(self.most)}
        raise InputError(
            message.format(name=_(self.title), value=excerpt(typed or str(value)), **limits)
        )


SEED: Final = Parameter(
    "seed", N_("Seed"), 0, -(10**30), 10**30, N_("the same seed gives the same run")
)
